"""Fields that hold several things: bags, rows, maps and grids."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, ValuesView
from functools import lru_cache
from itertools import chain, compress, product, repeat
from typing import Any, Generic, TypeVar, cast

from rulewright.common.errors import Mistake, suggest
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.state import Cells, Field, Fixed, Hidden, Holder, Layout, _Value, reader

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class _Container:
    """What bags and rows share: everybody can see how many things they hold, even where not which."""

    def __init__(self, layout: Layout, inner: Layout, capacity: int, size: int) -> None:
        if size > capacity:
            raise Mistake(f"'{layout.path}' starts with {size} things but holds {capacity}.", "Raise its capacity.")
        self.path, self.capacity, self.seen_by = layout.path, capacity, inner.seen_by
        self._open_cells, self._cells = layout.cells, inner.cells
        self._size = layout.add(range(capacity + 1), size)
        layout.shown[self.path] = _ContainerHolder(self)

    def __len__(self) -> int:
        return self._open_cells[self._size]  # type: ignore[no-any-return]

    def __iter__(self) -> Iterator[str]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<{self.path}: {_ContainerHolder(self).describe()}>"

    @property
    def full(self) -> bool:
        """Whether it holds as many things as its capacity allows."""
        return self._open_cells[self._size] == self.capacity  # type: ignore[no-any-return]

    def remove(self, kind: str) -> str:
        raise NotImplementedError

    def clear(self) -> None:
        """Take everything out of it, and so out of the game."""
        for kind in self:
            self.remove(kind)

    def _grow(self, kind: str) -> None:
        if (size := self._open_cells[self._size]) == self.capacity:
            raise Gap("overflow", f"'{self.path}' is full, and '{kind}' must go there.", self.path, over=True)
        self._open_cells[self._size] = size + 1

    def _missing(self, kind: str) -> Gap:
        return Gap("missing", f"'{kind}' must come from '{self.path}', which has none.", self.path)

    def _unknown(self, kind: object, kinds: Iterable[str]) -> Mistake:
        return Mistake(f"'{self.path}' cannot hold {kind!r}.", suggest(kind, kinds))


class _ContainerHolder(Fixed[_Container]):
    def describe(self) -> list[str | None]:
        """Its things in order, with None for each one that is face down."""
        try:
            return list(self.thing)
        except Hidden:
            return [None] * len(self.thing)


def names_of_things(kinds: Iterable[str], field: str) -> list[str]:
    if not isinstance(kinds, Iterable):
        raise Mistake(f"A {field} needs the names of what it can hold, and not {kinds!r}.", 'Give ["ace", "king"].')
    names = list(kinds)
    for kind in (each for each in names if not isinstance(each, str)):
        fix = f'Write "{kind}".' if isinstance(kind, int) else "Keep what is printed on them in a dict, by name."
        raise Mistake(f"A {field} holds things by their names, and {kind!r} is not text.", fix)
    return names


class _Kinds(list[str]):
    """A bag's kinds, which say which bag that is, so that a page can offer them there."""

    __slots__ = ("path",)
    path: str


@lru_cache(maxsize=64)
def _speller(kinds: tuple[str, ...]) -> Callable[..., tuple[str, ...]]:
    """From a count for each of these kinds to the tokens. A bag is gone through far more often than it changes."""

    @lru_cache(maxsize=1024)
    def spelt_out(*counts: int) -> tuple[str, ...]:
        return tuple(chain.from_iterable(map(repeat, kinds, counts)))

    return spelt_out


