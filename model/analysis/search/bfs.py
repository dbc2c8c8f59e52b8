"""Breadth-first search over the positions between phases. What it finds first is the fewest phases from the start."""

from array import array
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from rulewright.common.progress import Progress, quietly
from rulewright.model.analysis.odds.decision_graph import UNDEFINED, Unfolder
from rulewright.model.analysis.odds.graph import Graph, Mask
from rulewright.model.analysis.search.positions import Positions
from rulewright.model.analysis.verify.conservation import Ledger, Stock
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Ending, Go, Next
from rulewright.model.authoring.tape import CHANCE, Answer
from rulewright.model.runtime.executor import Position, branches, check_invariants, nondeterministic, onlookers_tape
from rulewright.model.runtime.machine import Transitions
from rulewright.model.runtime.model import Model

# A position's number, and some answers from there.
Way = tuple[int, tuple[Answer, ...]]


class Loop(NamedTuple):
    """The answers that lead to a position, and those that come back to it."""

    lead_in: list[Answer]
    lap: list[Answer]


class Search:
    """Every position that can be reached from `start`, or the first `most` or so. They are numbered as found.

    With a `stock` it keeps count of the components. With `by_policy` it tries only the choices that the policy makes.
    """

    def __init__(
        self,
        model: Model,
        start: Position,
        most: int,
        progress: Progress = quietly,
        *,
        stock: Stock | None = None,
        by_policy: bool = False,
    ) -> None:
        self._unfolder = Unfolder(model, by_policy)
        self.model, self.prompts, self.fired = model, self._unfolder.prompts, self._unfolder.tape.fired
        self.positions = Positions(model)
        # The positions at which the game is over, by outcome.
        self.endings: dict[str, array[int]] = {}
        # For each property that fails, the first gap and the way to it.
        self.gaps: dict[str, tuple[Gap, Way]] = {}
        self.ledger: Ledger[Way] = Ledger()
        self.expanded = 0
        self._stock = stock if stock and stock.things else None
        self._parents = array("i")
        self._transitions = Transitions(model)
        self._onlooker = onlookers_tape(model)
        self._here = start
        # Where the latest way from here went, if the turn machine allows it. The next often goes there too.
        self._passed: Next | None = None
        self._add(start.next, self.positions.pack(*start), parent=-1)
        self.extend(most, progress)

    def extend(self, most: int, progress: Progress = quietly) -> None:
        vars(self).pop("graph", None)
        while self.expanded < len(self._parents) <= most:
            if self.expanded % 2_000 == 0:
                progress("Searching positions", len(self.positions), most)
            self._here, self._passed = self.positions[self.expanded], None
            self._unfolder.unfold(*self._here, self._arrive)
            self.expanded += 1
        self.model.external_state.check()

    @property
    def complete(self) -> bool:
        return self.expanded == len(self.positions)

    @property
    def depth(self) -> int:
        """Every way of playing this many phases has been tried."""
        return len(self._line(min(self.expanded, len(self.positions) - 1))) - 1

    @cached_property
    def graph(self) -> Graph:
        return self._unfolder.graph(len(self.positions))

    def stuck(self) -> int | None:
        """The first position from which no ending can be reached."""
        return self._first(self.graph.cut_off(self._exits()))

    def hopeless(self) -> int | None:
        """The first position at which a turn begins, though only losses can be reached from it."""
        if "loss" not in self.endings:
            return None
        graph, exits = self.graph, self._exits()
        doomed = graph.cut_off(exits & ~graph.mask(self.endings["loss"])) & ~graph.cut_off(exits) & ~exits
        return self._first(doomed & (graph.mask([0]) | graph.mask(graph.targets[graph.passes])))

    def stalling(self) -> Loop | None:
        """A loop among positions in which players can stay for ever, though they need not."""
        graph, exits = self.graph, self._exits()
        exits |= graph.cut_off(exits)
        if not (anyhow := graph.avoiding(exits)).any():
            return None
        # A loop with no luck in it is the plainer fault.
        at_will = graph.avoiding(exits | (~graph.choices & (graph.degrees > 1)))
        loop = [node for node in graph.loop(at_will if at_will.any() else anyhow) if node < len(self.positions)]
        first = loop.index(min(loop))
        return Loop(self.answers_to(loop[first]), self._along([*loop[first:], *loop[: first + 1]], shun_luck=True))

    def answers_to(self, number: int) -> list[Answer]:
        return self._along(self._line(number))

    def _along(self, line: Iterable[int], shun_luck: bool = False) -> list[Answer]:
        """Only parents are stored, so each step's answers are found again."""
        answers: list[Answer] = []
        for here, there in pairwise(self.positions[number] for number in line):
            assert isinstance(here.next, Go)
            if not (ways := [branch.answers for branch in branches(self.model, here) if branch.result == there]):
                raise nondeterministic(self.model, here.next)
            best = min(ways, key=lambda way: (shun_luck and any(each.actor == CHANCE for each in way), len(way)))
            answers += best
        return answers

    def _arrive(self, result: Next | Gap) -> int:
        """The node at which a way through the phase ends. The table is as that left it."""
        cells, here = self.model.cells, self._here
        try:
            if isinstance(result, Gap):
                raise result
            if result is not self._passed:
                assert isinstance(here.next, Go)
                self._transitions.check(here.next, result)
                self._passed = result
            if self._stock:
                for slip in self._stock.note(here, result, cells, self.ledger):
                    self.ledger.slips.setdefault(slip, (self.expanded, self._unfolder.answers()))
            packed = self.positions.pack(result, cells)
            if (number := self.positions.find(packed)) is not None:
                return number
            check_invariants(self.model, self._onlooker)
        except Gap as gap:
            if gap.violates not in self.gaps:
                self.gaps[gap.violates] = gap, (self.expanded, self._unfolder.answers())
            return UNDEFINED
        return self._add(result, packed, parent=self.expanded)

    def _add(self, following: Next, packed: bytes, parent: int) -> int:
        number = self.positions.add(packed)
        self._parents.append(parent)
        if isinstance(following, Ending):
            self.endings.setdefault(following.outcome, array("i")).append(number)
        return number

    def _line(self, number: int) -> list[int]:
        line = []
        while number >= 0:
            line.append(number)
            number = self._parents[number]
        return line[::-1]

    def _exits(self) -> Mask:
        """The endings, with the gaps and whatever was not expanded, since anything might follow those."""
        exits: Mask = self.graph.degrees == 0
        return exits

    def _first(self, nodes: Mask) -> int | None:
        positions = nodes[: len(self.positions)]
        return int(positions.argmax()) if positions.any() else None
