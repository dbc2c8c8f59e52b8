"""A map that grows as tiles are laid: its geometry in lattice.py, and its field in tiles.py."""
