"""The board and the turn machine as pictures."""
