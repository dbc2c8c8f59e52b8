title: Visit an Attraction
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H1, seat-2.at: M1}
  phase: [walk, 4]
steps:
  - say: You rolled a 4. Number 2 is near enough, but its card is not in your hand. Try to stop there.
    rules: [need-card]
    show: [lagoon]
    goal: {refused: need-card}
    decisions: 0
    hint: Tap the green space with a 2 on it.
    done: You can walk to an Attraction only if you hold its card.
  - say: To visit, you must land on the number itself. That takes one more step from the stone beside it.
    rules: [land-to-visit, step-inside]
    show: [A1, galleon]
  - say: You need no exact roll, just one that is big enough. Go and visit your Galleon!
    rules: [no-exact-count, lay-card, visit-ends-turn]
    show: [galleon]
    goal: {applied: [lay-card]}
    decisions: 1
    hint: The stone beside it is not enough. Tap the green space with a 1 on it.
    done: Its card goes face up in front of you. A visit ends your turn, even with steps to spare.
