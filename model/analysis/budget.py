"""When a search must stop short: its time or memory is used up, or Ctrl-C was pressed."""

import math
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from rulewright.model.analysis import memory
from rulewright.model.analysis.memory import GIGABYTE, MEGABYTE

# An explicit search that may not even see this many positions is a quick pass, which no symbolic one takes over from.
WORTH_PROVING = 2_000
# Where a search cuts a game off: long enough for a whole game, and short enough that an endless one costs little.
SEARCH_PHASES = 1_200
INTERRUPTED = "It was interrupted."


class Stopped(BaseException):
    """Says why. It is no Exception, so that a game's own `except Exception` lets it through."""


@dataclass(frozen=True)
class Limits:
    seconds: float = math.inf
    gigabytes: float = 8
    # How often a symbolic search may run the game's code.
    runs: int = 1_000_000
    began: float = field(default_factory=time.monotonic)
    interrupted: threading.Event = field(default_factory=threading.Event)
    # Whether a symbolic search counts Python's memory as well as its diagrams. That varies from run to run.
    counts_python: bool = True

    @classmethod
    def in_place_of(cls, positions: int) -> "Limits":
        """For a symbolic search that takes over from an explicit one of this size. No clock makes its result vary."""
        return cls(gigabytes=max(positions / 30_000, 0.05), runs=3 * positions, counts_python=False)

    @property
    def spent(self) -> float:
        return time.monotonic() - self.began

    def share(self, seconds: float) -> "Limits":
        """For a part of the work that begins now, and may take so long."""
        return replace(self, seconds=min(seconds, self.seconds - self.spent), began=time.monotonic())

    def check_time(self) -> None:
        if self.interrupted.is_set():
            raise Stopped(INTERRUPTED)
        if self.spent > self.seconds:
            raise Stopped("Its time ran out. Allow more with --seconds, or name a smaller --scope.")

    def check(self) -> None:
        self.check_time()
        if (held := memory.held()) > self.gigabytes * GIGABYTE:
            raise self.out_of_memory()
        # Drawing conclusions from what has been found takes memory too.
        if not memory.has_room(max(held // 2, 48 * MEGABYTE)):
            raise self.out_of_memory(by_system=True)

    def out_of_memory(self, *, by_system: bool = False) -> Stopped:
        if by_system:
            return Stopped("It needs more memory than the system allows it. Allow more, or name a smaller --scope.")
        return Stopped(
            f"It needs more than {self.gigabytes:g} GB. Allow more with --memory, or name a smaller --scope."
        )

    @contextmanager
    def heeding_ctrl_c(self) -> Iterator[None]:
        """The first Ctrl-C stops a search at its next check, where what it has found is whole. A second ends all."""

        def note(*_: object) -> None:
            self.interrupted.set()
            signal.signal(signal.SIGINT, before)

        before = signal.signal(signal.SIGINT, note)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, before)
