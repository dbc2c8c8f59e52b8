title: Catch the Monorail
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H4, seat-2.at: T5, monorail: toontown-station}
steps:
  - say: On a white 6, you must first move the Monorail to either other station. Tap Frontierland, near you.
    rules: [six-moves-monorail]
    play: [6]
    show: [frontierland-station]
    goal: {table: {monorail: frontierland-station}}
    decisions: 1
    hint: Frontierland is the station on the left, half way up.
    done: Here it comes! Then you walk your 6 as usual.
  - say: Land on the Monorail's station, and you may ride at once, with no roll. Walk there.
    rules: [catch-monorail]
    show: [frontierland-station]
    goal: {asked: ride}
    decisions: 1
    hint: Tap the station where the Monorail stands.
    done: All aboard!
  - say: Ride straight to any Attraction that is still in your hand. Tap one with a flag.
    rules: [ride-monorail]
    goal: {applied: [ride-monorail]}
    decisions: 1
    solution: [teacups]
    hint: Your numbers are 1, 7, 14, 19 and 25.
    done: Whoosh! That is a visit, so you lay its card down.
  - say: After a ride, you must send the Monorail on. Tap either other station.
    rules: [send-monorail-on]
    show: [main-street-station, toontown-station]
    goal: {applied: [send-monorail-on]}
    decisions: 1
    solution: [toontown-station]
    hint: The stations have red trains on them.
    done: Then your turn ends, as it does after any visit.
