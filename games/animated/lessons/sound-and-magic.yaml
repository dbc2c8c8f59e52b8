title: Sound and Magic
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, red, white, yellow, black, wild, blue, purple]
    lay-action: [sound, paint, background, animation, magic]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-green]
steps:
  - say: "Sound uses your own film's wooden tokens. Snow White's gives Dwarfs to anybody, up to its value: try it."
    rules: [sound-action, snow-white-sound, give-tokens]
    show: [Action track]
    goal: {applied: [give-tokens]}
    decisions: 2
    solution: [sound, seat-1]
    hint: Pick Sound, and then a player.
    done: A Dwarf adds one to a later action. Each film has a short lesson on its own Sound.
  - say: You can give up the action of the tile that you pick, and gain a Magic token instead. Player 2, try it.
    rules: [give-up]
    show: [Action track, seat-2.magic]
    play: [end-turn]
    goal: {applied: [give-up]}
    decisions: 2
    hint: Choose to give one up, and then say which.
    done: One more Magic token, and the tiles slide as usual.
  - say: >-
      The Magic tile spends a token to be any other action, at the Magic tile's value. Take another turn, and draw cards
      with it.
    rules: [magic-action]
    show: [Action track, seat-2.magic]
    table: {track: [sound, paint, background, animation, magic]}
    phase: take_turn
    goal: {applied: [magic-action, animation-action]}
    decisions: 2
    hint: Pick Magic, and turn it into Animation.
    done: Animation at 5, so three cards.
