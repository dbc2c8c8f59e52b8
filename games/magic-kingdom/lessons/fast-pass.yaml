title: The Fast Pass
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H1, seat-2.at: T4, seat-1.passes: [fast-pass]}
  phase: [walk, 3]
steps:
  - say: After a visit on your own turn, you may discard a Fast Pass. Tap your Galleon on the board, and then say Yes.
    rules: [fast-pass]
    show: [galleon, seat-1.passes]
    goal: {applied: [fast-pass]}
    decisions: 2
    hint: Go to number 1, and then say yes to the Fast Pass.
    done: You take a whole new turn! That is our ruling. If your card says otherwise, follow the card.
  - say: You hold another Fast Pass. If you end your walk on this plain stone, may you play it?
    table: {seat-1.passes: [fast-pass]}
    phase: [walk, 3]
    show: [H1, seat-1.passes]
    then: [H1]
    answers:
      - {say: "Yes", why: You have visited nothing on this turn., check: {asked: fast-pass}}
      - say: "No"
        right: true
        why: It needs a visit on your own turn, by foot, Monorail or Event. A visit on a rival's turn will not do.
        check: {table: {turn: 1}}
  - say: If a star brought the visit, its Event comes before the Fast Pass. You may even play a Fast Pass that the star gave you.
    table: {turn: 0}
    phase: start_turn
    show: [seat-1.passes]
  - say: You can hold any number of passes, for as long as you like. Drawing one is your whole Event, so you draw no other.
    rules: [keep-pass]
    table: {seat-1.passes: [fast-pass, fast-pass, railroad-pass]}
    show: [seat-1.passes]
