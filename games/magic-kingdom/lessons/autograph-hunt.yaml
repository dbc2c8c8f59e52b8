title: Autograph hunting
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers], event: [meet-donald]}
  play: [3, 5]
  table: {seat-1.at: H2, seat-2.at: N2}
  phase: [after_move, H2, 0, true]
steps:
  - say: Your Event sends a player for an Autograph, and you pick who goes. Send Player 2 all the way back to Donald.
    rules: [sent-for-autograph]
    show: [characters.donald]
    goal: {table: {seat-2.autographs: [donald]}}
    decisions: 1
    hint: This time, send your rival.
    done: Whoever you send gets the Autograph.
  - say: It was your Event, so you also pick Donald's next booth. Stand him on booth 6, close to you.
    rules: [sent-for-autograph]
    show: [booth-6]
    goal: {table: {characters.donald: booth-6}}
    decisions: 1
    hint: Booth 6 is two spaces above your pawn.
    done: How handy!
  - say: Player 2 has Donald's Autograph. But if you land on Donald, you may take it from them.
    rules: [steal-autograph]
    table: {turn: 0, seat-2.at: A2}
    phase: roll_white
    play: [3]
    show: [seat-2.autographs]
  - say: Walk to Donald, and take his Autograph from Player 2!
    show: [characters.donald]
    goal: {applied: [steal-autograph]}
    decisions: 2
    hint: Tap Donald, and then say yes.
    done: It is yours now. Then Donald moves to another booth, as usual.
