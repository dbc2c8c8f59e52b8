"""Caches the runs of a phase, by the values of the cells that it reads and the answers that it gets.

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

# Recording a run costs more than the run, so a phase gets one recording for each hit, and one for this many misses.
RUNS_PER_RECORDING = 16
# With this many nodes, the cache is emptied. A search has usually moved on from the oldest.
MOST_NODES = 40_000
NO_CELL = -1


class _Effect(NamedTuple):
    following: Next
    written: tuple[tuple[int, Any], ...]
    log: tuple[str, ...]


@dataclass(slots=True)
class _Node:
    """A read of a cell, with a child for each value; or a prompt, with one for each answer."""

    cell: int
    prompt: Prompt | None
    children: dict[Any, "_Node | _Effect"] = field(default_factory=dict)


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


class PhaseCache:
    """For one tape, which keeps no events and whose answers do not depend on the table."""

    def __init__(self, model: Model, tape: Tape) -> None:
        self._model, self._tape = model, tape
        self._trees: dict[Go, _Node | _Effect] = {}
        self._effects: dict[_Effect, _Effect] = {}
        self._nodes = 0
        self._credit: dict[str, int] = defaultdict(int)
        self._recorder = _Recorder(model.cells)
        self._recording_model: Model | None = None
        self._enabled = True

    def run(self, go: Go) -> Next:
        """As `run_phase` would."""
        model, tape = self._model, self._tape
        cells, node = model.cells, self._trees.get(go)
        tape.answered = 0
        while type(node) is _Node:
            if node.prompt is None:
                node = node.children.get(cells[node.cell])
            else:
                tape.answered += 1
                node = node.children.get(tape.decide(node.prompt))
        if type(node) is _Effect:
            following, written, log = node
            for cell, value in written:
                cells[cell] = value
            tape.log[:] = log
            self._credit[go.phase] += RUNS_PER_RECORDING
            return following
        if self._enabled and self._credit[go.phase] >= RUNS_PER_RECORDING:
            self._credit[go.phase] -= RUNS_PER_RECORDING
            return self._add(go)
        self._credit[go.phase] += 1
        return run_phase(model, go, tape)

    def _add(self, go: Go) -> Next:
        model, before = self._model, tuple(self._model.cells)
        try:
            effect = self._record(go)
        except Mistake:
            # Recording may be the cause. If the game is, the plain run raises the Mistake again.
            self._enabled = False
            model.set_cells(before)
            return run_phase(model, go, self._tape)
        if self._nodes > MOST_NODES:
            self._trees, self._effects, self._nodes = {}, {}, 0
        children: dict[Any, _Node | _Effect] = self._trees
        key: object = go
        for cell, prompt, value in self._recorder.path:
            if (node := children.get(key)) is None:
                node = children[key] = _Node(cell, prompt)
                self._nodes += 1
            if not isinstance(node, _Node) or node.cell != cell:
                raise nondeterministic(model, go)
            children, key = node.children, value
        if key in children:
            raise nondeterministic(model, go)
        children[key] = self._effects.setdefault(effect, effect)
        return effect.following

    def _record(self, go: Go) -> _Effect:
        """The model's own cells are empty meanwhile, so that a read through a cached part of its table fails."""
        model, tape, recorder, decide = self._model, self._tape, self._recorder, self._tape.decide
        if self._recording_model is None:
            self._recording_model = copy.copy(model)
            layout = Layout(
                recorder, model.game.players, model.game.teams, peeked=model.layout.peeked, log=model.layout.log
            )
            self._recording_model.table = model.game.state(layout)
            model.external_state.watch(self._recording_model.table)

        def noted(prompt: Prompt) -> str:
            recorder.path.append((NO_CELL, prompt, name := decide(prompt)))
            return name

        recorder.begin(model.cells.copy())
        model.set_cells(())
        tape.decide = noted
        try:
            following = run_phase(self._recording_model, go, tape)
        finally:
            model.set_cells(recorder.cells)
            recorder.cells, tape.decide = model.cells, decide
        return _Effect(following, tuple(recorder.written.items()), tuple(tape.log))
