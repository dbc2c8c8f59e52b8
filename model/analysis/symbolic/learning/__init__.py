"""Learns what each phase does, by running it on a table whose values are unknown."""
