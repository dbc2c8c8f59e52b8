title: Quiz
start:
  table: {giant: round-2, seat-1.at: square-2, seat-2.at: round-2}
steps:
  - say: The Giant faces Minnie from a green edge. If Mickey spins green, what will the Giant do?
    rules: [spin-giant]
    show: [giant, seat-2.at, round-1]
    then: [giant-green]
    answers:
      - {say: Stay and see her, why: A colour always moves him., check: {applied: [giant-sees]}}
      - say: Walk away
        right: true
        why: He goes to the other green edge, and looks only where he stops.
        check: {table: {giant: round-1}}
  - say: Minnie has the Harp, right in front of the Giant. If Mickey spins a plate, what will be locked up?
    rules: [spin-plate]
    table: {box: [], seat-2.at: round-1, seat-2.mat: [harp]}
    phase: start_turn
    show: [seat-2.at, seat-2.mat, box]
    chance: {lock: [bread]}
    then: [plate-square]
    answers:
      - {say: The Harp, why: He does not look on a plate., check: {table: {box: [harp]}}}
      - say: A Food
        right: true
        why: A plate costs one Food of its shape, and the Giant does not look.
        check: {table: {box: [bread], seat-2.mat: [harp]}}
      - {say: Both, why: He locks up one thing at most., check: {table: {box: [harp, bread]}}}
  - say: Mickey began his turn on the Key space, with an empty mat. If he stays put, what will he take?
    rules: [stay-put]
    table: {seat-1.at: key-space}
    phase: [move, 3, false]
    show: [seat-1.at, seat-1.mat]
    then: [key-space]
    answers:
      - {say: Nothing, why: Staying counts as stopping there.}
      - {say: A Key, right: true, why: "His move ends there, even after no steps.", check: {applied: [take-key]}}
  - say: Mickey has stopped on the Lock Box, and his mat is full. Can he take out the Bread?
    rules: [unlock]
    table: {turn: 0, seat-1.at: triangle-2, seat-1.mat: [apple, pie, key]}
    phase: [move, 3, false]
    play: [lock-box]
    show: [seat-1.mat, box]
    answers:
      - {say: "Yes", right: true, why: "The Key goes back first, which frees a spot.", check: {allowed: bread}}
      - {say: "No", why: The Bread can have the Key's spot.}
  - say: Mickey is home with an Apple. Where may he put it?
    rules: [wild-spot]
    table: {seat-1.at: valley, seat-1.mat: [apple]}
    phase: [arrive_home, 0, false]
    show: [seat-1.mat, spots.house-1-2, spots.house-1-3]
    answers:
      - {say: Only on the Apple, why: A Wild spot will do even while its own spot is free.}
      - {say: On any round spot, why: "The picture must match, so a Pie spot will not do.", check: {allowed: house-3-1}}
      - {say: Apple or star, right: true, why: "He picks its own picture, or any Wild spot.", check: {allowed: house-1-3}}
  - say: Mickey climbs from Happy Valley with a 3, and stops on the leaf. Where will he end his turn?
    rules: [slide-down]
    table: {seat-1.mat: []}
    phase: [move, 3, false]
    show: [seat-1.at, leaf]
    then: [leaf]
    answers:
      - {say: On the leaf, right: true, why: You slide only on your way back., check: {table: {seat-1.at: leaf}}}
      - {say: In Happy Valley, why: Nobody slides on the way up., check: {table: {seat-1.at: valley}}}
