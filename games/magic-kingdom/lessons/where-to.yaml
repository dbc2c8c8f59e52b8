title: Any Attraction?
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers], event: [guided-tour]}
  play: [3, 5]
  table: {seat-1.at: H2, seat-2.at: T4}
  phase: [after_move, H2, 0, true]
steps:
  - say: Your Event lets you send Player 2 to "any Attraction". Is the Entrance one? Try it.
    rules: [numbered-only]
    play: [seat-2]
    show: [entrance]
    goal: {refused: numbered-only}
    decisions: 0
    hint: The Entrance is at the very bottom.
    done: An Attraction has a number. The stations, the Entrance, the Information Center, the Food Court and First Aid do not count.
  - say: The Parade, with the drum, is Attraction 32. Can a card that sends "any player" pick it? Try it.
    rules: [parade-counts]
    show: [parade]
    goal: {refused: parade-counts}
    decisions: 0
    hint: The Parade has a drum on it.
    done: Not with this card, as we read the rulebook.
  - say: Say you had drawn the card that sends "another player" to any Attraction. Only that one can pick the Parade.
    rules: [parade-counts]
    table: {event: null}
    phase: [after_move, H2, 0, true]
    chance: {event: [detour]}
  - say: Send Player 2 to the Parade.
    show: [parade]
    goal: {applied: [parade-counts]}
    decisions: 1
    hint: The Parade has a drum on it.
    done: Enjoy the band, Player 2!
