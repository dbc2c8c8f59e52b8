title: More about moving
start:
  table: {seat-1.at: round-1}
steps:
  - say: Mickey spun green, and the Giant has come to face him. May Mickey stay where he is?
    rules: [stay-put, not-before-giant]
    play: [giant-green]
    show: [seat-1.at, giant]
    answers:
      - {say: "Yes", why: Staying is stopping in front of the Giant., check: {allowed: round-1}}
      - {say: "No", right: true, why: "He must move away, since he did not spin Sneak. Only the player whose turn it is moves."}
  - say: Say Mickey began there with the Harp, and spun Sneak. Staying counts as stopping. May he stay now?
    rules: [sneak-stop]
    table: {box: [], seat-1.mat: [harp]}
    phase: start_turn
    play: [sneak-4]
    show: [seat-1.at, giant, seat-1.mat]
    answers:
      - say: "Yes"
        right: true
        why: After Sneak he may stop or stay there, and take as usual. The Giant takes nothing, not even the Harp.
        check: {allowed: round-1}
      - {say: "No", why: Sneak lets you end your move in front of him.}
  - say: Walking through the space that he faces is always safe, even with the Harp. Even after Sneak, nobody walks over the turkey.
    rules: [pass-giant, turkey-blocks]
    show: [round-1, turkey]
  - say: Every space that you enter is one step, even with a friend on it. One move never enters a space twice.
    rules: [move-up-to, share-space]
  - say: You slide only on your way back. If Mickey climbs from Happy Valley and stops on the leaf, where will he end up?
    rules: [slide-down]
    table: {seat-1.at: valley, box: [harp], seat-1.mat: []}
    phase: [move, 3, false]
    show: [leaf, valley]
    then: [leaf]
    answers:
      - {say: Happy Valley, why: He is on his way up., check: {table: {seat-1.at: valley}}}
      - say: The leaf
        right: true
        why: On the way up you do not slide. The leaf and the drawbridges give you nothing to take.
        check: {table: {seat-1.at: leaf}}
  - say: Later, Mickey has a 4 on the drawbridge. One step will take him to the leaf. Have a guess at what happens to the other three.
    rules: [slide-down, way-home]
    table: {turn: 0, seat-1.at: right-drawbridge}
    phase: [move, 4, false]
    show: [seat-1.at, leaf]
    then: [leaf]
    answers:
      - {say: He climbs again, why: A slide ends your move., check: {asked: move}}
      - say: They are lost
        right: true
        why: You need no exact spin for the leaf. The slide costs no step, and it ends your move.
        check: {table: {seat-1.at: valley, turn: 1}}
  - say: You slide only if you stop on the leaf. You may walk across it, from one drawbridge to the other.
    table: {turn: 0, seat-1.at: right-drawbridge}
    phase: [move, 3, false]
    show: [left-drawbridge, leaf, right-drawbridge]
  - say: To slide, hook your figure on the vine. You may go home even with an empty mat, and climb again later.
    show: [valley]
