title: Quiz
seat: 1
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: A2, seat-2.at: T4}
  phase: [walk, 3]
steps:
  - say: You rolled a 3. Where may you stop?
    rules: [need-card]
    show: [galleon, lagoon, seat-1.hand]
    answers:
      - {say: Number 2, why: Its card is not in your hand., check: {allowed: lagoon}}
      - {say: Number 1, right: true, why: "You hold its card, and need no exact roll.", check: {allowed: galleon}}
      - {say: Where I am, why: You must take at least one step., check: {allowed: A2}}
  - say: You roll a white 6. What comes first?
    rules: [six-moves-monorail]
    phase: roll_white
    show: [seat-1.at]
    then: [6]
    answers:
      - {say: Walk, why: You walk once the Monorail has moved., check: {asked: walk}}
      - {say: Draw an Event, why: Only the 1 and the 2 have stars., check: {applied: [star-event]}}
      - {say: Move the Monorail, right: true, why: Then you walk., check: {asked: monorail}}
  - say: What if you roll the red die here, and get empty tracks?
    rules: [empty-tracks]
    table: {seat-1.at: main-street-station}
    phase: start_turn
    show: [seat-1.at]
    then: [red-die, empty-tracks]
    answers:
      - {say: My turn ends, right: true, why: You roll one die a turn., check: {table: {turn: 1}}}
      - {say: I walk instead, why: You can walk away next turn., check: {table: {turn: 0}}}
  - say: You have landed on the Monorail's station. Where may you ride?
    rules: [ride-monorail]
    table: {turn: 0, seat-1.at: F1}
    phase: [walk, 3]
    play: [frontierland-station]
    show: [monorail, seat-1.hand]
    answers:
      - {say: The Entrance, why: It goes only to an Attraction in your hand.}
      - {say: Toontown station, why: That is where a train would take you.}
      - {say: The Rockets, right: true, why: That card is in your hand., check: {allowed: rockets}}
  - say: If you walk past Mickey and stop on Donald, whose Autograph do you get?
    rules: [meet-character]
    table: {seat-1.at: entrance}
    phase: [walk, 3]
    show: [characters.mickey, characters.donald]
    then: [booth-2]
    answers:
      - {say: Both, why: Walking past Mickey gets you nothing., check: {table: {seat-1.autographs: [mickey, donald]}}}
      - {say: Donald's, right: true, why: Only where you stop counts., check: {table: {seat-1.autographs: [donald]}}}
