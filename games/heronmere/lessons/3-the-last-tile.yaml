title: The last tile
seat: 2
start:
  table:
    turn: 1
    marsh:
      1/-4: [willow-fork, 1]
      1/-3: [meadow-bend, 4]
      2/-3: [reed-bend, 1, seat-2]
      -1/-2: [meadow-pool, 1, seat-1]
      0/-2: [willow-pool, 0, seat-1]
      1/-2: [willow-bend, 1, seat-2]
      2/-2: [willow-reach, 1]
      -1/-1: willow-fork
      0/-1: [reed-bend, 1]
      1/-1: [reed-pool, 4, seat-1]
      2/-1: reed-fork
      -2/0: [reed-pool, 5, seat-2]
      0/0: mere
      1/0: [meadow-bend, 3, seat-1]
    seat-1.hides: 0
    seat-1.notebook: [lapwing, heron, mallard]
    seat-2.hides: 1
    seat-2.notebook: [kingfisher, bittern, owl]
    tiles: [meadow-reach, meadow-fork]
    birds: [warbler, kestrel, wagtail]
  phase: [lay, reed-fork]
steps:
  - say: You are Player 2, and this is the last turn. Your notebook is full, so you will build your last hide.
    show: [seat-2.hides, seat-2.notebook]
  - say: If you finish level, whoever has more points for birds wins.
    rules: [tie]
  - say: Player 1 has as many hides as you on the longest stream. Lay your tile so that you win.
    decisions: 1
    goal: {outcome: seat-2}
    solution: ["reed-fork,3/-1,1"]
    hint: Join the longest stream at one of its open ends. Your last hide then gives you the most on it.
    done: The longest stream is yours alone, and you win.
  - say: With three or four players, the sheet has one more row. You get 1 point for each player who started after you.
    rules: [early-start]
