title: Place a Character
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, purple, white, blue, black, wild, yellow, red]
    lay-action: [magic, sound, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-green]
  play: [give-up, magic]
  table:
    seat-1.tiles:
      [snow-white-tile-1, snow-white-tile-2, snow-white-tile-3,
       forest-friends-tile-1, forest-friends-tile-2, forest-friends-tile-3]
    seat-1.paint: [red, blue]
    market.row-4-4: null
    market.row-3-4: null
steps:
  - say: >-
      Each Character has a section of your board above them, which you must fill first. The Prince's three tiles are
      laid.
    rules: [section-first]
    show: ["seat-1.cels:prince"]
  - say: To place a Character's picture, or Cel, spend the two Paints beside the name. Tap the Prince.
    rules: [place-character, tokens-go-back, paint-returns]
    show: ["seat-1.cels:prince", seat-1.paint]
    goal: {applied: [place-character]}
    decisions: 1
    hint: His three tiles are laid, and you hold his red and blue.
    done: Spent Paint returns to the market's lowest gaps.
  - say: As you place a Character, you may use their power for free. The Prince's removes a Calamity, so say Yes.
    rules: [free-use, once-a-turn, prince, calamity-discards]
    show: ["seat-1.characters:prince", calamities]
    goal: {applied: [prince]}
    decisions: 1
    hint: It costs nothing this time.
    done: Gone! No power works twice in a turn.
  - say: >-
      On later turns, a power costs a Magic token, or one card of the type shown beside it. The Prince's is Inspiration.
    rules: [power-fee]
    show: [seat-1.characters]
