title: Not so fast!
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers], event: [guided-tour]}
  play: [3, 5]
  table: {turn: 1, seat-1.at: H2, seat-2.at: A2, seat-1.autographs: [mickey], seat-2.autographs: [donald]}
  phase: [after_move, A2, 0, true]
steps:
  - say: An Event has given Player 2 a visit. You can still cancel it, until the next turn begins. Tap your Autograph.
    rules: [cancel-in-time, undo-event, no-counter-cancel]
    play: [seat-2, dragon, none]
    show: [dragon]
    goal: {applied: [undo-event], table: {seat-1.autographs: []}}
    decisions: 1
    hint: You are Player 1.
    done: The pawn goes back. Any visit, ride or Autograph that the Event brought is undone.
  - say: Autographs cancel only Events. Player 2 holds Donald's. Can they use it to cancel your Autograph?
    rules: [no-counter-cancel]
    show: [seat-2.autographs]
    answers:
      - {say: "Yes", why: An Autograph is not an Event., check: {asked: undo}}
      - say: "No"
        right: true
        why: One Autograph never cancels the other. And nobody draws a new card for a cancelled Event.
        check: {asked: white}
  - say: A pass is an Event too. Cancel it as it is played, not when it is drawn. Tap your Autograph to stop it.
    rules: [cancel-event]
    table: {turn: 1, seat-1.autographs: [mickey], seat-2.at: main-street-station, seat-2.passes: [railroad-pass]}
    phase: start_turn
    play: [railroad-pass]
    show: [seat-1.autographs]
    goal: {applied: [cancel-event]}
    decisions: 1
    hint: You are Player 1.
    done: The pass is discarded, but Player 2 can still roll either die.
