format: 1
picture: icons/goose.svg
about: Race round the spiral to square 63. Geese speed you on, and the well, the prison and worse lie in wait.

seats:
  - {label: Red, short: R, colour: "#c62828"}
  - {label: Blue, short: B, colour: "#1565c0"}
  - {label: Green, short: G, colour: "#2e7d32"}
  - {label: Purple, short: P, colour: "#6a1b9a"}

# A square takes the look of its kind.
things:
  start: {label: "0", colour: "#ffffff", size: [0.8, 0.8]}
  square: {label: "{number}", size: [0.62, 0.62]}
  goose: {label: "{number}", icon: goose, colour: "#a9dcf5", size: [0.76, 0.76]}
  bridge: {label: "{number}", icon: bridge, colour: "#d9efb4", size: [0.76, 0.76]}
  inn: {label: "{number}", icon: inn, colour: "#ffd9a0", size: [0.76, 0.76]}
  well: {label: "{number}", icon: well, colour: "#f6b8b0", size: [0.76, 0.76]}
  maze: {label: "{number}", icon: maze, colour: "#ffd9a0", size: [0.76, 0.76]}
  prison: {label: "{number}", icon: prison, colour: "#f6b8b0", size: [0.76, 0.76]}
  death: {label: "{number}", icon: death, colour: "#c9c3d6", size: [0.76, 0.76]}
  garden: {label: "{number}", icon: garden, colour: "#fff3b0", size: [0.9, 0.9]}
  3+6: {label: 3 and 6}
  4+5: {label: 4 and 5}
  resting: {label: At the inn, icon: inn}
  held: {label: Held, icon: prison}

board:
  scenery:
    - {shape: box, x: 182, y: 198, width: 424, height: 456, colour: "#a8d884"}
  links: {path: "#b9803f"}
  pieces:
    - {field: "*.at"}

zones:
  - each: "*.at"
    title: "{each}'s square"
    group: Players
    widget: counter
    fields: [{path: "{each}.at"}, {path: "{each}.resting", hide-empty: true}, {path: "{each}.held", hide-empty: true}]

phases:
  throw: Throw and move
  next_player: Who is next?

prompts:
  dice: {text: "{who}, throw the dice.", button: Throw}

events:
  move: "{who} moves {steps|square|squares}."
  first-nine: "Nine from the start! {who} flies to {to}."
  too-far: Too far! Count back to {to}.
  goose: A goose on {square}! Move {steps} more.
  bridge: Over the bridge to {to}.
  maze: Lost in the maze! Back to {to}.
  death: Death! Back to the start.
  inn: "{who} stops at the inn, and misses a turn."
  held: "{who} is held on {square}, and must wait to be rescued."
  rescue: "{who} is free again."
  taken: "Square {square} is taken, so {who} goes back to {back}."

endings:
  win: "{winners} has reached the garden, and wins!"
  draw: Nobody is left to come to the rescue. It is a draw.

walkthrough:
  intro:
    - say: The first to land exactly on 63, in the middle, wins.
      rule: win
      show: [square-63]
    - say: A goose is good luck. Land on one, and you move as far again.
      rule: goose
      show: [square-5, square-9, square-14, square-18, square-23, square-27, square-32, square-36, square-41, square-45,
             square-50, square-54, square-59]
    - say: The well and the prison hold you until somebody else lands there.
      rule: held
      show: [square-31, square-52]
    - say: The inn costs a turn, and the maze and Death send you back. Now throw!
      rule: move
      show: [square-19, square-42, square-58]
  chance:
    dice: [5]
  outro: That was a whole turn. There is nothing to decide, so just keep throwing.
