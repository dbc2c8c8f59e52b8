"""Where each space is drawn: where the board says, and otherwise where Graphviz puts it."""

import cmath
import functools
import json
import math
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from itertools import count, pairwise, product

import graphviz
import networkx as nx

from rulewright.common.errors import Mistake
from rulewright.generators.diagrams.graphviz import render
from rulewright.model.authoring.board import Board

# A point is a complex number here, so that turning and scaling are one multiplication.
Points = dict[str, complex]

# In board units, of which a space is 60 across.
SPACING, LEAST_GAP, CRAMPED = 100, 72, 24
# neato draws best, but its time grows with the square of their number. sfdp's does not.
MOST_FOR_NEATO = 300
LONGEST_STRAIGHT_TRACK = 8
SMOOTHINGS = 30
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


@functools.lru_cache(maxsize=8)
def positions(board: Board) -> dict[str, tuple[float, float]]:
    graph: nx.Graph[str] = nx.Graph(board.graph)
    graph.remove_edges_from(list(nx.selfloop_edges(graph)))
    points = given = _given_positions(board) or _folded_track(board)
    if len(given) < len(graph):
        laid = _levelled(_scaled_up(_graphviz_positions(graph), graph), graph)
        points = _fitted_to(given, laid, graph) if given else laid
    points = _without_overlaps(_in_board_units(board, graph, points), given)
    return {space: (_rounded(points[space].real), _rounded(points[space].imag)) for space in board}


def _rounded(value: float) -> float:
    return int(value) if value.is_integer() else round(value, 2)


def _given_positions(board: Board) -> Points:
    """By `position` or `outline`, or networkx's own `pos`, whose y points up, or else as a grid's (row, column)."""
    outlined = {space: _middle_of(corners) for space in board if (corners := outline_of(board, space))}
    placed = {space: _point(board, space, "position") for space in board if "position" in board[space]}
    if given := outlined | placed:
        return given
    if given := {space: _point(board, space, "pos").conjugate() for space in board if "pos" in board[space]}:
        return given
    tuples = {space: node for space in board if isinstance(node := board[space].get("node"), tuple)}
    return {space: complex(node[1], node[0]) for space, node in tuples.items() if [*map(type, node)] == [int, int]}


def outline_of(board: Board, space: str) -> list[complex]:
    """The corners of a space that is an area. Any other has none."""
    if (given := board[space].get("outline")) is None:
        return []
    with suppress(TypeError, ValueError):
        corners = [complex(x, y) for x, y in given]
        # Drawing programs often end a polygon on its first corner.
        corners = corners[:-1] if corners[:1] == corners[-1:] else corners
        if all(map(cmath.isfinite, corners)) and sum(_swept(corners)) != 0:
            return corners
    fix = "List three or more corners that are not in line, each as (x, y)."
    raise Mistake(f"The space '{space}' has the outline {given!r}.", fix)


def _swept(corners: list[complex]) -> list[float]:
    """For each side, twice the signed area of the triangle that it makes with the origin."""
    return [(start.conjugate() * end).imag for start, end in pairwise(corners + corners[:1])]


def _middle_of(corners: list[complex]) -> complex:
    """The middle of the widest stretch across a polygon at its centroid's height, which is inside even a crescent."""
    sides, areas = list(pairwise(corners + corners[:1])), _swept(corners)
    y = sum((a + b).imag * area for (a, b), area in zip(sides, areas, strict=True)) / (3 * sum(areas))
    crossing = ((a, b) for a, b in sides if (a.imag <= y) != (b.imag <= y))
    cuts = sorted((a + (b - a) * (y - a.imag) / (b - a).imag).real for a, b in crossing)
    stretches = zip(cuts[::2], cuts[1::2], strict=True)
    left, right = max(stretches, key=lambda each: each[1] - each[0], default=(corners[0].real,) * 2)
    return complex((left + right) / 2, y)


def _point(board: Board, space: str, key: str) -> complex:
    try:
        x, y = board[space][key]
        if cmath.isfinite(point := complex(x, y)):
            return point
    except (TypeError, ValueError):
        pass
    raise Mistake(f"The space '{space}' has the {key} {board[space][key]!r}.", "Give it two numbers, as (x, y).")


