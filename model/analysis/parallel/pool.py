"""Spreads the tasks of a search over processes. Tasks carry their own seeds, so where they run changes nothing."""

import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from functools import cached_property
from time import process_time
from typing import Any, TypeVar, cast

from rulewright.common.garbage import collect_seldom

T = TypeVar("T")
S = TypeVar("S", bound=Sequence[Any])
Tasks = Sequence[tuple[Any, ...]]

# Seconds of work that repay starting workers, each of which must import us before it is any use.
WORTH_SHARING = 3.0
# The same for one process beside the work, which goes on while that one starts.
WORTH_OVERLAPPING = 0.6
# A process of ours ends after so long with nothing to do, in case the command was killed and cannot end it.
IDLE_SECONDS = 10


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

    @contextmanager
    def meanwhile(self, work: Callable[..., T], *task: Any) -> Iterator[Callable[[], Future[T] | None]]:
        """Offers a long task that is needed only later. Gives a function that ends the offer.

        That returns the task's future, or None if it was never begun and so is the caller's to do.
        """
        yield lambda: None


class LazyPool(Pool):
    """Has every core, but starts no worker until the time spent and the time expected pass WORTH_SHARING."""

    def __init__(self, size: int | None = None) -> None:
        allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        super().__init__(size or allowed or 1)
        self._spent = 0.0
        # What begins the task that is on offer, and then that task's future.
        self._offered: Callable[[], Future[Any]] | None = None
        self._begun: Future[Any] | None = None

    @cached_property
    def _cores(self) -> int:
        from joblib import cpu_count  # It knows of a container's quota too.

        return min(self.size, int(cpu_count()))

    def run(self, work: Callable[..., T], tasks: Tasks) -> Iterator[T]:
        before = self._spent
        for done, task in enumerate(tasks):
            expected = (self._spent - before) / max(done, 1) * (len(tasks) - done)
            if self._offered and self._spent + expected > WORTH_OVERLAPPING and self._cores > 1:
                self._begun = self._offered()
                self._offered = None
            busy = self._begun is not None and not self._begun.done()
            if self._spent + expected > WORTH_SHARING and self._cores - busy > 1:
                self._spent += expected
                yield from Pool(self._cores).run(work, tasks[done:])
                return
            start = process_time()
            result = work(*task)
            self._spent += process_time() - start
            yield result

    @contextmanager
    def meanwhile(self, work: Callable[..., T], *task: Any) -> Iterator[Callable[[], Future[T] | None]]:
        """It is begun once the block's work passes WORTH_OVERLAPPING, and takes one core. Leaving the block ends it."""

        def begin() -> Future[T]:
            from joblib.externals.loky import ProcessPoolExecutor

            # A process of its own, since the workers are ended whenever a search leaves tasks unread.
            executor = ProcessPoolExecutor(1, timeout=IDLE_SECONDS, initializer=collect_seldom)
            stack.callback(executor.shutdown, kill_workers=True)
            future: Future[T] = executor.submit(work, *task)
            return future

        def withdraw() -> Future[T] | None:
            self._offered = None
            return self._begun

        self._offered = begin
        try:
            with ExitStack() as stack:
                yield withdraw
        finally:
            self._offered = self._begun = None


def batches(items: S, size: int) -> list[S]:
    return [cast(S, items[start : start + size]) for start in range(0, len(items), size)]
