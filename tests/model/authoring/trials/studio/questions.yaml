format: 1
questions:
  cat-timing:
    ask: Can the Cat be sent home on the turn that he is put out?
    kind: gap
    rules: [cat, sound-alice]
    readings:
      already-there: No. He must be there when the tile is picked, and he works once.
      without-limit: Yes, as often as he is put back.
    adopted: already-there
    why: Otherwise Alice can copy Sound and put him back for ever.
