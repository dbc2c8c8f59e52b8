"""Compares two readings everywhere: one position at a time in a small game, and symbolically in a larger one."""

from typing import TYPE_CHECKING

from rulewright.model.analysis.audit.equivalence import Comparison, compare
from rulewright.model.analysis.budget import WORTH_PROVING, Limits, Stopped
from rulewright.model.runtime.model import Model

if TYPE_CHECKING:
    from rulewright.model.analysis.symbolic.reachability import Space


class Comparer:
    """`most` is the number of points that may be compared one at a time."""

    def __init__(self, model: Model, most: int) -> None:
        self.model, self._most = model, most
        self._space: Space | None = None

    def compare(self, question: str, reading: str) -> Comparison:
        if not self._space:
            result = compare(self.model, question, reading, self._most)
            if result.complete or result.parting is not None or self._most < WORTH_PROVING:
                return result
        from rulewright.model.analysis.symbolic.equivalence import compare_in
        from rulewright.model.analysis.symbolic.reachability import Space, within

        limits = Limits.in_place_of(self._most)
        try:
            with within(limits):
                if not self._space:
                    (space := Space(self.model, limits)).explore()
                    self._space = space
                return compare_in(self._space, question, reading)
        except Stopped:
            return Comparison(0, False, False)
