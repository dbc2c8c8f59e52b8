"""Where a board's spaces are drawn."""

from itertools import takewhile
from math import dist

import networkx as nx
import pytest

from rulewright import Board, Mistake
from rulewright.generators.diagrams.diagrams import diagrams
from rulewright.generators.diagrams.layout import positions
from rulewright.generators.view.view_file import read_looks
from rulewright.model.runtime.machine import read_machine


def placed(graph, given):
    nx.set_node_attributes(graph, given, "position")
    return positions(Board(graph))


def least_gap(points):
    points = sorted(points.values())
    near = (takewhile(lambda b, a=a: b[0] - a[0] < 100, points[at + 1 :]) for at, a in enumerate(points))
    return min((dist(a, b) for a, others in zip(points, near, strict=True) for b in others), default=100)


@pytest.mark.parametrize("dot", [True, False])
def test_spaces_with_no_position_are_laid_out_between_those_that_have_one(monkeypatch, dot):
    if not dot:
        monkeypatch.setenv("PATH", "")
    corners = {0: (0, 0), 4: (400, 0), 24: (400, 400)}
    points = placed(nx.convert_node_labels_to_integers(nx.grid_2d_graph(5, 5)), corners)
    assert [points[str(space)] for space in corners] == list(corners.values())
    assert all(dist(points[str(at)], (at % 5 * 100, at // 5 * 100)) < 30 for at in range(25))


@pytest.mark.parametrize(
    "graph",
    [
        nx.complete_graph(12),
        nx.empty_graph(1),
        nx.empty_graph(400),
        nx.star_graph(40),
        nx.hexagonal_lattice_graph(2, 2),
    ],
)
def test_no_two_spaces_overlap(graph):
    assert least_gap(positions(Board(graph))) > 60


def test_a_grid_is_drawn_in_rows_and_a_long_track_is_folded():
    assert positions(Board(nx.grid_2d_graph(2, 3)))["1-2"] == (200, 100)
    track = nx.path_graph(9)
    track.add_edge(1, 8, kind="ladder")
    assert [positions(Board(track))[name] for name in "02358"] == [(0, 0), (200, 0), (200, 100), (0, 100), (200, 200)]


def test_a_position_that_is_no_point_is_a_mistake():
    with pytest.raises(Mistake, match="The space '0' has the position 'left'"):
        placed(nx.path_graph(2), {0: "left"})


@pytest.mark.full
def test_a_board_of_2000_spaces_is_laid_out_and_drawn(tiny, full):
    rows = 40 if full else 7
    model = tiny(
        "return finish()", f"game.board = Board(nx.convert_node_labels_to_integers(nx.grid_2d_graph({rows}, 50)))"
    )
    assert diagrams(read_looks(model), read_machine(model))[0].svg.count('class="node"') == rows * 50
    assert least_gap(positions(model.game.board)) > 60
