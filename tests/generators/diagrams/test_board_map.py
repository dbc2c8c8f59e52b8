import random
from itertools import combinations, pairwise
from xml.etree import ElementTree

import networkx as nx
import pytest

import rulewright
from rulewright import Board
from rulewright.generators.diagrams.board_map import BoardMap
from rulewright.generators.diagrams.diagrams import diagrams
from rulewright.generators.diagrams.graphviz import render
from rulewright.generators.view.view_file import read_looks
from rulewright.model.runtime.machine import read_machine


@pytest.fixture
def drawn(tiny):
    def draw(graph, view="format: 1"):
        looks = read_looks(tiny("return finish()", view_yaml=view))
        return BoardMap(looks, Board(graph))

    return draw


@pytest.fixture(scope="module")
def park():
    looks = read_looks(rulewright.load("magic-kingdom"))
    return BoardMap(looks, looks.model.game.board)


def spaces_crossed(board):
    """Found by walking each link a pixel at a time, which shares nothing with the router."""
    crossed = set()
    for link, route in zip(board.links, board.routes, strict=True):
        others = {name: box for name, box in board.boxes.items() if name not in (link["from"], link["to"])}
        for here, there in pairwise(route):
            steps = int(abs(there - here)) + 1
            near = {name: box for name, box in others.items() if abs(box.middle - here) < steps + 100}
            for point in (here + (there - here) * step / steps for step in range(steps)):
                crossed |= {name for name, box in near.items() if box.holds(point)}
    return crossed


def edges(board):
    return ElementTree.fromstring(board.picture().source).findall("g[@class='edge']")


def test_the_parks_rails_go_round_it_and_its_attractions_have_numbers(park):
    assert spaces_crossed(park) == set()
    assert {kind: line.pattern for kind, line in park.lines.items()} == {
        "path": "solid",
        "railway": "rails",
        "monorail": "double",
    }
    assert [entry.meaning for entry in park.key()][:3] == ["Path", "Railway", "The Monorail"]
    texts = [node.text for node in ElementTree.fromstring(park.picture().source).iter("text")]
    assert sorted(int(text) for text in texts if text.isdigit()) == list(range(1, 33))


@pytest.mark.parametrize("seed", range(3))
def test_short_cuts_with_no_bends_given_go_round_other_spaces(drawn, seed):
    track, rng = nx.path_graph(36, nx.MultiDiGraph), random.Random(seed)
    track.add_edges_from((rng.sample(range(36), 2) for _ in range(10)), kind="chute")
    board = drawn(track)
    assert spaces_crossed(board) == set()
    for link, route in zip(board.links, board.routes, strict=True):
        assert board.boxes[link["from"]].grown(1).holds(route[0])
        assert board.boxes[link["to"]].grown(1).holds(route[-1])


def test_a_bend_that_lies_on_another_space_is_passed_by(drawn):
    graph = nx.Graph([("a", "c", {"via": [(100, 0)]})])
    graph.add_nodes_from((name, {"position": (100 * at, 0)}) for at, name in enumerate("abc"))
    assert spaces_crossed(drawn(graph)) == set()


def test_kinds_differ_without_colour_and_only_one_way_links_have_arrows(drawn):
    graph = nx.MultiDiGraph([("a", "b"), ("b", "a")])
    for kind in ("ferry", "tunnel", "old_railroad", "trail"):
        graph.add_edge("a", "b", kind=kind)
    board = drawn(graph, "board: {lines: {tunnel: dashed}}")
    patterns = {kind: line.pattern for kind, line in board.lines.items()}
    assert (patterns["path"], patterns["tunnel"], patterns["old_railroad"]) == ("solid", "dashed", "rails")
    assert len(set(patterns.values())) == len({route[0] for route in board.routes}) == 5
    assert [len(edge.findall("polygon")) for edge in edges(board)] == [0, 1, 1, 1, 1]
    assert [entry.meaning for entry in board.key()][:2] == ["Path", "Ferry, one way"]


def test_long_labels_and_spaces_on_one_spot_are_kept_apart(drawn):
    graph = nx.Graph([("a", "b"), ("b", "c"), ("c", "c")])
    for name, x in zip("abc", (0, 60, 60), strict=True):
        graph.add_node(name, position=(x, 0), label="Northumberland Avenue")
    for one, other in combinations(drawn(graph).boxes.values(), 2):
        away = one.middle - other.middle
        assert abs(away.real) > one.width or abs(away.imag) > one.height


def test_a_number_is_shown_once(drawn):
    graph = nx.Graph()
    for name, number, label in (("a", 0, "Gate"), ("b", 1, "Room 1"), ("c", 2, "Room 12")):
        graph.add_node(name, number=number, label=label)
    assert list(drawn(graph).labels.values()) == [["0", "Gate"], ["Room 1"], ["2", "Room 12"]]


def test_the_files_stand_alone(tiny):
    model = tiny("return finish()", "game.board = Board(nx.DiGraph([(1, 2, {'kind': 'ferry'})]), stand_in=True)")
    board = diagrams(read_looks(model), read_machine(model))[0]
    words = "".join(ElementTree.fromstring(board.files()["board.svg"]).itertext())
    assert "Ferry, one way" in words
    assert "A stand-in" in words
    assert render(board.drawing).count('class="edge"') == 1
