"""A lock file, so that two commands never write to one place at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def lock_file(path: Path, waiting: Callable[[], object] = lambda: None) -> Iterator[None]:
    """Calls `waiting` if another process holds the lock. The system frees the lock of a process that dies."""
    from filelock import FileLock, Timeout  # Slow to import.

    lock = FileLock(path)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        waiting()
        lock.acquire()
    try:
        yield
    finally:
        # A process that has locked a deleted file tries again. Windows refuses to delete it, but its release does.
        with suppress(OSError):
            path.unlink()
        lock.release()
