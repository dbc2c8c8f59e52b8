title: Take the train
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-2.at: main-street-station}
  phase: [walk, 3]
steps:
  - say: Trains link three stations, at Main Street, Frontierland and Toontown. RR stands for Railroad.
    rules: [three-stations]
    show: [main-street-station, frontierland-station, toontown-station]
  - say: You rolled a 3. Walk to the Main Street station. Any number of players can share one.
    rules: [reach-station, share-station]
    show: [main-street-station]
    goal: {applied: [reach-station]}
    decisions: 1
    hint: Tap the station where Player 2 is standing.
    done: That ends your turn. You cannot roll for a train until your next one.
  - say: Begin a turn on a station, and you roll white to walk or red for a train. Our red die has four RR faces and two empty tracks.
    rules: [red-die, empty-tracks, leave-station]
    table: {turn: 0, seat-2.at: H1}
    phase: start_turn
    show: [seat-1.at]
  - say: Tap "Roll for a train", and roll the red die.
    show: [seat-1.at]
    chance: {red: [empty-tracks]}
    goal: {applied: [empty-tracks]}
    decisions: 1
    hint: Choose the train, not the walk.
    done: Empty tracks! No train comes, and your turn ends. Next turn you can try again, or walk away.
  - say: Next turn you roll RR on the red die. Go to either other station. Tap Toontown.
    rules: [take-train]
    table: {turn: 0, seat-2.at: A2}
    phase: start_turn
    play: [red-die, rr]
    show: [toontown-station]
    goal: {table: {seat-1.at: toontown-station}}
    decisions: 1
    hint: Toontown is the station at the top right.
    done: Right across the park! You walk no further on this turn.
