title: What the Giant sees
start:
  table: {seat-1.at: square-2, seat-2.at: round-1, seat-2.mat: [key, bread]}
steps:
  - say: If Mickey spins green, the Giant will come to face Minnie, on round Food. What will he lock up?
    rules: [giant-sees, giant-locks-food]
    show: [seat-2.at, seat-2.mat, box]
    chance: {lock: [apple]}
    then: [giant-green]
    answers:
      - {say: Nothing, why: "He sees whoever he faces, on anybody's turn.", check: {applied: [lucky-escape]}}
      - {say: Her Bread or Key, why: He never takes Food or a Key from a mat., check: {table: {box: [bread]}}}
      - say: A Food from the pile
        right: true
        why: He locks up one from the round pile, and you cannot refuse. Minnie keeps her things and her place.
        check: {table: {box: [apple], seat-2.mat: [key, bread], seat-2.at: round-1}}
  - say: If he faces a Food space with nobody on it, he locks nothing up.
    table: {giant: triangle-1}
    phase: [move, 3, false]
    show: [giant, triangle-1]
  - say: Minnie has the Harp on the Key space, which has no Food. Red will bring the Giant to face her. Have a guess at what happens then.
    rules: [giant-locks-harp]
    table: {giant: round-2, box: [apple], seat-2.at: key-space, seat-2.mat: [harp, bread]}
    phase: start_turn
    show: [seat-2.at, seat-2.mat, box]
    then: [giant-red]
    answers:
      - say: He takes the Harp
        right: true
        why: He takes the Harp on any space. It fills a spot again, and needs another Key.
        check: {applied: [giant-locks-harp]}
      - {say: Nothing, why: That is so only if nobody there has the Harp., check: {applied: [lucky-escape]}}
  - say: Now Mickey has the Harp. Green will bring the Giant to face only Minnie, on round Food. What will he lock up?
    table: {giant: lock-box, box: [apple], seat-1.mat: [harp], seat-2.at: round-1}
    phase: start_turn
    show: [seat-2.at, seat-1.mat, box]
    then: [giant-green]
    answers:
      - {say: The Harp, why: He cannot see Mickey., check: {applied: [giant-locks-harp]}}
      - say: A round Food
        right: true
        why: He takes the Harp only if he sees whoever is carrying her.
        check: {applied: [lock-up], table: {seat-1.mat: [harp]}}
  - say: He faces only spaces on the table. He never sees you on a drawbridge, on the leaf or in Happy Valley.
    show: [left-drawbridge, right-drawbridge, leaf, valley]
  - say: The Lock Box space has no Food either. If he sees you there without the Harp, nothing happens.
    rules: [lucky-escape]
    table: {giant: round-1, seat-2.at: lock-box}
    phase: start_turn
    play: [giant-red]
    show: [giant, lock-box]
