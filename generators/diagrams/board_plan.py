"""A board as JSON for drawing: its spaces with their positions, and its links."""

from collections.abc import Iterator, Sequence
from math import dist

from rulewright.generators.diagrams.layout import positions
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.authoring.board import Board

Point = tuple[float, float]


def board_plan(looks: Looks, board: Board) -> Json:
    view = looks.view.get("board", {})
    spaces = []
    for name, (x, y) in positions(board).items():
        space = {"size": (1, 1), **looks.of(name), "id": name, "x": x, "y": y}
        if board is not looks.model.game.board and "label" in board[name]:
            space["label"] = str(board[name]["label"])
        if "post" in board[name]:
            look = looks.of(str(board[name].get(view.get("post", ""), "")))
            space["post"] = {**look, "x": board[name]["post"][0], "y": board[name]["post"][1]}
        spaces.append(space)
    links = list(_links(board, view.get("links", {})))
    return {"standIn": board.stand_in, "scenery": view.get("scenery", []), "spaces": spaces, "links": links}


def _links(board: Board, colours: dict[str, str]) -> Iterator[Json]:
    """Each link once, where the graph has an edge for each way."""
    edges = {(here, there, link["kind"]): link for here, there, link in board.graph.edges(data=True)}
    drawn = set()
    for (here, there, kind), link in edges.items():
        if (there, here, kind) not in drawn:
            drawn.add((here, there, kind))
            colour = {"colour": colours[kind]} if kind in colours else {}
            one_way = (there, here, kind) not in edges
            via = link.get("via", ()) if one_way else _outward(board, here, there, link.get("via", ()))
            yield {"from": here, "to": there, "kind": kind, "oneWay": one_way, "via": via, **colour}


def _outward(board: Board, here: str, there: str, via: Sequence[Point]) -> Sequence[Point]:
    """Both ways of an undirected edge have the same bends, so take them in the order that makes the shorter line."""
    if not via or "position" not in board[here] or "position" not in board[there]:
        return ()
    start, end = board[here]["position"], board[there]["position"]
    return min(via, via[::-1], key=lambda bends: dist(start, bends[0]) + dist(bends[-1], end))
