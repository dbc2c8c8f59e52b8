title: Spin, move, take
steps:
  - say: Every turn has three steps, in this order. Spin, move, take. Spin now!
    rules: [turn-steps, spin-giant, spin-number]
    chance: {spin: [giant-green]}
    goal: {asked: move}
    done: Green! First the Giant stomps to the nearest green edge, marked G. Then you move, and you got a 3.
  - say: Happy Valley is one space. The leaf is one step up. Either drawbridge is two. The square Food is three!
    rules: [climb, drawbridges, square-first]
    show: [leaf, left-drawbridge, right-drawbridge, square-1, square-2]
  - say: You can move 3 spaces, or fewer. Can you reach the Key? Tap it and see.
    rules: [move-up-to]
    show: [key-space]
    goal: {refused: move-up-to}
    hint: Tap the space with the Key on it.
    done: Too far! You can never move more than your number.
  - say: Stop on a Food space, and you take one Food of its shape. Tap a square Food space.
    rules: [take-food, next-player]
    show: [square-1, square-2]
    chance: {flip: [bread]}
    goal: {applied: [take-food]}
    hint: Count three steps, to a square plate.
    done: You turn one over, and it is Bread! It goes on your mat. Then the player on your left spins.
