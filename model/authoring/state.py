"""What lies on the table: named parts made of bounded fields.

All values live in one flat list of cells, and a part is only a window on it. So a table is copied, compared and
hashed as a tuple, and whatever stands in for the list sees every read and write: a seat's view does, and a
symbolic search can.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, Self, TypeVar, cast, get_args, get_origin

from rulewright.common.errors import Mistake, suggest
from rulewright.model.authoring.gaps import Gap

T = TypeVar("T")
# The seats that see a field. None where everybody does.
Seats = frozenset[int] | None
NOBODY: frozenset[int] = frozenset()
PARTNERS, OTHERS = "partners", "others"
# `turn` is the first field of every table.
TURN_CELL = 0
PASSES_TURN, SETS_TURN = "passes-turn", "sets-turn"


class Hidden(Mistake):
    """A seat's view was asked for something that the seat cannot see."""


class Cells(Protocol):
    def __getitem__(self, index: int, /) -> Any: ...
    def __setitem__(self, index: int, value: Any, /) -> None: ...


def reader(cells: Cells, indices: range) -> Callable[[], Sequence[Any]]:
    """Reads some neighbouring cells, in one step where it can. A stand-in for the list may have its own `reader`."""
    if type(cells) is list:
        return partial(cells.__getitem__, slice(indices.start, indices.stop))
    if own := getattr(cells, "reader", None):
        return cast("Callable[[], Sequence[Any]]", own(indices))
    return lambda: [cells[index] for index in indices]


@dataclass(frozen=True)
class Cell:
    path: str
    # What it can be. A tiling's cell can be too many things to list, so it has the names of what can lie in it.
    values: Collection[Any]
    start: Hashable
    seen_by: Seats
    # The path of the value, bag or row that it is part of, and in a bag the kind that it counts.
    place: str
    counts: str | None
    # Whether the model says explicitly, with private=False, that everybody sees it.
    declared_open: bool
    is_tiling: bool = False

    def is_seen_by(self, seat: int | None) -> bool:
        """With None, whether everybody sees it."""
        return self.seen_by is None or seat in self.seen_by


@dataclass(frozen=True)
class Layout:
    """Assigns cells to a table's fields, the same way each time. `path` and `seat` are those of the current field."""

    cells: Cells
    players: int
    teams: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    path: str = ""
    seat: int | None = None
    seen_by: Seats = None
    declared_open: bool = False
    plan: list[Cell] = field(default_factory=list)
    # Every value, bag and row by its path.
    shown: dict[str, "Holder[Any]"] = field(default_factory=dict)
    seats: list["Player"] = field(default_factory=list)
    # The seats whose private cells have been read. The executor clears it.
    peeked: set[int] = field(default_factory=set)
    # For counting turns: the verb of each prompt in the running phase, with PASSES_TURN and SETS_TURN, in order.
    log: list[str] = field(default_factory=list)

    def inside(self, name: object) -> "Layout":
        name = ".".join(map(str, name)) if isinstance(name, tuple) else name
        # `replace` would take most of the time of laying out a table.
        inner = object.__new__(Layout)
        vars(inner).update(vars(self), path=f"{self.path}.{name}" if self.path else str(name))
        return inner

    def add(
        self,
        values: Collection[Any],
        start: Hashable,
        place: str = "",
        counts: str | None = None,
        is_tiling: bool = False,
    ) -> int:
        place = place or self.path
        self.plan.append(Cell(self.path, values, start, self.seen_by, place, counts, self.declared_open, is_tiling))
        return len(self.plan) - 1

    def team_of(self, seat: int | None) -> str | None:
        return next((name for name, seats in self.teams.items() if seat in seats), None)

    def field_of(self, cell: int) -> str:
        """The name of the field that a cell is part of, whichever player's it is."""
        return next(part for part in self.plan[cell].path.split(".") if part not in map(str, self.seats))


class Holder(Generic[T]):
    """A field, laid out on some cells."""

    def get(self) -> T:
        raise NotImplementedError

    def set(self, value: T) -> None:
        fix = "Change what is in it instead. clear() empties a bag or row, and add() or append() fills it."
        raise Mistake("A bag, row, map or part cannot be replaced.", fix)

    def describe(self) -> Any:
        """Its value as plain data. Raises Hidden where the viewer may see none of it."""
        return self.get()


