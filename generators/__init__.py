"""Turns models and results into frames, diagrams, pages and tests. Generators format, and never search."""
