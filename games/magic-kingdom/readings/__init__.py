"""The readings that are not adopted. `turn` has those of game.py, and each other file those of its namesake."""

from . import events, landing, turn, walking

__all__ = ["events", "landing", "turn", "walking"]
