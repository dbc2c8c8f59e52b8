title: Other ways to pay
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, yellow, white, red, black, purple, blue, wild]
    lay-action: [magic, sound, paint, background, animation]
    calamity: [calamity-inspiration]
    deal: [heart, focus, grit, teamwork, grit, focus]
  play: [give-up, magic]
  table:
    seat-1.tiles: [snow-white-tile-3, forest-friends-tile-1, forest-friends-tile-2, forest-friends-tile-3]
    seat-1.hand: [grit, grit, grit]
    seat-1.paint: [red, wild]
    seat-2.hand: [inspiration, focus, teamwork]
    market.row-4-4: null
    market.row-3-4: null
steps:
  - say: >-
      This Calamity wants Inspiration. Player 2 has one, but on your turn you pay for everything yourself. Nobody
      lends or trades.
    rules: [step-four]
    show: [calamities, seat-2.hand]
  - say: >-
      Three cards of one type count as one card of any type, and a mixed three do not. Tap the Calamity, to pay with
      your three Grit.
    rules: [three-for-one]
    show: [seat-1.hand, calamities]
    goal: {applied: [three-for-one]}
    decisions: 1
    hint: Choose the Calamity, and the three cards are spent for you.
    done: Costly, but it is gone.
  - say: >-
      A Character needs every tile of their own section, and no others. Snow White's is one tile short, so she must
      wait.
    rules: [section-first]
    show: ["seat-1.tiles:snow-white-tile-3", "seat-1.cels:snow-white"]
  - say: The Prince's section is done, and he takes red and blue. Tap him, and your wild counts as the blue.
    rules: [wild-paint]
    show: ["seat-1.cels:prince", seat-1.paint]
    goal: {applied: [wild-paint, place-character]}
    decisions: 1
    hint: Wild Paint is any colour that you like.
    done: He is in the picture.
