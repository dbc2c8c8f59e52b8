title: More about stars
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H1, seat-2.at: T4}
  phase: [walk, 2]
steps:
  - say: You rolled a star, and can reach your Galleon. Visit it, and lay its card down before you draw.
    rules: [card-before-event]
    show: [galleon]
    chance: {event: [gold-rush]}
    goal: {applied: [card-before-event]}
    decisions: 1
    hint: Tap the green space with a 1 on it.
    done: Always the visit first, and then the Event.
  - say: What luck! That Event sent you to your Gold Mine, and we rule that this counts as a visit too.
    show: [gold-mine]
  - say: If a star brings you to a station, or to Mickey or Donald, you choose whether to draw. The rulebook is unclear, so that is our ruling.
    rules: [optional-event]
  - say: Walk to the Toontown station, and say no to the Event.
    table: {turn: 0, seat-1.at: Y3}
    phase: roll_white
    play: [2]
    show: [toontown-station]
    goal: {applied: [optional-event, play-passes-left], table: {discards: [gold-rush], seat-1.at: toontown-station, event: null}}
    decisions: 2
    solution: [toontown-station, "no"]
    hint: Tap the station at the top right, and then No.
    done: You skip the card, and wait for your train.
  - say: If the Event deck ever runs out, our ruling is to mix the discards into a new one.
    show: [deck, discards]
