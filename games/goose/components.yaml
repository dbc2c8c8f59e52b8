format: 1
components:
  geese:
    about: The squares with a goose
    printed: The traditional board
    value: [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59]

  places:
    about: The other special squares
    printed: The traditional board
    value: {bridge: 6, inn: 19, well: 31, maze: 42, prison: 52, death: 58}

  leads-to:
    about: Where a square, or a nine thrown from the start, sends you
    printed: The traditional board
    value: {bridge: 12, maze: 30, death: 0, 3+6: 26, 4+5: 53}
