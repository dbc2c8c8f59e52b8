format: 1
picture: icons/red.svg
about: Drop your discs into the grid, and be the first to line up four.

seats:
  - {label: Red, short: R, colour: "#c62828"}
  - {label: Yellow, short: Y, colour: "#a97c00"}

things:
  red: {label: Red disc, icon: red}
  yellow: {label: Yellow disc, icon: yellow}

zones:
  - title: The grid
    columns: width
    colour: "#1565c0"
    fields: [{path: grid.*}]

phases:
  drop: Drop a disc

prompts:
  drop: {text: "{actor}, where does your disc land?", tap: grid}

events:
  drop: "{who} drops a disc."
  win: "{who} has four in a row!"

refusals:
  full-column: That column is full.

endings:
  win: "{winners} wins!"
  draw: The grid is full, and nobody has four in a row. It is a draw.

walkthrough:
  intro:
    - say: The grid stands upright, so a disc falls to the lowest free place in its column.
      rule: drop
      show: [grid.a1, grid.b1, grid.c1, grid.d1, grid.e1, grid.f1, grid.g1]
    - say: Four of your own discs in a straight line win. It can run across, up, or on a slant like this one.
      rule: win
      show: [grid.b1, grid.c2, grid.d3, grid.e4]
  say:
    drop: [Tap a place in the bottom row. The middle is a good start.]
  outro: That is a whole turn. Now Yellow drops a disc, beside yours or on top of it.
