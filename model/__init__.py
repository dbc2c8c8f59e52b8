"""The rules that run: board, state, verbs, machine, tape, views and records."""
