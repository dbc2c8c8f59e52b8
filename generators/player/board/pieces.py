"""What lies on the board at one moment."""

from fnmatch import fnmatchcase
from typing import Any

from rulewright.generators.view.board.shape import PieceView
from rulewright.generators.view.looks import Json, Looks, capital
from rulewright.model.authoring.state import seat_name


def pieces(looks: Looks, fields: dict[str, Any]) -> list[Json]:
    found, board = [], looks.model.game.board
    for piece in _piece_views(looks):
        for path in (path for path in fields if fnmatchcase(path, piece["field"])):
            owner = path.split(".")[0]
            look = looks.of(owner if owner.startswith("seat-") else path)
            place = {"space": fields[path], "facing": piece.get("facing", False)}
            if board and fields[path] in board:
                found.append({**look, "id": path, **place, "active": owner == seat_name(fields["turn"])})
    return found


def drawn_paths(looks: Looks) -> frozenset[str]:
    """The fields that the board draws, which a default zone does not repeat."""
    views = _piece_views(looks)
    return frozenset(path for path in looks.model.layout.shown for each in views if fnmatchcase(path, each["field"]))


def piece_text(looks: Looks, piece: Json) -> str:
    return capital(f"{piece['label']} {'faces' if piece['facing'] else 'is on'} {looks.label(piece['space'])}")


def _piece_views(looks: Looks) -> list[PieceView]:
    """As the view has them, or else every field whose values are the board's spaces."""
    spaces = set(looks.model.game.board or ())
    return looks.view.get("board", {}).get("pieces") or [
        {"field": cell.path} for cell in looks.model.layout.plan if spaces and set(cell.values) - {None} == spaces
    ]
