title: Any Attraction?
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers], event: [guided-tour]}
  play: [3, 5]
  table: {seat-1.at: H2, seat-2.at: T4}
  phase: [after_move, H2, 0, true]
steps:
  - say: Your card sends any player to "any Attraction". Where may you send Player 2?
    rules: [numbered-only]
    play: [seat-2]
    show: [entrance, first-aid, lagoon]
    answers:
      - {say: The Entrance, why: It has no number., check: {allowed: entrance}}
      - {say: First Aid, why: It has no number., check: {allowed: first-aid}}
      - say: Number 2
        right: true
        why: Only a numbered space. Never a station, the Entrance, the Information Center, the Food Court or First Aid.
        check: {allowed: lagoon}
  - say: The Parade is number 32, and nobody has its card. Can this "any player" card pick it?
    rules: [parade-counts]
    show: [parade]
    answers:
      - {say: "Yes", why: Not this card., check: {allowed: parade}}
      - {say: "No", right: true, why: Only the card that sends "another player" to any Attraction can pick the Parade.}
  - say: Now you have drawn that "another player" card. Send Player 2 to the Parade.
    table: {event: null}
    phase: [after_move, H2, 0, true]
    chance: {event: [detour]}
    show: [parade]
    goal: {applied: [parade-counts]}
    decisions: 1
    hint: The Parade has a drum on it.
    done: Enjoy the band, Player 2! They miss no turn.
