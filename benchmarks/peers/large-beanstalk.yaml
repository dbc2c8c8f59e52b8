# The components of the large Beanstalk in the comparison. Each is passed as one --set.
lock-box-spots: 3
mat-spots: 2
keys: 1
food: {square: {bread: 2, cheese: 1}, round: {apple: 2, pie: 1}}
houses: [[bread, wild]]
spinner:
  giant-green: {colour: green, steps: 3, wedges: 2}
  plate-square: {plate: square, wedges: 1}
  giant-red: {colour: red, steps: 3, wedges: 1}
  plate-round: {plate: round, wedges: 1}
  sneak-4: {steps: 4, wedges: 2}
spaces:
  lock-box: {kind: lock-box, edge: red}
  square-1: {kind: square, edge: green}
  key-space: {kind: key}
  round-1: {kind: round, edge: green}
  turkey: {kind: turkey}
  left-drawbridge: {kind: drawbridge}
  right-drawbridge: {kind: drawbridge}
  leaf: {kind: leaf}
  valley: {kind: valley}
paths:
  - [lock-box, square-1, key-space, round-1, lock-box]
  - [square-1, turkey, round-1]
  - [square-1, right-drawbridge, leaf, left-drawbridge, round-1]
