title: Catch the Monorail
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H4, seat-2.at: T5, monorail: toontown-station}
steps:
  - say: The blue train at Toontown is the Monorail. Whoever rolls a 6 moves it to another station.
    rules: [six-moves-monorail]
    show: [monorail]
    chance: {white: [6]}
    goal: {asked: monorail}
    done: A 6! Our ruling is that you pick the station, and then walk.
  - say: Call it to Frontierland, the station nearest to you. Tap the red train on the left of the park.
    show: [frontierland-station]
    goal: {table: {monorail: frontierland-station}}
    decisions: 1
    hint: Frontierland is the station on the left, half way up.
    done: Here it comes! You still have your 6 to walk.
  - say: Land on the Monorail's station, and you may ride at once. Walk to Frontierland, on the left.
    rules: [catch-monorail]
    show: [frontierland-station]
    goal: {asked: ride}
    decisions: 1
    hint: Tap the station where the Monorail stands.
    done: All aboard!
  - say: Ride straight to any Attraction in your hand, and visit it. Tap one on the map.
    rules: [ride-monorail]
    show: [galleon, gold-mine, teacups, circus, rockets]
    goal: {applied: [ride-monorail]}
    decisions: 1
    solution: [teacups]
    hint: Your numbers are 1, 7, 14, 19 and 25.
    done: Whoosh! One ride, one visit.
  - say: After a ride, you must send the Monorail on. Pick either of the other stations.
    rules: [send-monorail-on]
    show: [main-street-station, toontown-station]
    goal: {applied: [send-monorail-on]}
    decisions: 1
    solution: [toontown-station]
    hint: The stations have red trains on them.
    done: Then your turn ends, as it does after any visit.
