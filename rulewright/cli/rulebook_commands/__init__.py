"""The commands that work on a rulebook's text. Each has a module of its name."""
