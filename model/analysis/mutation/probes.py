"""What the planted code calls. With no mutant `active` it behaves as written, and notes which would have mattered."""

import operator
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")
NAME = "_rulewright_probes"
SHIFTED = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Probes:
    def __init__(self, run_away: Callable[[], None]) -> None:
        self.active: int | None = None
        # The mutants that would have changed some value. No other can change what a test sees.
        self.felt: set[int] = set()
        self.steps, self.most_steps = 0, float("inf")
        self.policy_ran = False
        self._run_away = run_away

    def note_policy(self) -> None:
        self.policy_ran = True

    def step(self) -> None:
        self.steps += 1
        if self.steps > self.most_steps:
            self._run_away()

    def strikes(self, mutant: int) -> bool:
        self.step()
        self.felt.add(mutant)
        return mutant == self.active

    def flip(self, mutant: int, value: T) -> T | bool:
        return not value if self.strikes(mutant) else value

    def force(self, mutant: int, value: T, to: bool) -> T | bool:
        return to if bool(value) != to and self.strikes(mutant) else value

    def guard(self, mutant: int, allows: Callable[[T], object]) -> Callable[[T], object]:
        return lambda candidate: self.force(mutant, allows(candidate), True)

    def number(self, mutant: int, value: int) -> int:
        return value + self.strikes(mutant)

    def compare(self, left: Any, *links: tuple[int, str, Callable[[], Any]]) -> Any:
        """A chain such as `a <= b < c`, which stops at the first link that fails."""
        for mutant, sign, later in links:
            right = later()
            holds = _COMPARE[SHIFTED[sign] if left == right and self.strikes(mutant) else sign](left, right)
            if not holds:
                break
            left = right
        return holds
