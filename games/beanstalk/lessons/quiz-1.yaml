title: Quiz
start:
  table: {seat-1.at: square-1, giant: key-space}
  phase: [move, 3, false]
steps:
  - say: Mickey spun a 3, without Sneak. Where may he stop?
    rules: [not-before-giant]
    show: [seat-1.at, key-space, turkey, round-2]
    answers:
      - {say: Key space, why: The Giant is facing it., check: {allowed: key-space}}
      - {say: Lower round Food, right: true, why: He may walk past the Giant., check: {allowed: round-2}}
      - {say: Turkey, why: Nobody can stop on the turkey., check: {allowed: turkey}}
  - say: Green will bring the Giant to face both friends. How many Foods will he lock up?
    rules: [one-item-only]
    table: {giant: lock-box, seat-1.at: round-1, seat-2.at: round-1}
    phase: start_turn
    show: [round-1, box]
    chance: {lock: [pie]}
    then: [giant-green]
    answers:
      - {say: None, why: They are on a Food space., check: {applied: [lucky-escape]}}
      - {say: One, right: true, why: Never more than one., check: {table: {box: [pie]}}}
      - {say: Two, why: "He locks up one thing, however many he sees.", check: {table: {box: [pie, pie]}}}
  - say: What can Mickey's Key take out?
    rules: [unlock]
    table: {giant: square-2, seat-1.mat: [key]}
    phase: [move, 3, false]
    play: [lock-box]
    show: [seat-1.mat, box]
    answers:
      - {say: Only the Harp, why: It can take out a Food instead.}
      - {say: Both things, why: One Key takes out one thing.}
      - {say: Harp or Pie, right: true, why: "One Key, one thing.", check: {allowed: pie}}
  - say: Mickey slides home with these. What will he keep?
    rules: [keep-key]
    table: {box: [pie], seat-1.at: right-drawbridge, seat-1.mat: [harp, key]}
    phase: [move, 3, false]
    show: [seat-1.mat, harp_home]
    then: [leaf]
    answers:
      - {say: The Key, right: true, why: The Harp stays home., check: {table: {seat-1.mat: [key], harp_home: true}}}
      - {say: The Harp, why: She goes to stand by the castle., check: {table: {seat-1.mat: [harp]}}}
      - {say: Nothing, why: A Key stays on your mat.}
  - say: What if Minnie spins a plate now?
    rules: [lose]
    table: {harp_home: false, box: [harp, apple, apple, pizza, cheese, cheese, carrot]}
    phase: start_turn
    show: [box]
    then: [plate-square]
    answers:
      - {say: Spin again, why: The plate fills the last spot first., check: {asked: spin}}
      - {say: We lose, right: true, why: All eight spots are full., check: {outcome: loss}}
