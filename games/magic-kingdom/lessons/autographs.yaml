title: Mickey and Donald
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  phase: [walk, 3]
steps:
  - say: End your move on Mickey or Donald to get his Autograph. Tap Mickey's booth.
    rules: [meet-character, take-autograph]
    show: [characters.mickey]
    goal: {table: {seat-1.autographs: [mickey]}}
    decisions: 1
    hint: Mickey is two spaces up from the Entrance.
    done: His card lies face up in front of you. Walking past him, or an empty booth, gets you nothing.
  - say: Now you must stand him on a different booth, with no pawn or character on it. Tap the marked one.
    rules: [move-character]
    show: [booth-6]
    goal: {applied: [move-character], table: {characters.mickey: booth-6}}
    decisions: 1
    hint: Any open booth would do in a game. This time, tap Booth 6, in the yellow ring.
    done: Off he goes, and your turn is over.
  - say: An Autograph cancels any Event, on anybody's turn. Player 2's would send you to First Aid. Tap yours to spend it!
    rules: [cancel-event, cancel-in-time, return-autograph]
    play: [1]
    chance: {event: [sore-feet]}
    show: [seat-1.autographs]
    goal: {applied: [cancel-event]}
    decisions: 1
    hint: You are Player 1.
    done: Saved! The Event is discarded, and the Autograph goes back on the board. Land on Mickey to get it again.
