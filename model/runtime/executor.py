"""The one executor. A playout, a person's game and an exhaustive search differ only in the tape that they give it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rulewright.common.errors import Mistake
from rulewright.model.authoring.errors import EndlessLoopError, ImpurePhaseError, NondeterministicPhaseError
from rulewright.model.authoring.game import place_of
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import GO_BACK, RESUME, Ending, Go, Next, with_players
from rulewright.model.authoring.tape import RUNNING, Answer, Event, Prompt, Tape, Waiting, new_tuple
from rulewright.model.runtime.model import Model, blame


class Position(NamedTuple):
    """A game between two phases: what comes next, and what lies on the table."""

    next: Next
    cells: tuple[Any, ...]


def starting(model: Model) -> Position:
    return Position(model.start, model.starting_cells)


def new_tape(model: Model, decide: Callable[[Prompt], str], events: list[Event] | None = None) -> Tape:
    layout = model.layout
    return Tape(
        decide, model.readings, model.rules, model.questions, layout.peeked, layout.log, events, teams=layout.teams
    )


def run_phase(model: Model, go: Go, tape: Tape) -> Next:
    """Run one phase on the model's cells as they stand. Raises Gap where the rules give out."""
    name, arguments, waiting = go
    function, table = model.game.phases[name].function, model.table
    if tape.peeked:
        tape.peeked.clear()
    tape.log.clear()
    tape.answered = 0
    token = RUNNING.set(tape)
    try:
        returned = function(table, *with_players(arguments, table)) if arguments else function(table)
    except Gap:
        raise
    except ImpurePhaseError as error:
        raise _as_mistake(model, go, error) from error
    except Exception as error:
        if not isinstance(error, EndlessLoopError):
            model.external_state.check(go.phase)
        raise blame(error, model.contents.folder, place_of(function)) from error
    finally:
        RUNNING.reset(token)
    external = model.external_state
    external.unchecked -= 1
    if external.unchecked < 0:
        external.check(go.phase)
    if type(returned) is Go:
        name, arguments, after = returned
        if name == GO_BACK:
            if waiting:
                return new_tuple(Go, (waiting[0].phase, waiting[0].arguments, waiting[1:]))
        elif not (waiting or after):
            return returned
        elif len(after := after + waiting) <= model.game.depth:
            return new_tuple(Go, (name, arguments, after))
    return _ending(model, go, returned)


def run_from(model: Model, position: Position, tape: Tape) -> Position | Gap | Prompt:
    """Run a position's next phase. It leads to another position, to a gap, or to a prompt that the tape cannot answer.

    The model's cells are left as they were when the phase stopped.
    """
    assert isinstance(position.next, Go)
    model.cells[:] = position.cells
    try:
        return new_tuple(Position, (run_phase(model, position.next, tape), tuple(model.cells)))
    except Gap as gap:
        return gap
    except Waiting as waiting:
        return waiting.prompt


def _ending(model: Model, go: Go, returned: object) -> Ending:
    """For a phase that has returned no phase to go on to. Anything but an ending is a fault."""
    function = model.game.phases[go.phase].function
    if isinstance(returned, Ending):
        return returned
    if not isinstance(returned, Go):
        cause = f"The phase '{go.phase}' returned {'nothing' if returned is None else type(returned).__name__}."
        fix = "End every path with a call, as in `return next_phase()` or `return win()`."
        raise Mistake(cause, fix, place_of(function))
    if returned == RESUME:
        cause = f"The phase '{go.phase}' resumes, but nothing handed over to it."
        raise Mistake(cause, f"Reach it with {go.phase}(...).then(later()).", place_of(function))
    waiting = ", ".join(each.phase for each in returned.after + go.after)
    raise Gap("too-deep", f"More than {model.game.depth} hand-overs are waiting to resume: {waiting}.")


def nondeterministic(model: Model, go: Go) -> Mistake:
    """The error for a phase that went another way when it was run again."""
    return _as_mistake(model, go, NondeterministicPhaseError())


def _as_mistake(model: Model, go: Go, error: ImpurePhaseError) -> Mistake:
    """The error, at the line of the game's code. If state outside the table is the cause, that is raised instead."""
    model.external_state.check(go.phase)
    mistake = Mistake(f"The phase '{go.phase}' {error.what}.", error.fix).with_traceback(error.__traceback__)
    return blame(mistake, model.contents.folder, place_of(model.game.phases[go.phase].function))


def check_invariants(model: Model, tape: Tape | None = None) -> None:
    if gap := failed_invariant(model, tape):
        raise gap


def failed_invariant(model: Model, tape: Tape | None = None) -> Gap | None:
    """The first invariant that fails on the model's cells. A frequent caller can reuse one `read_only_tape`."""
    token = RUNNING.set(tape or read_only_tape(model))
    try:
        for invariant in model.game.invariants:
            for about in ((),) if invariant.each is None else zip(invariant.each, strict=True):
                try:
                    holds = invariant.holds(model.table, *about)
                except Exception as error:
                    raise blame(error, model.contents.folder, place_of(invariant.holds)) from error
                if not holds:
                    which = f" for '{about[0]}'" if about else ""
                    return Gap(invariant.name, f"The invariant '{invariant.name}' fails{which}.")
    finally:
        RUNNING.reset(token)
    return None


def read_only_tape(model: Model) -> Tape:
    """For invariants and policies: it lets them consult a reading, and refuses every prompt."""
    return new_tape(model, _refuse_prompt)


def _refuse_prompt(prompt: Prompt) -> str:
    raise Mistake("An invariant or a policy cannot ask, roll or draw.", "Only look at the table.")


class Branch(NamedTuple):
    """One way through a phase."""

    answers: tuple[Answer, ...]
    result: Position | Gap


def branches(model: Model, position: Position) -> Iterator[Branch]:
    """Every way through the next phase, found by counting through its answers like an odometer."""
    assert isinstance(position.next, Go)
    digits: list[int] = []
    asked: list[Prompt] = []

    def decide(prompt: Prompt) -> str:
        depth = tape.answered - 1
        if depth == len(asked):
            asked.append(prompt)
            digits.append(0)
        asked[depth].check_same(prompt)
        return prompt.options[digits[depth]]

    tape = new_tape(model, decide)
    while True:
        result = run_from(model, position, tape)
        assert not isinstance(result, Prompt)
        if tape.answered != len(asked):
            raise nondeterministic(model, position.next)
        steps = zip(asked, digits, strict=True)
        yield Branch(tuple(Answer(each.id, each.actor, each.options[digit]) for each, digit in steps), result)
        while digits and digits[-1] == len(asked[-1].options) - 1:
            del asked[-1], digits[-1]
        if not digits:
            return
        digits[-1] += 1
