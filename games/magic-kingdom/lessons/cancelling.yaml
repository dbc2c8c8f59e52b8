title: Not so fast!
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers], event: [guided-tour]}
  play: [3, 5]
  table: {turn: 1, seat-1.at: H2, seat-2.at: A2, seat-1.autographs: [mickey], seat-2.autographs: [donald]}
  phase: [after_move, A2, 0, true]
steps:
  - say: An Event has given Player 2 a visit. The next turn has not begun, so your Autograph can still cancel it!
    rules: [cancel-in-time, undo-event, no-counter-cancel]
    play: [seat-2, dragon, none]
    show: [dragon]
    goal: {applied: [undo-event], table: {seat-1.autographs: []}}
    decisions: 1
    hint: You are Player 1.
    done: We rule that the pawn goes back, and any visit, ride or Autograph is undone.
  - say: Player 2 has Donald's Autograph, but it is no help. One Autograph can never cancel the other.
    rules: [no-counter-cancel]
    show: [seat-2.autographs]
  - say: We rule that you can cancel a rival's pass too, as it is played. You have an Autograph again, so stop this one!
    rules: [cancel-event]
    table: {turn: 1, seat-1.autographs: [mickey], seat-2.at: main-street-station, seat-2.passes: [railroad-pass]}
    phase: start_turn
    play: [railroad-pass]
    show: [seat-1.autographs]
    goal: {applied: [cancel-event]}
    decisions: 1
    hint: You are Player 1.
    done: The pass is discarded, and by our ruling Player 2 can still roll. Now you know the whole game!
