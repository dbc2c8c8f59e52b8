title: Visit an Attraction
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H1, seat-2.at: M1}
  phase: [walk, 4]
steps:
  - say: You rolled a 4, so number 2 is near enough. But it is not in your hand. Try to stop there.
    rules: [need-card]
    show: [lagoon, seat-1.hand]
    goal: {refused: need-card}
    decisions: 0
    hint: Tap the green space with a 2 on it.
    done: You can stop on an Attraction only while its card is in your hand.
  - say: To visit, land on the number itself, which is one step from the stone beside it. You need no exact roll, so go to your Galleon!
    rules: [land-to-visit, step-inside, no-exact-count, lay-card, visit-ends-turn]
    show: [galleon]
    goal: {applied: [lay-card]}
    decisions: 1
    hint: The stone beside it is not enough. Tap the green space with a 1 on it.
    done: Ahoy! Its card goes face up in front of you. A visit ends your turn, and the rest of your roll is lost.
