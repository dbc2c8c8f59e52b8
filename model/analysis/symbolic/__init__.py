"""Searches sets of positions at once: learns what each phase does, and then follows that with decision diagrams."""
