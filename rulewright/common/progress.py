"""How long work reports its progress."""

from collections.abc import Callable

# Called with what is being done, how much is done, and how much there is to do at most.
Progress = Callable[[str, int, int], None]


def quietly(job: str, done: int, total: int) -> None:
    """Report nothing."""
