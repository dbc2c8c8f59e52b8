"""The part of the board that never changes, as JSON. site/static/assets/player/board/board.d.ts has its shape."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from rulewright.common.errors import Mistake
from rulewright.generators.diagrams.board_plan import board_plan
from rulewright.generators.diagrams.layout import outline_of
from rulewright.generators.player.board.kinds import is_seat, kinds_of
from rulewright.generators.player.board.outlines import Lattice, Pair, lattice_of, shared_sides, touching_outlines
from rulewright.generators.player.board.pieces import mark_look
from rulewright.generators.view.board.colours import colours_for
from rulewright.generators.view.board.maps import TileMap
from rulewright.generators.view.board_shape import ArtView
from rulewright.generators.view.icons import icon_size
from rulewright.generators.view.looks import Json, Looks
from rulewright.generators.view.zones.faces import listed
from rulewright.model.contents.contents import Settings

if TYPE_CHECKING:
    from rulewright.model.authoring.board import Board

ROADS = ("road", "path", "river", "stream", "canal", "rail", "rails", "railway", "track", "pipe")
# A longer key would crowd the board off a phone. A tap on a thing still tells what it is.
MOST_IN_KEY = 12


def plan(looks: Looks) -> Json | None:
    """None where the game has neither a board nor a map."""
    board, view = looks.model.game.board, looks.view.get("board", {})
    if not board and not looks.maps:
        return None
    drawn: Json = _board(looks, board) if board else {"standIn": False, "scenery": [], "spaces": [], "links": []}
    terrains = _terrains(looks) if looks.maps else {}
    swatches = drawn.pop("key", []) + [_swatch(looks, name, each["colour"]) for name, each in terrains.items()]
    key = [*kinds_of(looks).key(), *(mark_look(looks, each) for each in view.get("marks", []))]
    more = {
        "maps": [_map(looks, each, alone=not board and len(looks.maps) == 1) for each in _every_map(looks)],
        "terrains": terrains,
        "art": "art" in view and _art(looks, view["art"]),
        "background": view.get("background"),
        "key": (key + swatches if len(key + swatches) <= MOST_IN_KEY else key)[:MOST_IN_KEY],
    }
    return drawn | {name: value for name, value in more.items() if value}


def _board(looks: Looks, board: "Board") -> Json:
    view, drawn = looks.view.get("board", {}), board_plan(looks, board)
    spaces = {space["id"]: space for space in drawn["spaces"]}
    points = {name: complex(space["x"], space["y"]) for name, space in spaces.items()}
    linked = {pair for link in drawn["links"] if len(pair := _ends(link)) > 1}
    outlines = {name: corners for name in board if (corners := outline_of(board, name))}
    for name, corners in outlines.items():
        spaces[name]["outline"] = _pairs(corner - points[name] for corner in corners)
    touching = touching_outlines(outlines, linked)
    if lattice := None if outlines else _lattice(looks, drawn, points, linked):
        drawn["outline"], touching = _pairs(lattice.corners), lattice.touching
        for name, point in lattice.points.items():
            [[spaces[name]["x"], spaces[name]["y"]]] = _pairs([point])
            outlines[name] = [point + corner for corner in lattice.corners]
    regions = {name: str(board[name].get(view.get("regions", "kind"), "")) for name in board}
    sides = [(_pairs(side), owners) for side, owners in shared_sides(outlines)]
    drawn["borders"] = [side for side, owners in sides if owners[1:] == [] or regions[owners[0]] != regions[owners[1]]]
    drawn["walls"] = [side for side, owners in sides if linked and owners[1:] and frozenset(owners) not in linked]

    if "art" in view:
        drawn["borders"] = drawn["walls"] = []

    def is_plain(link: Json) -> bool:
        """Whether touching, or the designer's picture, says all that its line would."""
        return "colour" not in link and ("art" in view or (_ends(link) in touching and not link["oneWay"]))

    undrawn = view.get("undrawn", [])
    drawn["links"] = [link for link in drawn["links"] if not is_plain(link) and link["kind"] not in undrawn]
    if (outlines or "things" not in looks.view) and "art" not in view:
        drawn["key"] = _colour_regions(looks, spaces, regions)
    return drawn


