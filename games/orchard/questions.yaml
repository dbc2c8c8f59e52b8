format: 1
questions:
  end-of-the-path:
    ask: The raven hops on to the last stone. Have we lost, or must he hop once more?
    kind: ambiguity
    severity: high
    rules: [lose, raven]
    readings:
      last-stone: We have lost. The fifth raven ends the game.
      in-the-orchard: He must still hop into the orchard. The sixth raven ends the game.
    likelihood: {last-stone: likely, in-the-orchard: likely}
    adopted: last-stone
    why: The last stone is where the path ends. Published accounts differ, and the other reading is the easier game.
    wording: You lose as soon as the raven lands on the fifth stone.
