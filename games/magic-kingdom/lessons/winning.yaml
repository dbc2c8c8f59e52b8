title: Home to win
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table:
    seat-1.at: A3
    seat-1.hand: [galleon]
    seat-1.visited: [gold-mine, teacups, circus, rockets]
    seat-2.at: T3
    seat-2.hand: [lasers]
    seat-2.visited: [safari, canoes, dragon, slides]
  phase: [walk, 3]
steps:
  - say: The Galleon is your fifth and last card. If you visit it now, have you won?
    show: [galleon, seat-1.visited]
    then: [galleon]
    answers:
      - {say: "Yes", why: Five visits are not enough., check: {outcome: seat-1}}
      - {say: Not yet, right: true, why: You must also get back to the Entrance first., check: {asked: white}}
  - say: Later you roll a 5, and need no exact count. Go home and win!
    table: {turn: 0, seat-1.at: H1, seat-2.at: T5}
    phase: roll_white
    play: [5]
    show: [entrance]
    goal: {outcome: seat-1}
    decisions: 1
    hint: Tap the Entrance.
    done: Hooray! Nobody gets another turn. Now you know enough to start.
