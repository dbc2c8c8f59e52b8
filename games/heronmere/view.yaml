format: 1
picture: icons/heron.svg
about: Lay out a marsh, build your hides, and spot the birds that suit them.

faces:
  birds: {shows: [], rule: bird-points}
  tiles: {text: "Habitat: {habitat}. Course: {course}.", rule: tiles}

things:
  water: {colour: "#4aa3dc"}
  reeds: {colour: "#e6cf7e", icon: reeds}
  willows: {colour: "#5fa377", icon: willows}
  meadow: {colour: "#cfe9a8", icon: meadow}
  shingle: {colour: "#cfd3d6"}
  mere: {label: the mere, icon: heron, rule: mere}
  hide: {label: a hide, icon: hide, rule: build}

board:
  maps: [{field: marsh, roads: [water], ground: [reeds, willows, meadow, shingle], marker: house}]

zones:
  - {title: Birds on offer, widget: hand, fields: [{path: birds}]}
  - {title: Tiles on offer, fields: [{path: tiles, stack: false}]}
  - {title: Hides, each: "*.hides", group: "{each}", fields: [{path: "{each}.hides", look: hide, counts: hide}]}
  - {title: Notebook, each: "*.notebook", group: "{each}", fields: [{path: "{each}.notebook", slots: notebook}]}

prompts:
  take: {text: "{actor}, take a tile."}
  lay: {text: "{actor}, lay the {tile}."}
  build-or-spot: {text: "{actor}, build a hide on that tile, or spot a bird."}

events:
  lay: "{who} lays a {tile}."
  build: "{who} builds a hide on it."
  spot: "{who} spots the {bird}."
  patches: "{who} scores {points} for patches."
  streams: "{who} scores {points} for streams."
  bird-points: "{who} scores {points} for the {bird}."
  tie: It is a tie, so the points for birds decide.
