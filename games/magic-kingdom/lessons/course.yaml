format: 1
components: c2d2b6836
parts:
  - title: Enough to start playing
    about: Read it aloud, and take turns to do the tapping.
    lessons: [story, set-up, first-turn, visiting, walking, stars, railroad, monorail, autographs, winning, quiz-1]
  - title: Passes and Events
    about: You can start your game first. Where the rulebook is unclear, these are our rulings.
    lessons: [fast-pass, railroad-pass, star-order, who-goes, where-to, autograph-hunt, cancelling, quiz-2]
  - title: The finer points
    about: For whoever settles the arguments. Many of these are our rulings too.
    lessons: [more-walking, sharing, more-trains, more-monorail, more-booths, more-cancelling, close-finishes, quiz-3]
