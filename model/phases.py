"""Phases, and what one returns: where play goes next, or how the game ends."""

import inspect
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, ParamSpec

from rulewright.model.state import Player, State, seat_name
from rulewright.rulebook.mistakes import Mistake

Arguments = ParamSpec("Arguments")


class Go(NamedTuple):
    """A phase to run, with its arguments."""

    phase: str
    arguments: tuple[Hashable, ...] = ()
    # Where play resumes afterwards, the soonest first.
    after: tuple["Go", ...] = ()

    def then(self, later: "Go") -> "Go":
        """Hand over to this phase, and go on to `later` when it, or one after it, returns `resume()`."""
        if not isinstance(later, Go) or self == RESUME:
            raise Mistake("`then` joins one phase to another.", "Write first().then(second()).")
        if later == RESUME:
            return self
        return self._replace(after=(*self.after, later._replace(after=()), *later.after))


@dataclass(frozen=True)
class Seat:
    """A player as a phase's argument, so that a position belongs to no one table."""

    number: int


class Ending(NamedTuple):
    """How a game ended: "win" or "loss" for everybody, "draw", or the winning seats, as in "seat-2"."""

    outcome: str
    winners: tuple[int, ...] = ()


Next = Go | Ending
# No phase can have one of these names, since they are not Python names.
WIN, LOSS, DRAW, GO_BACK = "end-win", "end-loss", "end-draw", "go-back"
RESUME = Go(GO_BACK)


def resumed(go: Go) -> Go:
    """Where play goes if this phase returns `resume()`."""
    return go.after[0]._replace(after=go.after[1:])


def transition(go: Go, following: Next) -> tuple[str, str]:
    """The edge of the turn machine that play took."""
    if isinstance(following, Ending):
        return go.phase, {"loss": LOSS, "draw": DRAW}.get(following.outcome, WIN)
    return go.phase, GO_BACK if len(following.after) < len(go.after) else following.phase


def resume() -> Go:
    """Go back to where the last hand-over said that play resumes."""
    return RESUME


def win(*winners: Player) -> Ending:
    """These players win. With none named, everybody wins together."""
    seats = tuple(sorted(player.seat for player in winners))
    return Ending("+".join(map(seat_name, seats)) or "win", seats)


def lose() -> Ending:
    """Everybody loses together."""
    return Ending("loss")


def tie() -> Ending:
    """The game is drawn."""
    return Ending("draw")


class Phase(Generic[Arguments]):
    """One state of the turn machine. Calling it runs nothing: it names where play goes next."""

    def __init__(self, function: Callable[..., Next], group: str) -> None:
        self.function = function
        self.name = function.__name__
        self.group = group
        parameters = list(inspect.signature(function).parameters.values())
        if not parameters or any(each.kind is not each.POSITIONAL_OR_KEYWORD for each in parameters):
            cause = f"The phase '{self.name}' must take the table, and then plain arguments."
            raise Mistake(cause, f"Write def {self.name}(table, steps).")
        self.signature = inspect.Signature(parameters[1:])
        self._arity = len(parameters) - 1

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Go:
        values: tuple[Any, ...] = args
        if kwargs or len(args) != self._arity:
            # One spelling for each call, so that equal positions compare equal.
            bound = self.signature.bind(*args, **kwargs)
            bound.apply_defaults()
            values = bound.args
        return Go(self.name, _mapped(values, self._unseated))

    def run(self, table: State[Any], arguments: tuple[Any, ...]) -> Next:
        seated = _mapped(arguments, lambda each: table.players[each.number] if isinstance(each, Seat) else each)
        return self.function(table, *seated)

    def _unseated(self, argument: object) -> object:
        if isinstance(argument, Player):
            return Seat(argument.seat)
        if argument is None or isinstance(argument, str | int):
            return argument
        cause = f"The phase '{self.name}' was given {type(argument).__name__}, which a position cannot hold."
        raise Mistake(cause, "Pass numbers, names, players or tuples of them.")


def _mapped(values: tuple[Any, ...], change: Callable[[Any], Any]) -> tuple[Any, ...]:
    """The same tuples, named ones too, with each value in them changed."""
    changed = [_mapped(each, change) if isinstance(each, tuple) else change(each) for each in values]
    return tuple.__new__(type(values), changed)
