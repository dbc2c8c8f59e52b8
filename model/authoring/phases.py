"""Phases, and what one returns: where play goes next, or how the game ends."""

import inspect
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Any, Generic, NamedTuple, ParamSpec

from rulewright.common.errors import Mistake, suggest
from rulewright.model.authoring.gaps import NO_WINNER, Gap
from rulewright.model.authoring.rulings import Ruling
from rulewright.model.authoring.scores import Scores, Sheet
from rulewright.model.authoring.sides import Sides, sides_of
from rulewright.model.authoring.state import Player, State
from rulewright.model.authoring.tape import RUNNING, TEAM, new_tuple

Arguments = ParamSpec("Arguments")
# Most arguments are of these types or are the empty tuple, and hold no player.
_PLAIN, _EMPTY = frozenset({str, int, bool, type(None)}), ()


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
        waiting = (Go(later.phase, later.arguments), *later.after) if later.after else (later,)
        return new_tuple(Go, (self.phase, self.arguments, self.after + waiting))


@dataclass(frozen=True)
class Seat:
    """A player as a phase's argument, so that a position belongs to no one table."""

    number: int


_seat = cache(Seat)


class Ending(NamedTuple):
    """How a game ended: "win" or "loss" for everybody, "draw", or the winning sides, as in "seat-2" or "sun+moon"."""

    outcome: str
    # Every winning seat, partners included.
    winners: tuple[int, ...] = ()
    sheet: Sheet = ()
    # Whether fewer points are better.
    lowest: bool = False

    @property
    def scores(self) -> dict[str, dict[str, int]]:
        return {side: dict(points) for side, points in self.sheet}

    @property
    def totals(self) -> dict[str, int]:
        return {side: sum(points.values()) for side, points in self.scores.items()}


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


def win(*winners: Player | str, scores: Scores[Any] | None = None) -> Ending:
    """Return this from a phase to end the game with these `winners`. A plain `win()` is a win for everybody.

    A winner is a player or the name of a team, and a player's partners win too. `scores` is shown to the players.
    If it is given and no winner is, its leaders win.

    `win(*best)` with an empty list is a gap, since nobody qualified, and it violates `every-win-has-a-winner`.
    Rulewright tells the two apart by the `*` in your code. Say what happens then:

        return win(*best) if best else tie()
    """
    sheet, lowest = _sheet(scores)
    if scores is not None and not winners and scores.leaders != [TEAM]:
        winners = tuple(scores.leaders)
    teams = _teams()
    sides = sides_of([seat for each in winners for seat in _seats_of(each, teams)], teams)
    return Ending("+".join(sides) or "win", tuple(sorted(chain(*sides.values()))), sheet, lowest)


def spread_into(function: Callable[..., Any]) -> Callable[..., Any]:
    """What `function(*things)` calls in a game's code."""
    return _win_if_any if function is win else function


def _win_if_any(*winners: Player | str, scores: Scores[Any] | None = None) -> Ending:
    if not winners:
        raise Gap(NO_WINNER, "The game is won by whoever qualifies, and nobody does.")
    return win(*winners, scores=scores)


def _teams() -> Sides:
    return tape.teams if (tape := RUNNING.get()) else {}


def _seats_of(winner: object, teams: Sides) -> tuple[int, ...]:
    if isinstance(winner, Player):
        return (winner.seat,)
    if isinstance(winner, str) and winner in teams:
        return teams[winner]
    if isinstance(winner, Scores):
        raise Mistake("`win` takes its scores by name.", "Write win(scores=scores).")
    if isinstance(winner, Iterable) and not isinstance(winner, str):
        raise Mistake("`win` takes its players one by one, and was given them together.", "Write win(*players).")
    if teams:
        raise Mistake(f"`win` takes players or teams, and was given {winner!r}.", suggest(winner, teams))
    fix = "Write win(table.players[seat]) or win(table.player_named(name)). If nobody wins, return tie() or lose()."
    raise Mistake(f"`win` takes players, and was given {winner!r}.", fix)


def _sheet(scores: Scores[Any] | None) -> tuple[Sheet, bool]:
    if scores is None:
        return (), False
    if not isinstance(scores, Scores):
        raise Mistake(f"An ending takes a score sheet, and was given {scores!r}.", "Write scores=Scores(points).")
    for side in scores.totals:
        if isinstance(side, str) and side not in _teams() and list(scores.totals) != [TEAM]:
            fix = 'Give a player, or a team that game.team() declares. If all score together, use "team" alone.'
            raise Mistake(f"There is no team '{side}' to have a score.", fix)
    return scores.sheet, scores.lowest


def lose(*, scores: Scores[Any] | None = None) -> Ending:
    """Return this from a phase to end the game with a loss for everybody. `scores` is shown to the players."""
    return Ending("loss", (), *_sheet(scores))


def tie(*, scores: Scores[Any] | None = None) -> Ending:
    """Return this from a phase to end the game in a draw. `scores` is shown to the players."""
    return Ending("draw", (), *_sheet(scores))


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
        self._defaults: Callable[[int], tuple[Any, ...]] = cache(self._defaults_after)

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Go:
        values: tuple[Any, ...] = args
        # One spelling for each call, so that equal positions compare equal.
        if kwargs:
            for name, default in self._left_out(len(args), *kwargs):
                values += (kwargs.get(name, default),)
        elif len(args) != self._arity:
            values += self._defaults(len(args))
        elif not args:
            return self._bare
        for each in values:
            if type(each) not in _PLAIN and each is not _EMPTY:
                values = self._with_seats(values)
                break
        return new_tuple(Go, (self.name, values, ()))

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

    def _defaults_after(self, given: int) -> tuple[Any, ...]:
        return tuple(default for _, default in self._parameters_after(given))

    def _with_seats(self, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        """The same tuples, named ones too, with a Seat for each player."""
        kept: list[Any] = []
        for each in arguments:
            if type(each) in _PLAIN:
                kept.append(each)
            elif isinstance(each, Player):
                kept.append(_seat(each.seat))
            elif isinstance(each, (str, int)):
                kept.append(each)
            elif isinstance(each, tuple):
                kept.append(self._with_seats(each))
            else:
                cause = f"The phase '{self.name}' was given {type(each).__name__}, which a position cannot hold."
                raise Mistake(cause, "Pass numbers, names, players or tuples of them.")
        return new_tuple(type(arguments), kept)


def with_players(arguments: tuple[Any, ...], table: State[Any]) -> tuple[Any, ...]:
    """A Go's arguments as its phase takes them, with this table's player for each Seat."""
    for each in arguments:
        if type(each) not in _PLAIN and each is not _EMPTY:
            break
    else:
        return arguments
    given = []
    for each in arguments:
        if type(each) is Seat:
            given.append(table.players[each.number])
        else:
            given.append(with_players(each, table) if isinstance(each, tuple) else each)
    return new_tuple(type(arguments), given)
