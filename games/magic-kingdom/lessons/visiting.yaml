title: Visit an Attraction
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H1, seat-2.at: M1}
  phase: [walk, 4]
steps:
  - say: You may stop on an Attraction only if its card is in your hand. Number 2 is in reach of your 4. May you stop there?
    rules: [need-card]
    show: [lagoon, seat-1.hand]
    answers:
      - {say: "Yes", why: It is not one of your five., check: {allowed: lagoon}}
      - {say: "No", right: true, why: You hold no card with a 2.}
  - say: To visit, land on the number itself. That is one more step from the stone beside it.
    rules: [land-to-visit, step-inside]
    show: [A1, galleon]
  - say: You need no exact roll, just one that is big enough. Tap your Galleon, number 1 on the board.
    rules: [no-exact-count, lay-card, visit-ends-turn]
    show: [galleon]
    goal: {applied: [lay-card]}
    decisions: 1
    hint: The stone beside it is not enough. Tap the green space with a 1 on it.
    done: Lay its card face up in front of you. A visit ends your turn, and spare steps are lost.
