# What the rules leave open. game.py asks which reading is in force, and the audit plays them against each other.
format: 1
questions:
  falling-on-you:
    ask: Can an acorn fall on a tree where a squirrel is?
    kind: gap
    rules: [fall]
    readings:
      empty-tree: No. It falls on a tree with nobody on it.
      any-tree: Yes. That squirrel must leave and come back for it.
    likelihood: {empty-tree: likely, any-tree: likely}
    adopted: empty-tree
    wording: Pick an empty tree at random, and put an acorn on it.
