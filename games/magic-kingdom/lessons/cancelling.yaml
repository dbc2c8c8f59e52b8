title: Not so fast!
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {turn: 1, seat-1.at: H2, seat-2.at: A2, seat-1.autographs: [mickey], seat-2.autographs: [donald]}
steps:
  - say: Player 2 has used an Event to visit the Dragon (17). The next turn has not begun, so you can still spend your Autograph. Quick!
    rules: [cancel-in-time, undo-event, no-counter-cancel]
    phase: [after_move, A2, 0, true]
    chance: {event: [guided-tour]}
    play: [seat-2, dragon, none]
    show: [dragon]
    goal: {applied: [undo-event], table: {seat-1.autographs: []}}
    decisions: 1
    hint: You are Player 1.
    done: By our ruling the pawn goes back, and any visit, ride or Autograph that the Event brought is undone.
  - say: Player 2 has Donald's Autograph, but it is no help. One Autograph can never cancel the other.
    rules: [no-counter-cancel]
    show: [seat-2.autographs]
  - say: A pass is an Event too, and we rule that you cancel it as it is played. You have Mickey's Autograph again, so stop Player 2's Railroad Pass!
    rules: [cancel-event]
    table: {turn: 1, seat-1.autographs: [mickey], seat-2.at: main-street-station, seat-2.passes: [railroad-pass]}
    phase: start_turn
    play: [railroad-pass]
    show: [seat-1.autographs]
    goal: {applied: [cancel-event]}
    decisions: 1
    hint: You are Player 1.
    done: The pass is discarded, and by our ruling Player 2 can still roll. Now you know the whole game!
