format: 1
questions:
  longer-line:
    ask: My disc joins two short lines into one of five or more. Have I won?
    kind: ambiguity
    severity: medium
    rules: [win]
    readings:
      wins: Yes. There is a line of four within it.
      exactly-four: No. The line must be exactly four long.
    likelihood: {wins: likely, exactly-four: stretch}
    adopted: wins
    why: Four of its discs do lie next to each other, and the rule asks no more. Some related games do bar longer lines.
    wording: You win with a line of four or more.
