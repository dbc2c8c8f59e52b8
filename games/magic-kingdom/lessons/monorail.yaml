title: Catch the Monorail
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H4, seat-2.at: T5, monorail: main-street-station}
steps:
  - say: On a white 6, you must first move the Monorail to either other station. It is at Main Street. Tap Frontierland, near you.
    rules: [six-moves-monorail]
    play: [6]
    show: [monorail, frontierland-station]
    goal: {table: {monorail: frontierland-station}}
    decisions: 1
    hint: Frontierland is the station on the left, half way up.
    done: Here it comes! Then you walk your 6 as usual.
  - say: Land on the Monorail's station, and you may ride at once, with no roll. Tap it to walk there.
    rules: [catch-monorail]
    show: [monorail, frontierland-station]
    goal: {asked: ride}
    decisions: 1
    hint: Tap the station where the Monorail stands.
    done: All aboard!
  - say: Ride straight to any Attraction that is still in your hand. Tap your Teacups, number 14 on the board.
    rules: [ride-monorail]
    show: [teacups]
    goal: {applied: [ride-monorail], table: {seat-1.at: teacups}}
    decisions: 1
    hint: Any flag would do in a game. This time, tap number 14, at the top.
    done: Whoosh! That is a visit, so you lay its card down.
  - say: After a ride, you must send the Monorail on to either other station. Tap Toontown.
    rules: [send-monorail-on]
    show: [monorail, toontown-station]
    goal: {applied: [send-monorail-on], table: {monorail: toontown-station}}
    decisions: 1
    hint: Toontown is the station at the top right.
    done: Then your turn ends, as it does after any visit.
