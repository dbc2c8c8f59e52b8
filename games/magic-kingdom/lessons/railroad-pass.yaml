title: The Railroad Pass
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: main-street-station, seat-2.at: T4, seat-1.passes: [railroad-pass]}
  phase: start_turn
steps:
  - say: On a station, you can discard a Railroad Pass in place of rolling the red die. The train then takes you to either other station.
    rules: [railroad-pass]
    show: [seat-1.passes]
  - say: Play your pass, and go to the Frontierland station, on the left.
    show: [frontierland-station]
    goal: {applied: [railroad-pass], asked: ride}
    decisions: 2
    hint: Play the pass, and then pick the station where the Monorail stands.
    done: No waiting! And look what is at this station.
  - say: We rule that you can catch the Monorail however you arrive. Tap one of your Attractions to ride there!
    show: [galleon, gold-mine, teacups, circus, rockets]
    goal: {applied: [ride-monorail]}
    decisions: 1
    solution: [teacups]
    hint: Your numbers are 1, 7, 14, 19 and 25.
    done: A train and a ride in one turn! Then you send the Monorail on, as usual.
  - say: You do have to arrive, though. If the Monorail comes to a station where you already stand, we rule that you cannot get on.