class Tokens(_Container):
    """The contents of a `Bag`. `len` and `in` work on it, and a loop over it gives each copy of each kind."""

    def __init__(self, layout: Layout, inner: Layout, start: dict[str, int], capacity: int) -> None:
        super().__init__(layout, inner, capacity, sum(start.values()))
        self.possible = tuple(start)
        counts = range(capacity + 1)
        self._counts = {kind: inner.inside(kind).add(counts, n, self.path, kind) for kind, n in start.items()}
        self._read_counts = reader(self._cells, range(self._size + 1, self._size + 1 + len(start)))
        self._spell_out = _speller(self.possible)

    def cell_of(self, kind: str | None) -> int:
        """For searches: where a kind's count is kept, or with None the total."""
        if kind is not None and kind not in self._counts:
            raise self._unknown(kind, self._counts)
        return self._size if kind is None else self._counts[kind]

    def count(self, kind: str) -> int:
        """Return how many things of this `kind` the bag holds."""
        try:
            index = self._counts[kind]
        except KeyError:
            raise self._unknown(kind, self._counts) from None
        return self._cells[index]  # type: ignore[no-any-return]

    def __contains__(self, kind: str) -> bool:
        return self.count(kind) > 0

    def __iter__(self) -> Iterator[str]:
        """Every token, so a kind comes once for each of its copies."""
        return iter(self._spell_out(*self._read_counts()))

    def kinds(self) -> list[str]:
        """Return the kinds of which the bag holds at least one."""
        kinds = _Kinds(compress(self.possible, self._read_counts()))
        kinds.path = self.path
        return kinds

    def add(self, kind: str) -> None:
        """Put in one thing of this `kind`. Adding to a full bag is a gap."""
        count = self.count(kind)
        self._grow(kind)
        self._cells[self._counts[kind]] = count + 1

    def remove(self, kind: str) -> str:
        """Take out one thing of this `kind`, and return it. Taking what is not there is a gap.

        Since it returns the thing, one line can move it:

            table.discards.add(me.hand.remove("ace"))
        """
        if (count := self.count(kind)) <= 0:
            raise self._missing(kind)
        self._cells[self._counts[kind]] = count - 1
        self._open_cells[self._size] -= 1
        return kind

    def pour_into(self, other: "Tokens") -> None:
        """Move everything into the bag `other`, as when the discards are shuffled to make a new deck."""
        for kind in self:
            other.add(self.remove(kind))


class Bag(Field[Tokens]):
    """A field that holds things in no order, such as a hand, a pile or a shuffled deck. Its value is a `Tokens`.

    `kinds` is either a list of names, for a bag that starts empty, or a dict of each name's starting count.
    `capacity` is the most that the bag can hold. A list needs it, and with a dict it defaults to the starting total.

        deck = Bag({"ace": 4, "king": 4}, hidden=True)
        hand = Bag(["ace", "king"], capacity=3, private=True)
    """

    def __init__(
        self,
        kinds: Iterable[str] | Mapping[str, int],
        *,
        capacity: int | None = None,
        private: bool | None = None,
        hidden: bool = False,
        seen_by: str | None = None,
    ) -> None:
        super().__init__(private=private, hidden=hidden, seen_by=seen_by)
        names = names_of_things(kinds, "bag")
        if capacity is None and not isinstance(kinds, Mapping):
            raise Mistake("A bag that starts empty needs a capacity.", "Write Bag(kinds, capacity=3).")
        self.start = dict(kinds) if isinstance(kinds, Mapping) else dict.fromkeys(names, 0)
        for kind, count in self.start.items():
            if not isinstance(count, int) or count < 0:
                fix = "For one of each, write Bag(dict.fromkeys(cards, 1)). For none, Bag(list(cards), capacity=5)."
                raise Mistake(f"A bag needs to know how many of '{kind}' it starts with, and not {count!r}.", fix)
        self.capacity = sum(self.start.values()) if capacity is None else capacity

    def lay_out(self, layout: Layout) -> Holder[Tokens]:
        return Fixed(Tokens(layout, self.concealed(layout), self.start, self.capacity))


