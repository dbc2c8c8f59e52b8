title: One studio, one Deadline
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
steps:
  - say: You run an animation studio, and each of you makes one film. You all win together, or you all lose.
    rules: [one-team]
    show: [Films so far]
  - say: >-
      A film needs nine Background tiles, three Characters and, last, its Villain. Finish every film, and you win at
      once.
    rules: [villain-last, win]
    show: [seat-1.tiles, seat-1.cels]
  - say: >-
      The Deadline climbs every round. After it reaches 13, everybody gets one last turn, and then any unfinished film
      means you lose.
    rules: [last-turns, lose]
    show: [Deadline]
  - say: Here you tap for two players. Where a piece is marked stand-in, we guessed its details, so trust your box.
    show: [seat-1.cels]