class Field(Generic[T]):
    """Declares one thing on the table. `private` shows it to its player alone, and `hidden` to nobody.

    `private=False` says that it is open on purpose, as a player's field must if cards are dealt to it.
    `seen_by` shows it to its player and their "partners", to the "others" but not its player, or to a named team.
    """

    def __init__(self, *, private: bool | None = None, hidden: bool = False, seen_by: str | None = None) -> None:
        if seen_by is not None and (private is not None or hidden):
            raise Mistake("`seen_by` already says who sees this field.", "Leave out `private` and `hidden`.")
        self.private, self.hidden, self.seen_by = private, hidden, seen_by
        self.name = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, part: Any, owner: type | None = None) -> T:
        return self if part is None else part._holders[self.name].get()  # type: ignore[return-value]

    # Part.__setattr__ does the work. With no __set__, Python finds a part's bags and maps without a call.
    if TYPE_CHECKING:

        def __set__(self, part: Any, value: T) -> None: ...

    def lay_out(self, layout: Layout) -> Holder[T]:
        raise NotImplementedError

    def concealed(self, layout: Layout) -> Layout:
        if self.private and layout.seat is None:
            raise Mistake(f"'{layout.path}' is private, but belongs to no player.", "Use hidden=True.")
        if self.hidden:
            return replace(layout, seen_by=NOBODY)
        if self.private or self.seen_by is not None:
            return replace(layout, seen_by=frozenset(self._audience(layout)), cells=_PrivateCells(layout))
        return layout if self.private is None else replace(layout, declared_open=True)

    def _audience(self, layout: Layout) -> Iterable[int]:
        seen_by, owner, known = self.seen_by, layout.seat, [PARTNERS, OTHERS, *layout.teams]
        if seen_by is not None and seen_by not in known:
            fix = suggest(seen_by, known, f"Use one of: {', '.join(known)}. Declare a team with game.team().")
            raise Mistake(f"'{layout.path}' cannot be seen by {seen_by!r}.", fix)
        if seen_by is not None and seen_by in layout.teams:
            return layout.teams[seen_by]
        if owner is None:
            cause = f"'{layout.path}' belongs to no player, so it has no {seen_by}."
            raise Mistake(cause, "Make it a player's field, or give seen_by the name of a team.")
        if seen_by == OTHERS:
            return (seat for seat in range(layout.players) if seat != owner)
        team = layout.team_of(owner) if seen_by == PARTNERS else None
        return layout.teams[team] if team else [owner]


class _PrivateCells:
    """Notes that a player's secrets were read, since a choice that then answered itself would give them away."""

    def __init__(self, layout: Layout) -> None:
        self._cells, self._peeked, self._seat = layout.cells, layout.peeked, layout.seat or 0

    def __getitem__(self, index: int) -> Any:
        self._peeked.add(self._seat)
        return self._cells[index]

    def __setitem__(self, index: int, value: Any) -> None:
        self._cells[index] = value

    def reader(self, indices: range) -> Callable[[], Sequence[Any]]:
        read = reader(self._cells, indices)

        def noted() -> Sequence[Any]:
            if indices:
                self._peeked.add(self._seat)
            return read()

        return noted


class _Value(Holder[T]):
    def __init__(self, layout: Layout, values: Collection[T], start: T) -> None:
        self.cells, self.path, self.values = layout.cells, layout.path, values
        if start not in values:
            raise Mistake(f"'{self.path}' cannot start as {start!r}.", suggest(start, values))
        self.index = layout.add(values, start)
        layout.shown[self.path] = self

    def get(self) -> T:
        return self.cells[self.index]  # type: ignore[no-any-return]

    def set(self, value: T) -> None:
        if value in self.values:
            self.cells[self.index] = value
        elif type(value) is int and (numbers := [cast(int, each) for each in self.values if type(each) is int]):
            message = f"'{self.path}' would be {value}, outside {numbers[0]} to {numbers[-1]}."
            over = numbers[-1] < cast(int, value)
            raise Gap("out-of-range", message, self.path, numbers[-1] if over else numbers[0], over)
        else:
            raise Mistake(f"'{self.path}' cannot be {value!r}.", suggest(value, self.values))


class _OneCellField(Field[T]):
    """A field that is laid out as one _Value."""

    def __get__(self, part: Any, owner: type | None = None) -> T:
        if part is None:
            return self  # type: ignore[return-value]
        value = part._holders[self.name]
        return value.cells[value.index]  # type: ignore[no-any-return]


class _Scalar(_OneCellField[T]):
    def __init__(
        self, values: Collection[T], start: T, private: bool | None, hidden: bool, seen_by: str | None
    ) -> None:
        super().__init__(private=private, hidden=hidden, seen_by=seen_by)
        self.values, self.start = values, start

    def lay_out(self, layout: Layout) -> Holder[T]:
        return _Value(self.concealed(layout), self.values, self.start)


