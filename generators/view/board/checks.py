"""Refuses each key of view.yaml's `board` that could not be drawn."""

from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase
from itertools import chain

from rulewright.common.errors import Mistake, Place, suggest
from rulewright.formats.documents import Document
from rulewright.generators.view.board.maps import TileMap
from rulewright.generators.view.board.sources import Source, sources_of
from rulewright.generators.view.board_shape import BoardView, MapView, PieceView
from rulewright.generators.view.view_shape import ViewFile
from rulewright.generators.view.zones.faces import listed
from rulewright.model.contents.contents import Settings
from rulewright.model.runtime.model import Model

NEED_A_BOARD = ("spaces", "regions", "art", "post", "scenery", "pieces", "marks")


def check_board(model: Model, view: ViewFile, maps: list[TileMap], file: Document, icons: Collection[str]) -> None:
    given = view.get("board", {})
    for index, each in enumerate(given.get("maps", [])):
        _check_map([found for found in maps if found.view is each], each, file, index, maps)
    if "art" in given:
        file.check_name(given["art"]["icon"], icons, "file in icons/ for", "board", "art", "icon")
        for key, size in given["art"].items():
            if key in ("width", "height") and isinstance(size, int | float) and size <= 0:
                raise Mistake(
                    f"The picture's {key} is {size:g}.", "Make it more than 0.", file.place("board", "art", key)
                )
    # A key may be meant for another set-up's board, so it is wrong only if it is wrong for all of them.
    first = None
    for other in chain([model], _other_set_ups(model)):
        faults = {each.place: each for each in _faults(other, given, file)}
        first = faults if first is None else {place: each for place, each in first.items() if place in faults}
        if not first:
            return
    raise next(iter((first or {}).values()))


def idle_lines(model: Model, view: ViewFile, file: Document) -> Iterator[Mistake]:
    """A warning for each kind in `lines` that no set-up has. The first release took them, so they are no error."""
    named, kinds = view.get("board", {}).get("lines", {}), set[str]()
    for other in chain([model], _other_set_ups(model)):
        kinds |= _link_kinds(other)
        if kinds.issuperset(named):
            return
    yield from (_no_such_link(kind, kinds, file.place("board", "lines", kind)) for kind in named if kind not in kinds)


def _link_kinds(model: Model) -> set[str]:
    boards = [each for each in (model.game.board, *model.game.side_boards.values()) if each]
    return {link["kind"] for each in boards for _, _, link in each.graph.edges(data=True)}


def _no_such_link(kind: str, kinds: set[str], place: Place) -> Mistake:
    fix = suggest(kind, sorted(kinds), "Delete it, or give some links that `kind`.")
    return Mistake(f"No link of the board has the kind '{kind}'.", fix, place)


def _other_set_ups(model: Model) -> Iterator[Model]:
    counts = [Settings(count) for count in model.game.counts]
    options = [Settings(set={name: value}) for name, values in model.game.options.items() for value in values]
    for settings in counts + options:
        try:
            yield model.set_up(settings)
        except Mistake:
            continue


def _faults(model: Model, view: BoardView, file: Document) -> Iterator[Mistake]:
    board = model.game.board
    kinds = _link_kinds(model)
    for kind in (each for each in view.get("links", {}) if each not in kinds):
        yield _no_such_link(kind, kinds, file.place("board", "links", kind))
    for index, kind in enumerate(view.get("undrawn", [])):
        if kind not in kinds:
            yield _no_such_link(kind, kinds, file.place("board", "undrawn", index))
    if board is None:
        for key in (each for each in NEED_A_BOARD if view.get(each)):
            fix = "Set `game.board` in game.py, or delete it. A Grid or a Tiling goes under `maps`."
            yield Mistake(f"The game has no board, so `{key}` cannot be drawn.", fix, file.place("board", key))
        return
    attributes = sorted({name for space in board for name in board[space]})
    for key, name in (("post", view.get("post")), ("regions", view.get("regions"))):
        if name is not None and name not in attributes:
            yield Mistake(f"No space has the attribute '{name}'.", suggest(name, attributes), file.place("board", key))
    for index, piece in enumerate(view.get("pieces", [])):
        if fault := _fault_in_piece(model, piece, sources_of(model, piece), "post" in attributes):
            yield Mistake(*fault, file.place("board", "pieces", index))
    for index, mark in enumerate(view.get("marks", [])):
        piece = PieceView(field=mark["field"])
        if fault := _fault_in_piece(model, piece, sources_of(model, piece), has_posts=False):
            yield Mistake(*fault, file.place("board", "marks", index))


def _fault_in_piece(model: Model, view: PieceView, sources: list[Source], has_posts: bool) -> tuple[str, str] | None:
    pattern, paths = view["field"], model.layout.shown
    if not any(fnmatchcase(path, pattern) or fnmatchcase(path, f"{pattern}.*") for path in paths):
        return f"The table has no field '{pattern}'.", suggest(pattern, paths)
    if not sources:
        cause = f"'{pattern}' neither holds spaces nor has an entry for each, so it has no place on the board."
        return cause, "Name a field such as Symbol(board), Bag(spaces) or Map(spaces, ...), or move it to `zones`."
    if view.get("facing") and not has_posts:
        return f"'{pattern}' cannot face a space, since no space has a post.", "Give them a `post`, or delete `facing`."
    if view.get("facing") and all(each.form != "figure" for each in sources):
        return f"'{pattern}' does not hold one space, so it cannot face one.", "Delete `facing`."
    return None


def _check_map(found: list[TileMap], view: MapView, file: Document, index: int, maps: list[TileMap]) -> None:
    def mistake(cause: str, fix: str, *keys: str) -> Mistake:
        return Mistake(cause, fix, file.place("board", "maps", index, *keys))

    if not found:
        fix = suggest(view["field"], [each.path for each in maps], "Name the field itself, once, without `.*`.")
        raise mistake(f"'{view['field']}' is not a Tiling, a Grid, or a Map whose keys are (x, y).", fix, "field")
    for each in found:
        if not each.places and view.get("grows") is False:
            raise mistake("A Tiling has no end, so it cannot be drawn whole.", "Delete `grows`.", "grows")
        if "shape" in view and (view["shape"] == "hex") != (each.sides == 6):
            raise mistake(f"The Tiling '{each.path}' has another shape.", "Delete `shape`.", "shape")
        if "edges" in view and (lacking := [name for name in each.names if name not in each.edges] or not each.names):
            tile = f"The tile '{lacking[0]}'" if isinstance(lacking, list) else f"'{each.path}' holds no names, and"
            fix = "List one terrain a side, clockwise, as words or as single letters."
            raise mistake(f"{tile} has no list of {each.sides} sides in its {view['edges']}.", fix, "edges")
        terrains = sorted({side for sides in each.edges.values() for side in sides})
        for key, names in (("ground", listed(view.get("ground", []))), ("roads", view.get("roads", []))):
            for name in (name for name in names if name not in terrains):
                fix = suggest(name, terrains, "Say where the sides are listed, with `edges`.")
                raise mistake(f"No tile has '{name}' on a side.", fix, key)
