title: Lay the background
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, red, white, yellow, black, wild, blue, purple]
    lay-action: [magic, sound, paint, background, animation]
    calamity: [calamity-green]
steps:
  - say: Background lays tiles on your own board, in any order, covering as many squares as its value, or fewer. Tap it.
    rules: [background-action, tile-worth, tile-budget]
    show: ["track:3", seat-1.tiles]
    goal: {asked: lay}
    decisions: 1
    hint: Background is the landscape, on space 4.
    done: Four squares to spend. Each place on your board shows how many squares its tile covers.
  - say: >-
      Some tiles cover a symbol. Tap the top left place, with the Magic star. Anybody may have its Magic token: take
      it yourself, Player 1.
    rules: [magic-symbol]
    show: ["seat-1.tiles:prince-tile-1"]
    goal: {applied: [magic-symbol]}
    decisions: 2
    hint: Lay the 1-square tile with a star, and then pick a player.
    done: One square spent, and three to go.
    solution: [prince-tile-1, seat-1]
  - say: >-
      Cover a Sound, Animation or Ink & Paint symbol, and anybody you name performs that action at once, at that
      action's value on the track.
    rules: [action-symbol]
    show: [Action track, "seat-1.tiles:prince-tile-2", "seat-1.tiles:snow-white-tile-3", "seat-1.tiles:forest-friends-tile-3"]
