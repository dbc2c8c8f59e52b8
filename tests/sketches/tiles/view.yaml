things:
  c: {label: city}
  f: {label: field}
  r: {label: road}
board:
  maps: [{field: land, edges: name, ground: f, roads: [r]}]
prompts:
  place: {text: "{actor}, lay the tile."}
refusals:
  touch: There is a tile there already.
  match: Its edges do not match the tiles beside it.
