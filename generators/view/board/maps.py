"""Finds the fields that are drawn as maps, and what each tile shows on its sides."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from rulewright.generators.view.board_shape import MapView
from rulewright.generators.view.view_shape import ViewFile
from rulewright.model.authoring.state import Cell, Fixed
from rulewright.model.authoring.tiling.tiles import Tiles
from rulewright.model.runtime.model import Model

Printed = Callable[[str], Mapping[str, Any]]

CELL = re.compile(r"(.+)\.(-?[0-9]+)\.(-?[0-9]+)")
SIDES = {"square": 4, "hex": 6}
# A grid of tiles with more cells than this only stands in for an endless table.
MOST_CELLS_DRAWN = 144


@dataclass(frozen=True)
class TileMap:
    path: str
    sides: int
    # A grid's cells by their paths. A Tiling has none, since it has no end.
    places: Mapping[str, tuple[int, int]]
    grows: bool
    # The names that it can hold, and for those that have any, the terrain of each side.
    names: Collection[str]
    edges: Mapping[str, tuple[str, ...]]
    # Whether those names are tiles, which cover their cells, and not pieces.
    tiled: bool
    view: MapView

    def space(self, x: int | str, y: int | str) -> str:
        return f"{self.path}.{x}.{y}"


def find_maps(model: Model, view: ViewFile, printed: Printed) -> list[TileMap]:
    """Those that the view lists, and of the rest each Tiling, and each shared Grid that no zone draws."""
    listed = view.get("board", {}).get("maps", [])

    def view_of(path: str) -> MapView | None:
        return next((each for each in listed if fnmatchcase(path, each["field"])), None)

    maps = []
    for path, holder in model.layout.shown.items():
        if isinstance(holder, Fixed) and isinstance(tiles := holder.thing, Tiles):
            given, sides = view_of(path) or {"field": path}, SIDES[tiles.shape]
            edges = {**_edges(printed, tiles.possible, given.get("edges"), sides), **tiles.printed_edges}
            maps.append(TileMap(path, sides, {}, True, tiles.possible, edges, True, given))
    for path, cells in _grids(model).items():
        grid = _grid(printed, path, cells, view_of(path) or {"field": path})
        first = next(iter(cells.values()))
        plain = None in first.values and first.seen_by is None and not path.startswith("seat-")
        if view_of(path) or (grid.edges and grid.grows) or (plain and not is_in_a_zone(view, first.path)):
            maps.append(grid)
    return maps


def is_in_a_zone(view: ViewFile, path: str) -> bool:
    fields = (field for zone in view.get("zones", []) for field in zone.get("fields", []))
    return any(fnmatchcase(path, field["path"].replace("{each}", "*")) for field in fields)


def tile_face(maps: list[TileMap], name: str, turn: int = 0) -> dict[str, Any] | None:
    """How a tile is drawn when it is turned clockwise by some sides. None if the name is no tile's."""
    if not (home := next((each for each in maps if each.tiled and name in each.names), None)):
        return None
    face: dict[str, Any] = {"sides": home.sides}
    if edges := home.edges.get(name):
        face["edges"] = [edges[(side - turn) % home.sides] for side in range(home.sides)]
    return face | ({"art": True, "turn": turn % home.sides} if home.view.get("art") else {})


def turnings(name: str) -> Iterator[tuple[str, int]]:
    """For a name with a letter a side: each name that it is a turning of, and by how many sides clockwise."""
    return ((name[turn:] + name[:turn], turn) for turn in range(len(name)))


def _grids(model: Model) -> dict[str, dict[tuple[int, int], Cell]]:
    """The fields that hold one value for each of some pairs of whole numbers."""
    grids: dict[str, dict[tuple[int, int], Cell]] = defaultdict(dict)
    shown = model.layout.shown
    for cell in model.layout.plan:
        if (found := CELL.fullmatch(cell.path)) and cell.path in shown and not isinstance(shown[cell.path], Fixed):
            grids[found[1]][int(found[2]), int(found[3])] = cell
    return grids


def _grid(printed: Printed, path: str, cells: dict[tuple[int, int], Cell], view: MapView) -> TileMap:
    values = next(iter(cells.values())).values
    names = {} if isinstance(values, range) else dict.fromkeys(each for each in values if isinstance(each, str))
    spelt = _spell_their_sides(names)
    sides = SIDES[view["shape"]] if "shape" in view else spelt or SIDES["square"]
    edges = _edges(printed, names, view.get("edges", "name" if spelt == sides else None), sides)
    tiled = bool(edges) or view.get("art", False)
    places = {cell.path: place for place, cell in cells.items()}
    return TileMap(
        path, sides, places, view.get("grows", tiled and len(cells) > MOST_CELLS_DRAWN), names, edges, tiled, view
    )


def _spell_their_sides(names: Collection[str]) -> int:
    """How many sides, if each name comes with all its turnings, as no words would. Otherwise 0."""
    lengths = {len(name) for name in names}
    turned = all(other in names for name in names for other, _ in turnings(name))
    varied = any(len(set(name)) > 1 for name in names)
    return lengths.pop() if turned and varied and len(lengths) == 1 and lengths <= {*SIDES.values()} else 0


def _edges(printed: Printed, names: Collection[str], column: str | None, sides: int) -> dict[str, tuple[str, ...]]:
    """Those of the tiles that list the right number of sides: as a list, as words, or as a letter for each."""
    edges = {}
    for name in names if column else ():
        listed = name if column == "name" else printed(name).get(column or "")
        if isinstance(listed, str):
            listed = words if len(words := re.findall(r"[^\s,;]+", listed)) > 1 else list(listed)
        if isinstance(listed, list | tuple) and len(listed) == sides:
            edges[name] = tuple(map(str, listed))
    return edges
