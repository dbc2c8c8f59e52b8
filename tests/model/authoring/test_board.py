"""A board's distances, routes and names."""

from enum import Enum

import networkx as nx
import pytest

from rulewright import Board, Mistake


@pytest.fixture
def board():
    """A ring a-b-c-d, and a one-way slide from c to e."""
    graph = nx.cycle_graph("abcd").to_directed()
    graph.add_edge("c", "e", kind="slide")
    return Board(graph)


def test_distances_follow_one_way_links_kinds_and_blocked_spaces(board):
    assert board.distance("a", "e") == 3
    assert board.distance("e", "a") == board.distance("a", "e", by="path") == float("inf")
    assert board.route("a", "c", avoiding=["b"]) == ["a", "d", "c"]
    assert board.route("a", "c", avoiding=["b", "d"]) == []
    assert board.neighbours("c", by="slide") == ["e"]


def test_nearest_returns_every_tie_and_nothing_out_of_reach(board):
    assert board.nearest("a", "bcd") == ["b", "d"]
    assert board.nearest("e", "ab") == []


def test_walks_enter_no_space_twice(board):
    assert sorted(map("".join, board.walks("a", 2))) == ["ab", "abc", "ad", "adc"]


def test_an_unknown_space_is_a_mistake(board):
    with pytest.raises(Mistake, match="The board has no space 'z'"):
        board.distance("a", "z")


def test_nodes_that_are_not_text_are_given_names():
    grid = Board(nx.grid_2d_graph(2, 3))
    assert (grid.neighbours("0-0"), grid["1-2"]["node"]) == (["1-0", "0-1"], (1, 2))
    assert list(Board(nx.path_graph([7, "inn", Enum("Room", "HALL").HALL, frozenset("ba")]))) == [
        "7",
        "inn",
        "hall",
        "a-b",
    ]


@pytest.mark.parametrize(
    ("graph", "said"),
    [
        (nx.path_graph([1, "1"]), "The spaces 1 and '1' would both be called '1'"),
        (nx.path_graph([object()]), "has no name that would be the same in every game"),
        ("map.csv", "not from a str"),
    ],
)
def test_a_graph_that_cannot_be_named_is_a_mistake(graph, said):
    with pytest.raises(Mistake, match=said):
        Board(graph)
