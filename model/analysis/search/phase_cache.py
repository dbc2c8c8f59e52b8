"""Spares running a phase that has been run before on the same values of the cells that it reads.

What a run read and was answered, in order, is a path in a tree. At the end of the path is what it did.
"""

import copy
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulewright.common.errors import Mistake
from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.state import Layout
from rulewright.model.authoring.tape import Prompt, Tape
from rulewright.model.runtime.executor import nondeterministic, run_phase
from rulewright.model.runtime.model import Model

# Learning from a run costs more than the run, so a phase earns it: by one run spared, or by this many made.
RUNS_A_LESSON = 16
# With this many forks, all are forgotten. A search has usually moved on from the oldest.
MOST_FORKS = 40_000
ASKS = -1


class _Deed(NamedTuple):
    following: Next
    written: tuple[tuple[int, Any], ...]
    log: tuple[str, ...]


@dataclass(slots=True)
class _Fork:
    """A read of a cell, with a way on for each value; or a prompt, with one for each answer."""

    cell: int
    prompt: Prompt | None
    ways: dict[Any, "_Fork | _Deed"] = field(default_factory=dict)


class _Recorder:
    """Stands in for a table's cells, and notes what a run finds there and leaves there."""

    def __init__(self, cells: list[Any]) -> None:
        self.begin(cells)

    def begin(self, cells: list[Any]) -> None:
        self.cells = cells
        self.path: list[tuple[int, Prompt | None, Any]] = []
        self.known: set[int] = set()
        self.written: dict[int, Any] = {}

    def __getitem__(self, index: int) -> Any:
        if index not in self.known:
            self.known.add(index)
            self.path.append((index, None, self.cells[index]))
        return self.cells[index]

    def __setitem__(self, index: int, value: Any) -> None:
        self.known.add(index)
        self.cells[index] = self.written[index] = value


class Memo:
    """For one tape, which nobody listens to and whose answers do not hang on the table."""

    def __init__(self, model: Model, tape: Tape) -> None:
        self._model, self._tape = model, tape
        self._trees: dict[Go, _Fork | _Deed] = {}
        self._deeds: dict[_Deed, _Deed] = {}
        self._forks = 0
        self._credit: dict[str, int] = defaultdict(int)
        self._recorder = _Recorder(model.cells)
        self._twin: Model | None = None
        self._learning = True

    def run(self, go: Go) -> Next:
        """As `run_phase` would."""
        model, tape = self._model, self._tape
        cells, node = model.cells, self._trees.get(go)
        tape.answered = 0
        while type(node) is _Fork:
            if node.prompt is None:
                node = node.ways.get(cells[node.cell])
            else:
                tape.answered += 1
                node = node.ways.get(tape.decide(node.prompt))
        if type(node) is _Deed:
            following, written, log = node
            for cell, value in written:
                cells[cell] = value
            tape.log[:] = log
            self._credit[go.phase] += RUNS_A_LESSON
            return following
        if self._learning and self._credit[go.phase] >= RUNS_A_LESSON:
            self._credit[go.phase] -= RUNS_A_LESSON
            return self._learn(go)
        self._credit[go.phase] += 1
        return run_phase(model, go, tape)

    def _learn(self, go: Go) -> Next:
        model, before = self._model, tuple(self._model.cells)
        try:
            deed = self._record(go)
        except Mistake:
            # If the game is at fault, it fails again.
            self._learning = False
            model.set_cells(before)
            return run_phase(model, go, self._tape)
        if self._forks > MOST_FORKS:
            self._trees, self._deeds, self._forks = {}, {}, 0
        ways: dict[Any, _Fork | _Deed] = self._trees
        way: object = go
        for cell, prompt, value in self._recorder.path:
            if (fork := ways.get(way)) is None:
                fork = ways[way] = _Fork(cell, prompt)
                self._forks += 1
            if not isinstance(fork, _Fork) or fork.cell != cell:
                raise nondeterministic(model, go)
            ways, way = fork.ways, value
        if way in ways:
            raise nondeterministic(model, go)
        ways[way] = self._deeds.setdefault(deed, deed)
        return deed.following

    def _record(self, go: Go) -> _Deed:
        """The model's own cells are empty meanwhile, so a part of its table that a game has cached cannot go unseen."""
        model, tape, recorder, decide = self._model, self._tape, self._recorder, self._tape.decide
        if self._twin is None:
            self._twin = copy.copy(model)
            layout = Layout(recorder, model.game.players, peeked=model.layout.peeked, log=model.layout.log)
            self._twin.table = model.game.state(layout)
            model.external_state.watch(self._twin.table)

        def noted(prompt: Prompt) -> str:
            recorder.path.append((ASKS, prompt, name := decide(prompt)))
            return name

        recorder.begin(model.cells.copy())
        model.set_cells(())
        tape.decide = noted
        try:
            following = run_phase(self._twin, go, tape)
        finally:
            model.set_cells(recorder.cells)
            recorder.cells, tape.decide = model.cells, decide
        return _Deed(following, tuple(recorder.written.items()), tuple(tape.log))
