title: A day at the park
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
steps:
  - say: It is your family's day at the park! Everybody starts at the Entrance, and you are Player 1.
    show: [entrance]
  - say: The numbered spaces are Attractions. We made up this map and their names, so your board will look different.
  - say: You hold five Attraction cards. Find their numbers on the map, and plan to visit them in any order.
    rules: [any-order]
    show: [seat-1.hand, galleon, gold-mine, teacups, circus, rockets]
  - say: Visit all five, and be the first back at the Entrance. Then the game stops, and you are its one winner!
    rules: [win, race]
    show: [entrance]
