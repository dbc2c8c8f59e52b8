title: Getting ready
steps:
  - say: Build the board, just like the picture that came in your box.
    rules: [build-board]
  - say: Your box may look different from our pictures. Where you see "stand-in", we had to guess.
  - say: Stand the Giant up, so that he looks at the Lock Box. Our orange ring shows where he is looking.
    rules: [giant-start]
    show: [giant, lock-box]
  - say: Every Food has a plate on its back. Make three piles, by shape, plates up. The Keys get a pile too.
    rules: [food-piles, key-pile]
    show: [Piles]
  - say: Put the Harp on the Lock Box mat. Poor Harp!
    rules: [harp-start]
    show: [box]
  - say: Leave the hearts in the game box. They are for another day.
    rules: [no-courage-yet]
  - say: Everybody picks a figure, and takes its mat. Your mat is for carrying things.
    rules: [pick-character]
    show: [Mats]
  - say: Stand your figures in Happy Valley. The youngest player goes first!
    rules: [start-in-valley, youngest-first]
    show: [valley]
