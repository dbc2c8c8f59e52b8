title: More about trains
seat: 1
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: toontown-station, seat-2.at: T4}
  phase: start_turn
steps:
  - say: A train or an Event brought you to this station last turn. May you roll the red die now?
    rules: [red-die]
    show: [seat-1.at]
    answers:
      - say: "Yes"
        right: true
        why: Any turn that begins on a station will do. You can never roll red from anywhere else.
        check: {allowed: red-die}
      - {say: "No", why: It does not matter how you came.}
  - say: Have a guess. You roll RR. May you stay where you are?
    rules: [take-train]
    play: [red-die, rr]
    show: [seat-1.at]
    answers:
      - {say: "Yes", why: The train has come., check: {allowed: toontown-station}}
      - {say: "No", right: true, why: "You go to either other station, even one with a rival on it. The red die never brings an Event."}
  - say: On a station you need not try for a train. Pick the white die, and it works as usual, stars and 6s included.
    rules: [leave-station]
    table: {turn: 0}
    phase: start_turn
    show: [seat-1.at]
  - say: Reaching a station, a train ride, an Autograph and an Event never earn another roll. Nor does a 6.
    rules: [turn-steps]
