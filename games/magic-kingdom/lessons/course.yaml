format: 1
components: c2d2b6836
parts:
  - title: Enough to start playing
    about: Read it aloud, and take turns to do the tapping.
    lessons: [story, set-up, first-turn, visiting, walking, stars, railroad, monorail, autographs, winning]
  - title: When it comes up
    about: Passes, tricks and the small print. You can start your game first.
    lessons: [fast-pass, railroad-pass, star-order, who-goes, where-to, sharing, autograph-hunt, cancelling]
