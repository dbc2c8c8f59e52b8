title: A day at the park
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
steps:
  - say: It is your family's day at the park! Two to five can play, aged six or more. You are Player 1, the red pawn.
    rules: [players]
    show: [seat-1.at]
  - say: You hold five secret Attraction cards. The tag "stand-in" marks what we made up, so your box will differ.
    show: [seat-1.hand]
  - say: Each card is a numbered space to visit, in any order. Flags mark your five.
    rules: [any-order]
    show: [galleon, gold-mine, teacups, circus, rockets]
  - say: Visit all five, and be first back at the Entrance. That ends the game at once, and you alone win!
    rules: [win, race]
    show: [entrance]
