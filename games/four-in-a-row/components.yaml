format: 1
components:
  width: {about: Columns in the grid, printed: The usual grid, value: 7}
  height: {about: Rows in the grid, printed: The usual grid, value: 6}

scopes:
  small:
    about: A grid of four by four, which is small enough to search to the end.
    set: {width: 4, height: 4}
