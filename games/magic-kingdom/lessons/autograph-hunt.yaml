title: Autograph hunting
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers], event: [meet-donald]}
  play: [3, 5]
  table: {seat-1.at: H2, seat-2.at: N2}
  phase: [after_move, H2, 0, true]
steps:
  - say: Your Event sends a player for Donald's Autograph, and you pick who goes. Tap Player 2.
    rules: [sent-for-autograph]
    show: [event, characters.donald]
    goal: {table: {seat-2.autographs: [donald]}}
    decisions: 1
    hint: This time, send your rival.
    done: Whoever is sent gets the Autograph, even from a rival. It comes too late to cancel that same Event.
  - say: It was your Event, so you also pick Donald's next booth. Tap the marked one, close to you.
    show: [booth-6]
    goal: {table: {characters.donald: booth-6}}
    decisions: 1
    hint: Booth 6 is two spaces above your pawn.
    done: How handy!
  - say: Player 2 has Donald's Autograph. Land on Donald, and you may take it from them. Tap his booth, and then Yes.
    rules: [steal-autograph]
    table: {turn: 0, seat-2.at: A2}
    phase: roll_white
    play: [3]
    show: [characters.donald]
    goal: {applied: [steal-autograph]}
    decisions: 2
    hint: Tap Donald, and then say yes.
    done: It is yours, and they cannot stop you. Then Donald moves to another booth, as usual.
