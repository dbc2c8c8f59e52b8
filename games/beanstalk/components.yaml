# Own the box? Replace a stand-in's value, and change its `stand-in:` line to `printed:` with where you read it.
format: 1
components:
  lock-box-spots:
    about: Spots on the Lock Box mat
    printed: The rulebook, under Set Up
    value: 8

  mat-spots:
    about: Items that a player can carry
    printed: The rulebook, under On Your Turn
    value: 3

  keys:
    about: Keys in the pile
    stand-in: The rulebook gives no count.
    value: 4

  food:
    about: The Food in each pile, and the copies of each
    stand-in: The rulebook says that there are three shapes, one of them square. The rest is invented.
    value:
      square: {bread: 4, cheese: 4}
      round: {apple: 4, pie: 4}
      triangle: {carrot: 4, pizza: 4}

  houses:
    about: What each house asks for
    stand-in: The rulebook says that four houses have three spots each, some of them Wild. The Foods are invented.
    value:
      - [bread, apple, wild]
      - [cheese, carrot, wild]
      - [pie, pizza, wild]
      - [bread, pie, carrot]

  spinner:
    about: The spinner's results, and how many equal wedges show each
    stand-in: >-
      The rulebook names plates, Sneak, and the Giant with a colour, green being one that allows at least three steps.
      The other colours, the numbers and the wedges are invented, and tuned to make a fair game.
    value:
      giant-green: {colour: green, steps: 3, wedges: 1}
      plate-square: {plate: square, wedges: 1}
      giant-red: {colour: red, steps: 4, wedges: 2}
      sneak-4: {steps: 4, wedges: 1}
      plate-round: {plate: round, wedges: 1}
      giant-blue: {colour: blue, steps: 3, wedges: 1}
      giant-yellow: {colour: yellow, steps: 4, wedges: 2}
      plate-triangle: {plate: triangle, wedges: 1}
      sneak-5: {steps: 5, wedges: 1}

  spaces:
    about: The spaces. Those with an edge that the Giant can stand at are listed clockwise
    stand-in: >-
      The rulebook names the valley, the leaf, two drawbridges, Food spaces, one Key space, the Lock Box and the
      turkey. The ring of eight, and the colour of each edge, are invented.
    value:
      lock-box: {kind: lock-box, edge: red, position: [-43, -103], post: [-66, -159]}
      round-1: {kind: round, edge: green, position: [43, -103], post: [66, -159]}
      triangle-1: {kind: triangle, edge: blue, position: [103, -43], post: [159, -66]}
      square-1: {kind: square, edge: yellow, position: [103, 43], post: [159, 66]}
      key-space: {kind: key, edge: red, position: [43, 103], post: [66, 159]}
      round-2: {kind: round, edge: green, position: [-43, 103], post: [-66, 159]}
      square-2: {kind: square, edge: blue, position: [-103, 43], post: [-159, 66]}
      triangle-2: {kind: triangle, edge: yellow, position: [-103, -43], post: [-159, -66]}
      turkey: {kind: turkey, position: [0, 0]}
      left-drawbridge: {kind: drawbridge, position: [-135, 180]}
      right-drawbridge: {kind: drawbridge, position: [135, 180]}
      leaf: {kind: leaf, position: [0, 228]}
      valley: {kind: valley, position: [0, 310]}

  paths:
    about: Rows of spaces, each one step from the next. The vine between the valley and the leaf is not listed
    stand-in: The rulebook joins the leaf to both drawbridges, and one of those to square Food. The rest is invented.
    value:
      - [lock-box, round-1, triangle-1, square-1, key-space, round-2, square-2, triangle-2, lock-box]
      - [square-1, right-drawbridge, leaf, left-drawbridge, square-2]
      - [lock-box, turkey, key-space]
      - [round-1, turkey, round-2]
      - [triangle-1, turkey, square-2]
      - [square-1, turkey, triangle-2]

