format: 1
questions:
  last-turn:
    ask: The player who went first reaches 100. Does the other, who has had one turn fewer, get a last one?
    kind: gap
    severity: low
    rules: [win]
    readings:
      none: No. The game ends at once.
      one-more: Yes, and reaching 100 on it draws the game.
    likelihood: {none: likely, one-more: house-rule}
    adopted: none
    why: The rule names the first player to get there, and the published odds assume it.
    wording: The game ends at once, even if one player has had fewer turns.
