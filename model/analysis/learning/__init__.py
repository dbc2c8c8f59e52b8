"""Prepares the built-in player for a game: `preparing.py` solves it, or else `self_play.py` learns it."""
