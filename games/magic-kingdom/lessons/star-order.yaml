title: More about stars
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H1, seat-2.at: T4}
  phase: [walk, 2]
steps:
  - say: You rolled a star, and walk into your Galleon. Which comes first?
    rules: [card-before-event]
    show: [galleon]
    chance: {event: [gold-rush]}
    then: [galleon]
    answers:
      - {say: The Event, why: No Event can rob you of that visit.}
      - say: Laying the card
        right: true
        why: Lay the card down first. Then you must still draw, and the visit counts wherever the Event sends you.
        check: {applied: [card-before-event], table: {seat-1.visited: [galleon]}}
  - say: That Event sent you to your Gold Mine, which is a visit too. Being sent never earns another Event or roll.
    table: {turn: 0}
    phase: start_turn
    show: [gold-mine, seat-1.visited]
  - say: You rolled a 2, and walk only one step. Do you draw an Event?
    rules: [star-event]
    table: {seat-1.at: H2}
    phase: [walk, 2]
    show: [seat-1.at, H3]
    chance: {event: [fast-pass]}
    then: [H3]
    answers:
      - say: "Yes"
        right: true
        why: The star is on the die, so the steps do not matter. Walking 1 or 2 on a higher roll draws nothing.
        check: {applied: [star-event]}
      - {say: "No", why: You rolled a star.}
  - say: If a star brings you to a station, or to Mickey or Donald, drawing is up to you. Tap the station, and then say no.
    rules: [optional-event]
    table: {turn: 0, seat-1.at: Y3}
    phase: roll_white
    play: [2]
    show: [toontown-station]
    goal: {applied: [optional-event, play-passes-left], table: {seat-1.at: toontown-station, event: null}}
    decisions: 2
    solution: [toontown-station, "no"]
    hint: Tap the station at the top right, and then No.
    done: Anywhere else you must draw, even on an empty booth. An Autograph or a Monorail ride comes before the Event.
  - say: If the Event deck runs out, mix the discards into a new one.
    table: {turn: 0}
    phase: start_turn
    show: [deck, discards]
