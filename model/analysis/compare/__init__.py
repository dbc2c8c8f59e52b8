"""Whether two models play differently: two readings of a question, or two versions of a game."""
