title: The Railroad Pass
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: main-street-station, seat-2.at: T4, seat-1.passes: [railroad-pass]}
  phase: start_turn
steps:
  - say: Begin a turn on a station, and you may discard a Railroad Pass in place of rolling. Tap your Railroad Pass card.
    rules: [railroad-pass]
    show: [seat-1.passes]
    goal: {applied: [railroad-pass]}
    decisions: 1
    hint: Tap the card itself, below the board.
    done: It works like rolling RR. You roll no die on this turn.
  - say: Take the train to either other station. Tap Toontown.
    show: [toontown-station]
    goal: {table: {seat-1.at: toontown-station}}
    decisions: 1
    hint: Toontown is the station at the top right.
    done: That ends your turn.
  - say: You hold another Railroad Pass. If you walk on to this station, may you play it straight away?
    table: {turn: 0, seat-1.at: N2, seat-1.passes: [railroad-pass]}
    phase: [walk, 3]
    show: [toontown-station, seat-1.passes]
    then: [toontown-station]
    answers:
      - {say: "Yes", why: It takes the place of a turn's roll., check: {table: {turn: 0}}}
      - say: Next turn
        right: true
        why: Play it only at the start of a turn on a station. You cannot play it after rolling empty tracks, either.
        check: {table: {turn: 1, seat-1.passes: [railroad-pass]}}
