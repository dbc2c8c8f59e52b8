"""Finds the fields that put pieces on the board's spaces, and how each does."""

from collections import defaultdict
from collections.abc import Collection
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from rulewright.generators.view.board.maps import is_in_a_zone
from rulewright.generators.view.board_shape import PieceView
from rulewright.generators.view.view_shape import ViewFile
from rulewright.model.authoring.state import NOBODY, Fixed
from rulewright.model.runtime.model import Model

if TYPE_CHECKING:
    from rulewright.model.authoring.board import Board


class Source(NamedTuple):
    path: str
    # A figure's field holds a space, a bag holds spaces, and an entry's path has its space in it.
    form: Literal["figure", "bag", "entry"]
    # For an entry: its space, and its path without that. For the others, "" and the path.
    space: str
    field: str
    # What it can hold.
    values: Collection[Any]
    view: PieceView

    @property
    def owner(self) -> str | None:
        first = self.path.partition(".")[0]
        return first if first.startswith("seat-") else None


def find_sources(model: Model, view: ViewFile) -> list[Source]:
    """Those that the view lists, or else each field that is plainly about the board."""
    if not (board := model.game.board):
        return []
    if not (listed := view.get("board", {}).get("pieces")):
        return _default_sources(model, board, view)
    found: dict[str, Source] = {}
    for piece in listed:
        for source in sources_of(model, piece):
            found.setdefault(source.path, source)
    return list(found.values())


def sources_of(model: Model, view: PieceView) -> list[Source]:
    """The fields that match, less those that have nothing to do with the board's spaces."""
    spaces, sources = set(model.game.board or ()), []
    starts = {cell.path: cell.values for cell in model.layout.plan}
    # A map of names has one list of them for thousands of entries.
    names_spaces: dict[int, bool] = {}
    for path, holder in model.layout.shown.items():
        # A map's own path stands for all its entries.
        if not (fnmatchcase(path, view["field"]) or fnmatchcase(path, f"{view['field']}.*")):
            continue
        values = holder.thing.possible if isinstance(holder, Fixed) else starts[path]
        if id(values) not in names_spaces:
            names_spaces[id(values)] = not isinstance(values, range) and not spaces.isdisjoint(values)
        parts = path.split(".")
        at = next((at for at in range(1, len(parts)) if parts[at] in spaces), None)
        if names_spaces[id(values)]:
            sources.append(Source(path, "bag" if isinstance(holder, Fixed) else "figure", "", path, values, view))
        elif at is not None:
            sources.append(Source(path, "entry", parts.pop(at), ".".join(parts), values, view))
        elif isinstance(values, range) and all(str(each) in spaces for each in values):
            sources.append(Source(path, "figure", "", path, values, view))
    return sources


def _default_sources(model: Model, board: "Board", view: ViewFile) -> list[Source]:
    everywhere = set(board)
    kinds = [set(board.spaces(kind)) for kind in {board[space]["kind"] for space in board}]
    seen_by = {cell.place: cell.seen_by for cell in model.layout.plan}
    fields: dict[str, list[Source]] = defaultdict(list)
    for source in sources_of(model, {"field": "*"}):
        fields[source.field].append(source)

    def belongs(sources: list[Source]) -> bool:
        first = sources[0]
        spaces = {each.space for each in sources} if first.form == "entry" else set(first.values) - {None}
        if first.form == "figure":
            return spaces == everywhere
        # Some of the spaces, but not whole kinds of them, may share their names with something else by chance.
        whole = spaces <= everywhere and all(kind <= spaces or kind.isdisjoint(spaces) for kind in kinds)
        # A secret bag of spaces is a hand or a deck of cards.
        secret = seen_by[first.path] is not None if first.form == "bag" else seen_by[first.path] == NOBODY
        return whole and not secret and not is_in_a_zone(view, first.path)

    return [source for sources in fields.values() if belongs(sources) for source in sources]
