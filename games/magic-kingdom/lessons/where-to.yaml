title: Any Attraction?
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers], event: [guided-tour]}
  play: [3, 5]
  table: {seat-1.at: H2, seat-2.at: T4}
  phase: [after_move, H2, 0, true]
steps:
  - say: On a card, "any Attraction" means a space numbered 1 to 31. Where may this Guided Tour send Player 2?
    rules: [numbered-only]
    play: [seat-2]
    show: [event, first-aid, lagoon]
    answers:
      - {say: A station, why: It has no number., check: {allowed: main-street-station}}
      - {say: First Aid, why: It has no number., check: {allowed: first-aid}}
      - say: Number 2
        right: true
        why: The stations, the Entrance, the Information Center, the Food Court and First Aid have no number.
        check: {allowed: lagoon}
  - say: Our Castle is number 31. It has no card, so nobody has to visit it. But it is numbered, so this Event can send you there.
    show: [event, castle]
  - say: Number 32, the Parade, is special. Only the "any Attraction" card that says "another player" can pick it. Can this card?
    rules: [parade-counts]
    show: [event, parade]
    answers:
      - {say: "Yes", why: This card says "any player"., check: {allowed: parade}}
      - {say: "No", right: true, why: This card says "any player". Nobody has to visit the Parade.}
  - say: Now you have drawn that "another player" card. Tap the Parade, to send Player 2 there.
    table: {event: null}
    phase: [after_move, H2, 0, true]
    chance: {event: [detour]}
    show: [event, parade]
    goal: {applied: [parade-counts]}
    decisions: 1
    hint: The Parade has a drum on it.
    done: Enjoy the band, Player 2! They miss no turn.
