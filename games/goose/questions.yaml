format: 1
questions:
  everybody-held:
    ask: One of us is in the well and the other in prison, so nobody can come to the rescue. What now?
    kind: gap
    severity: high
    rules: [held, rescue]
    readings:
      wait: We both wait, and the game never ends.
      draw: The game is drawn.
    likelihood: {wait: likely, draw: likely}
    adopted: wait
    why: The old rules give no way out, and the published odds count these games apart.
    wording: If every player is held, the game is drawn.

  back-at-the-inn:
    ask: I leave the inn, but my square is taken, so I go back. Do I miss another turn?
    kind: ambiguity
    severity: low
    rules: [taken, inn]
    readings:
      play-on: No. I have not landed there anew.
      miss-again: Yes. My move has ended on the inn.
    likelihood: {play-on: likely, miss-again: likely}
    adopted: play-on
    why: Going back undoes the move, and is no move itself.
    wording: The square that you go back to has no effect.
