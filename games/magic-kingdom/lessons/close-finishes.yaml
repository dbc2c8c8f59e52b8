title: Close finishes
seat: 1
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: booth-1, seat-1.hand: [], seat-1.visited: [galleon, gold-mine, teacups, circus, rockets], seat-2.at: T4}
  phase: [walk, 2]
steps:
  - say: Have a guess. You have all five, and rolled a 2, with its star. What happens when you reach the Entrance?
    rules: [win]
    show: [entrance, seat-1.visited]
    then: [entrance]
    answers:
      - {say: I draw an Event, why: The game is over first., check: {applied: [star-event]}}
      - {say: I win, right: true, why: "You win at once, and draw nothing. No Autograph can undo a win.", check: {outcome: seat-1}}
  - say: With all five, you also win if an Event sends you to the Entrance, even on a rival's turn. Somebody may cancel it first.
    table: {seat-1.at: H4}
    phase: start_turn
    show: [entrance]
  - say: You have all five. If you take the train to the Main Street station, have you won?
    table: {turn: 0, seat-1.at: toontown-station}
    phase: take_train
    show: [main-street-station, entrance]
    then: [main-street-station]
    answers:
      - {say: "Yes", why: The station is not the Entrance., check: {outcome: seat-1}}
      - {say: Not yet, right: true, why: You must still walk to the Entrance. Until then an Event can send you away., check: {asked: white}}
  - say: Here you are back with the Rockets still in your hand, so the Entrance is just a space. To win, lay all five and then come back.
    table:
      turn: 0
      seat-1.at: entrance
      seat-1.hand: [rockets]
      seat-1.visited: [galleon, gold-mine, teacups, circus]
    phase: start_turn
    show: [entrance, seat-1.hand]
