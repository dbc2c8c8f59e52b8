title: Send yourself
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers], event: [guided-tour]}
  play: [3, 5]
  table: {seat-1.at: H2, seat-2.at: T4}
  phase: [after_move, H2, 0, true]
steps:
  - say: This card sends "any player", which can be a rival or you. Send yourself to one of your numbers, which are 1, 7, 14, 19 and 25.
    rules: [any-player]
    show: [galleon, gold-mine, teacups, circus, rockets]
    goal: {applied: [any-player, lay-card], table: {seat-2.at: T4}}
    decisions: 2
    hint: Pick Player 1, and then one of your five numbers.
    done: A free visit! By our ruling, a rival gets one too if you send them to an Attraction in their hand.
  - say: Say you had picked the Castle, which is not in your hand. We rule that your own Event can send you there, but you lay nothing down.
    rules: [sent-without-card]
    table: {turn: 0, seat-1.at: H2}
    phase: [after_move, H2, 1, true]
    chance: {event: [guided-tour]}
    play: [seat-1, castle]
    show: [castle]
