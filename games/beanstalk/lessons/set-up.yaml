title: Getting ready
steps:
  - say: Build the board from the picture in your box.
    rules: [build-board]
  - say: Stand the Giant so that he faces the Lock Box space. Our orange ring shows the space that he faces.
    rules: [giant-start]
    show: [giant, lock-box]
  - say: Sort the Food into three piles by shape. Mix each pile with the Food pictures face down. Pile up the Keys too.
    rules: [food-piles, key-pile]
    show: [Piles]
  - say: Put the Harp on the Lock Box mat, which leaves seven spots free. Leave the Courage hearts out of your first game.
    rules: [harp-start, no-courage-yet]
    show: [box]
  - say: Two to four can play. Each takes a figure and its empty mat, for carrying things.
    rules: [pick-character]
    show: [seat-1.mat]
  - say: Stand your figures in Happy Valley. The youngest player goes first!
    rules: [start-in-valley, youngest-first]
    show: [valley]
