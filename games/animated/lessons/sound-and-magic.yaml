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
  - say: >-
      Sound is different for each film. Snow White's hands out wooden Dwarfs, up to its value: pick Sound.
    rules: [sound-action, snow-white-sound, give-tokens]
    show: [Action track]
    goal: {applied: [give-tokens]}
    decisions: 2
    solution: [sound, seat-1]
    hint: Pick Sound, and then a player.
    done: Return a Dwarf later to add one to an action's value.
  - say: >-
      Fantasia's Sound lays Music, which can stop a slide, and the Dalmatians' fetches Paint. Alice's and Aladdin's set
      out the Cat and the Genie, who give extra actions.
    show: [Action track]
  - say: You can give up your tile's action, and gain a Magic token instead. Player 2, give one up.
    rules: [give-up]
    show: [Action track]
    play: [end-turn]
    goal: {applied: [give-up]}
    decisions: 2
    hint: Choose to give up an action, and then say which.
    done: One more Magic token, and the tiles slide as usual.
  - say: >-
      The Magic tile costs a Magic token, and becomes any other action. Suppose it is your turn again: pick Magic, then
      Animation.
    rules: [magic-action]
    show: [Action track, seat-2.magic]
    table: {track: [sound, paint, background, animation, magic]}
    phase: take_turn
    goal: {applied: [magic-action, animation-action]}
    decisions: 2
    hint: Pick Magic, and turn it into Animation.
    done: Magic was on 5, so three cards.
