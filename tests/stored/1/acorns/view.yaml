# Names, looks and wording. Every key is optional.
format: 1
about: Race round the trees, and be the first to gather your acorns.

seats:
  - {label: Red, short: R, colour: "#b23c17"}
  - {label: Grey, short: G, colour: "#546e7a"}

things:
  acorn: {label: the acorn, short: A, colour: "#6d4c1b"}

zones:
  - {each: "*.acorns", title: "{each}", group: Stores, fields: [{path: "{each}.acorns"}]}

prompts:
  tree: {text: Where does the acorn fall?, button: Shake the trees}
  die: {text: "{who}, roll the die.", button: Roll}
  run: {text: "{actor}, run up to {steps|tree|trees} either way."}

events:
  fall: An acorn falls on the {tree}.
  run: "{who} runs to the {tree}."
  gather: "{who} gathers the acorn."

refusals:
  run: Run at least one tree, and no further than you rolled.
  one-squirrel: There is a squirrel on that tree.

endings:
  win: "{winners} has a full store, and wins!"
