format: 1
picture: icons/apple-tree.svg
about: Pick all the fruit together, before the raven hops up the path.
notice: The Orchard pages are unofficial, and describe that children's game in our own words and pictures.

things:
  cherry: {label: cherry, icon: cherry}
  apple: {label: apple, icon: apple}
  pear: {label: pear, icon: pear}
  plum: {label: plum, icon: plum}
  cherry-tree: {label: the cherry tree, icon: cherry-tree, colour: "#fbd5d5", size: [1.3, 1.3]}
  apple-tree: {label: the apple tree, icon: apple-tree, colour: "#e2f5cc", size: [1.3, 1.3]}
  pear-tree: {label: the pear tree, icon: pear-tree, colour: "#fff3b8", size: [1.3, 1.3]}
  plum-tree: {label: the plum tree, icon: plum-tree, colour: "#d8defa", size: [1.3, 1.3]}
  red: {label: red, icon: cherry, colour: "#f4a3a3"}
  green: {label: green, icon: apple, colour: "#bfe5a0"}
  yellow: {label: yellow, icon: pear, colour: "#ffeb99"}
  blue: {label: blue, icon: plum, colour: "#b3c0f5"}
  basket: {label: the basket, icon: basket}
  raven: {label: the raven, icon: raven, colour: "#d5d7dd"}
  field: {label: "0", colour: "#ecd98f", size: [0.75, 0.75]}
  stone: {label: "{number}", colour: "#d5d7dd", size: [0.75, 0.75]}
  gate: {label: the orchard, icon: gate, colour: "#e2f5cc", size: [0.85, 0.85]}

board:
  scenery:
    - {shape: box, x: 0, y: 124, width: 420, height: 80, colour: "#f3e7b3"}
    - {shape: box, x: 0, y: 8, width: 420, height: 140, colour: "#a8d884"}
  links: {path: "#c99a5b"}
  pieces:
    - {field: raven}

zones:
  - title: Still to pick
    columns: 4
    fields: [{path: trees.*, slots: fruit}]
  - title: Picked
    fields: [{path: basket, stack: true}]

phases:
  roll_die: Roll
  fill_basket: Pick any fruit

prompts:
  die: {text: "{who}, roll the die.", button: Roll}
  pick: {text: "The basket! {actor}, tap the tree to pick from."}

events:
  colour: "{who} picks one {fruit}."
  basket: "{who} picks one {fruit}."
  bare-tree: "{tree} is bare, so there is nothing to pick."
  raven: Caw! The raven hops nearer.

refusals:
  bare-tree: That tree has no fruit left.

endings:
  win: All the fruit is in the basket. You all win!
  loss: The raven has got to the orchard. He wins this time.

walkthrough:
  intro:
    - say: The fruit is ripe! Pick all of it, and you win together.
      rule: win
      show: [cherry-tree, apple-tree, pear-tree, plum-tree]
    - say: The raven wants it too. If he gets to the end of the path first, you all lose.
      rule: lose
      show: [raven, stone-5]
    - say: Roll a colour, and you pick that fruit. Roll the raven, and he hops. Roll the basket, and you choose.
      rule: roll
  chance:
    die: [basket]
  say:
    pick: [Any tree will do now. Later the fullest is best.]
  outro: That is how it goes. Keep rolling until the trees are bare.
