"""The budget of a search: how much work it may do, and when it must stop short.

Limits are counts where they can be, so that a seed gives one result on any machine.
"""

import math
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from rulewright.common.progress import Progress, quietly
from rulewright.model.analysis import memory
from rulewright.model.analysis.memory import GIGABYTE, MEGABYTE
from rulewright.model.analysis.parallel.pool import Pool

# With a budget of fewer positions than this, no symbolic search takes over from an explicit one.
FEWEST_FOR_SYMBOLIC = 2_000
# Where a search cuts a game off: long enough for a whole game, and short enough that an endless one costs little.
SEARCH_PHASES = 1_200
INTERRUPTED = "It was interrupted."


class Stopped(BaseException):
    """A limit was met, or Ctrl-C was pressed. Not an Exception, so that a game's `except Exception` lets it pass."""


@dataclass(frozen=True, kw_only=True)
class Budget:
    """What every search is given. Its clock starts when it is made."""

    games: int = 0
    # The most positions for an explicit search; and the most where only a finished one will do, which is for odds
    # and for the explicit engine asked for by name.
    states: int = 0
    exact_states: int = 0
    # The `games` of the audit command. They cost more than others, since each is replayed for every reading.
    audit_games: int = 360
    # To how many points either way a change in win rate is measured.
    within: float = 10
    # The most positions that a game may have for its win rates to be worked out exactly instead.
    exact_impact_states: int = 0
    # The work with which the built-in player may learn a game for the audit, and for how many questions it then checks
    # the change in winning.
    learning: float = 0
    checks: int = 0
    # For how long the `auto` engine tries a symbolic search, and how often such a search may run the game's code.
    symbolic_seconds: float = 0
    runs: int = 1_000_000
    # How much work that try may do, as symbolic/patience.py counts it.
    symbolic_work: float = math.inf

    seconds: float = math.inf
    gigabytes: float = 8
    # Whether a symbolic search counts Python's memory as well as its diagrams. That varies from run to run.
    counts_python: bool = True
    began: float = field(default_factory=time.monotonic)
    interrupted: threading.Event = field(default_factory=threading.Event)

    seed: int = 0
    pool: Pool = field(default_factory=Pool)
    progress: Progress = quietly

    @classmethod
    def quick(cls) -> "Budget":
        return cls(games=48)

    @classmethod
    def usual(cls) -> "Budget":
        # The work takes two or three minutes, so the clock only stops a search that goes badly wrong.
        limits = cls(symbolic_work=120_000_000, symbolic_seconds=1_200, learning=6e6, checks=5)
        return replace(limits, games=1_200, states=300_000, exact_states=4_000_000, exact_impact_states=50_000)

    @classmethod
    def thorough(cls) -> "Budget":
        return cls(
            games=12_000,
            states=4_000_000,
            exact_states=20_000_000,
            audit_games=12_000,
            within=5,
            exact_impact_states=4_000_000,
            learning=6e7,
            checks=5,
            symbolic_seconds=3_600,
            runs=10_000_000,
        )

    @classmethod
    def for_symbolic(cls, positions: int) -> "Budget":
        """For a symbolic search that takes over from an explicit one of this size. No clock makes its result vary."""
        return cls(gigabytes=max(positions / 30_000, 0.05), runs=3 * positions, counts_python=False)

    @property
    def spent(self) -> float:
        return time.monotonic() - self.began

    def share(self, seconds: float) -> "Budget":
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
    def stopping_at_ctrl_c(self) -> Iterator[None]:
        """The first Ctrl-C stops a search at its next check, with its findings intact. A second ends the program."""

        def note(*_: object) -> None:
            self.interrupted.set()
            signal.signal(signal.SIGINT, before)

        before = signal.signal(signal.SIGINT, note)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, before)
