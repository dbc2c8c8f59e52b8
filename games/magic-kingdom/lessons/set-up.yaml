title: Getting ready
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
steps:
  - say: Put the labels on the dice, and the six buildings in the board. Our map is made up, so yours will differ.
    rules: [assembly, build-park]
  - say: Stand Mickey and Donald on Main Street's two booths, either way round. All pawns start at the Entrance.
    rules: [characters-start, start-at-entrance]
    show: [characters.mickey, characters.donald, entrance]
  - say: The Monorail starts at the Frontierland station.
    rules: [monorail-start]
    show: [monorail]
  - say: Lay the two Autograph cards face up on their places. Mix the 34 Events, and lay them face down.
    rules: [autographs-start, event-deck]
    show: [autographs, deck]
  - say: Sort the 30 Attraction cards into five piles by colour. Everybody draws one from each, and shows nobody. The rest are not used.
    rules: [colour-piles, deal, secret-hand, spare-cards]
    show: [seat-1.hand]
  - say: Everybody rolls the white die, and the lowest starts. Those who tie for lowest roll again. Your 3 beats a 5.
    rules: [roll-for-first, lowest-starts, roll-off, white-die]
    play: [3, 5]
