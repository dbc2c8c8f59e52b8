format: 1
questions:
  two-hides:
    ask: I have two hides in one patch. Do I score its tiles once, or twice?
    kind: ambiguity
    severity: high
    rules: [patches]
    readings:
      once: Once. A second hide in a patch adds nothing for patches.
      each: Twice. Each hide scores the whole patch.
    likelihood: {once: likely, each: likely}
    adopted: once
    why: The rule counts tiles, not hides. Scoring twice would make one large patch the only plan worth having.
    wording: Score 1 point for each tile of a patch where you have a hide, however many hides you have there.
  seen-twice:
    ask: One tile lies next to two of my hides. Does a bird count it once, or twice?
    kind: ambiguity
    severity: medium
    rules: [bird-points]
    readings:
      once: Once. The bird counts tiles.
      each: Twice. The bird is seen from each hide.
    likelihood: {once: likely, each: likely}
    adopted: once
    why: Each card gives points for each tile, and it is still one tile.
    wording: A bird counts a tile once, even if it is next to several of your hides.
