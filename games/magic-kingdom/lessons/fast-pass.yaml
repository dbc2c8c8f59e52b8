title: The Fast Pass
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H2, seat-2.at: T4}
  phase: [walk, 1]
steps:
  - say: You rolled a 1, with its star. Take a step down to the crossroads, and see which Event you draw.
    rules: [keep-pass]
    show: [H1]
    chance: {event: [fast-pass]}
    goal: {applied: [keep-pass], table: {seat-1.at: H1}}
    decisions: 1
    hint: Tap the stone just below your pawn.
    done: A Fast Pass! It stays with you until you want it.
  - say: You may discard a Fast Pass after a visit on your own turn. Next turn you roll a 3, so visit your Galleon, and play it.
    rules: [fast-pass]
    table: {turn: 0}
    phase: [walk, 3]
    show: [galleon, seat-1.passes]
    goal: {applied: [fast-pass]}
    decisions: 2
    hint: Go to number 1, and then say yes to the Fast Pass.
    done: You get another turn! That is our ruling, since the rulebook does not say. If your card says otherwise, follow the card.
