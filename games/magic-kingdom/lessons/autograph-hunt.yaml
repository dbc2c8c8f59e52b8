title: Autograph hunting
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: H1, seat-2.at: T4, characters.mickey: booth-6, seat-2.autographs: [mickey]}
  phase: [walk, 3]
steps:
  - say: Player 2 has Mickey's Autograph, but land on Mickey and you may take it from them. You rolled a 3, so go and get it!
    rules: [steal-autograph]
    show: [characters.mickey, seat-2.autographs]
    goal: {applied: [steal-autograph]}
    decisions: 2
    hint: Tap Mickey, and then say yes.
    done: It is yours now. Then Mickey moves to another booth, as usual.
  - say: Some Events send a player for an Autograph. It is your card, so you pick who goes, and then Donald's next booth.
    rules: [sent-for-autograph]
    table: {characters.mickey: booth-4, seat-1.autographs: []}
    phase: [after_move, booth-6, 0, true]
    chance: {event: [meet-donald]}
    show: [characters.donald]
    goal: {applied: [sent-for-autograph, move-character]}
    decisions: 2
    done: Whoever you send gets the Autograph, but it is always you who moves the character on.
