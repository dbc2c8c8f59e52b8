title: Lay the background
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, red, white, yellow, black, wild, blue, purple]
    lay-action: [magic, sound, paint, background, animation]
    calamity: [calamity-green]
steps:
  - say: >-
      Background lays tiles on your own board, in any order. Their squares can add up to its value, at most: pick it.
    rules: [background-action, tile-worth, tile-budget]
    show: [Action track, seat-1.tiles]
    goal: {asked: lay}
    decisions: 1
    hint: Background is the landscape, on space 4.
    done: Four squares to spend. Our tiles' sizes and symbols are stand-ins, so yours may differ.
  - say: Some tiles cover a symbol. Lay the Magic one, and give a Magic token to anybody, even yourself.
    rules: [magic-symbol]
    show: [seat-1.tiles]
    goal: {applied: [magic-symbol]}
    decisions: 2
    hint: Lay the 1-square tile with a star, and then pick a player.
    done: One square spent, and three to go.
  - say: >-
      The other symbols are Animation, Ink & Paint and Sound. Cover one, and anybody you name performs that action at
      once, at its tile's value.
    rules: [action-symbol]
    show: [seat-1.tiles]
