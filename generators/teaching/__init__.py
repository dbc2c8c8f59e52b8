"""Courses, lessons and the first turn, as pages and as data for the page and the terminal."""
