"""Spreads the tasks of a search over processes. Tasks carry their own seeds, so where they run changes nothing."""

import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from time import process_time
from typing import Any, TypeVar

T = TypeVar("T")
Tasks = Sequence[tuple[Any, ...]]

# Seconds of work that repay starting workers, each of which must import us before it is any use.
WORTH_SHARING = 3.0


class Workers(int):
    """A number of jobs that has its own way of running them. To a search it is only how many shares to make."""

    def run(self, work: Callable[..., T], tasks: Tasks) -> Iterator[T]:
        raise NotImplementedError


class EveryCore(Workers):
    """Works alone until the work done, with that in sight, is worth sharing."""

    _spent = 0.0

    def __new__(cls, cores: int | None = None) -> "EveryCore":
        allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return super().__new__(cls, cores or allowed or 1)

    def run(self, work: Callable[..., T], tasks: Tasks) -> Iterator[T]:
        before = self._spent
        for done, task in enumerate(tasks):
            in_sight = (self._spent - before) / max(done, 1) * (len(tasks) - done)
            if self._spent + in_sight > WORTH_SHARING:
                from joblib import cpu_count  # It knows of a container's quota too.

                self._spent += in_sight
                yield from fan_out(work, tasks[done:], min(int(self), cpu_count()))
                return
            start = process_time()
            result = work(*task)
            self._spent += process_time() - start
            yield result


def fan_out(work: Callable[..., T], tasks: Tasks, jobs: int) -> Iterator[T]:
    """Each task's result, in order."""
    if isinstance(jobs, Workers):
        return jobs.run(work, tasks)
    if jobs == 1 or len(tasks) < 2:
        return (work(*task) for task in tasks)
    from joblib import Parallel, delayed  # Slow to import.

    # A search that has its answer, or is out of time, means to leave the other tasks unread.
    warnings.filterwarnings("ignore", ".*adjusting the input task iterator", UserWarning, "joblib")
    results: Iterator[T] = Parallel(n_jobs=jobs, return_as="generator")(delayed(work)(*task) for task in tasks)
    return results


def batches(numbers: range, size: int) -> list[range]:
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]
