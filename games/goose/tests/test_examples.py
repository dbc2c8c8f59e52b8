"""Worked situations. Red, in the first seat, is always about to throw."""

from pathlib import Path

import pytest

import rulewright
from rulewright import Play

FOLDER = Path(__file__).parent.parent


def given(red, blue, **readings):
    play = Play(rulewright.load(FOLDER, readings={name.replace("_", "-"): each for name, each in readings.items()}))
    with play.arrange() as table:
        table.players[0].at, table.players[1].at = f"square-{red}", f"square-{blue}"
        table.players[1].held = blue in (31, 52)
    return play


@pytest.mark.parametrize(
    ("start", "throw", "end"),
    [
        pytest.param(0, "7", 7, id="a plain move"),
        pytest.param(0, "3+6", 26, id="three and six from the start"),
        pytest.param(0, "4+5", 53, id="four and five from the start"),
        pytest.param(2, "4+5", 11, id="a nine from anywhere else"),
        pytest.param(0, "5", 10, id="a goose"),
        pytest.param(10, "4", 22, id="two geese"),
        pytest.param(0, "6", 12, id="the bridge"),
        pytest.param(40, "2", 30, id="the maze"),
        pytest.param(55, "3", 0, id="death"),
        pytest.param(60, "5", 61, id="too far"),
        pytest.param(62, "5", 49, id="geese met on the way back"),
        pytest.param(62, "6", 0, id="death met on the way back"),
        pytest.param(0, "3", 0, id="a taken square"),
    ],
)
def test_where_a_throw_leads(start, throw, end):
    assert given(start, 3).answer(throw).table.players[0].square == end


@pytest.mark.parametrize(("red", "blue", "throw"), [(55, 0, "3"), (0, 53, "4+5"), (4, 12, "2")])
def test_no_jump_ends_on_another_piece(red, blue, throw):
    assert given(red, blue).answer(throw).table.players[0].square == red


@pytest.mark.parametrize(("start", "throw"), [(60, "3"), (55, "4")])
def test_landing_exactly_wins_with_or_without_a_goose(start, throw):
    assert given(start, 3).answer(throw).ending.outcome == "seat-1"


def test_the_inn_costs_one_turn():
    play = given(16, 1).answer("3")
    assert [play.answer("2").table.turn, play.answer("4").table.turn] == [1, 0]


@pytest.mark.parametrize(("reading", "resting"), [("play-on", False), ("miss-again", True)])
def test_going_back_to_the_inn(reading, resting):
    assert given(19, 21, back_at_the_inn=reading).answer("2").table.players[0].resting == resting


def test_a_rescuer_takes_the_prisoners_place():
    table = given(48, 52).answer("4").table
    assert ([player.held for player in table.players], table.turn) == ([True, False], 1)


def test_the_well_and_the_prison_at_once_stop_the_game():
    assert given(28, 52).answer("3").gap.violates == "can-always-end"
    assert given(28, 52, everybody_held="draw").answer("3").ending.outcome == "draw"
