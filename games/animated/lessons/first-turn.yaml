title: Pick, act, slide
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, red, white, yellow, black, wild, blue, purple]
    lay-action: [magic, sound, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-green]
steps:
  - say: Each round, everybody takes one turn, clockwise, and then a Villain strikes.
    rules: [round, player-phase]
    show: [villains]
  - say: >-
      A turn has four steps: pick an Action tile, act, slide the tiles, and spend. Skip what you cannot do.
    rules: [turn-steps, move-on]
    show: [Action track]
  - say: >-
      A tile's value is the number of its space. Animation draws one card at 1 or 2, two at 3 or 4, and three at 5.
      Tap it.
    rules: [pick-tile, perform, animation-action, into-hand, slide]
    show: ["track:4"]
    chance: {card: [inspiration, teamwork, heart]}
    goal: {applied: [animation-action]}
    decisions: 1
    hint: Animation is the pencil, on space 5.
    done: Three cards for your hand! Your tile goes to space 1, and the others slide up to close the gap.
  - say: So tiles grow stronger as they wait. Agree on who needs which.
    rules: [confer]
    show: [Action track]
  - say: Last, you may spend cards and Paint on Characters and Calamities. You cannot afford any yet, so end your turn.
    rules: [step-four]
    goal: {table: {turn: 1}}
    decisions: 1
    hint: Keep your Magic token for later.
    done: That is a whole turn.
    show: [Action track, seat-1.hand]
