"""A module for each kind of finding, named after it."""
