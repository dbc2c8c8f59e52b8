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
      Pick Background. It lays tiles on your own board, in any order, covering as many squares as its value, or fewer.
    rules: [background-action, tile-worth, tile-budget]
    show: [Action track, seat-1.tiles]
    goal: {asked: lay}
    decisions: 1
    hint: Background is the landscape, on space 4.
    done: Four squares to spend. Here a tile's number is its squares.
  - say: Some tiles cover a symbol. Lay the starred one, and give a Magic token to anybody, even yourself.
    rules: [magic-symbol]
    show: [seat-1.tiles]
    goal: {applied: [magic-symbol]}
    decisions: 2
    hint: Lay the 1-square tile with a star, and then pick a player.
    done: One square spent, and three to go.
  - say: >-
      Cover an Animation, Ink & Paint or Sound symbol, and anybody you name performs that action at once, at its value
      on the track.
    rules: [action-symbol]
    show: [Action track, seat-1.tiles]
