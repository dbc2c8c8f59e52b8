title: Happy Valley is hungry
steps:
  - say: This is hungry Happy Valley. The tag "stand-in" marks what we made up, so your box may differ.
    show: [valley]
  - say: Up the Beanstalk lives a Giant. His table is full of Food!
    show: [giant]
  - say: He has our Golden Harp, too. She is on his Lock Box mat.
    show: [box]
  - say: Here we are! Mickey is red, and Minnie is purple. We win together, or we lose together.
    rules: [one-team]
    show: [seat-1.at, seat-2.at]
  - say: To win, we feed all four houses, bring the Harp home, and all come home too.
    rules: [win]
    show: [Happy Valley]
  - say: But hurry! We lose as soon as all eight Lock Box spots are full. The Harp fills one.
    rules: [lose]
    show: [box]
