"""Fields that hold several things: bags, rows, maps and grids."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import product
from typing import Generic, TypeVar

from rulewright.model.gaps import Gap
from rulewright.model.state import Field, Fixed, Hidden, Holder, Layout
from rulewright.rulebook.mistakes import Mistake, suggest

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
        layout.shown[self.path] = _Shown(self)

    def __len__(self) -> int:
        return self._open_cells[self._size]  # type: ignore[no-any-return]

    def __iter__(self) -> Iterator[str]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<{self.path}: {_Shown(self).describe()}>"

    @property
    def full(self) -> bool:
        return len(self) == self.capacity

    def _grow(self, kind: str) -> None:
        if self.full:
            raise Gap("overflow", f"'{self.path}' is full, and '{kind}' must go there.")
        self._open_cells[self._size] += 1

    def _lacks(self, kind: str) -> Gap:
        return Gap("missing", f"'{kind}' must come from '{self.path}', which has none.")

    def _unknown(self, kind: object, kinds: Iterable[str]) -> Mistake:
        return Mistake(f"'{self.path}' cannot hold {kind!r}.", suggest(kind, kinds))


class _Shown(Fixed[_Container]):
    def describe(self) -> list[str | None]:
        """Its things in order, with None for each one that is face down."""
        try:
            return list(self.thing)
        except Hidden:
            return [None] * len(self.thing)


class Tokens(_Container):
    """What a Bag holds: a count of each kind. The total is a cell too, so `len` reads one cell, not all."""

    def __init__(self, layout: Layout, inner: Layout, start: dict[str, int], capacity: int) -> None:
        super().__init__(layout, inner, capacity, sum(start.values()))
        self.possible = tuple(start)
        self._counts = {kind: inner.inside(kind).add(range(capacity + 1), n) for kind, n in start.items()}

    def count(self, kind: str) -> int:
        if kind not in self._counts:
            raise self._unknown(kind, self._counts)
        return self._cells[self._counts[kind]]  # type: ignore[no-any-return]

    def __contains__(self, kind: str) -> bool:
        return self.count(kind) > 0

    def __iter__(self) -> Iterator[str]:
        """Every token, so a kind comes once for each of its copies."""
        return iter([kind for kind, index in self._counts.items() for _ in range(self._cells[index])])

    def kinds(self) -> list[str]:
        """The kinds of which there is at least one."""
        return [kind for kind, index in self._counts.items() if self._cells[index]]

    def add(self, kind: str) -> None:
        count = self.count(kind)
        self._grow(kind)
        self._cells[self._counts[kind]] = count + 1

    def remove(self, kind: str) -> str:
        """Take one out and return it, so that `there.add(here.remove(kind))` moves it."""
        if kind not in self:
            raise self._lacks(kind)
        self._cells[self._counts[kind]] -= 1
        self._open_cells[self._size] -= 1
        return kind

    def pour_into(self, other: "Tokens") -> None:
        """Move everything, as when discards are shuffled to make a new deck."""
        for kind in self:
            other.add(self.remove(kind))


class Bag(Field[Tokens]):
    """Things in no order: a hand, a pile, a shuffled deck. Give the kinds, or each kind's starting count."""

    def __init__(
        self,
        kinds: Iterable[str] | Mapping[str, int],
        *,
        capacity: int | None = None,
        private: bool = False,
        hidden: bool = False,
    ) -> None:
        super().__init__(private=private, hidden=hidden)
        if capacity is None and not isinstance(kinds, Mapping):
            raise Mistake("A bag that starts empty needs a capacity.", "Write Bag(kinds, capacity=3).")
        self.start = dict(kinds) if isinstance(kinds, Mapping) else dict.fromkeys(kinds, 0)
        self.capacity = sum(self.start.values()) if capacity is None else capacity

    def lay_out(self, layout: Layout) -> Holder[Tokens]:
        return Fixed(Tokens(layout, self.concealed(layout), self.start, self.capacity))


