title: Running out of cards
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-action: [magic, sound, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-green]
  table:
    deck: [heart]
    discards:
      [heart, heart, heart, heart, heart, heart, focus, focus, focus, focus, focus, focus,
       inspiration, inspiration, inspiration, inspiration, inspiration, inspiration, inspiration, inspiration,
       grit, grit, grit, grit, grit, grit, teamwork, teamwork, teamwork, teamwork, teamwork, teamwork, teamwork]
steps:
  - say: The deck has one card left. Tap Animation to draw three, and see what happens.
    rules: [reshuffle, nothing-to-draw]
    show: [deck, discards, "track:4"]
    chance: {card: [heart, inspiration, teamwork]}
    goal: {applied: [reshuffle]}
    decisions: 1
    hint: Animation is on space 5.
    done: >-
      When you need a card and the deck is empty, shuffle the discards into a new one. With no discards either, stop
      drawing.
  - say: During the players' turns you can hold any number of cards. Here you have eight.
    rules: [hand-limit]
    show: [seat-1.hand]
    table: {seat-1.hand: [heart, heart, heart, focus, inspiration, grit, grit, teamwork]}
  - say: In the Villain Phase, just after the Deadline moves, you must come down to seven. Tap a card to discard.
    rules: [hand-limit, no-calamities]
    show: [seat-1.hand]
    table: {calamities: [], calamity_discards: [calamity-green]}
    phase: move_deadline
    chance: {calamity: [calamity-yellow]}
    goal: {applied: [hand-limit]}
    decisions: 1
    hint: Any card will do.
    done: >-
      Seven. With no Calamity face up The Queen did nothing, but she still went under the stack, and a new Calamity
      came.
