format: 1
parts:
  - {title: Learn to play, about: One short game., lessons: [first-game]}
