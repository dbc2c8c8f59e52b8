"""Plays two readings side by side through every game, which is the only way to show that they never diverge."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from rulewright.model.analysis.compare.disclosures import can_conceal, disclosures
from rulewright.model.analysis.compare.observation import (
    SILENCE,
    Narration,
    Observation,
    SeatView,
    asking,
    observe,
    summaries,
)
from rulewright.model.analysis.search.bfs import BreadthFirst
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Ending
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import Answer, Answered, Event, Prompt, Waiting
from rulewright.model.runtime.executor import Position, new_tape, run_from, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import MOST_PHASES
from rulewright.model.runtime.views import UNSEEN

MOST_SUSPECTS = 40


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
    steps: list[_PairedStep] = []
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
            steps.append(_PairedStep(search.expanded, cells_before, here.earlier, (here.narration, there.narration)))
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
    settled, divergence = _check_narration((model, other), steps, answers_to)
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


class _PairedStep(NamedTuple):
    """Play from one prompt to the next under both readings. `number` is that of the search's node."""

    number: int
    cells_before: tuple[Any, ...]
    # What had happened in the waiting phase before the last answer.
    earlier: Sequence[Event]
    sides: tuple[Narration, Narration]


def _check_narration(
    models: tuple[Model, Model], steps: list[_PairedStep], answers_to: Callable[[int], list[Answer]]
) -> tuple[bool, list[Answer] | None]:
    """Whether the narration differs only in what each seat knows. Gives the `settled` and `divergence` of a result."""
    players = models[0].game.players
    differing = False
    for step in steps:
        mine, theirs = (summaries(side.events, players) for side in step.sides)
        differing |= mine != theirs
        has_other_audience = any(seats is not None for _, seats, _ in mine ^ theirs)
        if has_other_audience and disclosures(*models, answers := answers_to(step.number), thorough=False):
            return True, answers
    observers = [SeatView(models[0], seat_name(seat)) for seat in range(players if differing else 0)]
    suspects = [number for each in observers for number in islice(_suspects(each, steps), MOST_SUSPECTS)]
    for number in sorted(set(suspects)):
        if disclosures(*models, answers := answers_to(number)):
            return True, answers
    return not suspects, None


def _suspects(observer: SeatView, steps: list[_PairedStep]) -> Iterator[int]:
    """Pairs of steps that look alike to this seat under one reading, and not under the other.

    If there are none, it can work out what either reading tells from what the other does, and so learns nothing more.
    """
    first: dict[Hashable, tuple[Hashable, int]] = {}
    for number, before, earlier, sides in steps:
        known = observer.table(before), observer.summaries(map(_masked, earlier)), observer.situation(sides[0])
        heard = [observer.summaries(map(_masked, side.events)) for side in sides]
        for side in (0, 1):
            other, met_at = first.setdefault((side, known, heard[side]), (heard[1 - side], number))
            if other != heard[1 - side]:
                yield from (met_at, number)


def _masked(event: Event) -> Event:
    """Who sees a card can depend on where it is put later, so nobody is assumed to."""
    if isinstance(event, Answered) and event.prompt.bag:
        return Answered(replace(event.prompt, seen_by=None), UNSEEN)
    return event
