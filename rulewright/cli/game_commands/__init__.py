"""The commands that work on a game's folder. Each has a module of its name."""
