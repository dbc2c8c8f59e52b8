"""Lessons: reading them, playing them through, and making them for a game that has none."""
