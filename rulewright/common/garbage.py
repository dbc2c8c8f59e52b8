"""Spaces out Python's garbage collections in the processes that are ours alone."""

import atexit
import gc

# Python 3.11 collects after every 700 new objects. Syntax trees and positions are many, and nearly all stay alive.
NEW_OBJECTS = 100_000


def collect_seldom() -> None:
    gc.set_threshold(NEW_OBJECTS)
    # Python would collect everything as it exits, which takes seconds after a long search.
    atexit.register(gc.freeze)
