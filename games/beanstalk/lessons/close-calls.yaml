title: Close calls
start:
  table: {box: [harp, apple, apple, pizza, cheese, cheese, carrot], seat-1.at: round-1, seat-1.mat: [key]}
steps:
  - say: The Lock Box holds the Harp and six Foods. What happens if Mickey, who has a Key, spins a plate?
    rules: [lose]
    show: [box]
    then: [plate-round]
    answers:
      - {say: He spins again, why: The eighth spot has just been filled., check: {asked: spin}}
      - say: We lose at once
        right: true
        why: The Harp counts, so seven Foods fill it. Nobody gets another spin or move.
        check: {outcome: loss}
  - say: While the Harp is out, it takes eight Foods to fill the Lock Box. Seven is still safe.
    table: {box: [apple, apple, pizza, cheese, cheese, carrot, pie], seat-1.mat: [harp], seat-1.at: round-1}
    phase: start_turn
    show: [box, seat-1.mat]
  - say: Green will bring the Giant to face Mickey, who has the Harp. What happens then?
    show: [box, seat-1.at, seat-1.mat]
    then: [giant-green]
    answers:
      - {say: We lose, right: true, why: The Harp makes eight things. Any full Lock Box loses., check: {outcome: loss}}
      - {say: We play on, why: The Harp needs a spot too., check: {asked: move}}
  - say: The houses are fed, and everybody is home. But the Harp is still locked up. Have we won?
    rules: [win]
    table:
      box: [harp, apple, cheese]
      seat-1.at: valley
      seat-1.mat: []
      spots.house-1-1: bread
      spots.house-1-2: apple
      spots.house-1-3: pie
      spots.house-2-1: cheese
      spots.house-2-2: carrot
      spots.house-2-3: bread
      spots.house-3-1: pie
      spots.house-3-2: pizza
      spots.house-3-3: pizza
      spots.house-4-1: bread
      spots.house-4-2: pie
      spots.house-4-3: carrot
    phase: [check_win, 0, false]
    show: [box, valley]
    answers:
      - {say: "Yes", why: We need all three things at once., check: {outcome: win}}
      - {say: Not yet, right: true, why: Somebody must climb up again and fetch her., check: {asked: spin}}
  - say: Later, Minnie is on her way with the Harp. Mickey is home, but still spins on his turns. His plates can still lose the game.
    table: {box: [apple, cheese], seat-2.at: left-drawbridge, seat-2.mat: [harp, key], turn: 0}
    phase: start_turn
    show: [seat-1.at, seat-2.at, seat-2.mat]
  - say: Minnie slides home with the Harp, and we win at once. Food left in the Lock Box, or a Key on a mat, does not matter.
    table: {turn: 1}
    phase: [move, 3, false]
    play: [leaf]
    show: [harp_home, box]
  - say: Only the figures that are playing must be home. With two players, two are enough.
    show: [seat-1.at, seat-2.at]
