title: Where can a card send you?
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers], event: [guided-tour]}
  play: [3, 5, 2]
  table: {seat-1.at: H2, seat-2.at: T4}
  phase: [after_move, H2, 0, true]
steps:
  - say: You are sending Player 2 to "any Attraction". Is the Entrance one? Try it.
    rules: [numbered-only]
    play: [seat-2]
    show: [entrance]
    goal: {refused: numbered-only}
    decisions: 0
    hint: The Entrance is at the very bottom.
    done: An Attraction has a number. The stations, the Entrance, the Information Center, the Food Court and First Aid do not count.
  - say: The Parade is number 32, but your card sends "any player". Try the Parade.
    rules: [parade-counts]
    show: [parade]
    goal: {refused: parade-counts}
    decisions: 0
    hint: The Parade has a drum on it.
    done: As we read the rulebook, that takes the card which sends "another player" to any Attraction.
  - say: Now you have drawn that very card. Send Player 2 to the Parade.
    table: {event: null}
    phase: [after_move, H2, 0, true]
    chance: {event: [detour]}
    show: [parade]
    goal: {applied: [parade-counts]}
    decisions: 1
    hint: The Parade has a drum on it.
    done: Enjoy the band, Player 2!