def _lattice(looks: Looks, drawn: Json, points: dict[str, complex], linked: set[Pair]) -> Lattice | None:
    """The one that the view asks for. Unasked, one is used only where the view has not arranged round spaces."""
    view = looks.view.get("board", {})
    if (asked := view.get("spaces")) in ("hexes", "squares"):
        if not (found := lattice_of(points, linked, 6 if asked == "hexes" else 4)):
            fix = "Give each a `position` on an even lattice, or its own `outline`, or delete `spaces`."
            place = looks.file.place("board", "spaces") if looks.file else None
            raise Mistake(f"The spaces do not lie side by side as {asked} do.", fix, place)
        return found
    arranged = drawn["scenery"] or any("post" in each or tuple(each["size"]) != (1, 1) for each in drawn["spaces"])
    if asked or arranged or "path" in view.get("links", {}):
        return None
    lattices = (lattice_of(points, linked, sides) for sides in (6, 4))
    return next((each for each in lattices if each and each.is_walked_by(linked)), None)


def _colour_regions(looks: Looks, spaces: dict[str, Json], regions: dict[str, str]) -> list[Json]:
    """Colours the spaces that have no colour of their own. Returns the key."""
    if len(names := [each for each in dict.fromkeys(regions.values()) if each]) < 2:
        return []
    usual = {"space": "#fffaf0"}
    colours = colours_for(names, {name: looks.of(name).get("colour", usual.get(name)) for name in names})
    for name, space in spaces.items():
        if regions[name]:
            space.setdefault("colour", colours[regions[name]])
    used = {(regions[name], space.get("colour")) for name, space in spaces.items()}
    return [_swatch(looks, *each) for each in colours.items() if each in used and each[0] not in usual]


def _terrains(looks: Looks) -> dict[str, Json]:
    copies = Counter(
        cell.counts for cell in looks.model.layout.plan if cell.counts for _ in range(cast(int, cell.start))
    )
    tiles = (edges * (1 + copies[name]) for each in looks.maps for name, edges in each.edges.items())
    sides = Counter(side for edges in tiles for side in edges)
    views = [each.view for each in looks.maps]
    roads = [name for each in views for name in each.get("roads", [])]
    if not any("roads" in each for each in views):
        roads = [name for name in sides if name in ROADS or looks.label(name).casefold() in ROADS]
    names = [name for name, _ in sides.most_common()]
    grounds = [name for each in views for name in listed(each.get("ground", []))]
    grounds = grounds or [name for name in names if name not in roads][:1]
    # Found by its label, so that `c: {label: city}` is enough.
    given = {looks.label(name): looks.of(name).get("colour") for name in names}
    colours = colours_for(given, given)
    return {
        name: {"colour": colours[looks.label(name)], "icon": looks.of(name).get("icon")}
        | {"form": "road" if name in roads else "ground" if name in grounds else "area"}
        for name in names
    }


def _every_map(looks: Looks) -> list[TileMap]:
    """Free play has one stage for every number of players."""
    model = looks.model
    if model.given.players is not None or not any(each.path.startswith("seat-") for each in looks.maps):
        return looks.maps
    return looks.of_model(model.set_up(model.given | Settings(max(model.game.counts)))).maps


def _map(looks: Looks, home: TileMap, alone: bool) -> Json:
    drawn: Json = {"path": home.path, "sides": home.sides}
    if not home.grows:
        drawn["places"] = list(home.places.values())
    owner, _, rest = home.path.partition(".")
    if is_seat(owner):
        seat = int(owner.removeprefix("seat-"))
        player = looks.seats(seat)[owner]
        label = f"{player['label']}'s {looks.label(rest)}"
        return drawn | {"label": label, "colour": player["colour"], "optional": seat > min(looks.model.game.counts)}
    return drawn if alone else drawn | {"label": looks.label(home.path)}


def _art(looks: Looks, art: ArtView) -> Json:
    wide, tall = icon_size(looks.model.contents.folder, art["icon"])
    if not (wide and tall) and not ("width" in art and "height" in art):
        place = looks.file.place("board", "art") if looks.file else None
        raise Mistake("An SVG file has no size in pixels.", "Give the picture a `width` and a `height`.", place)
    width = art.get("width") or (art["height"] * wide / tall if "height" in art else wide)
    height = art.get("height") or width * tall / wide
    middle = {"x": art.get("left", 0) + width / 2, "y": art.get("top", 0) + height / 2}
    return {"icon": art["icon"], **middle, "width": width, "height": height}


def _swatch(looks: Looks, name: str, colour: str) -> Json:
    return {"label": looks.label(name), "colour": colour, "swatch": True}


def _ends(link: Json) -> Pair:
    return frozenset((link["from"], link["to"]))


def _pairs(points: Iterable[complex]) -> list[list[float]]:
    return [[round(point.real, 1), round(point.imag, 1)] for point in points]
