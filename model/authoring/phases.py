"""Phases, and what one returns: where play goes next, or how the game ends."""

import inspect
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, NamedTuple, ParamSpec

from rulewright.common.errors import Mistake
from rulewright.model.authoring.gaps import NO_WINNER, Gap
from rulewright.model.authoring.rulings import Ruling
from rulewright.model.authoring.state import Player, State, seat_name

Arguments = ParamSpec("Arguments")


class Go(NamedTuple):
    """What a call of a phase returns. The call runs nothing: it only names the phase to run next, and its arguments."""

    phase: str
    arguments: tuple[Hashable, ...] = ()
    # Where play resumes afterwards, the soonest first.
    after: tuple["Go", ...] = ()

    def then(self, later: "Go") -> "Go":
        """Hand over to this phase, and go on to the phase `later` when it, or one after it, returns `resume()`.

        Use it for a step that can interrupt play at several points:

            return bonus(friend).then(move())
        """
        if not isinstance(later, Go) or self == RESUME:
            raise Mistake("`then` joins one phase to another.", "Write first().then(second()).")
        if later == RESUME:
            return self
        return Go(self.phase, self.arguments, (*self.after, Go(later.phase, later.arguments), *later.after))


@dataclass(frozen=True)
class Seat:
    """A player as a phase's argument, so that a position belongs to no one table."""

    number: int


_seat = cache(Seat)


class Ending(NamedTuple):
    """How a game ended: "win" or "loss" for everybody, "draw", or the winning seats, as in "seat-2"."""

    outcome: str
    winners: tuple[int, ...] = ()


Next = Go | Ending
# No phase can have one of these names, since they are not Python names.
WIN, LOSS, DRAW, GO_BACK = "end-win", "end-loss", "end-draw", "go-back"
RESUME = Go(GO_BACK)


def transition(go: Go, following: Next) -> tuple[str, str]:
    """The edge of the turn machine that play took."""
    if isinstance(following, Ending):
        return go.phase, {"loss": LOSS, "draw": DRAW}.get(following.outcome, WIN)
    return go.phase, GO_BACK if len(following.after) < len(go.after) else following.phase


def resume() -> Go:
    """Return this from a phase to go on to the phase that the latest `then` left waiting."""
    return RESUME


def win(*winners: Player) -> Ending:
    """Return this from a phase to end the game with these `winners`. A plain `win()` is a win for everybody.

    `win(*best)` with an empty list is a gap, since nobody qualified, and it violates `every-win-has-a-winner`.
    Rulewright tells the two apart by the `*` in your code. Say what happens then:

        return win(*best) if best else tie()
    """
    try:
        return _won_by(*[player.seat for player in winners])
    except AttributeError:
        raise _no_player(next(each for each in winners if not isinstance(each, Player))) from None


def spread_into(function: Callable[..., Any]) -> Callable[..., Any]:
    """What `function(*things)` calls in a game's code."""
    return _win_if_any if function is win else function


def _win_if_any(*winners: Player) -> Ending:
    if not winners:
        raise Gap(NO_WINNER, "The game is won by whoever qualifies, and nobody does.")
    return win(*winners)


def _no_player(given: object) -> Mistake:
    if isinstance(given, Iterable) and not isinstance(given, str):
        return Mistake("`win` takes its players one by one, and was given them together.", "Write win(*players).")
    fix = "Write win(table.players[seat]) or win(table.player_named(name)). If nobody wins, return tie() or lose()."
    return Mistake(f"`win` takes players, and was given {given!r}.", fix)


@cache
def _won_by(*winners: int) -> Ending:
    seats = tuple(sorted(set(winners)))
    return Ending("+".join(map(seat_name, seats)) or "win", seats)


def lose() -> Ending:
    """Return this from a phase to end the game with a loss for everybody."""
    return Ending("loss")


def tie() -> Ending:
    """Return this from a phase to end the game in a draw."""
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
        self._bare = Go(self.name)
        self._left_out: Callable[..., list[tuple[str, Any]]] = cache(self._parameters_after)

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Go:
        if not (self._arity or args or kwargs):
            return self._bare
        values: tuple[Any, ...] = args
        if kwargs or len(args) != self._arity:
            # One spelling for each call, so that equal positions compare equal.
            values += tuple([kwargs.get(name, default) for name, default in self._left_out(len(args), *kwargs)])
        return Go(self.name, self._with_seats(values))

    def reading(
        self, question: str, name: str, *, when: Callable[..., object] | None = None
    ) -> Callable[[Callable[..., Next]], Callable[..., Next]]:
        """Marks a function that runs in place of this phase's while that reading is in force. See `Game.ruling`."""
        if not isinstance(self.function, Ruling):
            fix = f'Put @game.ruling("{question}") below its @game.phase.'
            raise Mistake(f"'{self.name}' is not marked as a ruling on '{question}'.", fix)
        return self.function.reading(question, name, when=when)

    def _parameters_after(self, given: int, *named: str) -> list[tuple[str, Any]]:
        """With their defaults. Raises TypeError if so many arguments, and then these by name, make no proper call."""
        self.signature.bind(*range(given), **dict.fromkeys(named))
        return [(each.name, each.default) for each in self.signature.parameters.values()][given:]

    def _with_seats(self, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        """The same tuples, named ones too, with a Seat for each player."""
        kept: list[Any] = []
        for each in arguments:
            if each is None or isinstance(each, (str, int)):
                kept.append(each)
            elif isinstance(each, Player):
                kept.append(_seat(each.seat))
            elif isinstance(each, tuple):
                kept.append(self._with_seats(each))
            else:
                cause = f"The phase '{self.name}' was given {type(each).__name__}, which a position cannot hold."
                raise Mistake(cause, "Pass numbers, names, players or tuples of them.")
        return tuple.__new__(type(arguments), kept)


def with_players(arguments: tuple[Any, ...], table: State[Any]) -> tuple[Any, ...]:
    """A Go's arguments as its phase takes them, with this table's player for each Seat."""
    given = [
        table.players[each.number]
        if type(each) is Seat
        else with_players(each, table)
        if isinstance(each, tuple)
        else each
        for each in arguments
    ]
    return tuple.__new__(type(arguments), given)