class Number(_Scalar[int]):
    """A field that holds a whole number from `low` to `high`. Going outside those bounds is a gap.

    It begins as `start`, or by default as `low`.
    """

    def __init__(
        self,
        low: int,
        high: int,
        *,
        start: int | None = None,
        private: bool | None = None,
        hidden: bool = False,
        seen_by: str | None = None,
    ) -> None:
        super().__init__(range(low, high + 1), low if start is None else start, private, hidden, seen_by)


class Flag(_Scalar[bool]):
    """A field that is true or false. It begins as `start`."""

    def __init__(
        self, *, start: bool = False, private: bool | None = None, hidden: bool = False, seen_by: str | None = None
    ) -> None:
        super().__init__((False, True), start, private, hidden, seen_by)


class Symbol(_Scalar[str]):
    """A field that holds one of `names`, such as a board's spaces. It begins as `start`, or by default the first."""

    def __init__(
        self,
        names: Iterable[str],
        *,
        start: str | None = None,
        private: bool | None = None,
        hidden: bool = False,
        seen_by: str | None = None,
    ) -> None:
        values = dict.fromkeys(names)
        super().__init__(values, next(iter(values), "") if start is None else start, private, hidden, seen_by)


class Maybe(_Scalar[T | None]):
    """A field that holds one of `values`, or None. It begins as None."""

    def __init__(
        self, values: Iterable[T], *, private: bool | None = None, hidden: bool = False, seen_by: str | None = None
    ) -> None:
        super().__init__(dict.fromkeys([None, *values]), None, private, hidden, seen_by)


class Part:
    """The base class of a group of fields, such as a house or a player's mat. `Nested` puts one on the table."""

    _fields: ClassVar[dict[str, Field[Any]]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        declared = {name: value for name, value in vars(cls).items() if isinstance(value, Field)}
        for name in declared.keys() & {"turn", "players", "current", "others", "player_named", "pass_turn", "seat"}:
            if not isinstance(declared[name], _PlayersField | _TurnField):
                raise Mistake(f"'{name}' already has a meaning, so it cannot be a field.", "Rename it.")
        cls._fields = cls._fields | declared

    def __init__(self, layout: Layout) -> None:
        holders = {name: each.lay_out(layout.inside(name)) for name, each in self._fields.items()}
        self._holders: dict[str, Holder[Any]]
        fixed = {name: holder.thing for name, holder in holders.items() if isinstance(holder, Fixed)}
        vars(self).update(fixed, _holders=holders)

    # Hidden from type checkers, which would otherwise accept any attribute.
    if not TYPE_CHECKING:

        def __setattr__(self, name, value):
            holder = self._holders.get(name)
            if type(holder) is _Value and value in holder.values:
                holder.cells[holder.index] = value
            elif holder is None:
                fix = suggest(name, self._holders, "Declare it as a field.")
                raise Mistake(f"{type(self).__name__} has no field '{name}'.", fix)
            else:
                holder.set(value)


class Player(Part):
    """The base class of one player's own fields.

    `player.seat` counts from 0, in turn order. A player's name counts from 1, so the first player is "seat-1".
    """

    seat: int

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self._name: str
        self._layout: Layout
        vars(self).update(seat=layout.seat, _name=seat_name(layout.seat or 0), _layout=layout)

    @property
    def team(self) -> str | None:
        """The name of this player's team, or None. See `Game.team`."""
        return self._layout.team_of(self.seat)

    @property
    def partners(self) -> tuple[Self, ...]:
        """The other players of this player's team, in turn order from the first seat."""
        layout = self._layout
        seats = layout.teams.get(layout.team_of(self.seat) or "", ())
        return tuple(cast(Self, layout.seats[seat]) for seat in seats if seat != self.seat)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Player) and other.seat == self.seat

    def __hash__(self) -> int:
        return self.seat

    def __repr__(self) -> str:
        return self._name


def seat_name(seat: int) -> str:
    return f"seat-{seat + 1}"


def seat_names(*seen_by: Seats) -> tuple[str, ...]:
    """The seats that are named in some cells' or containers' `seen_by`."""
    return tuple(seat_name(seat) for seats in seen_by for seat in sorted(seats or ()))


P = TypeVar("P", bound=Part)
Who = TypeVar("Who", bound=Player)


class Fixed(Holder[T]):
    """Holds something that is changed from within, and never replaced."""

    def __init__(self, thing: T) -> None:
        self.thing = thing

    def get(self) -> T:
        return self.thing


