title: Mickey and Donald
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  phase: [walk, 3]
steps:
  - say: End your move on Mickey or Donald, and you get his Autograph. Walking past, or an empty booth, gets you nothing. Go and meet Mickey (M)!
    rules: [meet-character, take-autograph]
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
    done: Off he goes, to meet more visitors.
  - say: Player 2 has drawn an Event, to send you to First Aid! An Autograph cancels any Event, on anybody's turn, so spend yours.
    rules: [cancel-event, cancel-in-time, return-autograph]
    table: {turn: 1, seat-2.at: M1}
    phase: [after_move, M1, 0, true]
    chance: {event: [sore-feet]}
    show: [first-aid, seat-1.autographs]
    goal: {applied: [cancel-event]}
    decisions: 1
    hint: You are Player 1.
    done: Saved! You can cancel even after a pawn has moved, until the next turn begins.
  - say: A spent Autograph goes back to its place on the board. To get it again, you must land on Mickey again.
    rules: [return-autograph]
    show: [autographs, characters.mickey]
