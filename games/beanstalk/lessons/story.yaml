title: Happy Valley is hungry
steps:
  - say: This is Happy Valley. Everybody here is very hungry.
    show: [valley]
  - say: Up the Beanstalk lives a Giant. His table is full of Food!
    show: [giant, square-1, square-2, round-1, round-2, triangle-1, triangle-2]
  - say: He has our Golden Harp, too. She is shut in his Lock Box.
    show: [box, lock-box]
  - say: Here we are! Mickey is red, and Minnie is purple. We win together, or we lose together.
    rules: [one-team]
    show: [seat-1.at, seat-2.at]
  - say: To win, we feed all four houses, bring the Harp home, and come home too.
    rules: [win]
    show: [Happy Valley]
  - say: But hurry! If the Giant fills all eight spots in his Lock Box, he wins.
    rules: [lose]
    show: [box]
