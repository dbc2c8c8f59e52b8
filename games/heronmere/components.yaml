format: 1
components:
  tiles: {about: "The tiles, with their edges clockwise from the upper right", printed: Components, file: tiles.csv}
  birds: {about: The bird cards, printed: Components, file: birds.csv}
  hides: {about: Hides that each player builds, printed: A turn, value: 4}
  notebook: {about: Birds that each player spots, printed: A turn, value: 3}
  offer: {about: "Tiles on offer, and birds on offer", printed: Setting up, value: 3}
