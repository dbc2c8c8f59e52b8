title: Spin, move, take
steps:
  - say: Every turn has three steps, in this order. Spin, move, take. Spin now!
    rules: [turn-steps, spin-giant, spin-number]
    chance: {spin: [giant-green]}
    goal: {asked: move}
    done: Green! The Giant always moves, to the nearest other edge of that colour, marked G. Then you move, up to 3.
  - say: Happy Valley is one space. The leaf is one step up. Either drawbridge is two. The square Food is three!
    rules: [climb, drawbridges, square-first]
    show: [leaf, left-drawbridge, right-drawbridge, square-1, square-2]
  - say: Green ticks show where you can stop. Can you reach the Key? Tap it and see.
    rules: [move-up-to]
    show: [key-space]
    goal: {refused: move-up-to}
    hint: Tap the space with the Key on it.
    done: Too far! You can move your number or fewer, never more.
  - say: Stop on a Food space, and you take one Food of its shape. Tap a square Food space.
    rules: [take-food, next-player]
    show: [square-1, square-2]
    chance: {flip: [bread]}
    goal: {applied: [take-food]}
    hint: Count three steps, to a square plate.
    done: You turn one over, and it is Bread! It goes on your mat. Then the player on your left spins.
