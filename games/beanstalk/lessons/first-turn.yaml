title: Spin, move, take
steps:
  - say: On your turn you do three things. Spin, move, take. Tap the spinner!
    rules: [turn-steps, spin-giant, spin-number]
    chance: {spin: [giant-green]}
    goal: {asked: move}
    done: Green! The Giant stomps to the nearest green dot. And you got a 3!
  - say: Climb up from Happy Valley. The leaf is one step. A drawbridge is two. The square Food is three!
    rules: [climb, drawbridges, square-first]
    show: [leaf, left-drawbridge, right-drawbridge, square-1, square-2]
  - say: You can move 3 spaces, or fewer. Can you reach the Key? Tap it and see.
    rules: [move-up-to]
    show: [key-space]
    goal: {refused: move-up-to}
    hint: Tap the space with the Key on it.
    done: Too far! You can never move more than your number.
  - say: Green ticks show where you can go. Tap a square Food space, to get some Food.
    rules: [take-food, next-player]
    chance: {flip: [bread]}
    goal: {applied: [take-food]}
    hint: Count three steps, to a square plate.
    done: Bread! It goes on your mat. Now it is Minnie's turn.