scopes:
  toy:
    about: One house, one kind of Food and three table spaces, which is small enough to search to the end.
    set:
      lock-box-spots: 3
      mat-spots: 2
      keys: 1
      food: {square: {bread: 3}}
      houses: [[bread, wild]]
      spinner:
        giant-green: {colour: green, steps: 3, wedges: 2}
        plate-square: {plate: square, wedges: 1}
        sneak-4: {steps: 4, wedges: 2}
      spaces:
        lock-box: {kind: lock-box, edge: green, position: [0, -103], post: [0, -165]}
        square-1: {kind: square, edge: green, position: [95, 55], post: [150, 85]}
        key-space: {kind: key, position: [-95, 55]}
        turkey: {kind: turkey, position: [0, 0]}
        right-drawbridge: {kind: drawbridge, position: [95, 180]}
        leaf: {kind: leaf, position: [0, 228]}
        valley: {kind: valley, position: [0, 310]}
      paths:
        - [lock-box, square-1, key-space, lock-box, turkey]
        - [square-1, right-drawbridge, leaf]

  medium:
    about: The whole board, with one Food to a shape, two houses and a box of four. It is proved in seconds.
    set:
      lock-box-spots: 4
      food: {square: {bread: 4}, round: {apple: 4}, triangle: {carrot: 4}}
      houses: [[bread, apple, wild], [bread, carrot]]

  one-picture:
    about: Each shape is one kind of Food, there are two Keys, and the spinner has shorter moves and more Sneak.
    stand-in-set: true
    set:
      keys: 2
      spinner:
        giant-green: {colour: green, steps: 4, wedges: 2}
        plate-square: {plate: square, wedges: 1}
        giant-red: {colour: red, steps: 3, wedges: 2}
        sneak-4: {steps: 4, wedges: 3}
        plate-round: {plate: round, wedges: 1}
        giant-blue: {colour: blue, steps: 2, wedges: 1}
        giant-yellow: {colour: yellow, steps: 3, wedges: 2}
        plate-triangle: {plate: triangle, wedges: 1}
        sneak-5: {steps: 3, wedges: 2}
      food: {square: {bread: 8}, round: {apple: 8}, triangle: {carrot: 8}}
      houses: [[bread, apple, wild], [bread, carrot, wild], [apple, carrot, wild], [bread, apple, carrot]]

  grid:
    about: The table is a grid, with one inner space that the Giant never faces, and there is less Food.
    stand-in-set: true
    set:
      food:
        square: {bread: 3, cheese: 3}
        round: {apple: 3, pie: 3}
        triangle: {carrot: 3, pizza: 3}
      spaces:
        lock-box: {kind: lock-box, edge: red, position: [-40, -85], post: [-40, -150]}
        round-1: {kind: round, edge: green, position: [40, -85], post: [40, -150]}
        triangle-1: {kind: triangle, edge: blue, position: [120, 0], post: [180, 0]}
        square-1: {kind: square, edge: yellow, position: [40, 85], post: [100, 105]}
        key-space: {kind: key, edge: green, position: [-40, 85], post: [-100, 105]}
        triangle-2: {kind: triangle, edge: yellow, position: [-120, 0], post: [-180, 0]}
        round-2: {kind: round, position: [-40, 0]}
        turkey: {kind: turkey, position: [40, 0]}
        left-drawbridge: {kind: drawbridge, position: [-75, 170]}
        right-drawbridge: {kind: drawbridge, position: [75, 170]}
        leaf: {kind: leaf, position: [0, 228]}
        valley: {kind: valley, position: [0, 310]}
      paths:
        - [lock-box, round-1, triangle-1, square-1, key-space, triangle-2, lock-box]
        - [triangle-2, round-2, turkey, triangle-1]
        - [lock-box, round-2, key-space]
        - [round-1, turkey, square-1]
        - [square-1, right-drawbridge, leaf, left-drawbridge, key-space]

  scarce:
    about: Only as many Foods as the houses have spots, so that one on the wrong Wild spot matters.
    set:
      food:
        square: {bread: 2, cheese: 2}
        round: {apple: 2, pie: 2}
        triangle: {carrot: 2, pizza: 2}
