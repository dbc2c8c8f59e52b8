title: Where can a card send you?
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H2, seat-2.at: T4}
steps:
  - say: You are sending Player 2 to "any Attraction". Is the Food Court one? Tap it and see.
    rules: [numbered-only]
    phase: [after_move, H2, 0, true]
    chance: {event: [guided-tour]}
    play: [seat-2]
    show: [food-court]
    goal: {refused: numbered-only}
    decisions: 0
    hint: The Food Court has an ice cream on it.
    done: An Attraction has a number. The stations, the Entrance, the Information Center, the Food Court and First Aid do not count.
  - say: The Parade does have a number, 32. But this card says "any player". Try the Parade.
    rules: [parade-counts]
    show: [parade]
    goal: {refused: parade-counts}
    decisions: 0
    hint: The Parade has a drum on it.
    done: Only the card that sends "another player" to any Attraction can pick the Parade. That is how we read the rulebook.
  - say: Now you have drawn that very card. Send Player 2 to the Parade.
    table: {event: null}
    phase: [after_move, H2, 0, true]
    chance: {event: [detour]}
    show: [parade]
    goal: {applied: [parade-counts]}
    decisions: 1
    hint: The Parade has a drum on it.
    done: Enjoy the band, Player 2!
