"""Runs a loaded game: the executor and its tape, games in progress, records and each seat's view."""
