title: The Giant sees you
start:
  table: {seat-1.at: round-1, seat-2.at: round-1, seat-1.mat: [bread]}
steps:
  - say: Mickey and Minnie are next to a green dot. What if the Giant comes there? Spin!
    rules: [giant-sees, giant-locks-food, one-item-only]
    show: [round-1]
    chance: {spin: [giant-green], lock: [pie]}
    goal: {applied: [giant-locks-food]}
    done: He sees you on round Food! So he locks up one round Food from the pile.
  - say: He saw two of you, but he takes only one thing. And he never takes Food off your mat.
    show: [seat-1.mat]
  - say: Let's pretend that Minnie has the Harp. What if the Giant sees her? Spin!
    rules: [giant-locks-harp]
    table: {giant: lock-box, box: [pie], seat-2.mat: [harp], seat-1.at: square-1}
    phase: start_turn
    show: [seat-2.mat, seat-2.at]
    chance: {spin: [giant-green]}
    goal: {applied: [giant-locks-harp]}
    done: Oh no! If he sees the Harp, he takes her back instead.
  - say: Now Mickey is on the Key space, with no Harp. Spin!
    rules: [lucky-escape]
    table: {giant: round-2, seat-1.at: key-space}
    phase: start_turn
    show: [seat-1.at]
    chance: {spin: [giant-red]}
    goal: {applied: [lucky-escape]}
    done: He sees you, but there is no Food here and no Harp. Phew!
