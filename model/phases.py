"""Phases, and what one returns: where play goes next, or how the game ends."""

import inspect
from collections.abc import Callable, Hashable
from typing import Any, Generic, NamedTuple, ParamSpec

from rulewright.model.state import Player, seat_name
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
        if not isinstance(later, Go) or later == RESUME:
            raise Mistake("`then` takes a phase to go on to.", "Write first().then(second()).")
        return self._replace(after=(*self.after, later._replace(after=()), *later.after))


class Ending(NamedTuple):
    """How a game ended: "win" or "loss" for everybody, "draw", or the winning seats, as in "seat-2"."""

    outcome: str
    winners: tuple[int, ...] = ()


Next = Go | Ending
RESUME = Go("")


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
        try:
            hash(values)
        except TypeError:
            cause = f"The phase '{self.name}' was given an argument that can change."
            raise Mistake(cause, "Pass numbers, names, players or tuples of them.") from None
        return Go(self.name, values)
