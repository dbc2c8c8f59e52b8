"""Plays two readings side by side through every game, which is the only way to show that they never part."""

from collections.abc import Iterable
from typing import NamedTuple

from rulewright.model.analysis.sights import SILENCE, Sight, at_end, at_prompt
from rulewright.model.gaps import Gap
from rulewright.model.model import Model
from rulewright.model.phases import Ending
from rulewright.model.playout import MOST_PHASES, Playout
from rulewright.model.step import Position, new_tape, run_phase, starting
from rulewright.model.tape import Answer, Prompt, Waiting


class Comparison(NamedTuple):
    """How far the search got. `parting` is the fewest answers after which the readings differ, if it found any."""

    states: int
    complete: bool
    consulted: bool
    parting: list[Answer] | None = None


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


def compare(model: Model, question: str, reading: str, most: int) -> Comparison:
    """Pairs of games are searched, since readings may go by different phases and still look the same at the table."""
    other = model.reading({question: reading})
    start = _Point(starting(model))
    # Each pair that is still to be run, with the pair before it and the answer between them.
    queue: list[tuple[_Point, _Point, int, Answer | None]] = [(start, start, -1, None)]
    met: set[tuple[_Point, _Point]] = set()
    consulted = False
    for number, (mine, theirs, _, _) in enumerate(queue):
        here = _run(model, mine)
        consulted |= question in here.consulted
        there = _run(other, theirs) if question in here.consulted or mine != theirs else here
        if here.seen != there.seen:
            return Comparison(len(met), False, True, _answers(queue, number))
        if (here.point, there.point) in met:
            continue
        if len(met) == most:
            return Comparison(most, False, consulted)
        met.add((here.point, there.point))
        if prompt := here.prompt:
            for name in prompt.options:
                answer = Answer(prompt.id, prompt.actor, name)
                queue.append((here.point.after(name), there.point.after(name), number, answer))
    return Comparison(len(met), True, consulted)


def falls_silent(model: Model, answers: Iterable[Answer]) -> bool:
    """Whether, after these answers, play goes round for ever with nobody asked anything."""
    here = _run(model, _Point(starting(model)))
    for answer in answers:
        here = _run(model, here.point.after(answer.name))
    return here.seen == SILENCE


def _run(model: Model, point: _Point) -> _Arrival:
    """Go on until somebody is asked something new, or the game ends, gives out or goes round in silence."""
    entry, given = point
    unread = list(reversed(given))

    def decide(prompt: Prompt) -> str:
        if not unread:
            raise Waiting(prompt)
        return unread.pop()

    tape, game = new_tape(model, decide), Playout()
    model.cells[:] = entry.cells
    passed: set[Position] = set()
    try:
        while not isinstance(entry.next, Ending):
            entry, given = Position(run_phase(model, entry.next, tape), tuple(model.cells)), ()
            if entry in passed or len(passed) == MOST_PHASES:
                return _Arrival(_Point(entry), SILENCE, None, tape.consulted)
            passed.add(entry)
        game.ending = entry.next
    except Waiting as waiting:
        return _Arrival(_Point(entry, given), at_prompt(model, waiting.prompt), waiting.prompt, tape.consulted)
    except Gap as gap:
        game.gap = gap
    return _Arrival(_Point(entry, given), at_end(model, game), None, tape.consulted)


def _answers(queue: list[tuple[_Point, _Point, int, Answer | None]], number: int) -> list[Answer]:
    answers = []
    while answer := queue[number][3]:
        answers.append(answer)
        number = queue[number][2]
    return answers[::-1]
