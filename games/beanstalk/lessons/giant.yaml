title: The Giant sees you
start:
  table: {seat-1.at: round-1, seat-2.at: round-1, seat-1.mat: [bread]}
steps:
  - say: When the Giant has moved, he sees everybody on the space that he faces. Here he comes. Spin!
    rules: [giant-sees, giant-locks-food, one-item-only]
    show: [round-1, box]
    chance: {spin: [giant-green], lock: [pie]}
    goal: {applied: [giant-locks-food]}
    done: He sees you on round Food! So he locks up one round Food from the pile.
  - say: He saw two of you, but he locks up only one thing. And he never takes Food off your mat.
    show: [seat-1.mat, box]
  - say: If he sees the Harp, he takes that instead. Minnie has it, and green will bring him to her. What will he lock up?
    rules: [giant-locks-harp]
    table: {giant: lock-box, box: [pie], seat-2.mat: [harp], seat-1.at: square-1}
    phase: start_turn
    show: [seat-2.mat, seat-2.at, box]
    then: [giant-green]
    answers:
      - {say: A Food, why: He wants the Harp more than any Food., check: {applied: [lock-up]}}
      - say: The Harp
        right: true
        why: The Harp goes back, whoever's turn it is.
        check: {applied: [giant-locks-harp]}
      - {say: Both, why: He locks up one thing at most., check: {applied: [giant-locks-harp, lock-up]}}
  - say: Here he sees Mickey on the Key space, with no Harp. That is no Food space, so nothing happens. Phew!
    rules: [lucky-escape]
    table: {giant: round-2, seat-1.at: key-space}
    phase: start_turn
    play: [giant-red]
    show: [seat-1.at, giant]
