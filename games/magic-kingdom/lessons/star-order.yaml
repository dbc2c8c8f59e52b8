title: More about stars
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H1, seat-2.at: T4}
  phase: [walk, 2]
steps:
  - say: If a star brings a visit, lay the card down first, and then draw. You rolled a 2. Tap your Galleon on the board.
    rules: [card-before-event]
    show: [galleon]
    chance: {event: [gold-rush]}
    goal: {applied: [card-before-event], table: {seat-1.visited: [galleon]}}
    decisions: 1
    hint: Tap the green space with a 1 on it.
    done: The Galleon counts. Then you drew Gold Rush, which sent you to your Gold Mine.
  - say: Being sent to your Gold Mine is a visit too. It brings no second Event, and no new turn unless you then play a Fast Pass.
    table: {turn: 0}
    phase: start_turn
    show: [gold-mine, seat-1.visited]
  - say: The star is on the die, not on the steps. You rolled a 2. If you walk only one step, do you draw an Event?
    rules: [star-event]
    table: {seat-1.at: H2}
    phase: [walk, 2]
    show: [seat-1.at, H3]
    chance: {event: [fast-pass]}
    then: [H3]
    answers:
      - say: "Yes"
        right: true
        why: You rolled a star, so you draw. Walking 1 or 2 on a higher roll draws nothing.
        check: {applied: [star-event]}
      - {say: "No", why: You rolled a star.}
  - say: If a star brings you to a station, or to Mickey or Donald, drawing is up to you. Tap the station, and then No.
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
