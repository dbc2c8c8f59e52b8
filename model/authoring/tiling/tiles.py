"""The field that holds a growing map. All that is laid is one value in one cell, so an empty place costs nothing."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rulewright.common.errors import Mistake, suggest
from rulewright.model.authoring.containers import names_of_things
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.state import Field, Fixed, Holder, Layout, Player, seat_name
from rulewright.model.authoring.tiling import lattice
from rulewright.model.authoring.tiling.lattice import CENTRE, STEPS, Shape, around, reading_order


class Tile(NamedTuple):
    """A tile as it lies, or as it might be laid: its `name`, its `place`, and its `turn` in sides clockwise.

    As an answer it is named by all three, as in `bend,1/-1,2`.
    """

    name: str
    place: str
    turn: int = 0

    @staticmethod
    def named(answer: str) -> "Tile":
        """Return the tile that an `answer` names, for a policy that is asked where to lay one."""
        if (tile := tile_named(answer)) is None:
            raise Mistake(
                f"'{answer}' does not name a tile, its place and its turn.", "Give one such as 'bend,1/-1,2'."
            )
        return tile


# The value of a tiling's cell: each tile in reading order, with the pieces on it sorted. So equal maps are equal.
Laid = tuple[tuple[Tile, tuple[str, ...]], ...]


def things_laid(laid: Laid) -> list[str]:
    """The name of each tile and piece."""
    return [name for tile, pieces in laid for name in (tile.name, *pieces)]


def tile_named(answer: str) -> Tile | None:
    """None for an answer that is not a way to lay a tile."""
    parts = answer.rsplit(",", 2)
    if len(parts) == 3 and lattice.is_place(parts[1]) and parts[2].isdecimal():
        return Tile(parts[0], parts[1], int(parts[2]))
    return None


class Tiles:
    """The contents of a `Tiling`. A loop over it gives each `Tile`, row by row, and `len` counts them.

    A place is text such as "2/-1". `tiles[place]` is the `Tile` there, and `place in tiles` says whether there is one.
    """

    def __init__(self, layout: Layout, field: "Tiling") -> None:
        self.path, self.shape, self.seen_by = layout.path, field.shape, layout.seen_by
        self.possible, self.printed_edges = field.kinds, field.edges
        self.possible_pieces = dict.fromkeys([*map(seat_name, range(layout.players)), *field.pieces])
        self._turned, self._turns = field.turned, field.turns
        self._cells = layout.cells
        self._cell = layout.add((*self.possible, *field.pieces), field.start, is_tiling=True)
        # The value that was last read, and its tiles by place.
        self._indexed: tuple[Laid, dict[str, Tile]] = (), {}
        layout.shown[self.path] = _TilesHolder(self)

    def __len__(self) -> int:
        return len(self._laid)

    def __iter__(self) -> Iterator[Tile]:
        return iter(self._by_place().values())

    def __contains__(self, place: str) -> bool:
        lattice.coordinates(place)
        return place in self._by_place()

    def __getitem__(self, place: str) -> Tile:
        return self._laid[self._index(place)][0]

    def __repr__(self) -> str:
        return f"<{self.path}: {_TilesHolder(self).describe()}>"

    def free(self) -> list[str]:
        """Return the empty places that touch a tile. While no tile is laid, the one free place is "0/0"."""
        return lattice.free_places(self.shape, self._by_place())

    def ways(self, *names: str) -> list[Tile]:
        """Return every way to lay one of the tiles `names` at a free place, for `choose`.

        Turns that show the same edges count as one way.
        """
        free, kinds = self.free(), dict.fromkeys(map(self._checked, names))
        return [Tile(name, place, turn) for name in kinds for place in free for turn in self._turns[name]]

    def lay(self, name: str, place: str, turn: int = 0) -> Tile:
        """Lay the tile `name` at any `place`, turned so many sides clockwise, and return it.

        Laying it where there is a tile already is a gap. To lay a way that was chosen, write `tiles.lay(*way)`.
        """
        if type(turn) is not int:
            raise Mistake(f"A tile cannot be turned by {turn!r}.", "Give a whole number of sides.")
        tile = Tile(self._checked(name), place, turn % len(self._turns[name]))
        if place in self:
            message = f"'{self.path}' has a tile at {place} already, and '{name}' must go there."
            raise Gap("overflow", message, self.path, over=True)
        laid, at = self._laid, self._position(place)
        self._cells[self._cell] = (*laid[:at], (tile, ()), *laid[at:])
        return tile

    def lift(self, place: str) -> str:
        """Take up the tile at `place`, and return its name. Any pieces on it leave too. An empty place is a gap."""
        laid, at = self._laid, self._index(place)
        self._cells[self._cell] = laid[:at] + laid[at + 1 :]
        return laid[at][0].name

    def clear(self) -> None:
        """Take up every tile and piece."""
        self._cells[self._cell] = ()

    def around(self, place: str) -> tuple[str, ...]:
        """Return the place across each side of `place`, clockwise, whether or not it has a tile."""
        return around(self.shape, place)

    def neighbours(self, place: str) -> list[Tile]:
        """Return the tiles that touch `place`."""
        tiles = self._by_place()
        return [tiles[there] for there in around(self.shape, place) if there in tiles]

    def coordinates(self, place: str) -> tuple[int, int]:
        """Return the x and y of `place`."""
        return lattice.coordinates(place)

    def distance(self, start: str, end: str) -> int:
        """Return the fewest steps between the places `start` and `end`, across empty places too."""
        return lattice.distance(self.shape, start, end)

    def edges(self, tile: Tile) -> tuple[str, ...]:
        """Return what `tile` shows on each side as it is turned, in the order of `around`."""
        if not (turned := self._turned.get(tile.name)):
            cause = f"The tile '{self._checked(tile.name)}' has no edges."
            raise Mistake(cause, "Give them as Tiling(..., edges={name: [...]}).")
        return turned[tile.turn % len(turned)]

    def facing(self, tile: Tile) -> list[tuple[str, str]]:
        """Return a pair for each tile that `tile` touches, or would touch: its own edge, and the edge that faces it."""
        return [(own, other) for _, own, other in self._borders(tile)]

    def fits(self, tile: Tile) -> bool:
        """Return whether each edge of `tile` is the same as the edge that faces it, if any does."""
        return all(own == other for _, own, other in self._borders(tile))

    def group(self, place: str, *, among: Iterable[Tile] | None = None, by: str | None = None) -> list[Tile]:
        """Return the tile at `place`, and all that are joined to it. An empty place is a gap.

        `among` allows only some of the tiles. `by` joins two tiles only where both show that edge to each other.
        """
        self._check_edge(by)
        return self._spread(self[place], self._places_of(among), by)

    def groups(self, *, among: Iterable[Tile] | None = None, by: str | None = None) -> list[list[Tile]]:
        """Return every group of joined tiles. With `by`, a tile that does not show that edge is in none.

        lakes = table.land.groups(by="water")
        woods = table.land.groups(among=[tile for tile in table.land if tile.name == "wood"])
        """
        self._check_edge(by)
        found: list[list[Tile]] = []
        left = self._places_of(among)
        for tile in self:
            if tile.place in left and (by is None or by in self.edges(tile)):
                found.append(self._spread(tile, left, by))
                left.difference_update(each.place for each in found[-1])
        return found

    def pieces(self, place: str) -> list[str]:
        """Return the names of the pieces on the tile at `place`. A player's marker has that player's name."""
        return list(self._laid[self._index(place)][1])

    def under(self, piece: Player | str) -> list[Tile]:
        """Return the tile under each copy of `piece`, which is a name, or a player for their markers."""
        name = self._checked_piece(piece)
        return [tile for tile, pieces in self._laid for each in pieces if each == name]

    def put(self, piece: Player | str, place: str) -> None:
        """Put a `piece`, or a player's marker, on the tile at `place`. An empty place is a gap."""
        self._set_pieces(place, sorted([*self.pieces(place), self._checked_piece(piece)]))

    def take(self, piece: Player | str, place: str) -> str:
        """Take one `piece` off the tile at `place`, and return its name. Taking what is not there is a gap."""
        name, pieces = self._checked_piece(piece), self.pieces(place)
        if name not in pieces:
            raise Gap("missing", f"'{name}' must come from {place} in '{self.path}', which has none.", self.path)
        pieces.remove(name)
        self._set_pieces(place, pieces)
        return name

    @property
    def _laid(self) -> Laid:
        return self._cells[self._cell]  # type: ignore[no-any-return]

    def _by_place(self) -> dict[str, Tile]:
        if (laid := self._cells[self._cell]) is not self._indexed[0]:
            self._indexed = laid, {tile.place: tile for tile, _ in laid}
        return self._indexed[1]

    def _position(self, place: str) -> int:
        return bisect_left(self._laid, reading_order(place), key=lambda entry: reading_order(entry[0].place))

    def _index(self, place: str) -> int:
        if place not in self:
            raise Gap("missing", f"'{self.path}' has no tile at {place}.", self.path)
        return self._position(place)

    def _set_pieces(self, place: str, pieces: list[str]) -> None:
        laid, at = self._laid, self._index(place)
        self._cells[self._cell] = (*laid[:at], (laid[at][0], tuple(pieces)), *laid[at + 1 :])

    def _borders(self, tile: Tile) -> Iterator[tuple[Tile, str, str]]:
        """Each neighbour, with this tile's edge towards it and its edge towards this tile."""
        tiles, own = self._by_place(), self.edges(tile)
        for side, there in enumerate(around(self.shape, tile.place)):
            if there in tiles:
                yield tiles[there], own[side], self.edges(tiles[there])[side - len(own) // 2]

    def _places_of(self, among: Iterable[Tile] | None) -> set[str]:
        return {tile.place for tile in (self if among is None else among)}

    def _spread(self, start: Tile, allowed: Collection[str], by: str | None) -> list[Tile]:
        group, seen = [start], {start.place}
        for tile in group:
            if by is None:
                joined = self.neighbours(tile.place)
            else:
                joined = [each for each, own, other in self._borders(tile) if own == other == by]
            group += [each for each in joined if each.place in allowed and each.place not in seen]
            seen.update(each.place for each in joined)
        return group

    def _check_edge(self, edge: str | None) -> None:
        if edge is not None and not any(edge in edges for edges in self.printed_edges.values()):
            known = {each for edges in self.printed_edges.values() for each in edges}
            raise Mistake(f"No tile of '{self.path}' has the edge {edge!r}.", suggest(edge, sorted(known)))

    def _checked(self, name: str) -> str:
        if name not in self.possible:
            fix = "Write lay(*way)." if isinstance(name, Tile) else suggest(name, self.possible)
            raise Mistake(f"'{self.path}' has no tile called {name!r}.", fix)
        return name

    def _checked_piece(self, piece: Player | str) -> str:
        if (name := str(piece)) not in self.possible_pieces:
            fix = suggest(name, self.possible_pieces, "Give a player, or list it in Tiling(..., pieces=[...]).")
            raise Mistake(f"'{self.path}' has no piece called {piece!r}.", fix)
        return name


class _TilesHolder(Fixed[Tiles]):
    def describe(self) -> dict[str, list[Any]]:
        """By place: the tile, its turn, and then the pieces on it."""
        return {tile.place: [tile.name, tile.turn, *pieces] for tile, pieces in self.thing._laid}


class Tiling(Field[Tiles]):
    """A field that holds a map which grows as tiles are laid, in any direction. Its value is a `Tiles`.

    - `kinds` names the tiles, and `shape` is "square" or "hex".
    - `edges` gives what each tile shows on its sides, clockwise: from the top of a square, or from the upper right
      of a hexagon, which has a point at the top. A tile without them is never turned.
    - `start` is a tile that lies at "0/0" from the start, or a dict of tiles by place.
    - `pieces` names what can stand on a tile, besides the players' markers.

        land = Tiling(["bend"], shape="square", edges={"bend": ["road", "road", "field", "field"]}, start="bend")
    """

    def __init__(
        self,
        kinds: Iterable[str],
        *,
        shape: Shape,
        edges: Mapping[str, Sequence[str]] | None = None,
        start: str | Mapping[str, str] | None = None,
        pieces: Iterable[str] = (),
    ) -> None:
        super().__init__()
        if shape not in STEPS:
            raise Mistake(f"A tiling's shape cannot be {shape!r}.", suggest(shape, STEPS))
        self.shape, self.kinds = shape, dict.fromkeys(names_of_things(kinds, "tiling"))
        self.pieces = names_of_things(pieces, "tiling")
        self.edges = {self._known(name): _edges(name, each, shape) for name, each in (edges or {}).items()}
        self.turned = {name: _distinct_turns(each) for name, each in self.edges.items()}
        self.turns = {name: range(len(self.turned.get(name, [()]))) for name in self.kinds}
        first = {CENTRE: start} if isinstance(start, str) else start or {}
        self.start: Laid = tuple((Tile(self._known(first[at]), at), ()) for at in sorted(first, key=reading_order))

    def lay_out(self, layout: Layout) -> Holder[Tiles]:
        return Fixed(Tiles(layout, self))

    def _known(self, name: str) -> str:
        if name not in self.kinds:
            raise Mistake(f"The tiling has no tile called {name!r}.", suggest(name, self.kinds))
        return name


def _edges(name: str, given: Sequence[str], shape: Shape) -> tuple[str, ...]:
    sides = len(STEPS[shape])
    if not isinstance(given, Sequence) or len(given) != sides or not all(isinstance(each, str) for each in given):
        raise Mistake(f"The tile '{name}' needs {sides} edges, and not {given!r}.", "Name each side, clockwise.")
    return tuple(given)


def _distinct_turns(edges: tuple[str, ...]) -> list[tuple[str, ...]]:
    """The edges at each turn, up to the one that looks like the first again."""
    return list(dict.fromkeys(edges[-turn:] + edges[:-turn] for turn in range(len(edges))))
