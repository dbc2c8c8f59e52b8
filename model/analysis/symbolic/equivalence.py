"""Equivalence of two readings: runs both in lockstep wherever their question comes up, until they rejoin."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from rulewright.model.analysis.budget import Stopped
from rulewright.model.analysis.compare.disclosures import can_conceal, first_disclosure
from rulewright.model.analysis.compare.equivalence import Equivalence
from rulewright.model.analysis.compare.observation import Summary, observe, summaries
from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.learning.branching import ExecutionTree
from rulewright.model.analysis.symbolic.learning.recording import PathState
from rulewright.model.analysis.symbolic.learning.runner import SymbolicRunner
from rulewright.model.analysis.symbolic.reachability import StateSpace
from rulewright.model.analysis.symbolic.witness import path_to
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Ending, Go, Next
from rulewright.model.authoring.tape import Answer, Event, Prompt
from rulewright.model.runtime.executor import new_tape, run_phase
from rulewright.model.runtime.model import Model

# Two readings may take different phases and still look the same at the table, for at most this many.
MOST_PHASES_APART = 12
# At most this many games in which the narration differs are checked for a disclosed secret.
MOST_SUSPECTS = 8


class _Diverged(BaseException):
    def __init__(self, condition: Set, answers: list[Answer]) -> None:
        self.condition, self.answers = condition, answers


class _SideState(NamedTuple):
    """The state of one side between two phases. `next` is None at a gap in the rules."""

    answered: int
    next: Next | None
    table: PathState
    # Its narration so far, each part with the number of answers before it. Empty in a game with no secrets.
    summaries: frozenset[tuple[int, Summary]] = frozenset()


def compare_symbolically(space: StateSpace, question: str, reading: str) -> Equivalence:
    """The space must have been explored. The answers that show a divergence may not be the fewest."""
    encoding, states = space.encoding, space.encoding.count(space.reached)
    if space.invariants.violations:
        raise Stopped("An invariant fails.")
    asking = space.reached & space.learner.where("asks", question)
    sides = space.runner.model, space.runner.model.reading({question: reading})
    suspects: list[tuple[Set, list[Answer]]] = []
    for go in encoding.nexts_in(asking):
        assert isinstance(go, Go)
        positions, lockstep = asking & encoding.at(go), _Lockstep(space.runner, sides, go)
        try:
            space.runner.explore(("phase", go.phase), ExecutionTree(), positions, lockstep)
        except _Diverged as diverged:
            return Equivalence(states, False, True, _game(space, positions & diverged.condition, diverged.answers))
        suspects += [(positions & condition, answers) for condition, answers in lockstep.suspects]
    # The symbolic model cannot play a concrete game, so these are checked on the ordinary one.
    concrete = space.model, space.model.reading({question: reading})
    for suspect in suspects[:MOST_SUSPECTS]:
        if (given := first_disclosure(*concrete, game := _game(space, *suspect))) is not None:
            return Equivalence(states, False, True, game[:given])
    return Equivalence(states, True, asking.satisfiable(), settled=not suspects)


def _game(space: StateSpace, positions: Set, answers: list[Answer]) -> list[Answer]:
    found = path_to(space, positions)
    assert found
    return [*found[0], *answers]


class _Lockstep:
    """Whichever side reaches a prompt first picks the answer, and the other must then be asked the same."""

    def __init__(self, runner: SymbolicRunner, sides: tuple[Model, Model], go: Go) -> None:
        self._runner, self._sides, self._go = runner, sides, go
        self._answers: list[Answer] = []
        # The observation before each answer, and at the end.
        self._seen: list[tuple[object, PathState]] = []
        self._has_secrets = can_conceal(sides[0])
        # Path conditions and answers after which the two sides' narration differs.
        self.suspects: list[tuple[Set, list[Answer]]] = []

    def __call__(self) -> None:
        self._answers, self._seen = [], []
        traces = [[_SideState(0, self._go, self._runner.recorder.state)] for _ in self._sides]
        for _ in range(2 * MOST_PHASES_APART):
            running = [side for side, trace in enumerate(traces) if isinstance(trace[-1].next, Go)]
            if not running:
                return self._rejoin(traces[0][-1], traces[1][-1])
            side = min(running, key=lambda side: (len(traces[side]) > 1, traces[side][-1].answered, len(traces[side])))
            traces[side].append(here := self._run_phase(self._sides[side], traces[side][-1]))
            for there in traces[1 - side][1:]:
                if here[:2] == there[:2] and self._same(here.table, there.table):
                    return self._rejoin(here, there)
        raise Stopped("The readings keep to different phases.")

    def _rejoin(self, here: _SideState, there: _SideState) -> None:
        if here.summaries != there.summaries and len(self.suspects) < MOST_SUSPECTS:
            self.suspects.append((self._runner.paths.condition, self._answers))

    def _run_phase(self, model: Model, point: _SideState) -> _SideState:
        recorder, answered = self._runner.recorder, point.answered
        events: list[Event] = []
        narration = set(point.summaries)

        def collect() -> None:
            narration.update((answered, each) for each in summaries(events, model.game.players))
            events.clear()

        def decide(prompt: Prompt) -> str:
            nonlocal answered
            collect()
            self._observe(answered, observe(model, prompt))
            if answered == len(self._answers):
                name = prompt.options[self._runner.paths.pick(len(prompt.options))]
                self._answers.append(Answer(prompt.id, prompt.actor, name))
            answered += 1
            return self._answers[answered - 1].name

        assert isinstance(point.next, Go)
        # The path condition is shared by both sides.
        recorder.state = point.table.copy()._replace(masks=recorder.state.masks)
        following: Next | None = None
        try:
            following = run_phase(model, point.next, new_tape(model, decide, events if self._has_secrets else None))
        except Gap as gap:
            self._observe(answered, gap.kind)
        if isinstance(following, Ending):
            self._observe(answered, following)
        collect()
        return _SideState(answered, following, recorder.state, frozenset(narration))

    def _observe(self, answered: int, seen: object) -> None:
        table = self._runner.recorder.state.copy()
        if answered == len(self._seen):
            self._seen.append((seen, table))
        elif self._seen[answered][0] != seen or not self._same(self._seen[answered][1], table):
            raise _Diverged(self._runner.paths.condition, self._answers[:answered])

    def _same(self, one: PathState, other: PathState) -> bool:
        """Reads a cell only if the two sides have updated it differently, since each read forks the path."""

        def update(table: PathState, cell: int) -> tuple[bool, Any]:
            return (True, table.written[cell]) if cell in table.written else (False, table.added.get(cell, 0))

        def value(cell: int, is_set: bool, to: Any) -> Hashable:
            return to if is_set else self._runner.recorder.narrow(cell, to, None)  # type: ignore[no-any-return]

        for cell in sorted({*one.written, *one.added, *other.written, *other.added}):
            mine, theirs = update(one, cell), update(other, cell)
            if mine != theirs and value(cell, *mine) != value(cell, *theirs):
                return False
        return True
