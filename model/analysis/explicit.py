"""Breadth-first search over the positions between phases. What it finds first is the fewest phases from the start."""

from array import array
from collections.abc import Iterable, Iterator
from itertools import pairwise

from rulewright.model.analysis.explore import Progress, quietly
from rulewright.model.gaps import Gap
from rulewright.model.machine import Transitions
from rulewright.model.model import Model
from rulewright.model.phases import Ending, Go
from rulewright.model.step import Position, branches, check_invariants
from rulewright.model.tape import Answer


class Search:
    """Every position that can be reached from `start`, or the first `most` or so. They are numbered as found."""

    def __init__(self, model: Model, start: Position, most: int, progress: Progress = quietly) -> None:
        self.model = model
        self.positions = [start]
        self.fired: set[str] = set()
        # For each property that fails: the gap, the position before it, and the answers from there.
        self.gaps: dict[str, tuple[Gap, int, tuple[Answer, ...]]] = {}
        self.expanded = 0
        self._numbers = {start: 0}
        self._parents = array("l", [-1])
        self._sources: list[list[int]] = [[]]
        # Positions whose future is unknown, because the rules give out there.
        self._undefined: set[int] = set()
        self._transitions = Transitions(model)
        while self.expanded < len(self.positions) <= most:
            if self.expanded % 2_000 == 0:
                progress("Searching positions", len(self.positions), most)
            self._expand(self.expanded)
            self.expanded += 1

    @property
    def complete(self) -> bool:
        return self.expanded == len(self.positions)

    @property
    def depth(self) -> int:
        """Every way of playing this many phases has been tried."""
        return len(self._line(min(self.expanded, len(self.positions) - 1))) - 1

    def stuck(self) -> int | None:
        """The first position from which no ending can be reached."""
        return next(self._missing(self._endings()), None)

    def hopeless(self) -> int | None:
        """The first position at which a turn begins, though only losses can be reached from it."""
        can_end = self._reaching(self._endings())
        turn = [cell.path for cell in self.model.layout.plan].index("turn")
        for number in self._missing(self._endings(but="loss")):
            here, before = self.positions[number], self.positions[self._parents[number]]
            if can_end[number] and (number == 0 or here.cells[turn] != before.cells[turn]):
                return number
        return None

    def answers_to(self, number: int) -> list[Answer]:
        """Only parents are stored, so each step's answers are found again."""
        line = [self.positions[each] for each in self._line(number)]
        answers: list[Answer] = []
        for here, there in pairwise(line):
            ways = (branch.answers for branch in branches(self.model, here) if branch.result == there)
            shortest = min(ways, key=len)
            answers += shortest
        return answers

    def _expand(self, number: int) -> None:
        here = self.positions[number]
        if isinstance(here.next, Ending):
            return
        for answers, result in branches(self.model, here, self.fired):
            try:
                if isinstance(result, Gap):
                    raise result
                self._transitions.check(here.next, result.next)
                if result not in self._numbers:
                    check_invariants(self.model)
                    self._numbers[result] = len(self.positions)
                    self.positions.append(result)
                    self._parents.append(number)
                    self._sources.append([])
                self._sources[self._numbers[result]].append(number)
            except Gap as gap:
                self.gaps.setdefault(gap.violates, (gap, number, answers))
                self._undefined.add(number)

    def _line(self, number: int) -> list[int]:
        line = []
        while number >= 0:
            line.append(number)
            number = self._parents[number]
        return line[::-1]

    def _endings(self, but: str = "") -> list[int]:
        """With every position that was not expanded or has a gap, since anything might follow those."""
        found = (n for n, (to, _) in enumerate(self.positions) if isinstance(to, Ending) and to.outcome != but)
        unknown = (n for n in range(self.expanded, len(self.positions)) if isinstance(self.positions[n].next, Go))
        return [*found, *unknown, *self._undefined]

    def _reaching(self, goals: Iterable[int]) -> bytearray:
        reaches = bytearray(len(self.positions))
        queue = list(goals)
        while queue:
            number = queue.pop()
            if not reaches[number]:
                reaches[number] = True
                queue += self._sources[number]
        return reaches

    def _missing(self, goals: Iterable[int]) -> Iterator[int]:
        """The positions, endings aside, from which none of these can be reached."""
        reaches = self._reaching(goals)
        return (n for n, (to, _) in enumerate(self.positions) if isinstance(to, Go) and not reaches[n])
