"""Path exploration: runs some code once for each path that a set of positions can take through it.

The code reads cells through `PathExplorer.read` and gets answers from `PathExplorer.pick`. Each is a fork in an
execution tree, and the code is rerun from its start for each path. Only paths that are feasible for some position in
the set are run. The tree is kept, and grows when later positions take new paths.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.model.analysis.symbolic.encoding import Encoding, Mask, Set
from rulewright.model.authoring.errors import NondeterministicPhaseError

PICK = -1
CellSet = frozenset[int]
# For a choice: called with the positions in which no candidate is legal.
NoOption = Callable[[Set], None]


class _Backtrack(BaseException):
    """Ends a run from which no unexplored path leads on. The next path has been selected already."""


@dataclass(slots=True)
class Fork:
    """A read of a cell, whose edges are labelled with masks of its values, or a pick, whose edges are numbered."""

    cell: int
    # The positions for which every path below this fork has been run.
    explored: Set
    # None where a run ended.
    children: dict[int, "Fork | None"] = field(default_factory=dict)
    # For a choice: the positions in which some candidate was legal.
    legal: Set | None = None


@dataclass
class ExecutionTree:
    # The cells read so far, by the path's first answer, or None before any. All trees of a phase share it.
    reads: dict[int | None, CellSet] = field(default_factory=dict)
    root: Fork | None = None

    @property
    def cells(self) -> CellSet:
        return frozenset().union(*self.reads.values())

    def explored(self, encoding: Encoding) -> Set:
        return self.root.explored if self.root else encoding.false


class _Edge(NamedTuple):
    """An edge that is still to be run, with the positions that take it, projected on to `cells`."""

    label: int
    positions: Set
    cells: CellSet
    first_answer: int | None


@dataclass(slots=True)
class _PathNode:
    """A fork on the current path, which takes the last of the `pending` edges."""

    fork: Fork
    pending: list[_Edge]
    # The path condition before the fork, and after it.
    before: Set
    after: Set
    no_option: NoOption | None = None


class PathExplorer:
    """`forked` is called with each cell whose read adds paths, and with how many it adds."""

    def __init__(self, encoding: Encoding, forked: Callable[[int, int], None]) -> None:
        self._encoding, self._forked = encoding, forked
        self._tree, self._positions = ExecutionTree(), encoding.false
        self._projections: dict[CellSet, Set] = {}
        self._path: list[_PathNode] = []
        # How many forks this run has passed, and how many it shares with the previous run.
        self.depth = self._shared = 0

    def explore(self, tree: ExecutionTree, positions: Set, run: Callable[[], None]) -> None:
        """Calls `run` for each path of these positions that the tree lacks. There must be at least one."""
        self._tree, self._positions, self._projections, self._path, self._shared = tree, positions, {}, [], 0
        while True:
            self.depth = 0
            try:
                run()
                self._advance()
            except _Backtrack:
                pass
            if not self._path:
                self._positions, self._projections = self._encoding.false, {}
                return

    @property
    def condition(self) -> Set:
        """The path condition: every position that agrees with what this run has read so far."""
        return self._path[self.depth - 1].after if self.depth else self._encoding.true

    @property
    def replaying(self) -> bool:
        """Whether this run is still on the prefix that it shares with the previous one."""
        return self.depth < self._shared

    def read(self, cell: int, mask: Mask, split: Callable[[Mask], Iterable[Mask]] | None) -> Mask:
        """Narrows a cell's possible values: to a single one, or to one of the classes that `split` makes."""
        if self.depth < len(self._path):
            return self._replay(cell)
        fork, (_, positions, cells, first) = self._fork_here(cell)
        encoding, reads = self._encoding, self._tree.reads
        if cell not in cells:
            cells = reads[first] = reads.get(first, cells).union(cells, [cell])
            positions = self._project(cells) & self.condition
        parts = list(split(mask)) if split else [1 << number for number in encoding.values_in(cell, positions)]
        shares = (positions if len(parts) == 1 else positions & encoding.among(cell, part) for part in parts)
        return self._enter(fork, [_Edge(part, share, cells, first) for part, share in zip(parts, shares, strict=True)])

    def pick(self, count: int, no_option: NoOption | None = None) -> int:
        if self.depth < len(self._path):
            return self._replay(PICK)
        fork, (_, positions, cells, first) = self._fork_here(PICK)
        edges = [_Edge(option, positions, cells, option if first is None else first) for option in range(count)]
        return self._enter(fork, edges, no_option)

    def accept(self, depth: int) -> None:
        """The candidate that was picked at this depth is legal."""
        if not self.replaying:
            fork = self._path[depth].fork
            fork.legal = self.condition | (fork.legal or self._encoding.false)

    def refuse(self, depth: int) -> None:
        """It is illegal. Backtracks to the next path from that depth, without rerunning the phase up to there."""
        self._advance()
        if len(self._path) <= depth:
            raise _Backtrack
        self.depth = depth

    def _project(self, cells: CellSet) -> Set:
        """Projected on to the cells that a path reads, the set is small enough to split at every fork."""
        if cells not in self._projections:
            wider = self._positions if cells == self._tree.cells else self._project(self._tree.cells)
            self._projections[cells] = self._encoding.project(wider, cells)
        return self._projections[cells]

    def _replay(self, cell: int) -> int:
        node = self._path[self.depth]
        if node.fork.cell != cell:
            raise NondeterministicPhaseError
        self.depth += 1
        return node.pending[-1].label

    def _fork_here(self, cell: int) -> tuple[Fork, _Edge]:
        if self._path:
            children, edge = self._path[-1].fork.children, self._path[-1].pending[-1]
            fork = children[edge.label] = children.get(edge.label) or Fork(cell, self._encoding.false)
        else:
            fork = self._tree.root = self._tree.root or Fork(cell, self._encoding.false)
            edge = _Edge(0, self._encoding.true, frozenset(), None)
        if fork.cell != cell:
            raise NondeterministicPhaseError
        return fork, edge

    def _enter(self, fork: Fork, edges: list[_Edge], no_option: NoOption | None = None) -> int:
        pending, empty = [], self._encoding.false
        for edge in reversed(edges):
            if edge.label in fork.children:
                child = fork.children[edge.label]
                edge = edge._replace(positions=child.explored.imp_strict(edge.positions) if child else empty)
            if edge.positions.satisfiable():
                pending.append(edge)
        node = _PathNode(fork, pending, self.condition, self.condition, no_option)
        if not pending:
            self._close(node)
            self._advance(ended=False)
            raise _Backtrack
        if len(pending) > 1 and fork.cell != PICK:
            self._forked(fork.cell, len(pending) - 1)
        self._path.append(node)
        self._constrain(node)
        self.depth += 1
        return pending[-1].label

    def _constrain(self, node: _PathNode) -> None:
        if node.fork.cell != PICK:
            node.after = node.before & self._encoding.among(node.fork.cell, node.pending[-1].label)

    def _advance(self, ended: bool = True) -> None:
        """Selects the next path, in depth-first order."""
        path = self._path
        if self.depth != len(path):
            raise NondeterministicPhaseError
        if ended and path:
            path[-1].fork.children[path[-1].pending[-1].label] = None
        elif ended:
            self._tree.root = Fork(PICK, self._encoding.true)
        while path:
            path[-1].pending.pop()
            if path[-1].pending:
                self._constrain(path[-1])
                break
            self._close(path.pop())
        self._shared = len(path)

    def _close(self, node: _PathNode) -> None:
        fork, encoding = node.fork, self._encoding
        below = {label: child.explored if child else encoding.true for label, child in fork.children.items()}
        if fork.cell != PICK:
            fork.explored = encoding.union(encoding.among(fork.cell, mask) & each for mask, each in below.items())
        else:
            fork.explored = encoding.intersection(below.values())
            if node.no_option:
                node.no_option((fork.legal or encoding.false).imp_strict(node.before & fork.explored))
