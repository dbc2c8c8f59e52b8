title: More about stars
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H1, seat-2.at: T4}
  phase: [walk, 2]
steps:
  - say: When a star brings you to a visit, lay your card down before you draw. You rolled a 2, so visit your Galleon.
    rules: [card-before-event]
    show: [galleon]
    chance: {event: [gold-rush]}
    goal: {applied: [card-before-event]}
    decisions: 1
    hint: Tap the green space with a 1 on it.
    done: First the Galleon, and then the Event. This one sent you to another of your Attractions, and we rule that it counts as a visit!
  - say: If a star brings you to a station, or to Mickey or Donald, you choose whether to draw. Walk to the Main Street station, and say no.
    rules: [optional-event]
    table: {turn: 0, seat-1.at: booth-1, characters.mickey: booth-6}
    phase: [walk, 2]
    show: [main-street-station]
    goal: {applied: [optional-event, play-passes-left], table: {discards: [gold-rush], seat-1.at: main-street-station, event: null}}
    decisions: 2
    solution: [main-street-station, "no"]
    hint: Tap the station at the bottom left, and then No.
    done: No Event can send you away from your train. The rulebook says both "must" and "may" here, so the choice is our ruling.
  - say: If the Event deck ever runs out, our ruling is to mix the discards into a new one.
    show: [deck, discards]
