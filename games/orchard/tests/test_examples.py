"""Worked situations, each played from set-up."""

from pathlib import Path

import pytest

import rulewright
from rulewright import Play, Refused

FOLDER = Path(__file__).parent.parent


def given(*answers, **settings):
    return Play(rulewright.load(FOLDER, **settings)).answer(*answers)


def test_a_colour_picks_one_fruit_and_passes_the_die():
    table = given("yellow", players=2).table
    assert (list(table.basket), len(table.trees["pear-tree"]), table.turn) == (["pear"], 3, 1)


def test_a_bare_tree_gives_nothing():
    play = given(*["red"] * 5)
    assert (len(play.table.basket), "bare-tree" in play.applied) == (4, True)


def test_the_basket_picks_from_any_tree_that_has_fruit():
    play = given(*["red"] * 4, "green", "blue", "basket")
    with pytest.raises(Refused) as refusal:
        play.answer("cherry-tree")
    assert (refusal.value.rules, play.hint()) == (("bare-tree",), "pear-tree")
    assert play.answer("plum-tree").table.basket.count("plum") == 2


def test_a_bigger_basket_picks_twice_unless_one_fruit_is_left():
    play = given("basket", "plum-tree", "pear-tree", set={"basket": 2, "fruit": 1})
    assert (list(play.table.basket), play.prompt.id) == (["pear", "plum"], "die")
    assert play.answer("red", "basket").ending.outcome == "win"


def test_the_last_fruit_wins_however_near_the_raven_is():
    play = given(*["raven"] * 4, *["red", "green", "yellow"] * 4, *["blue"] * 3)
    assert play.ending is None
    assert play.answer("blue").ending.outcome == "win"


@pytest.mark.parametrize(("reading", "ravens"), [("last-stone", 5), ("in-the-orchard", 6)])
def test_which_raven_loses(reading, ravens):
    play = given(*["raven"] * (ravens - 1), readings={"end-of-the-path": reading})
    assert play.ending is None
    assert play.answer("raven").ending.outcome == "loss"