class Lineup(_Container):
    """The contents of a `Row`. As with a list, `len`, `in`, loops and `row[0]` work on it, but slices do not."""

    def __init__(self, layout: Layout, inner: Layout, kinds: list[str], start: list[str], capacity: int) -> None:
        super().__init__(layout, inner, capacity, len(start))
        self.possible = dict.fromkeys(kinds)
        for kind in start:
            self._check(kind)
        padded = [*start, *[None] * (capacity - len(start))]
        self._places = [inner.inside(at).add((None, *kinds), kind, self.path) for at, kind in enumerate(padded)]
        first = self._size + 1
        self._read_first = [reader(self._cells, range(first, first + size)) for size in range(capacity + 1)]

    def __iter__(self) -> Iterator[str]:
        size: int = self._open_cells[self._size]
        return iter(self._read_first[size]())

    def __contains__(self, kind: str) -> bool:
        return self._check(kind) in self._lazily()

    def __getitem__(self, place: int) -> str:
        if not isinstance(place, int):
            raise Mistake(f"'{self.path}' is read one place at a time.", "Slice list(...) of it.")
        return self._cells[self._index(place)]  # type: ignore[no-any-return]

    def __setitem__(self, place: int, kind: str) -> None:
        self._cells[self._index(place)] = self._check(kind)

    def index(self, kind: str) -> int:
        """Return the place of the first thing of this `kind`, counted from 0. If there is none, that is a gap."""
        for place, each in enumerate(self._lazily()):
            if each == kind:
                return place
        raise self._missing(self._check(kind))

    def swap(self, one: int, other: int) -> None:
        """Exchange the things at the places `one` and `other`."""
        self[one], self[other] = self[other], self[one]

    def insert(self, place: int, kind: str) -> None:
        """Put a thing of this `kind` before the one at `place`. Adding to a full row is a gap."""
        self._grow(self._check(kind))
        cells, places = self._cells, self._places
        free = len(self) - 1
        for moved in reversed(range(free)[place:]):
            cells[places[free]], free = cells[places[moved]], moved
        cells[places[free]] = kind

    def append(self, kind: str) -> None:
        """Put a thing of this `kind` at the end. Adding to a full row is a gap."""
        self.insert(len(self), kind)

    def pop(self, place: int = -1) -> str:
        """Take out the thing at `place`, by default the last, and return it. If there is none, that is a gap."""
        kind, size, cells, places = self[place], len(self), self._cells, self._places
        for moved in range(place % size, size - 1):
            cells[places[moved]] = cells[places[moved + 1]]
        cells[places[size - 1]] = None
        self._open_cells[self._size] = size - 1
        return kind

    def remove(self, kind: str) -> str:
        """Take out the first thing of this `kind`, and return it. If there is none, that is a gap."""
        return self.pop(self.index(kind))

    def _lazily(self) -> Iterator[str]:
        """Each place is read only when the iteration reaches it."""
        return map(self._cells.__getitem__, self._places[: self._open_cells[self._size]])

    def _index(self, place: int) -> int:
        size: int = self._open_cells[self._size]
        if not -size <= place < size:
            raise Gap("missing", f"'{self.path}' holds {size} things, and has none at place {place}.", self.path)
        return self._places[place % size]

    def _check(self, kind: str) -> str:
        if kind not in self.possible:
            raise self._unknown(kind, self.possible)
        return kind


class Row(Field[Lineup]):
    """A field that holds things in order, such as a queue or a stack of tiles. Its value is a `Lineup`.

    `kinds` names what it can hold, and `start` lists what it holds at first. `capacity` is the most that it can
    hold, which is by default the number of kinds.
    """

    def __init__(
        self,
        kinds: Iterable[str],
        *,
        start: Iterable[str] = (),
        capacity: int | None = None,
        private: bool | None = None,
        hidden: bool = False,
        seen_by: str | None = None,
    ) -> None:
        super().__init__(private=private, hidden=hidden, seen_by=seen_by)
        self.kinds, self.start = names_of_things(kinds, "row"), list(start)
        self.capacity = len(self.kinds) if capacity is None else capacity

    def lay_out(self, layout: Layout) -> Holder[Lineup]:
        return Fixed(Lineup(layout, self.concealed(layout), self.kinds, self.start, self.capacity))


