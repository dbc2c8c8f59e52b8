"""Plays two readings side by side from every position in which their question comes up, until they meet again."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from rulewright.model.analysis.budget import Stopped
from rulewright.model.analysis.compare.disclosures import can_conceal, first_disclosure
from rulewright.model.analysis.compare.equivalence import Equivalence
from rulewright.model.analysis.compare.narration import Summary, summaries
from rulewright.model.analysis.compare.observation import observe
from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.learning.branching import Tree
from rulewright.model.analysis.symbolic.learning.recording import Notes
from rulewright.model.analysis.symbolic.learning.runner import Workbench
from rulewright.model.analysis.symbolic.reachability import Space
from rulewright.model.analysis.symbolic.witness import way_to
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Ending, Go, Next
from rulewright.model.authoring.tape import Answer, Event, Prompt
from rulewright.model.runtime.executor import new_tape, run_phase
from rulewright.model.runtime.model import Model

# Readings may go by different phases and still look the same at the table, but not for longer than this.
MOST_PHASES_APART = 12
# So many games in which the narration differs are examined for a secret.
MOST_SUSPECTS = 8


class _Parted(BaseException):
    def __init__(self, guard: Set, answers: list[Answer]) -> None:
        self.guard, self.answers = guard, answers


class _Point(NamedTuple):
    """Where one side is between two phases. With no `next`, the rules have given out."""

    answered: int
    next: Next | None
    table: Notes
    # What it has told so far, each part with the number of answers before it. Only where there can be secrets.
    summaries: frozenset[tuple[int, Summary]] = frozenset()


def compare_in(space: Space, question: str, reading: str) -> Equivalence:
    """For a space that has been explored. The answers of a parting are not the fewest."""
    coding, states = space.coding, space.coding.count(space.reached)
    if space.sieve.broken:
        raise Stopped("An invariant fails.")
    asking = space.reached & space.learner.where("asks", question)
    sides = space.bench.model, space.bench.model.reading({question: reading})
    suspects: list[tuple[Set, list[Answer]]] = []
    for go in coding.nexts_in(asking):
        assert isinstance(go, Go)
        positions, pair = asking & coding.at(go), _Pair(space.bench, sides, go)
        try:
            space.bench.learn(("phase", go.phase), Tree(), positions, pair)
        except _Parted as parted:
            return Equivalence(states, False, True, _game(space, positions & parted.guard, parted.answers))
        suspects += [(positions & guard, answers) for guard, answers in pair.suspects]
    # The recorded model cannot be played on, so the games are examined on the space's own.
    plain = space.model, space.model.reading({question: reading})
    for suspect in suspects[:MOST_SUSPECTS]:
        if (given := first_disclosure(*plain, game := _game(space, *suspect))) is not None:
            return Equivalence(states, False, True, game[:given])
    return Equivalence(states, True, asking.satisfiable(), settled=not suspects)


def _game(space: Space, positions: Set, answers: list[Answer]) -> list[Answer]:
    found = way_to(space, positions)
    assert found
    return [*found[0], *answers]


class _Pair:
    """Whichever side comes to a prompt first picks the answer, and the other must then be asked the same."""

    def __init__(self, bench: Workbench, sides: tuple[Model, Model], go: Go) -> None:
        self._bench, self._sides, self._go = bench, sides, go
        self._answers: list[Answer] = []
        # What was seen before each answer, and at the end.
        self._seen: list[tuple[object, Notes]] = []
        self._listening = can_conceal(sides[0])
        # Positions and answers after which the two sides have told something different.
        self.suspects: list[tuple[Set, list[Answer]]] = []

    def __call__(self) -> None:
        self._answers, self._seen = [], []
        lines = [[_Point(0, self._go, self._bench.recorder.notes)] for _ in self._sides]
        for _ in range(2 * MOST_PHASES_APART):
            going = [side for side, line in enumerate(lines) if isinstance(line[-1].next, Go)]
            if not going:
                return self._meet(lines[0][-1], lines[1][-1])
            side = min(going, key=lambda side: (len(lines[side]) > 1, lines[side][-1].answered, len(lines[side])))
            lines[side].append(here := self._step(self._sides[side], lines[side][-1]))
            for there in lines[1 - side][1:]:
                if here[:2] == there[:2] and self._same(here.table, there.table):
                    return self._meet(here, there)
        raise Stopped("The readings keep to different phases.")

    def _meet(self, here: _Point, there: _Point) -> None:
        if here.summaries != there.summaries and len(self.suspects) < MOST_SUSPECTS:
            self.suspects.append((self._bench.runs.guard, self._answers))

    def _step(self, model: Model, point: _Point) -> _Point:
        recorder, answered = self._bench.recorder, point.answered
        events: list[Event] = []
        heard = set(point.summaries)

        def listen() -> None:
            heard.update((answered, each) for each in summaries(events, model.game.players))
            events.clear()

        def decide(prompt: Prompt) -> str:
            nonlocal answered
            listen()
            self._see(answered, observe(model, prompt))
            if answered == len(self._answers):
                name = prompt.options[self._bench.runs.pick(len(prompt.options))]
                self._answers.append(Answer(prompt.id, prompt.actor, name))
            answered += 1
            return self._answers[answered - 1].name

        assert isinstance(point.next, Go)
        # What has been learnt of the table holds for both sides.
        recorder.notes = point.table.copy()._replace(masks=recorder.notes.masks)
        following: Next | None = None
        try:
            following = run_phase(model, point.next, new_tape(model, decide, events if self._listening else None))
        except Gap as gap:
            self._see(answered, gap.kind)
        if isinstance(following, Ending):
            self._see(answered, following)
        listen()
        return _Point(answered, following, recorder.notes, frozenset(heard))

    def _see(self, answered: int, seen: object) -> None:
        table = self._bench.recorder.notes.copy()
        if answered == len(self._seen):
            self._seen.append((seen, table))
        elif self._seen[answered][0] != seen or not self._same(self._seen[answered][1], table):
            raise _Parted(self._bench.runs.guard, self._answers[:answered])

    def _same(self, one: Notes, other: Notes) -> bool:
        """A cell is read only where the two have done different things to it."""

        def deed(table: Notes, cell: int) -> tuple[bool, Any]:
            return (True, table.written[cell]) if cell in table.written else (False, table.added.get(cell, 0))

        def value(cell: int, is_set: bool, to: Any) -> Hashable:
            return to if is_set else self._bench.recorder.narrow(cell, to, None)  # type: ignore[no-any-return]

        for cell in sorted({*one.written, *one.added, *other.written, *other.added}):
            mine, theirs = deed(one, cell), deed(other, cell)
            if mine != theirs and value(cell, *mine) != value(cell, *theirs):
                return False
        return True
