"""Symbolic execution of a game's own Python, which gives each phase's transitions and their path conditions."""