class Nested(Field[P]):
    """A field that holds a group of fields. `part` is a subclass of `Part`."""

    def __init__(
        self, part: type[P], *, private: bool | None = None, hidden: bool = False, seen_by: str | None = None
    ) -> None:
        super().__init__(private=private, hidden=hidden, seen_by=seen_by)
        self.part = part

    def lay_out(self, layout: Layout) -> Holder[P]:
        return Fixed(self.part(self.concealed(layout)))


class _PlayersField(Field[tuple[Who, ...]]):
    def __init__(self, player: type[Who]) -> None:
        super().__init__()
        self.player = player

    def lay_out(self, layout: Layout) -> Holder[tuple[Who, ...]]:
        seats = (replace(layout, path=seat_name(seat), seat=seat) for seat in range(layout.players))
        layout.seats.extend(self.player(seat) for seat in seats)
        return Fixed(cast(tuple[Who, ...], tuple(layout.seats)))


class _PlayerValue(Holder[Who | None]):
    def __init__(self, layout: Layout) -> None:
        self.seats, self.names = layout.seats, [seat_name(seat) for seat in range(layout.players)]
        self.name: _Value[str | None] = _Value(layout, (None, *self.names), None)

    def get(self) -> Who | None:
        name = self.name.cells[self.name.index]
        return cast(Who, self.seats[self.names.index(name)]) if name else None

    def set(self, value: Who | None) -> None:
        self.name.set(None if value is None else str(value))


class Somebody(Field[Who | None]):
    """A field that holds a player, such as whoever has a token, or None. It begins as None.

    Name your player class in square brackets, as in `leader = Somebody[Frog]()`.
    """

    def lay_out(self, layout: Layout) -> Holder[Who | None]:
        return _PlayerValue(self.concealed(layout))


class _TurnValue(_Value[int]):
    def __init__(self, layout: Layout) -> None:
        super().__init__(layout, range(layout.players), 0)
        self._log = layout.log

    def set(self, value: int) -> None:
        super().set(value)
        self._log.append(SETS_TURN)


class _TurnField(_OneCellField[int]):
    def lay_out(self, layout: Layout) -> Holder[int]:
        return _TurnValue(layout)


class State(Part, Generic[Who]):
    """The base class of the table, which holds everything that changes during a game.

    `table.players` is a tuple of the players in turn order. `table.turn` is the number of the seat whose turn it is,
    counted from 0, and you can set it. The class in square brackets says which fields each player has:

        class Frog(Player):
            flies = Number(0, 10)

        @game.table
        class Table(State[Frog]):
            deck = Bag({"fly": 10, "wasp": 2}, hidden=True)
    """

    turn = _TurnField()
    players: _PlayersField[Who] = _PlayersField(Player)  # type: ignore[arg-type]

    def __init_subclass__(cls) -> None:
        for base in vars(cls).get("__orig_bases__", ()):
            if get_origin(base) is State:
                seats = _PlayersField(get_args(base)[0])
                seats.name = "players"
                type.__setattr__(cls, "players", seats)
        super().__init_subclass__()

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self._layout: Layout
        object.__setattr__(self, "_layout", layout)

    @property
    def current(self) -> Who:
        """The player whose turn it is."""
        turn: int = self._layout.cells[TURN_CELL]
        return self.players[turn]

    @property
    def teams(self) -> dict[str, tuple[Who, ...]]:
        """The players of each team, by its name. See `Game.team`."""
        return {name: tuple(self.players[seat] for seat in seats) for name, seats in self._layout.teams.items()}

    def others(self, player: Who) -> tuple[Who, ...]:
        """Return everybody except `player`, in turn order, starting with whoever plays after them."""
        return self.players[player.seat + 1 :] + self.players[: player.seat]

    def player_named(self, name: str) -> Who:
        """Return the player with a `name` such as "seat-2". Options and facts give players by these names."""
        named = {str(player): player for player in self.players}
        if name not in named:
            raise Mistake(f"No player is called {name!r}.", f"Use one of: {', '.join(named)}.")
        return named[name]

    def pass_turn(self) -> None:
        """Give the turn to the next seat. After the last seat comes the first."""
        layout = self._layout
        layout.log.append(PASSES_TURN)
        layout.cells[TURN_CELL] = (layout.cells[TURN_CELL] + 1) % layout.players


def layout_of(table: State[Any]) -> Layout:
    """For reaching a table's fields by their paths."""
    return table._layout
