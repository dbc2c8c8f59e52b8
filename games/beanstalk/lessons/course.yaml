format: 1
components: c180c6d0d
parts:
  - title: Your first game
    about: Short enough to read aloud, with a child doing the tapping.
    lessons: [story, set-up, first-turn, plates, walking, giant, sneak, full-mat, going-home, lock-box, winning, quiz-1]
  - title: The finer points
    about: For whoever settles the arguments. Where the rulebook is unclear, these are our rulings.
    lessons:
      [giant-steps, giant-looks, more-plates, more-moving, more-taking, more-keys, more-houses, close-calls, quiz-2]
  - title: Your second game
    about: Help from your friends.
    lessons: [courage, more-courage, quiz-3]
