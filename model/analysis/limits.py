"""When a search must stop short: its time or memory is used up, or Ctrl-C was pressed."""

import math
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

GIGABYTE = 2**30
# An explicit search that may not even see this many positions is a quick pass, which no symbolic one takes over from.
WORTH_PROVING = 2_000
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

    @classmethod
    def in_place_of(cls, positions: int) -> "Limits":
        """For a symbolic search that takes over from an explicit one of this size. No clock makes its result vary."""
        return cls(gigabytes=max(positions / 30_000, 0.05), runs=3 * positions)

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
        if _bytes_held() > self.gigabytes * GIGABYTE:
            raise self.out_of_memory()

    def out_of_memory(self) -> Stopped:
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


def _bytes_held() -> int:
    """Only Linux tells how much is held now. Other systems tell the most that has been, and Windows nothing."""
    if sys.platform == "win32":
        return 0
    import resource

    if (pages := Path("/proc/self/statm")).exists():
        return int(pages.read_text(encoding="ascii").split()[1]) * resource.getpagesize()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
