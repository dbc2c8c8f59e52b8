"""A game's files as data: its rules, settings and components, and a snapshot of its code. Nothing here runs it."""
