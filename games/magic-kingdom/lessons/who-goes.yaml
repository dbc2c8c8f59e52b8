title: Send yourself
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers], event: [guided-tour]}
  play: [3, 5]
  table: {seat-1.at: H2, seat-2.at: T4}
  phase: [after_move, H2, 0, true]
steps:
  - say: This card sends "any player", which can be a rival or you. Tap yourself, Player 1.
    rules: [any-player]
    show: [event]
    goal: {asked: attraction}
    solution: [seat-1]
    decisions: 1
    hint: You are Player 1.
    done: Whoever drew the card picks who goes, and where.
  - say: Being sent somewhere counts as landing there. If you send yourself to your Galleon, is that a visit?
    rules: [send-player]
    show: [galleon, seat-1.hand]
    then: [galleon]
    answers:
      - say: "Yes"
        right: true
        why: You lay its card down. A rival whom you send to one of theirs lays it down too, even on your turn.
        check: {applied: [lay-card]}
      - {say: "No", why: It does not matter how you got there.}
  - say: Any Event can put you on an Attraction that is not in your hand. You lay nothing down, and walk on from there next turn.
    rules: [sent-without-card]
    table: {turn: 0, seat-1.at: H2}
    phase: [after_move, H2, 1, true]
    chance: {event: [guided-tour]}
    play: [seat-1, lagoon]
    show: [lagoon, seat-1.hand]
  - say: If a card sends somebody to the space where they already stand, nothing happens.
