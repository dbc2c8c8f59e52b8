title: Set up together
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, red, white, yellow, black, wild, blue, purple]
    lay-action: [magic, sound, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-green]
steps:
  - say: >-
      Each pick a different film, and take its pieces. Leave your Background board empty, and keep your wooden tokens as
      a supply.
    rules: [pick-film, film-pieces, wooden-supply]
    show: [seat-1.tiles, seat-1.cels]
  - say: Everybody gets one Magic token, and three cards from the shuffled Animation deck. Hands can lie face up.
    rules: [starting-magic, starting-hand, open-hands]
    show: [seat-1.hand, seat-1.magic, deck]
  - say: >-
      On the Studio board, fill the Action track and the Paint market at random. The Deadline goes on Start, shown here
      as 0.
    rules: [lay-actions, lay-paint, deadline-start]
    show: [Action track, Deadline, Paint market]
  - say: >-
      Stack your Villains, oldest on top: Snow White, Fantasia, Alice, Dalmatians, Aladdin. The oldest film starts every
      round.
    rules: [stack-villains, first-player]
    show: [villains]
  - say: >-
      Shuffle your films' Calamity cards together, five from each. For a first game, reveal 4 with four players, 3
      with three, or 1 with two.
    rules: [calamity-deck, difficulty]
    show: [calamities, calamity_deck]
