title: More about plates
steps:
  - say: Two plates in a row! Each costs one Food, even with everybody at home. There is no limit.
    rules: [spin-plate, spin-again]
    play: [plate-round, plate-square]
    chance: {lock: [apple, bread]}
    show: [box]
  - say: Have a guess. If Mickey's third spin is Sneak, does that save the two Foods?
    rules: [spin-sneak]
    show: [box]
    then: [sneak-4]
    answers:
      - {say: "Yes", why: Sneak undoes nothing.}
      - say: "No"
        right: true
        why: Each spin is settled as it comes. They stay locked up, and Mickey now moves by his Sneak number.
        check: {table: {box: [apple, bread]}, asked: move}
  - say: A plate does not move the Giant, and he does not look. So he cannot take the Harp on a plate.
    table: {box: [apple, bread], seat-2.mat: [harp], seat-2.at: lock-box}
    phase: start_turn
    play: [plate-triangle]
    show: [giant, seat-2.mat]
  - say: The Giant takes only from the pile of the plate's shape. The round pile is empty. What will a round plate lock up?
    table:
      box: [harp, apple, apple]
      seat-1.mat: [pie]
      seat-2.mat: [apple]
      seat-2.at: valley
      spots.house-1-2: apple
      spots.house-1-3: pie
      spots.house-3-1: pie
      spots.house-4-2: pie
    phase: start_turn
    show: [piles.round, box]
    then: [plate-round]
    answers:
      - {say: Another shape, why: He takes only from that shape's pile., check: {applied: [lock-up]}}
      - say: Nothing
        right: true
        why: An empty pile gives the Giant nothing, also when he sees you. After the plate you still spin again.
        check: {applied: [spin-again], asked: spin}
