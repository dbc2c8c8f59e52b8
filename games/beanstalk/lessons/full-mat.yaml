title: Only three things
start:
  table: {seat-1.at: square-1, seat-1.mat: [bread, apple, pizza]}
  phase: [move, 3, false]
steps:
  - say: Your mat has three spots. Mickey's are all full.
    rules: [three-items]
    show: [seat-1.mat]
  - say: Go to another Food space, and see what happens.
    goal: {applied: [three-items]}
    hint: Tap any other space with a plate on it.
    done: No room, so you take nothing. Time to go home!
