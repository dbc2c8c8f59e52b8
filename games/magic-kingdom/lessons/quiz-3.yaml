title: Quiz
seat: 1
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H2, seat-2.at: A1}
  phase: [walk, 3]
steps:
  - say: You rolled a 3, and Player 2 is on stone A1. May you aim for their stone on purpose?
    rules: [next-open]
    show: [seat-1.at, A1]
    answers:
      - {say: "Yes", right: true, why: You then carry on to the next open space., check: {allowed: A1}}
      - {say: "No", why: "You cannot stay on it, but you may aim for it."}
  - say: You rolled a 3. Where may you stop?
    rules: [step-inside]
    table:
      seat-1.at: H1
      seat-1.hand: [gold-mine, teacups, circus, rockets]
      seat-1.visited: [galleon]
      seat-2.at: parade
    phase: [walk, 3]
    show: [galleon, parade, seat-1.visited]
    answers:
      - {say: The Galleon, why: Its card has left your hand., check: {allowed: galleon}}
      - {say: The Parade, right: true, why: "Anybody may step in, and there is room for all.", check: {allowed: parade}}
      - {say: Neither, why: "The Parade needs no card, and Player 2 does not block it."}
  - say: Your turn begins on the station where the Monorail stands. What may you do?
    rules: [catch-monorail]
    table: {seat-1.at: frontierland-station}
    phase: start_turn
    show: [seat-1.at, monorail]
    answers:
      - {say: Ride the Monorail, why: You must land on its station while it is there.}
      - {say: Only walk, why: Any turn that begins on a station lets you roll for a train.}
      - {say: Roll either die, right: true, why: Starting beside the Monorail is not catching it., check: {allowed: red-die}}
  - say: You hold Mickey's Autograph. If Player 2 walks into their Safari, may you cancel the visit?
    rules: [cancel-event]
    table: {turn: 1, seat-1.at: H2, seat-2.at: A2, seat-1.autographs: [mickey]}
    phase: [walk, 3]
    show: [safari, seat-1.autographs]
    then: [safari]
    answers:
      - {say: "Yes", why: A walk is not an Event., check: {asked: undo}}
      - {say: "No", right: true, why: An Autograph stops only Events and passes., check: {asked: white}}
  - say: You have all five, and rolled a star. If you step on to the Entrance, can Player 2's Autograph stop you?
    rules: [win]
    table:
      turn: 0
      seat-1.at: M1
      seat-1.hand: []
      seat-1.visited: [galleon, gold-mine, teacups, circus, rockets]
      seat-2.autographs: [donald]
    phase: [walk, 1]
    show: [entrance, seat-2.autographs]
    then: [entrance]
    answers:
      - {say: "No", right: true, why: "You win at once, and draw no Event.", check: {outcome: seat-1}}
      - {say: "Yes", why: There is no Event for it to cancel., check: {applied: [star-event]}}
