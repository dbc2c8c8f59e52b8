"""What lies on the board at one moment: figures, stacks, tiles, and the viewer's marks."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rulewright.common.caching import per_object
from rulewright.generators.player.board.kinds import NOTHING, Kinds, is_seat, kinds_of
from rulewright.generators.player.board.spaces import is_space, space_label, tile_look
from rulewright.generators.view.board.maps import TileMap
from rulewright.generators.view.board.sources import Source, sources_of
from rulewright.generators.view.board_shape import MarkView
from rulewright.generators.view.looks import Json, Looks, capital
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tiling import lattice


def pieces(looks: Looks, fields: dict[str, Any]) -> list[Json]:
    """`fields` are those in sight, so nothing secret is drawn."""
    kinds, current = kinds_of(looks), seat_name(fields["turn"])
    found = [piece for each in looks.maps for piece in _on_map(kinds, each, fields)]
    for source in (each for each in kinds.sources if each.path in fields):
        value = fields[source.path]
        if source.form == "figure":
            place = {"facing": source.view.get("facing", False), "active": source.owner == current}
            spaces = _spaces_in(looks, source, value)
            found += [{**kinds.figure(source), "id": source.path, "space": space, **place} for space in spaces]
        elif source.form == "bag":
            look = kinds.stack(kinds.name_of(source), source.owner)
            counts = Counter(_spaces_in(looks, source, value)).items()
            found += [{**look, "id": f"{source.path}:{space}", "space": space, **_several(n)} for space, n in counts]
        elif value:
            found += _held(kinds, source.path, source.space, value, kinds.name_of(source), source.owner)
    return found


def marks(looks: Looks, fields: dict[str, Any], seat: str) -> list[Json]:
    """A flag on each space that a marked field names, if the field is this seat's or is shared."""
    return [
        {**mark_look(looks, view, source.owner), "id": f"mark:{source.path}:{space}", "space": space}
        for view, source in _marked(looks)
        if source.owner in (None, seat) and source.path in fields
        for space in dict.fromkeys(_spaces_in(looks, source, fields[source.path]))
    ]


def mark_look(looks: Looks, view: MarkView, owner: str | None = None) -> Json:
    label = view.get("label", looks.label(view["field"].removesuffix(".*").rpartition(".")[2]))
    return {"label": label, "shape": "flag", "mark": True} | ({"colour": looks.of(owner)["colour"]} if owner else {})


@per_object
def map_paths(looks: Looks) -> frozenset[str]:
    """The fields that are drawn as maps, which no zone draws again."""
    return frozenset(path for each in looks.maps for path in each.places or [each.path])


@per_object
def drawn_paths(looks: Looks) -> frozenset[str]:
    """The fields that the board draws, which a default zone does not repeat."""
    return map_paths(looks) | {each.path for each in kinds_of(looks).sources}


def off_board(looks: Looks, fields: dict[str, Any]) -> frozenset[str]:
    """Those of the drawn fields that now hold something which is no space, such as "home", and so need a zone."""
    held = ((each, fields.get(each.path)) for each in kinds_of(looks).sources if each.form != "entry")
    return frozenset(
        source.path
        for source, value in held
        if value is not None and len(_spaces_in(looks, source, value)) < len(_listed(value))
    )


def on_board(looks: Looks, shown: list[Json], name: str) -> list[str]:
    """What to point at for a name: a space, or a field's pieces. A field with none in sight stands for itself."""
    if is_space(looks, name):
        return [name]
    ids = [each["id"] for each in shown if each["id"] == name or each["id"].startswith((f"{name}.", f"{name}:"))]
    if entry := next((each.space for each in kinds_of(looks).sources if each.path == name and each.space), None):
        return ids or [entry]
    return ids or [name] * any(f"{path}.".startswith(f"{name}.") for path in drawn_paths(looks))


def piece_text(looks: Looks, piece: Json) -> str:
    space = space_label(looks, piece["space"])
    if "count" in piece:
        return capital(f"{piece['label']} on {space}: {piece['count']}")
    if "tile" in piece and (sides := piece["tile"].get("edges")):
        return capital(f"{piece['label']} is on {space}, with sides {', '.join(map(looks.label, sides))}")
    if "shape" in piece and "active" not in piece:
        return capital(f"{piece['label']} on {space}: 1")
    return capital(f"{piece['label']} {'faces' if piece.get('facing') else 'is on'} {space}")


def gone_text(looks: Looks, piece: Json) -> str:
    """For a piece that another position has, and this one lacks."""
    if "active" in piece:
        return f"{piece['label']} is off the board"
    return capital(f"{piece['label']} on {space_label(looks, piece['space'])}: none")


@per_object
def _marked(looks: Looks) -> list[tuple[MarkView, Source]]:
    views = looks.view.get("board", {}).get("marks", [])
    return [(view, source) for view in views for source in sources_of(looks.model, {"field": view["field"]})]


def _spaces_in(looks: Looks, source: Source, value: Any) -> list[str]:
    """The spaces that a field names now. What is face down is None, and so names none."""
    if source.form == "entry":
        return [source.space] if value and value not in NOTHING and value != [None] * len(_listed(value)) else []
    board = looks.model.game.board or ()
    return [str(each) for each in _listed(value) if each is not None and str(each) in board]


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _several(count: int) -> Json:
    return {"count": count} if count > 1 else {}


def _held(kinds: Kinds, path: str, space: str, value: Any, name: str, owner: str | None) -> Iterator[Json]:
    """The pieces for what one space holds: a number, a flag, a player, a name, or a list of those."""
    if isinstance(value, int):
        yield {**kinds.stack(name, owner), "id": path, "space": space, **({} if value is True else {"count": value})}
        return
    for held, count in Counter(each for each in _listed(value) if each not in NOTHING).items():
        look = kinds.stack(name, held) if is_seat(held) else kinds.stack(held or name, owner)
        # Colour alone must not say whose it is, nor what it is where all have one shape.
        short = {"short": kinds.looks.of(held)["short"]} if is_seat(held) else {} if held else {"short": "?"}
        yield {**look, **short, "id": f"{path}:{held}" if isinstance(value, list) else path, "space": space} | _several(
            count
        )


def _on_map(kinds: Kinds, home: TileMap, fields: dict[str, Any]) -> Iterator[Json]:
    looks, name = kinds.looks, home.path.rpartition(".")[2]
    for path in (each for each in home.places if fields.get(each)):
        if home.tiled and fields[path] in home.names:
            yield {**looks.of(fields[path]), "id": f"{path}:tile", "space": path}
        else:
            letters = {"short": looks.label(fields[path])[:1].upper()} if isinstance(fields[path], str) else {}
            held = _held(kinds, f"{path}:piece", path, fields[path], name, None)
            yield from (letters | piece for piece in held)
    for place, (tile, turn, *standing) in ({} if home.places else fields.get(home.path, {})).items():
        space = home.space(*lattice.coordinates(place))
        yield {**tile_look(looks, tile, turn), "id": f"{space}:tile", "space": space}
        for held, count in Counter(standing).items():
            look = (
                looks.of(held) | {"shape": home.view.get("marker", "meeple")}
                if is_seat(held)
                else kinds.stack(held, None)
            )
            yield {**look, "id": f"{space}:{held}", "space": space, **_several(count)}
