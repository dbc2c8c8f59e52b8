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
      This is Standard for four: 6 Calamities a round. Standard has 2 for two players, and 4 for three.
    rules: [difficulty]
    show: [calamities]
  - say: Novice has 1 for two players, 3 for three and 4 for four. Expert has 3, 6 and 8.
    rules: [difficulty]
    show: [calamities]
