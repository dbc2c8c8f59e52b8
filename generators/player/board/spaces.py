"""Which drawn space a name, or a part of an answer, stands for. A map's cell is the space `FIELD.X.Y`."""

from collections.abc import Sequence

from rulewright.generators.view.board.maps import CELL, TileMap, tile_face
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.authoring.tiling import lattice


def space_at(looks: Looks, parts: Sequence[str], at: int, actor: str, tap: str = "") -> tuple[str, int] | None:
    """The space that an answer's parts name from `at` on, and how many of them it takes.

    Of several maps, the one that `tap` names is tried first, then the actor's own, then the shared ones.
    """
    board = looks.model.game.board
    for each in sorted(looks.maps, key=lambda each: _distance(each, actor, tap)):
        if not each.places and lattice.is_place(parts[at]):
            return each.space(*lattice.coordinates(parts[at])), 1
        if at + 1 < len(parts) and (cell := each.space(parts[at], parts[at + 1])) in each.places:
            return cell, 2
    return (parts[at], 1) if board and parts[at] in board else None


def is_space(looks: Looks, name: str) -> bool:
    board, found = looks.model.game.board, CELL.fullmatch(name)
    in_a_map = found and any(name in each.places if each.places else found[1] == each.path for each in looks.maps)
    return bool(in_a_map or (board and name in board))


def space_label(looks: Looks, space: str) -> str:
    found = CELL.fullmatch(space)
    in_a_map = found and any(found[1] == each.path for each in looks.maps)
    return f"place {found[2]}, {found[3]}" if found and in_a_map else looks.label(space)


def tile_look(looks: Looks, name: str, turn: int = 0) -> Json:
    """A tile's look when it is turned clockwise by some sides."""
    face = turn and tile_face(looks.maps, name, turn)
    return looks.of(name) | {"tile": face} if face else looks.of(name)


def _distance(each: TileMap, actor: str, tap: str) -> tuple[bool, bool, bool]:
    owner = each.path.partition(".")[0]
    return each.path != tap.removesuffix(".*"), owner != actor, owner.startswith("seat-")
