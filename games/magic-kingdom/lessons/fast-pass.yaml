title: The Fast Pass
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H3, seat-2.at: T4}
  phase: [walk, 2]
steps:
  - say: You rolled a 2, with its star. Walk down to H1, and see which Event you draw.
    rules: [keep-pass]
    show: [H1]
    chance: {event: [fast-pass]}
    goal: {applied: [keep-pass], table: {seat-1.at: H1}}
    decisions: 1
    hint: H1 is two stones below your pawn.
    done: A Fast Pass! It stays with you until you want it.
  - say: You may discard a Fast Pass after a visit on your own turn. After a star, we rule that the Event comes first.
    rules: [fast-pass]
    table: {turn: 0}
    phase: roll_white
    play: [3]
    show: [seat-1.passes]
  - say: It is your next turn. Visit your Galleon, and play your pass.
    show: [galleon]
    goal: {applied: [fast-pass]}
    decisions: 2
    hint: Go to number 1, and then say yes to the Fast Pass.
    done: You get another turn!
  - say: That is our ruling, since the rulebook does not say what a Fast Pass does. If your card says otherwise, follow the card.
