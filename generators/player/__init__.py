"""A game as frames and sentences, for free play, lessons and the terminal."""
