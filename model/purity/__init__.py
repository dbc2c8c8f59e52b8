"""Keeps a phase a function of its table and its answers: makes it so where it can, and refuses it otherwise."""
