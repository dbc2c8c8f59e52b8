"""Reads a game's folder and imports its code, and notes every file that the game depends on."""
