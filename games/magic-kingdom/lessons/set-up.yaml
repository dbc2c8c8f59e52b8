title: Getting ready
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
steps:
  - say: With a new box, punch out the cardboard and stick the labels on the dice. Lay out the board, and slot in its six buildings.
    rules: [assembly, build-park]
  - say: Stand Mickey (M) and Donald (D) on the two booths in Main Street. The Monorail, our blue train, starts at the Frontierland station.
    rules: [characters-start, monorail-start]
    show: [characters.mickey, characters.donald, monorail]
  - say: Lay the two Autograph cards face up on their places. Mix the Event cards, and lay them face down on theirs.
    rules: [autographs-start, event-deck]
    show: [On the board]
  - say: Sort the Attraction cards into five piles by colour, and mix each one face down. Everybody draws one card from every pile.
    rules: [colour-piles, deal]
    show: [seat-1.hand]
  - say: Your five cards are your hand. Look at them, but never at anybody else's. Put the rest of the piles back in the box.
    rules: [secret-hand, spare-cards]
    show: [seat-2.hand]
  - say: Pick a pawn each, and stand them all at the Entrance.
    rules: [start-at-entrance]
    show: [entrance]
  - say: Everybody rolls the white die, and the lowest starts. Roll for both players.
    rules: [roll-for-first, lowest-starts, roll-off]
    chance: {first: [4, 4]}
    goal: {applied: [roll-off]}
    done: A tie! The rulebook is silent on that, so we give our own ruling. Those who tie roll again.
  - say: Roll again for both players.
    rules: [white-die]
    chance: {first: [3, 5]}
    goal: {applied: [lowest-starts]}
    done: Your 3 is the lowest, so you go first. You will roll this same white die to walk.