class Lineup(_Container):
    """What a Row holds: a short list."""

    def __init__(self, layout: Layout, inner: Layout, kinds: list[str], start: list[str], capacity: int) -> None:
        super().__init__(layout, inner, capacity, len(start))
        self.possible = dict.fromkeys(kinds)
        for kind in start:
            self._check(kind)
        padded = [*start, *[None] * (capacity - len(start))]
        self._places = [inner.inside(at).add((None, *kinds), kind) for at, kind in enumerate(padded)]

    def __iter__(self) -> Iterator[str]:
        return iter([self._cells[index] for index in self._places[: len(self)]])

    def __contains__(self, kind: str) -> bool:
        self._check(kind)
        return any(self[place] == kind for place in range(len(self)))

    def __getitem__(self, place: int) -> str:
        if not isinstance(place, int):
            raise Mistake(f"'{self.path}' is read one place at a time.", "Slice list(...) of it.")
        return self._cells[self._index(place)]  # type: ignore[no-any-return]

    def __setitem__(self, place: int, kind: str) -> None:
        self._cells[self._index(place)] = self._check(kind)

    def index(self, kind: str) -> int:
        for place in range(len(self)):
            if self[place] == kind:
                return place
        raise self._lacks(self._check(kind))

    def swap(self, one: int, other: int) -> None:
        self[one], self[other] = self[other], self[one]

    def insert(self, place: int, kind: str) -> None:
        self._grow(self._check(kind))
        self[-1] = kind
        for moved in reversed(range(len(self) - 1)[place:]):
            self.swap(moved, moved + 1)

    def append(self, kind: str) -> None:
        self.insert(len(self), kind)

    def pop(self, place: int = -1) -> str:
        kind = self[place]
        for moved in range(place % len(self), len(self) - 1):
            self[moved] = self[moved + 1]
        self._cells[self._index(-1)] = None
        self._open_cells[self._size] -= 1
        return kind

    def remove(self, kind: str) -> str:
        return self.pop(self.index(kind))

    def _index(self, place: int) -> int:
        if not -len(self) <= place < len(self):
            raise Gap("missing", f"'{self.path}' holds {len(self)} things, and has none at place {place}.")
        return self._places[place % len(self)]

    def _check(self, kind: str) -> str:
        if kind not in self.possible:
            raise self._unknown(kind, self.possible)
        return kind


class Row(Field[Lineup]):
    """Things in order: a track of tiles, a stack of villains. It holds one of each kind, unless told."""

    def __init__(
        self,
        kinds: Iterable[str],
        *,
        start: Iterable[str] = (),
        capacity: int | None = None,
        private: bool = False,
        hidden: bool = False,
    ) -> None:
        super().__init__(private=private, hidden=hidden)
        self.kinds, self.start = list(kinds), list(start)
        self.capacity = len(self.kinds) if capacity is None else capacity

    def lay_out(self, layout: Layout) -> Holder[Lineup]:
        return Fixed(Lineup(layout, self.concealed(layout), self.kinds, self.start, self.capacity))


class Entries(Mapping[K, V]):
    """What a Map holds: a mapping whose keys never change."""

    def __init__(self, path: str, holders: dict[K, Holder[V]]) -> None:
        self._path, self._holders = path, holders

    def __getitem__(self, key: K) -> V:
        return self._holder(key).get()

    def __setitem__(self, key: K, value: V) -> None:
        self._holder(key).set(value)

    def __contains__(self, key: object) -> bool:
        return key in self._holders

    def __iter__(self) -> Iterator[K]:
        return iter(self._holders)

    def __len__(self) -> int:
        return len(self._holders)

    def _holder(self, key: K) -> Holder[V]:
        if key not in self._holders:
            raise Mistake(f"'{self._path}' has no entry {key!r}.", suggest(key, self._holders))
        return self._holders[key]


class Map(Field[Entries[K, V]], Generic[K, V]):
    """A field for each key: the same one for all, or a function that gives each key its own."""

    def __init__(self, keys: Iterable[K], each: Field[V] | Callable[[K], Field[V]]) -> None:
        super().__init__()
        self.fields = {key: each if isinstance(each, Field) else each(key) for key in keys}

    def lay_out(self, layout: Layout) -> Holder[Entries[K, V]]:
        holders = {key: each.lay_out(layout.inside(key)) for key, each in self.fields.items()}
        return Fixed(Entries(layout.path, holders))


class Grid(Map[tuple[int, int], V]):
    """A field for each square, as `grid[x, y]`."""

    def __init__(self, width: int, height: int, each: Field[V]) -> None:
        super().__init__(product(range(width), range(height)), each)
