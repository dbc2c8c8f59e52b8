"""The switches that mutated code calls. With no mutant `active`, it runs as written and notes possible infections."""

import operator
from collections.abc import Callable
from typing import Any, TypeVar

from rulewright.model.purity.caches import CELL_FREE_MODULES

# A game's calls of these helpers do not stop a cache from keeping a result.
CELL_FREE_MODULES.add(__name__)

T = TypeVar("T")
NAME = "_rulewright_probes"
SHIFTED = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Probes:
    def __init__(self, on_runaway: Callable[[], None]) -> None:
        self.active: int | None = None
        # The mutants that would have changed some value (infected the state). A test can kill no other.
        self.infecting: set[int] = set()
        self.steps, self.most_steps = 0, float("inf")
        self.policy_ran = False
        self._on_runaway = on_runaway

    def note_policy(self) -> None:
        self.policy_ran = True

    def step(self) -> None:
        self.steps += 1
        if self.steps > self.most_steps:
            self._on_runaway()

    def infects(self, mutant: int) -> bool:
        """Called where a mutant would change a value. Returns whether it is the active one."""
        self.step()
        self.infecting.add(mutant)
        return mutant == self.active

    def flip(self, mutant: int, value: T) -> T | bool:
        return not value if self.infects(mutant) else value

    def force(self, mutant: int, value: T, to: bool) -> T | bool:
        return to if bool(value) != to and self.infects(mutant) else value

    def guard(self, mutant: int, allows: Callable[[T], object]) -> Callable[[T], object]:
        return lambda candidate: self.force(mutant, allows(candidate), True)

    def number(self, mutant: int, value: int) -> int:
        return value + self.infects(mutant)

    def compare(self, left: Any, *links: tuple[int, str, Callable[[], Any]]) -> Any:
        """A chain such as `a <= b < c`, which stops at the first link that fails."""
        for mutant, sign, later in links:
            right = later()
            holds = _COMPARE[SHIFTED[sign] if left == right and self.infects(mutant) else sign](left, right)
            if not holds:
                break
            left = right
        return holds
