"""Plays two readings side by side through every game, which is the only way to show that they never diverge."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from rulewright.model.analysis.compare.disclosures import can_conceal
from rulewright.model.analysis.compare.narration import Narration, asking
from rulewright.model.analysis.compare.narration_check import PairedStep, check_narration
from rulewright.model.analysis.compare.observation import SILENCE, Observation, observe
from rulewright.model.analysis.search.bfs import BreadthFirst
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Ending
from rulewright.model.authoring.tape import Answer, Event, Prompt, Waiting
from rulewright.model.runtime.executor import Position, new_tape, run_from, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import MOST_PHASES


class Equivalence(NamedTuple):
    """How far the search got. `divergence` is the fewest answers after which the readings differ, if it found any."""

    states: int
    complete: bool
    consulted: bool
    divergence: list[Answer] | None = None
    # False where the search finished, but could not tell whether some narration gives a secret away.
    settled: bool = True


class _Point(NamedTuple):
    """A game that is waiting or over: where its phase began, and the answers since."""

    entry: Position
    given: tuple[str, ...] = ()

    def after(self, name: str) -> "_Point":
        return _Point(self.entry, (*self.given, name))


class _Pair(NamedTuple):
    """A game under each reading, with the last answer and the table before it."""

    mine: _Point
    theirs: _Point
    answer: Answer | None
    cells_before: tuple[Any, ...]


class _Arrival(NamedTuple):
    point: _Point
    seen: Observation
    consulted: set[str]
    # The events of the last answer's phase before that answer, and those since. Kept only `with_secrets`.
    earlier: list[Event]
    narration: Narration


def check_equivalence(model: Model, question: str, reading: str, most: int) -> Equivalence:
    """Pairs of games are searched, since readings may go by different phases and still look the same at the table."""
    other, with_secrets = model.reading({question: reading}), can_conceal(model)
    start = _Point(starting(model))
    pairs = [_Pair(start, start, None, model.starting_cells)]
    search = BreadthFirst(pairs)

    def answers_to(number: int) -> list[Answer]:
        return [pair.answer for pair in search.path_to(number) if pair.answer]

    met: set[tuple[_Point, _Point]] = set()
    steps: list[PairedStep] = []
    consulted, complete = False, True
    for mine, theirs, _, cells_before in search:
        here = _run(model, mine, with_secrets)
        consulted |= question in here.consulted
        # A fact that is a function can consult a question unrecorded, so where events are kept both are always run.
        may_differ = with_secrets or question in here.consulted or mine != theirs
        there = _run(other, theirs, with_secrets) if may_differ else here
        if here.seen != there.seen:
            return Equivalence(len(met), False, True, answers_to(search.expanded))
        if with_secrets:
            steps.append(PairedStep(search.expanded, cells_before, here.earlier, (here.narration, there.narration)))
        if (here.point, there.point) in met:
            continue
        if len(met) == most:
            complete = False
            break
        met.add((here.point, there.point))
        if isinstance(prompt := here.narration.next, Prompt):
            for name in prompt.options:
                answer = Answer(prompt.id, prompt.actor, name)
                pairs.append(_Pair(here.point.after(name), there.point.after(name), answer, here.seen.cells))
    settled, divergence = check_narration((model, other), steps, answers_to)
    diverges = divergence is not None
    return Equivalence(len(met), complete and not diverges, consulted or diverges, divergence, settled)


def falls_silent(model: Model, answers: Iterable[Answer]) -> bool:
    """Whether, after these answers, play goes round for ever with nobody asked anything."""
    here = _run(model, _Point(starting(model)))
    for answer in answers:
        here = _run(model, here.point.after(answer.name))
    return here.seen == SILENCE


def _run(model: Model, point: _Point, with_secrets: bool = False) -> _Arrival:
    """Play on to the next prompt, ending or gap, or until the game is seen to loop with nobody asked anything."""
    entry, given = point
    unread = list(reversed(given))
    events: list[Event] = []
    before_answer = 0

    def decide(prompt: Prompt) -> str:
        nonlocal before_answer
        if not unread:
            raise Waiting(prompt)
        before_answer = len(events)
        return unread.pop()

    def arrival(seen: Observation, prompt: Prompt | None = None) -> _Arrival:
        told = [*events[before_answer:], *asking(prompt)]
        narration = Narration(told, seen.cells or tuple(model.cells), prompt or seen.next)
        return _Arrival(_Point(entry, given), seen, tape.consulted, events[:before_answer], narration)

    tape = new_tape(model, decide, events if with_secrets else None)
    passed: set[Position] = set()
    while not isinstance(entry.next, Ending):
        result = run_from(model, entry, tape)
        if isinstance(result, Prompt):
            return arrival(observe(model, result), result)
        if isinstance(result, Gap):
            return arrival(observe(model, result))
        entry, given = result, ()
        if entry in passed or len(passed) == MOST_PHASES:
            return arrival(SILENCE)
        passed.add(entry)
    return arrival(observe(model, entry.next))
