title: Take the train
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-2.at: main-street-station}
  phase: [walk, 3]
steps:
  - say: Trains link three stations, at Main Street, Frontierland and Toontown. Each is marked RR, for Railroad.
    rules: [three-stations]
    show: [main-street-station, frontierland-station, toontown-station]
  - say: You rolled a 3. Walk to the Main Street station, where there is room for everybody.
    rules: [reach-station, share-station]
    show: [main-street-station]
    goal: {applied: [reach-station]}
    decisions: 1
    hint: Tap the station where Player 2 is standing.
    done: That ends your turn. You cannot roll for a train until your next one.
  - say: It is your next turn. At a station, you can roll the red die in place of the white. Roll for a train.
    rules: [red-die, empty-tracks]
    table: {turn: 0, seat-2.at: H1}
    phase: start_turn
    chance: {red: [empty-tracks]}
    goal: {applied: [empty-tracks]}
    decisions: 1
    hint: Trains need the red die.
    done: No train! You stay, and can try again on your next turn.
  - say: A turn later, try again. Roll RR, and you can go to either other station. Pick Toontown, at the top right.
    rules: [take-train]
    table: {turn: 0, seat-2.at: A2}
    phase: start_turn
    show: [toontown-station]
    chance: {red: [rr]}
    goal: {table: {seat-1.at: toontown-station}}
    decisions: 2
    hint: Roll for a train, and then pick the station at the top right.
    done: Right across the park! You walk no further on this turn.
  - say: Our red die shows RR on four faces. That is a guess, so yours may differ.
  - say: From a station, you can always pick the white die instead. Walk to your Circus, number 19.
    rules: [leave-station]
    table: {turn: 0, seat-2.at: A4}
    phase: start_turn
    chance: {white: [3]}
    goal: {applied: [leave-station, lay-card], table: {seat-1.at: circus}}
    show: [circus]
    decisions: 2
    hint: Choose to walk, roll, and then go to your Circus, number 19.
    done: Roll up, roll up! One down, and four to go.
