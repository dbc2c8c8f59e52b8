"""The ways to explore a game that several analyses share."""
