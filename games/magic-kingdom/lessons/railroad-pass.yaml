title: The Railroad Pass
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: main-street-station, seat-2.at: T4, seat-1.passes: [railroad-pass]}
  phase: start_turn
steps:
  - say: Discard a Railroad Pass in place of rolling the red die, and take the train to either other station. Play yours, and go to Frontierland.
    rules: [railroad-pass]
    show: [frontierland-station, seat-1.passes]
    goal: {applied: [railroad-pass], asked: ride}
    decisions: 2
    hint: Play the pass, and then pick the station where the Monorail stands.
    done: No waiting! And look what is at this station.
  - say: Our ruling is that you can catch the Monorail however you arrive, even by train or by an Event. Ride it, and then send it on.
    goal: {applied: [send-monorail-on]}
    decisions: 2
    solution: [teacups, toontown-station]
    hint: Tap one of your five numbers, and then a station.
    done: A train and a ride in one turn! But if the Monorail comes to a station where you already stand, we rule that you cannot get on.
