title: Autograph hunting
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5, 3]
  table: {seat-1.at: H1, seat-2.at: T4, characters.mickey: booth-6, seat-2.autographs: [mickey]}
  phase: [walk, 3]
steps:
  - say: Player 2 has Mickey's Autograph. Land on Mickey, and you may take it from them!
    rules: [steal-autograph]
    show: [characters.mickey]
    goal: {applied: [steal-autograph]}
    decisions: 2
    hint: Tap Mickey, and then say yes.
    done: It is yours now. Then Mickey moves to another booth, as usual.
  - say: This Event sends a player for an Autograph. You pick who goes, and then Donald's next booth.
    rules: [sent-for-autograph]
    table: {characters.mickey: booth-4, seat-1.autographs: []}
    phase: roll_white
    play: [1, H4]
    chance: {event: [meet-donald]}
    show: [characters.donald]
    goal: {applied: [sent-for-autograph, move-character]}
    decisions: 2
    hint: Pick either player, and then an empty yellow booth.
    done: Whoever you send gets the Autograph, but it is always you who moves the character on.
