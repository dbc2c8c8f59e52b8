"""Plays two readings side by side through every game, which is the only way to show that they never part."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from rulewright.model.analysis.audit.disclosures import can_conceal
from rulewright.model.analysis.audit.narration import Moment, asking
from rulewright.model.analysis.audit.narration_check import Passage, check_narration
from rulewright.model.analysis.audit.observation import SILENCE, Sight, at_end, at_prompt
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Ending
from rulewright.model.authoring.tape import Answer, Event, Prompt, Waiting
from rulewright.model.runtime.executor import Position, new_tape, run_from, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import MOST_PHASES, Playout


class Comparison(NamedTuple):
    """How far the search got. `parting` is the fewest answers after which the readings differ, if it found any."""

    states: int
    complete: bool
    consulted: bool
    parting: list[Answer] | None = None
    # False where the search finished, but could not tell whether some narration gives a secret away.
    settled: bool = True


class _Point(NamedTuple):
    """A game that is waiting or over: where its phase began, and the answers since."""

    entry: Position
    given: tuple[str, ...] = ()

    def after(self, name: str) -> "_Point":
        return _Point(self.entry, (*self.given, name))


class _Arrival(NamedTuple):
    point: _Point
    seen: Sight
    prompt: Prompt | None
    consulted: set[str]
    # For a listener: the events of the last answer's phase before that answer, and the game since.
    earlier: list[Event]
    moment: Moment


def compare(model: Model, question: str, reading: str, most: int) -> Comparison:
    """Pairs of games are searched, since readings may go by different phases and still look the same at the table."""
    other, listening = model.reading({question: reading}), can_conceal(model)
    start = _Point(starting(model))
    # Each pair that is still to be run, with the pair before it and the answer between them.
    queue: list[tuple[_Point, _Point, int, Answer | None]] = [(start, start, -1, None)]
    met: set[tuple[_Point, _Point]] = set()
    passages: list[Passage] = []
    consulted, complete = False, True
    for number, (mine, theirs, before, _) in enumerate(queue):
        here = _run(model, mine, listening)
        consulted |= question in here.consulted
        # A fact that is a function can consult a question unrecorded, so a listener always runs both.
        there = _run(other, theirs, listening) if listening or question in here.consulted or mine != theirs else here
        if here.seen != there.seen:
            return Comparison(len(met), False, True, _answers(queue, number))
        if listening:
            cells = passages[before].sides[0].cells if passages else model.starting_cells
            passages.append(Passage(number, cells, here.earlier, (here.moment, there.moment)))
        if (here.point, there.point) in met:
            continue
        if len(met) == most:
            complete = False
            break
        met.add((here.point, there.point))
        if prompt := here.prompt:
            for name in prompt.options:
                answer = Answer(prompt.id, prompt.actor, name)
                queue.append((here.point.after(name), there.point.after(name), number, answer))
    settled, parting = check_narration((model, other), passages, partial(_answers, queue))
    return Comparison(len(met), complete and parting is None, consulted or parting is not None, parting, settled)


def falls_silent(model: Model, answers: Iterable[Answer]) -> bool:
    """Whether, after these answers, play goes round for ever with nobody asked anything."""
    here = _run(model, _Point(starting(model)))
    for answer in answers:
        here = _run(model, here.point.after(answer.name))
    return here.seen == SILENCE


def _run(model: Model, point: _Point, listening: bool = False) -> _Arrival:
    """Go on until somebody is asked something new, or the game ends, gives out or goes round in silence."""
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

    def arrival(seen: Sight, prompt: Prompt | None = None) -> _Arrival:
        moment = Moment([*events[before_answer:], *asking(prompt)], tuple(model.cells), prompt or seen[:2])
        return _Arrival(_Point(entry, given), seen, prompt, tape.consulted, events[:before_answer], moment)

    tape = new_tape(model, decide, events if listening else None)
    passed: set[Position] = set()
    while not isinstance(entry.next, Ending):
        result = run_from(model, entry, tape)
        if isinstance(result, Prompt):
            return arrival(at_prompt(model, result), result)
        if isinstance(result, Gap):
            return arrival(at_end(model, Playout(gap=result)))
        entry, given = result, ()
        if entry in passed or len(passed) == MOST_PHASES:
            return arrival(SILENCE)
        passed.add(entry)
    return arrival(at_end(model, Playout(ending=entry.next)))


def _answers(queue: list[tuple[_Point, _Point, int, Answer | None]], number: int) -> list[Answer]:
    answers = []
    while answer := queue[number][3]:
        answers.append(answer)
        number = queue[number][2]
    return answers[::-1]
