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
      Sound is different for each film. Snow White's hands out wooden Dwarfs, up to its value. Tap Sound, and then
      Player 1.
    rules: [sound-action, snow-white-sound, give-tokens]
    show: ["track:0", dwarfs]
    goal: {applied: [give-tokens]}
    decisions: 2
    solution: [sound, seat-1]
    hint: Pick Sound, and then a player.
    done: Return a Dwarf later to add one to an action's value.
  - say: Each other film has its own wooden tokens, and its own lesson on them.
    show: [seat-2.film]
  - say: >-
      You can give up your tile's action, and gain a Magic token instead. Player 2, tap “Give up an action”, and then
      Animation.
    rules: [give-up]
    show: ["track:3"]
    play: [end-turn]
    goal: {applied: [give-up], table: {seat-2.magic: 2}}
    decisions: 2
    hint: Choose to give up an action, and then say which.
    done: One more Magic token. Your tile still goes to space 1, and the tiles to its left slide up.
    solution: [give-up, animation]
  - say: >-
      The Magic tile costs a Magic token, and becomes any other action, at Magic's value. On a later turn, tap Magic
      and then Animation.
    rules: [magic-action]
    show: ["track:4", seat-2.magic]
    table: {track: [sound, paint, background, animation, magic]}
    phase: take_turn
    goal: {applied: [magic-action, animation-action]}
    decisions: 2
    hint: Pick Magic, and turn it into Animation.
    done: Magic was on 5, so three cards.
