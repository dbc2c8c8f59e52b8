"""When a symbolic search that nobody asked for by name should give way. It counts work, so no machine's speed decides.

A unit of work is one node of a diagram that is made, which takes about a microsecond.
"""

import math
from collections.abc import Callable

from rulewright.model.analysis.budget import Budget, Stopped
from rulewright.model.runtime.model import Model

# The work of one run of the game's code, and that of listing one position: a part, and more for each cell.
RUN_WORK, POSITION_WORK, CELL_WORK = 100, 10, 2
# After this many runs, each must have covered this many positions.
TRIAL_RUNS, POSITIONS_PER_RUN = 20_000, 20
# A first try must have reached as many positions as listing would have, after this much work or after this share of
# the most that listing may do, whichever is more.
TRIAL_WORK, TRIAL_SHARE = 1_500_000, 0.1
# With a limit on its work, any try must have reached this share of them after this much.
SHARE_OF_LISTING, LONG_TRIAL_WORK = 0.25, 6_000_000
# The share of that limit in which it must find every position, or turn to an envelope. One that has not seldom ends.
EXACT_SHARE = 0.4
# Counting positions is slow, so it is done each time that the work has grown by this factor.
REVIEW_GROWTH = 1.25
NO_QUICKER = "It was no quicker than listing the positions."
USED_UP = "It has done as much work as it does unasked. Allow more with --seconds or --thorough, or name a --scope."


class Patience:
    """`behind` says whether a first try was stopped so that the positions could be listed."""

    def __init__(self, model: Model, budget: Budget, *, first: bool) -> None:
        self._most_work, self._first = budget.symbolic_work, first
        self._position_work = POSITION_WORK + CELL_WORK * len(model.layout.plan)
        self.behind = False
        self.work = self._nodes = self._runs = 0
        self._review_runs = TRIAL_RUNS
        self._review_work = max(TRIAL_WORK, TRIAL_SHARE * budget.states * self._position_work)
        # The most positions that were seen.
        self._positions = 0

    def note(self, nodes: int, runs: int) -> None:
        """Both counts fall when garbage is collected or the search begins again."""
        self.work += max(nodes - self._nodes, 0) + RUN_WORK * max(runs - self._runs, 0)
        self._nodes, self._runs = nodes, runs
        if self.work > self._most_work:
            raise Stopped(USED_UP)

    def review(self, count: Callable[[], int], too_costly: Callable[[], Stopped], widened: bool) -> None:
        """During the search forwards. `count` gives the positions that have been reached."""
        if self.work > EXACT_SHARE * self._most_work and not widened:
            raise Stopped(USED_UP)
        if self._runs > self._review_runs:
            self._review_runs *= 2
            if count() < POSITIONS_PER_RUN * self._runs:
                raise too_costly()
        if self.work < self._review_work:
            return
        self._positions = max(self._positions, count())
        share = self._positions * self._position_work / self.work
        if self._most_work < math.inf and self.work > LONG_TRIAL_WORK and share < SHARE_OF_LISTING:
            raise too_costly()
        if self._first and share < 1:
            self.behind = True
            raise Stopped(NO_QUICKER)
        self._review_work = REVIEW_GROWTH * self.work
