title: Mickey and Donald
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  phase: [walk, 3]
steps:
  - say: End your move on Mickey or Donald, and you get an Autograph, which can stop an Event. Walking past, or an empty booth, gets you nothing.
    rules: [meet-character]
    show: [characters.mickey, characters.donald]
  - say: Go and meet Mickey, the black figure marked M.
    rules: [take-autograph]
    show: [characters.mickey]
    goal: {table: {seat-1.autographs: [mickey]}}
    decisions: 1
    hint: Mickey is two spaces up from the Entrance.
    done: His Autograph card goes face up in front of you.
  - say: Now stand Mickey on a different booth. It must be open, which we take to mean that nobody is on it.
    rules: [move-character]
    goal: {applied: [move-character]}
    decisions: 1
    solution: [booth-6]
    hint: The booths are the yellow spaces with a pen on them.
    done: Off he goes, to meet more visitors.
  - say: Oh no! Player 2 rolls a star, and their Event would send you to First Aid.
    play: [1]
    chance: {event: [sore-feet]}
    show: [first-aid]
  - say: An Autograph can cancel any Event, on anybody's turn. Tap Player 1 to spend yours!
    rules: [cancel-event, cancel-in-time, return-autograph]
    show: [first-aid]
    goal: {applied: [cancel-event]}
    decisions: 1
    hint: You are Player 1.
    done: Saved! You can cancel even after a pawn has moved, until the next turn begins.
  - say: A spent Autograph goes back to its place on the board. To get it again, you must land on Mickey again.
    rules: [return-autograph]
    show: [autographs, characters.mickey]
