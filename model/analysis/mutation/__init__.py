"""Mutation testing: `score` runs a game's tests against small faults that `mutants` plants in its rule code."""