class Entries(Mapping[K, V]):
    """What a Map holds: a mapping whose keys never change."""

    def __init__(self, path: str, holders: dict[K, Holder[V]]) -> None:
        self._path, self._holders = path, holders

    def __getitem__(self, key: K) -> V:
        try:
            holder = self._holders[key]
        except KeyError:
            raise self._unknown(key) from None
        return holder.get()

    def __setitem__(self, key: K, value: V) -> None:
        if key not in self._holders:
            raise self._unknown(key)
        self._holders[key].set(value)

    def __contains__(self, key: object) -> bool:
        return key in self._holders

    def __iter__(self) -> Iterator[K]:
        return iter(self._holders)

    def __len__(self) -> int:
        return len(self._holders)

    def _unknown(self, key: K) -> Mistake:
        return Mistake(f"'{self._path}' has no entry {key!r}.", suggest(key, self._holders))


class _ValueEntries(Entries[K, V]):
    """Entries of one cell each, all on the same cells. Games read these most, so a read makes no further call."""

    def __init__(self, path: str, holders: dict[K, Holder[V]], cells: Cells, indices: dict[K, int]) -> None:
        super().__init__(path, holders)
        self._cells, self._indices = cells, indices
        self._values: ValuesView[V] = _Values(self)

    def __getitem__(self, key: K) -> V:
        try:
            index = self._indices[key]
        except KeyError:
            raise self._unknown(key) from None
        return self._cells[index]  # type: ignore[no-any-return]

    def __setitem__(self, key: K, value: V) -> None:
        holder: Any = self._holders.get(key)
        if holder is not None and value in holder.values:
            self._cells[holder.index] = value
        else:
            super().__setitem__(key, value)

    def values(self) -> ValuesView[V]:
        return self._values


class _Values(ValuesView[V]):
    def __init__(self, entries: _ValueEntries[Any, V]) -> None:
        super().__init__(entries)
        self._read, self._indices = entries._cells.__getitem__, tuple(entries._indices.values())

    def __iter__(self) -> Iterator[V]:
        return map(self._read, self._indices)


class Map(Field[Entries[K, V]], Generic[K, V]):
    """A field that holds one field for each of `keys`, and is read and written like a dict.

    `each` is the field that every key gets, or a function that takes a key and returns its field.

        stock = Map(["wood", "stone"], Number(0, 9))
    """

    def __init__(
        self,
        keys: Iterable[K],
        each: Field[V] | Callable[[K], Field[V]],
        *,
        private: bool | None = None,
        hidden: bool = False,
        seen_by: str | None = None,
    ) -> None:
        super().__init__(private=private, hidden=hidden, seen_by=seen_by)
        is_function = callable(each) and not isinstance(each, type)
        self.fields: dict[K, Field[V]] = {}
        for key in keys:
            self.fields[key] = field = cast(Any, each)(key) if is_function else cast(Any, each)
            if not isinstance(field, Field):
                fix = "Write Map(keys, Number(0, 5)), or Map(keys, Nested(House)) for a Part."
                raise Mistake(f"A map needs a field for each key, and not {getattr(field, '__name__', field)!r}.", fix)

    def lay_out(self, layout: Layout) -> Holder[Entries[K, V]]:
        layout = self.concealed(layout)
        holders = {key: each.lay_out(layout.inside(key)) for key, each in self.fields.items()}
        cells = layout.cells
        indices = {key: each.index for key, each in holders.items() if isinstance(each, _Value) and each.cells is cells}
        if len(indices) == len(holders):
            return Fixed(_ValueEntries(layout.path, holders, cells, indices))
        return Fixed(Entries(layout.path, holders))


class Grid(Map[tuple[int, int], V]):
    """A field that holds the field `each` on every square of a `width` by `height` grid. `grid[x, y]` counts from 0."""

    def __init__(
        self,
        width: int,
        height: int,
        each: Field[V],
        *,
        private: bool | None = None,
        hidden: bool = False,
        seen_by: str | None = None,
    ) -> None:
        super().__init__(product(range(width), range(height)), each, private=private, hidden=hidden, seen_by=seen_by)