def _short_link_length(graph: "nx.Graph[str]", points: Points) -> float:
    """The lower quartile of the links' lengths, or with no links, of the distances between neighbours."""
    pairs = [(points[a], points[b]) for a, b in graph.edges]
    pairs = pairs or list(pairwise(sorted(points.values(), key=lambda point: (point.real, point.imag))))
    lengths = sorted(abs(a - b) for a, b in pairs if a != b)
    return lengths[len(lengths) // 4] if lengths else SPACING


def _in_board_units(board: Board, graph: "nx.Graph[str]", points: Points) -> Points:
    """Positions such as 0, 1, 2 would put the spaces in a heap, so they cannot be meant as board units."""
    exact = any({"post", "outline"} & board[space].keys() for space in board)
    drawn = exact or nx.get_edge_attributes(board.graph, "via")
    gap = _short_link_length(graph, points)
    return points if drawn or gap >= CRAMPED else {space: point * SPACING / gap for space, point in points.items()}


def _folded_track(board: Board) -> Points:
    """Graphviz draws a race track as one line, too long for any screen. Short cuts of another kind do not count."""
    paths = nx.Graph((a, b) for a, b, link in board.graph.edges(data=True) if link["kind"] == "path")
    ends = [space for space in board if space in paths and len(paths[space]) == 1]
    if len(paths) < max(len(board.graph), LONGEST_STRAIGHT_TRACK + 1) or len(ends) != 2 or not nx.is_tree(paths):
        return {}
    width = math.ceil(math.sqrt(len(paths)))
    places = {space: divmod(at, width) for at, space in enumerate(nx.dfs_preorder_nodes(paths, ends[0]))}
    return {space: complex(width - 1 - at if row % 2 else at, row) * SPACING for space, (row, at) in places.items()}


def _graphviz_positions(graph: "nx.Graph[str]") -> Points:
    small = len(graph) <= MOST_FOR_NEATO
    # The spaces are dots here, since _without_overlaps makes room for them.
    drawing = graphviz.Digraph(engine="neato" if small else "sfdp", node_attr={"shape": "point"})
    drawing.attr(overlap="true", start="1")
    number = {space: str(index) for index, space in enumerate(graph)}
    for name in number.values():
        drawing.node(name)
    drawing.edges((number[here], number[there]) for here, there in graph.edges)
    if not small:
        # Packing thousands of separate parts takes minutes, so tie them together.
        parts = [min(number[space] for space in part) for part in nx.connected_components(graph)]
        drawing.edges((parts[at // 16], parts[at]) for at in range(1, len(parts)))
    placed = {node["name"]: node["pos"].split(",") for node in json.loads(render(drawing, "json0"))["objects"]}
    return {space: complex(*map(float, placed[name])) for space, name in number.items()}


def _scaled_up(laid: Points, graph: "nx.Graph[str]") -> Points:
    """Scaled so that links are long enough, and so that all the spaces have room even if most are unlinked."""
    middle = sum(laid.values()) / len(laid)
    reach = math.sqrt(2 * sum(abs(point - middle) ** 2 for point in laid.values()) / len(laid))
    needed = SPACING * math.sqrt(len(laid) / math.pi)
    scale = max(SPACING / _short_link_length(graph, laid) if graph.size() else 0, needed / (reach or needed))
    return {space: (point - middle) * scale for space, point in laid.items()}


def _levelled(laid: Points, graph: "nx.Graph[str]") -> Points:
    """Turned so that links lie as level or upright as they can, since a grid comes out at any angle."""
    lean = cmath.phase(sum((laid[here] - laid[there]) ** 4 for here, there in graph.edges)) / 4
    return {space: point * cmath.rect(1, -lean) for space, point in laid.items()}


def _fitted_to(given: Points, laid: Points, graph: "nx.Graph[str]") -> Points:
    """The layout, moved, turned and scaled to lie on the given positions, and then stretched to meet them."""
    fits = [_moved_onto(given, each) for each in (laid, {space: at.conjugate() for space, at in laid.items()})]
    fitted = min(fits, key=lambda fit: round(sum(abs(fit[space] - given[space]) for space in given), 3))
    shifts = {space: given[space] - fitted[space] for space in given}
    for layer in list(nx.bfs_layers(graph, list(given)))[1:]:
        shifts |= {space: next(shifts[each] for each in graph[space] if each in shifts) for space in layer}
    free = [space for space in shifts if space not in given]
    for space in free * SMOOTHINGS:
        shifts[space] = sum(shifts[each] for each in graph[space]) / len(graph[space])
    return {space: point + shifts.get(space, 0) for space, point in fitted.items()} | given


def _moved_onto(given: Points, laid: Points) -> Points:
    """By least squares."""
    theirs, ours = sum(given.values()) / len(given), sum(laid[space] for space in given) / len(given)
    spread = sum(abs(laid[space] - ours) ** 2 for space in given)
    turn = sum((given[space] - theirs) * (laid[space] - ours).conjugate() for space in given) / (spread or 1)
    return {space: theirs + (point - ours) * (turn or 1) for space, point in laid.items()}


def _without_overlaps(points: Points, given: Collection[str]) -> Points:
    """Each space that was laid out takes the nearest free spot on a spiral round its own."""
    squares: dict[tuple[int, int], list[complex]] = defaultdict(list)

    def square(point: complex) -> tuple[int, int]:
        return math.floor(point.real / LEAST_GAP), math.floor(point.imag / LEAST_GAP)

    def is_free(point: complex) -> bool:
        x, y = square(point)
        near = product((x, x - 1, x + 1), (y, y - 1, y + 1))
        return all(abs(point - other) >= LEAST_GAP for each in near for other in squares[each])

    placed = {space: points[space] for space in given}
    for point in placed.values():
        squares[square(point)].append(point)
    for space in (space for space in points if space not in given):
        # The steps lengthen, so that the way out of a large crowd is short.
        spiral = (points[space] + cmath.rect(4 * step, step * GOLDEN_ANGLE) for step in count())
        placed[space] = next(filter(is_free, spiral))
        squares[square(placed[space])].append(placed[space])
    return placed
