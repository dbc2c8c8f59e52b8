title: Send yourself
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H2, seat-2.at: T4}
steps:
  - say: You have drawn a card that sends "any player" to any Attraction. That can be somebody else, or you, so send yourself to one in your hand!
    rules: [any-player]
    phase: [after_move, H2, 0, true]
    chance: {event: [guided-tour]}
    show: [seat-1.hand]
    goal: {applied: [any-player, lay-card], table: {seat-2.at: T4}}
    decisions: 2
    hint: Pick Player 1, and then one of your five numbers.
    done: A free visit! By our ruling, a rival gets one too if you send them to an Attraction in their hand.
  - say: Not every trip is so lucky. This time your card has sent you to the Castle, which is not in your hand, so you lay nothing down.
    rules: [sent-without-card]
    table: {turn: 0, seat-1.at: H2}
    phase: [after_move, H2, 1, true]
    chance: {event: [guided-tour]}
    play: [seat-1, castle]
    show: [castle]
