format: 1
what-if:
  - {ask: "Must reeds touch reeds?", rule: water}
  - {ask: "Can I build on a tile that was laid earlier?", rule: build}
  - {ask: "We have the same number of hides on a stream?", rule: streams}
  - {ask: "Does the mere count as a tile of a stream?", rule: streams}
words:
  terms: {hide: [hut, house, marker], stream: [river], patch: [area, region], bird: [card]}
