"""What is drawn on the board: its plan, and the pieces and tiles of a frame."""
