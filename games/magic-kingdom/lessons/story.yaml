title: A day at the park
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
steps:
  - say: It is your family's day at the park! Everybody starts at the Entrance, and you are Player 1, the red pawn.
    show: [entrance]
  - say: The coloured, numbered spaces are Attractions. We made up this map and all else marked "stand-in", so yours will look different.
  - say: You hold five Attraction cards. These are the places that you have to visit.
    show: [seat-1.hand]
  - say: Here they are on the map. You can visit them in any order, so plan a route!
    rules: [any-order]
    show: [galleon, gold-mine, teacups, circus, rockets]
  - say: Visit all five, and be first back at the Entrance. That ends the game, and you alone win!
    rules: [win, race]
