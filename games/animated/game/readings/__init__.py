"""The readings that are not adopted. Each file has those of the file of the same name in the folder above."""

from . import actions, effects, powers, rounds, set_up, sounds, step_four, supplies, turn

__all__ = ["actions", "effects", "powers", "rounds", "set_up", "sounds", "step_four", "supplies", "turn"]
