# What is printed on the board and pieces. Write `stand-in:` in place of `printed:` for a value that you invented.
format: 1
components:
  trees: {about: The ring in order, printed: The board, value: [oak, ash, elm, yew, fir, lime]}
  die: {about: The die's faces, printed: The die, value: [1, 2]}
  goal: {about: Acorns that win, printed: The rules, value: 2}
scopes:
  short: {about: One acorn wins, set: {goal: 1}}
