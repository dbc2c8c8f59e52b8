title: More about the Monorail
seat: 1
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: main-street-station, seat-2.at: T4}
  phase: start_turn
steps:
  - say: Have a guess. If your train takes you to Frontierland, where the Monorail stands, may you ride it at once?
    rules: [catch-monorail]
    play: [red-die, rr]
    show: [monorail, frontierland-station]
    then: [frontierland-station]
    answers:
      - say: "Yes"
        right: true
        why: Every arrival counts, by foot, train, pass or Event. That is so even on a rival's turn.
        check: {asked: ride}
      - {say: "No", why: You have landed on its station., check: {table: {turn: 1}}}
  - say: You do not have to ride. If you stay, or have no cards left, the Monorail stays too. It never takes you to the Entrance.
    rules: [ride-monorail]
    show: [monorail]
  - say: Have a guess. You stand at Toontown. If Player 2's 6 brings the Monorail there, may you ride?
    table: {turn: 1, seat-1.at: toontown-station}
    phase: roll_white
    play: [6]
    show: [monorail, toontown-station]
    then: [toontown-station]
    answers:
      - {say: "Yes", why: You did not land on it., check: {asked: ride}}
      - say: "No"
        right: true
        why: You must land on its station while it is there. Starting your turn beside it is not enough.
        check: {asked: walk}
  - say: Catch it on a star, and the ride and visit come first. Then you may draw your Event, and then play a Fast Pass.
    table: {turn: 0, seat-1.at: N2}
    phase: [walk, 2]
    show: [seat-1.at, monorail]
  - say: It moves only for a 6 or after a ride. A 6 in the roll for who starts does not move it.
    rules: [six-moves-monorail, send-monorail-on]
    show: [monorail]
