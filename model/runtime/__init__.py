"""Runs a loaded game: the executor, games in progress, records and each seat's view."""
