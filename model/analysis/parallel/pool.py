"""Spreads the tasks of a search over processes. Tasks carry their own seeds, so where they run changes nothing."""

import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from time import process_time
from typing import Any, TypeVar, cast

from rulewright.common.garbage import collect_seldom

T = TypeVar("T")
S = TypeVar("S", bound=Sequence[Any])
Tasks = Sequence[tuple[Any, ...]]

# Seconds of work that repay starting workers, each of which must import us before it is any use.
WORTH_SHARING = 3.0


class Pool:
    """Runs tasks in `size` processes. A pool of one runs them in this process."""

    def __init__(self, size: int = 1) -> None:
        self.size = size

    def run(self, work: Callable[..., T], tasks: Tasks) -> Iterator[T]:
        """Each task's result, in order."""
        if self.size == 1 or len(tasks) < 2:
            return (work(*task) for task in tasks)
        from joblib import Parallel, delayed  # Slow to import.

        # A search that has its answer, or is out of time, means to leave the other tasks unread.
        warnings.filterwarnings("ignore", ".*adjusting the input task iterator", UserWarning, "joblib")
        workers = Parallel(self.size, return_as="generator", initializer=collect_seldom)
        results: Iterator[T] = workers(delayed(work)(*task) for task in tasks)
        return results


class LazyPool(Pool):
    """Has every core, but starts no worker until the time spent and the time expected pass WORTH_SHARING."""

    def __init__(self, size: int | None = None) -> None:
        allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        super().__init__(size or allowed or 1)
        self._spent = 0.0

    def run(self, work: Callable[..., T], tasks: Tasks) -> Iterator[T]:
        before = self._spent
        for done, task in enumerate(tasks):
            expected = (self._spent - before) / max(done, 1) * (len(tasks) - done)
            if self._spent + expected > WORTH_SHARING:
                from joblib import cpu_count  # It knows of a container's quota too.

                self._spent += expected
                yield from Pool(min(self.size, cpu_count())).run(work, tasks[done:])
                return
            start = process_time()
            result = work(*task)
            self._spent += process_time() - start
            yield result


def batches(items: S, size: int) -> list[S]:
    return [cast(S, items[start : start + size]) for start in range(0, len(items), size)]
