"""Runs some code once for each situation that it can tell apart, among a set of positions.

The code reads the table through `Runs.read` and is given answers by `Runs.pick`. Each is a fork in a tree, and the code
is run again from its start for each way through. Only ways that some position in the set would take are tried, so
whatever happens on one can really happen. The tree is kept, and grows when new positions take ways that are not in it.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.model.analysis.symbolic.encoding import Coding, Mask, Set
from rulewright.model.authoring.tape import NondeterministicPhaseError

PICK = -1
Cells = frozenset[int]


class _Abandoned(BaseException):
    """This run has nothing more to show, and the next is lined up."""


@dataclass(slots=True)
class Fork:
    """A read of a cell, whose ways are masks of its values; or a pick, whose ways are numbers."""

    cell: int
    # The positions for which every way on from here has been run.
    done: Set
    # None where a run ended.
    ways: dict[int, "Fork | None"] = field(default_factory=dict)
    # For a choice: the positions in which some candidate was legal.
    legal: Set | None = None


@dataclass
class Tree:
    # The cells that the code has been seen to read, by its first answer, or None before any. A phase's trees share it.
    reads: dict[int | None, Cells] = field(default_factory=dict)
    root: Fork | None = None

    @property
    def cells(self) -> Cells:
        return frozenset().union(*self.reads.values())

    def done(self, coding: Coding) -> Set:
        return self.root.done if self.root else coding.nothing


class _Way(NamedTuple):
    """One that is still to be run, with the positions that take it. Those are stripped of all but some cells."""

    name: int
    positions: Set
    cells: Cells
    first_answer: int | None


@dataclass(slots=True)
class _Step:
    """A fork on the way that is being run. The last of `left` is the way taken."""

    fork: Fork
    left: list[_Way]
    # What the run had found out about the table on reaching the fork, and on leaving it.
    before: Set
    after: Set
    # For a choice: told of the positions in which it has no legal candidate.
    stumped: Callable[[Set], None] | None = None


class Runs:
    """`forked` is told of each cell whose reading calls for more runs, and of how many."""

    def __init__(self, coding: Coding, forked: Callable[[int, int], None]) -> None:
        self._coding, self._forked = coding, forked
        self._tree, self._positions = Tree(), coding.nothing
        self._stripped: dict[Cells, Set] = {}
        self._steps: list[_Step] = []
        # How many steps this run has passed, and how many of them the run before it took the same way.
        self.depth = self._shared = 0

    def learn(self, tree: Tree, positions: Set, run: Callable[[], None]) -> None:
        """Call `run` for each way that these positions take and that the tree lacks. There must be one."""
        self._tree, self._positions, self._stripped, self._steps, self._shared = tree, positions, {}, [], 0
        while True:
            self.depth = 0
            try:
                run()
                self._advance()
            except _Abandoned:
                pass
            if not self._steps:
                self._positions, self._stripped = self._coding.nothing, {}
                return

    @property
    def guard(self) -> Set:
        """Every position that would have given this run what it has read so far."""
        return self._steps[self.depth - 1].after if self.depth else self._coding.anything

    @property
    def repeating(self) -> bool:
        """Whether an earlier run came this far."""
        return self.depth < self._shared

    def read(self, cell: int, mask: Mask, split: Callable[[Mask], Iterable[Mask]] | None) -> Mask:
        """Narrow down the values that a cell may have had: to one, or to one of the parts that `split` makes."""
        if self.depth < len(self._steps):
            return self._again(cell)
        fork, (_, positions, cells, first) = self._arrive(cell)
        coding, reads = self._coding, self._tree.reads
        if cell not in cells:
            cells = reads[first] = reads.get(first, cells).union(cells, [cell])
            positions = self._strip(cells) & self.guard
        parts = list(split(mask)) if split else coding.each_value(cell, positions)
        shares = (positions if len(parts) == 1 else positions & coding.among(cell, part) for part in parts)
        return self._enter(fork, [_Way(part, share, cells, first) for part, share in zip(parts, shares, strict=True)])

    def pick(self, count: int, stumped: Callable[[Set], None] | None = None) -> int:
        if self.depth < len(self._steps):
            return self._again(PICK)
        fork, (_, positions, cells, first) = self._arrive(PICK)
        ways = [_Way(way, positions, cells, way if first is None else first) for way in range(count)]
        return self._enter(fork, ways, stumped)

    def accept(self, depth: int) -> None:
        """The candidate that was picked at this depth is legal."""
        if not self.repeating:
            fork = self._steps[depth].fork
            fork.legal = self.guard | (fork.legal or self._coding.nothing)

    def refuse(self, depth: int) -> None:
        """It is not. Go back to that depth for the next way, which spares running the phase up to there again."""
        self._advance()
        if len(self._steps) <= depth:
            raise _Abandoned
        self.depth = depth

    def _strip(self, cells: Cells) -> Set:
        """Without the cells that a way does not read, the set is small enough to be split at every fork."""
        if cells not in self._stripped:
            every = self._tree.cells
            self._stripped[cells] = self._coding.project(
                self._positions if cells == every else self._strip(every), cells
            )
        return self._stripped[cells]

    def _again(self, cell: int) -> int:
        step = self._steps[self.depth]
        if step.fork.cell != cell:
            raise NondeterministicPhaseError
        self.depth += 1
        return step.left[-1].name

    def _arrive(self, cell: int) -> tuple[Fork, _Way]:
        if self._steps:
            ways, way = self._steps[-1].fork.ways, self._steps[-1].left[-1]
            fork = ways[way.name] = ways.get(way.name) or Fork(cell, self._coding.nothing)
        else:
            fork = self._tree.root = self._tree.root or Fork(cell, self._coding.nothing)
            way = _Way(0, self._coding.anything, frozenset(), None)
        if fork.cell != cell:
            raise NondeterministicPhaseError
        return fork, way

    def _enter(self, fork: Fork, ways: list[_Way], stumped: Callable[[Set], None] | None = None) -> int:
        left = []
        for way in reversed(ways):
            if way.name in fork.ways:
                onward = fork.ways[way.name]
                way = way._replace(positions=onward.done.imp_strict(way.positions) if onward else self._coding.nothing)
            if way.positions.satisfiable():
                left.append(way)
        step = _Step(fork, left, self.guard, self.guard, stumped)
        if not left:
            self._close(step)
            self._advance(ended=False)
            raise _Abandoned
        if len(left) > 1 and fork.cell != PICK:
            self._forked(fork.cell, len(left) - 1)
        self._steps.append(step)
        self._take(step)
        self.depth += 1
        return left[-1].name

    def _take(self, step: _Step) -> None:
        if step.fork.cell != PICK:
            step.after = step.before & self._coding.among(step.fork.cell, step.left[-1].name)

    def _advance(self, ended: bool = True) -> None:
        """Line up the next way."""
        steps = self._steps
        if self.depth != len(steps):
            raise NondeterministicPhaseError
        if ended and steps:
            steps[-1].fork.ways[steps[-1].left[-1].name] = None
        elif ended:
            self._tree.root = Fork(PICK, self._coding.anything)
        while steps:
            steps[-1].left.pop()
            if steps[-1].left:
                self._take(steps[-1])
                break
            self._close(steps.pop())
        self._shared = len(steps)

    def _close(self, step: _Step) -> None:
        fork, coding = step.fork, self._coding
        below = {way: onward.done if onward else coding.anything for way, onward in fork.ways.items()}
        if fork.cell != PICK:
            fork.done = coding.union(coding.among(fork.cell, way) & done for way, done in below.items())
        else:
            fork.done = coding.intersection(below.values())
            if step.stumped:
                step.stumped((fork.legal or coding.nothing).imp_strict(step.before & fork.done))
