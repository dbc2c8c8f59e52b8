title: Your first turns
start:
  chance: {tile: [reed-reach, willow-bend, meadow-pool], bird: [warbler, owl, swan]}
steps:
  - say: You build a marsh round this mere, one tile a turn. After seven turns each, the most points win.
    rules: [start, mere, end, win]
    show: [marsh.0.0]
  - say: A turn starts with one of the three tiles on offer. Take the yellow one, the reed reach.
    rules: [offer, take, tiles]
    show: [tiles]
    decisions: 1
    goal: {asked: lay, table: {tiles: [willow-bend, meadow-pool]}}
    hint: Reeds are yellow, and a reach is a straight piece of water.
  - say: Water must meet water, and land must meet land. Lay your tile right of the mere, so that its stream runs on.
    rules: [lay, water]
    show: [marsh.1.0]
    decisions: 1
    goal: {table: {marsh: {1/0: reed-reach}}}
    hint: Tap the marked place.
  - say: Then you either build a hide on that tile, or spot a bird. Build a hide.
    rules: [build-or-spot, build, hides, next-player]
    chance: {tile: [reed-pool]}
    decisions: 1
    goal: {applied: [build]}
    hint: Tap your hides.
    done: A hide stays where it is, and scores at the end. Now it is your rival's turn.
  - say: It is your turn again, and you have laid a reed pool. Spot the bird that likes the tile under your hide.
    rules: [spot, birds, bird-points]
    play: [willow-bend, "willow-bend,0/-1,1", owl, reed-pool, "reed-pool,2/0,3"]
    chance: {tile: [meadow-fork, willow-pool], bird: [heron, kestrel]}
    show: [birds]
    decisions: 1
    goal: {table: {seat-1.notebook: [warbler]}}
    hint: Your hide stands in the reeds. Read the three cards.
    done: The warbler is worth 3 points already, and 3 more for each hide that you build in reeds.
  - say: In all you build four hides and spot three birds, in any order that you like.
    rules: [four-hides, three-birds]
    show: [seat-1.hides, seat-1.notebook]
