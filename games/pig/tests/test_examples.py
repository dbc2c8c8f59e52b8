"""Worked situations. Red, in the first seat, is always about to roll."""

from pathlib import Path

import pytest

import rulewright
from rulewright import Play

FOLDER = Path(__file__).parent.parent


def given(red=0, blue=0, last_turn="none"):
    play = Play(rulewright.load(FOLDER, readings={"last-turn": last_turn}))
    with play.arrange() as table:
        table.players[0].peg, table.players[1].peg = str(red), str(blue)
    return play


def scores(play):
    return [player.score for player in play.table.players]


def test_rolls_add_up_but_score_nothing_yet():
    play = given(10).answer("die-5", "yes", "die-3")
    assert (play.table.at_stake, scores(play), play.prompt.id) == (8, [10, 0], "again")


def test_holding_banks_the_points_and_ends_the_turn():
    play = given(10).answer("die-5", "yes", "die-3", "no")
    assert (scores(play), play.table.at_stake, play.table.turn) == ([18, 0], 0, 1)


def test_a_one_loses_only_this_turns_points():
    play = given(10).answer("die-6", "yes", "die-1")
    assert (scores(play), play.table.at_stake, play.table.turn) == ([10, 0], 0, 1)


def test_exactly_the_goal_wins_without_holding_and_one_short_does_not():
    assert given(92).answer("die-4", "yes", "die-4").ending.outcome == "seat-1"
    assert given(92).answer("die-4", "yes", "die-3").ending is None


@pytest.mark.parametrize(
    ("reply", "outcome"), [(["die-6"], "draw"), (["die-1"], "seat-1"), (["die-2", "no"], "seat-1")]
)
def test_a_last_turn_can_draw_the_game(reply, outcome):
    assert given(98, 95, "one-more").answer("die-2", *reply).ending.outcome == outcome


@pytest.mark.parametrize(("blue", "advice"), [(0, "no"), (40, "yes"), (80, "yes")])
def test_the_hint_dares_more_when_behind(blue, advice):
    assert given(0, blue).answer(*["die-6", "yes"] * 3, "die-6").hint() == advice
