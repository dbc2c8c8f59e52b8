title: Layout and difficulty
players: 4
set: {difficulty: standard}
start:
  chance:
    deal-film: [snow-white-film, fantasia, dalmatians, aladdin-film]
steps:
  - say: >-
      You share the Studio board, 5 Action tiles, 40 Animation cards, 16 Paint and 12 Magic tokens. Magic that nobody
      holds is a common supply.
    rules: [contents, starting-magic]
    show: [Supplies]
  - say: >-
      Lay your Background board face up, with its tiles on the left and each Cel under its section. Your Action board
      goes on the right.
    rules: [lay-out]
    show: [seat-1.tiles, seat-1.cels]
  - say: >-
      Your wooden tokens wait under your Action board. They are 7 Dwarfs, 5 Music, the Cheshire Cat, 6 Krunchies or the
      Genie.
    rules: [wooden-supply]
    show: [dwarfs, krunchies, spare_music]
  - say: >-
      Calamities a round, for two, three or four players: Novice has 1, 3 or 4.
    rules: [difficulty]
    show: [calamities]
  - say: Standard has 2, 4 or 6, and Expert 3, 6 or 8. This is Standard, for four.
    rules: [difficulty]
    show: [calamities]
