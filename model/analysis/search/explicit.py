"""The explicit search: every position between phases, breadth first, so that a witness has the fewest phases."""

from array import array
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from rulewright.common.progress import Progress, quietly
from rulewright.model.analysis.conservation.inventory import Inventory, Movements
from rulewright.model.analysis.search.bfs import BreadthFirst
from rulewright.model.analysis.search.graph import Graph, Mask
from rulewright.model.analysis.search.graph_builder import UNDEFINED, GraphBuilder
from rulewright.model.analysis.search.positions import Positions
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Ending, Go, Next
from rulewright.model.authoring.tape import CHANCE, Answer
from rulewright.model.runtime.executor import Position, branches, check_invariants, nondeterministic, read_only_tape
from rulewright.model.runtime.machine import Transitions
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.solver import Solution

# A position's number, and some answers from there.
Route = tuple[int, tuple[Answer, ...]]


class Loop(NamedTuple):
    """The answers that lead to a position, and those that come back to it."""

    lead_in: list[Answer]
    lap: list[Answer]


class ExplicitSearch:
    """Every position that can be reached from `start`, or the first `most` or so. They are numbered as found.

    With an `inventory` it counts the components. With `by_policy` it tries only the choices that the policy makes,
    and with a `solution` only the best ones.
    """

    def __init__(
        self,
        model: Model,
        start: Position,
        most: int,
        progress: Progress = quietly,
        *,
        inventory: Inventory | None = None,
        by_policy: bool = False,
        solution: Solution | None = None,
    ) -> None:
        self._builder = GraphBuilder(model, by_policy, solution)
        self.model, self.prompts, self.fired = model, self._builder.prompts, self._builder.tape.fired
        self.positions = Positions(model)
        # The positions at which the game is over, by outcome.
        self.endings: dict[str, array[int]] = {}
        # For each property that fails, the first gap and the route to it.
        self.gaps: dict[str, tuple[Gap, Route]] = {}
        self.movements: Movements[Route] = Movements()
        self._inventory = inventory if inventory and inventory.things else None
        self._bfs = BreadthFirst(self.positions)
        self._transitions = Transitions(model)
        self._onlooker = read_only_tape(model)
        self._here = start
        # The last transition from here that passed the check. The next branch often takes the same one.
        self._last_checked: Next | None = None
        self._add(start.next, self.positions.pack(*start))
        self.extend(most, progress)

    @property
    def waiting(self) -> int:
        """How many positions have been found and not yet expanded."""
        return len(self.positions) - self._bfs.expanded

    def extend(self, most: int, progress: Progress = quietly) -> None:
        vars(self).pop("graph", None)
        for here in self._bfs:
            if len(self.positions) > most:
                break
            if self._bfs.expanded % 2_000 == 0:
                progress("Searching positions", len(self.positions), most)
            self._here, self._last_checked = here, None
            self._builder.expand(*here, self._arrive)
        self.model.external_state.check()

    @property
    def complete(self) -> bool:
        return self._bfs.expanded == len(self.positions)

    @property
    def depth(self) -> int:
        """Every way of playing this many phases has been tried."""
        return len(self._bfs.path_to(min(self._bfs.expanded, len(self.positions) - 1))) - 1

    @cached_property
    def graph(self) -> Graph:
        return self._builder.graph(len(self.positions))

    def stuck(self) -> int | None:
        """The first position from which no ending can be reached."""
        return self._first(self.graph.cannot_reach(self.graph.terminal))

    def hopeless(self) -> int | None:
        """The first position at which a turn begins, though only losses can be reached from it."""
        if "loss" not in self.endings:
            return None
        graph, exits = self.graph, self.graph.terminal
        doomed = graph.cannot_reach(exits & ~graph.mask(self.endings["loss"])) & ~graph.cannot_reach(exits) & ~exits
        return self._first(doomed & (graph.mask([0]) | graph.mask(graph.targets[graph.passes])))

    def stalling(self) -> Loop | None:
        """A loop among positions in which players can stay for ever, though they need not."""
        graph = self.graph
        exits = graph.terminal | graph.cannot_reach(graph.terminal)
        if not (anyhow := graph.can_avoid(exits)).any():
            return None
        # A loop with no chance in it is preferred, as the clearer witness.
        at_will = graph.can_avoid(exits | (~graph.choices & (graph.degrees > 1)))
        loop = [node for node in graph.loop(at_will if at_will.any() else anyhow) if node < len(self.positions)]
        first = loop.index(min(loop))
        lap = [self.positions[number] for number in (*loop[first:], *loop[: first + 1])]
        return Loop(self.answers_to(loop[first]), self._along(lap, avoid_chance=True))

    def answers_to(self, number: int) -> list[Answer]:
        return self._along(self._bfs.path_to(number))

    def _along(self, path: Iterable[Position], avoid_chance: bool = False) -> list[Answer]:
        """Only parents are stored, so each step's answers are found again."""
        answers: list[Answer] = []
        for here, there in pairwise(path):
            assert isinstance(here.next, Go)
            if not (ways := [branch.answers for branch in branches(self.model, here) if branch.result == there]):
                raise nondeterministic(self.model, here.next)
            best = min(ways, key=lambda way: (avoid_chance and any(each.actor == CHANCE for each in way), len(way)))
            answers += best
        return answers

    def _arrive(self, result: Next | Gap) -> int:
        """The node at which a branch of the phase ends. The model's cells are as that branch left them."""
        cells, here = self.model.cells, self._here
        try:
            if isinstance(result, Gap):
                raise result
            if result is not self._last_checked:
                assert isinstance(here.next, Go)
                self._transitions.check(here.next, result)
                self._last_checked = result
            if self._inventory:
                for miscount in self._inventory.record(here, result, cells, self.movements):
                    self.movements.miscounts.setdefault(miscount, (self._bfs.expanded, self._builder.answers()))
            packed = self.positions.pack(result, cells)
            if (number := self.positions.find(packed)) is not None:
                return number
            check_invariants(self.model, self._onlooker)
        except Gap as gap:
            if gap.violates not in self.gaps:
                self.gaps[gap.violates] = gap, (self._bfs.expanded, self._builder.answers())
            return UNDEFINED
        return self._add(result, packed)

    def _add(self, following: Next, packed: bytes) -> int:
        number = self.positions.add(packed)
        if isinstance(following, Ending):
            self.endings.setdefault(following.outcome, array("i")).append(number)
        return number

    def _first(self, nodes: Mask) -> int | None:
        positions = nodes[: len(self.positions)]
        return int(positions.argmax()) if positions.any() else None
