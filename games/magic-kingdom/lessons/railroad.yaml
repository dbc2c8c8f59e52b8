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
  - say: If your turn begins on a station, roll white to walk or red for a train. You roll red, and get empty tracks. What now?
    rules: [red-die, empty-tracks, leave-station]
    table: {turn: 0, seat-2.at: H1}
    phase: start_turn
    show: [seat-1.at]
    then: [red-die, empty-tracks]
    answers:
      - {say: Walk instead, why: You roll only one die in a turn., check: {table: {turn: 0}}}
      - say: My turn ends
        right: true
        why: No train comes, and you stay. Next turn you can try again, or walk away.
        check: {applied: [empty-tracks], table: {turn: 1}}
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
