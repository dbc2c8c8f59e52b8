title: One studio, one Deadline
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
steps:
  - say: You run an animation studio, and each of you makes one film. You all win together, or you all lose.
    rules: [one-team]
    show: [Films so far]
  - say: >-
      A film needs its nine Background tiles, then the three Characters under them, and last its Villain. Finish every
      film, and you win at once.
    rules: [villain-last, win]
    show: [seat-1.tiles, seat-1.cels]
  - say: >-
      The Deadline climbs every round. After it reaches 13, everybody gets one last turn, and then any unfinished film
      means you lose.
    rules: [last-turns, lose]
    show: [Deadline]
  - say: >-
      You play both players. Gold dashes mark what a step means, and green rings your choices. Tap any piece to learn
      what it does. Stand-ins are our guesses.
    show: [seat-1.film]
