"""Worked games, each given as the places where the discs land. Red drops the first."""

from pathlib import Path

import pytest

import rulewright
from rulewright import Play, Refused

FOLDER = Path(__file__).parent.parent


def given(places, **settings):
    return Play(rulewright.load(FOLDER, **settings)).answer(*places.split())


def test_a_disc_falls_to_the_lowest_free_place():
    play = given("d1 d2")
    assert (play.table.grid["d1"], play.table.grid["d2"]) == ("red", "yellow")
    assert play.prompt.options == ("a1", "b1", "c1", "d3", "e1", "f1", "g1")


def test_a_full_column_is_refused():
    with pytest.raises(Refused) as refusal:
        given("a1 a2 a3 a4 a5 a6 a6")
    assert refusal.value.rules == ("full-column",)


@pytest.mark.parametrize(
    ("places", "winner"),
    [
        pytest.param("a1 a2 b1 b2 d1 d2 c1", "seat-1", id="across, by filling a gap"),
        pytest.param("a1 g1 b1 g2 a2 g3 b2 g4", "seat-2", id="upwards"),
        pytest.param("a1 b1 b2 c1 d1 c2 c3 d2 d3 g1 d4", "seat-1", id="rising"),
        pytest.param("g1 f1 f2 e1 d1 e2 e3 d2 d3 a1 d4", "seat-1", id="falling"),
    ],
)
def test_four_in_a_line_wins(places, winner):
    assert given(places).ending.outcome == winner


def test_a_line_does_not_run_round_the_edge():
    assert given("a1 a2 b1 b2 f1 f2 g1").ending is None


def test_a_full_grid_with_no_line_is_drawn():
    assert given("a1 a2 b1 b2 c1 d1 c2", set={"width": 4, "height": 2}).ending.outcome == "draw"


def test_a_line_made_by_the_last_disc_wins():
    assert given("a1 b1 c1 a2 d1 b2 e1 c2", set={"width": 5, "height": 2}).answer("e2").ending.outcome == "seat-2"


@pytest.mark.parametrize(("reading", "won"), [("wins", True), ("exactly-four", False)])
def test_a_line_of_five(reading, won):
    assert bool(given("a1 a2 b1 b2 d1 d2 e1 e2 c1", readings={"longer-line": reading}).ending) == won


@pytest.mark.parametrize(("places", "advice"), [("", "d1"), ("a1 g1 a2 g2 a3", "a4"), ("a1 g1 a2 g2 a3 g3", "a4")])
def test_the_hint_takes_the_middle_blocks_and_wins(places, advice):
    assert given(places).hint() == advice
