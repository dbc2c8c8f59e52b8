"""Other readings of the set-up."""

from ..set_up import deadline_start


@deadline_start.reading("start-space", "one")
def start_on_one() -> int:
    return 1
