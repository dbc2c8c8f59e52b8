format: 1
components:
  fruit: {about: Fruit on each tree, printed: The usual game, value: 4}
  raven: {about: "Stones on the path, and so the raven rolls that lose", printed: The usual game, value: 5}
  basket: {about: Fruit that a roll of the basket picks, printed: The usual game, value: 1}
