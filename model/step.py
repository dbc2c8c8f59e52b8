"""The one executor. A playout, a person's game and an exhaustive search differ only in the tape they bring."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rulewright.model.game import place_of
from rulewright.model.gaps import Gap
from rulewright.model.model import Model, blame
from rulewright.model.phases import RESUME, Ending, Go, Next, resumed
from rulewright.model.tape import RUNNING, Answer, Event, Prompt, Tape
from rulewright.rulebook.mistakes import Mistake


class Position(NamedTuple):
    """A game between two phases: what comes next, and what lies on the table."""

    next: Next
    cells: tuple[Any, ...]


def starting(model: Model) -> Position:
    return Position(model.start, model.starting_cells)


def new_tape(model: Model, decide: Callable[[Prompt], str], events: list[Event] | None = None) -> Tape:
    return Tape(decide, model.readings, model.rules, model.questions, model.layout.peeked, events)


def run_phase(model: Model, go: Go, tape: Tape) -> Next:
    """Run one phase on the model's cells as they stand. Raises Gap where the rules give out."""
    phase = model.game.phases[go.phase]
    function = phase.function
    tape.peeked.clear()
    token = RUNNING.set(tape)
    try:
        returned = phase.run(model.table, go.arguments)
    except Gap:
        raise
    except Exception as error:
        raise blame(error, model.contents.folder, place_of(function)) from error
    finally:
        RUNNING.reset(token)
    if isinstance(returned, Ending):
        return returned
    if not isinstance(returned, Go):
        cause = f"The phase '{go.phase}' returned {'nothing' if returned is None else type(returned).__name__}."
        fix = "End every path with a call, as in `return next_phase()` or `return win()`."
        raise Mistake(cause, fix, place_of(function))
    if returned == RESUME:
        if not go.after:
            cause = f"The phase '{go.phase}' resumes, but nothing handed over to it."
            raise Mistake(cause, f"Reach it with {go.phase}(...).then(later()).", place_of(function))
        return resumed(go)
    if len(returned.after) + len(go.after) > model.game.depth:
        waiting = ", ".join(each.phase for each in returned.after + go.after)
        raise Gap("too-deep", f"More than {model.game.depth} hand-overs are waiting to resume: {waiting}.")
    return returned._replace(after=returned.after + go.after) if go.after else returned


def check_invariants(model: Model) -> None:
    """Raise a Gap if an invariant fails on the model's cells. One may consult a reading, and use no other verb."""
    token = RUNNING.set(onlookers_tape(model))
    try:
        for invariant in model.game.invariants:
            for about in [()] if invariant.each is None else zip(invariant.each, strict=True):
                try:
                    holds = invariant.holds(model.table, *about)
                except Exception as error:
                    raise blame(error, model.contents.folder, place_of(invariant.holds)) from error
                if not holds:
                    which = f" for '{about[0]}'" if about else ""
                    raise Gap(invariant.name, f"The invariant '{invariant.name}' fails{which}.")
    finally:
        RUNNING.reset(token)


def onlookers_tape(model: Model) -> Tape:
    """For code that only looks: it can consult a reading, and nothing more."""

    def never(prompt: Prompt) -> str:
        raise Mistake("An invariant or a policy cannot ask, roll or draw.", "Only look at the table.")

    return new_tape(model, never)


class Branch(NamedTuple):
    """One way through a phase."""

    answers: tuple[Answer, ...]
    result: Position | Gap


def branches(model: Model, position: Position) -> Iterator[Branch]:
    """Every way through the next phase, by turning an odometer over tapes."""
    assert isinstance(position.next, Go)
    digits: list[int] = []
    asked: list[Prompt] = []

    def decide(prompt: Prompt) -> str:
        if len(asked) == len(digits):
            digits.append(0)
        asked.append(prompt)
        return prompt.options[digits[len(asked) - 1]]

    tape = new_tape(model, decide)
    while True:
        asked.clear()
        model.cells[:] = position.cells
        result: Position | Gap
        try:
            result = Position(run_phase(model, position.next, tape), tuple(model.cells))
        except Gap as gap:
            result = gap
        steps = zip(asked, digits, strict=True)
        yield Branch(tuple(Answer(each.id, each.actor, each.options[digit]) for each, digit in steps), result)
        while digits and digits[-1] == len(asked[len(digits) - 1].options) - 1:
            digits.pop()
        if not digits:
            return
        digits[-1] += 1
