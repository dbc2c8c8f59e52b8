title: Quiz
seat: 1
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H1, seat-2.at: T4, seat-1.passes: [fast-pass]}
  phase: [walk, 3]
steps:
  - say: If you visit your Galleon and then play this Fast Pass, who rolls next?
    rules: [fast-pass]
    show: [galleon, seat-1.passes]
    then: [galleon, "yes"]
    answers:
      - {say: Player 2, why: That would be so without the pass., check: {table: {turn: 1}}}
      - {say: I do, right: true, why: "By our ruling, it gives you a whole new turn.", check: {table: {turn: 0}}}
  - say: You rolled a star. If you stop on this station, must you draw an Event?
    rules: [optional-event]
    table: {seat-1.at: Y3}
    phase: roll_white
    play: [2]
    show: [seat-1.at, toontown-station]
    then: [toontown-station]
    answers:
      - {say: I must, why: A station lets you skip it.}
      - {say: I choose, right: true, why: "It is up to you at a station, or on Mickey or Donald.", check: {asked: draw}}
      - {say: I cannot, why: You may still draw if you want to., check: {table: {turn: 1}}}
  - say: You drew this Guided Tour, and picked Player 2. Where may you send them?
    rules: [parade-counts]
    table: {seat-1.at: H2}
    phase: [after_move, H2, 1, true]
    chance: {event: [guided-tour]}
    play: [seat-2]
    show: [event]
    answers:
      - {say: The Parade, why: That needs the card that says "another player"., check: {allowed: parade}}
      - {say: The Food Court, why: It has no number., check: {allowed: food-court}}
      - {say: The Lagoon, right: true, why: "It is number 2, and they need not hold its card.", check: {allowed: lagoon}}
  - say: Player 2 holds the Dragon's card. If you send them there, do they lay it down?
    rules: [send-player]
    show: [event, dragon]
    then: [dragon]
    answers:
      - say: "Yes"
        right: true
        why: Being sent is landing there, even on your turn.
        check: {table: {seat-2.visited: [dragon]}}
      - {say: "No", why: It does not matter how they got there., check: {applied: [sent-without-card]}}
  - say: Player 2 holds Donald's Autograph. What happens if you land on Donald?
    rules: [steal-autograph]
    table: {turn: 0, seat-1.at: H2, seat-2.autographs: [donald]}
    phase: [walk, 3]
    show: [characters.donald, seat-2.autographs]
    then: [booth-2]
    answers:
      - {say: I may take it, right: true, why: "They cannot stop you, and then Donald moves on.", check: {asked: steal}}
      - {say: They keep it, why: You may take an Autograph from a rival., check: {asked: booth}}
  - say: Your turn begins on a station. If you play this Railroad Pass, what comes next?
    rules: [railroad-pass]
    table: {seat-1.at: main-street-station, seat-1.passes: [railroad-pass], seat-2.autographs: []}
    phase: start_turn
    show: [seat-1.at, seat-1.passes]
    then: [railroad-pass]
    answers:
      - {say: I roll the red die, why: The pass takes the place of that roll., check: {asked: red}}
      - {say: I pick a station, right: true, why: It works like rolling RR., check: {asked: train}}
