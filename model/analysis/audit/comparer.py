"""Compares two readings everywhere: one position at a time in a small game, and symbolically in a larger one."""

from typing import TYPE_CHECKING

from rulewright.model.analysis.audit.equivalence import Comparison, compare
from rulewright.model.analysis.budget import FEWEST_FOR_SYMBOLIC, Budget, Stopped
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
            if result.complete or result.parting is not None or self._most < FEWEST_FOR_SYMBOLIC:
                return result
        from rulewright.model.analysis.symbolic.equivalence import compare_in
        from rulewright.model.analysis.symbolic.reachability import Space, within

        budget = Budget.for_symbolic(self._most)
        try:
            with within(budget):
                if not self._space:
                    (space := Space(self.model, budget)).explore()
                    self._space = space
                return compare_in(self._space, question, reading)
        except Stopped:
            return Comparison(0, False, False)
