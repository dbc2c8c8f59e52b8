"""Which rolls are dice, and what the dice show."""

import pytest
from card_game import frame_after

import rulewright
from rulewright.generators.view.view_file import read_looks

TOTALS = "[a + b for a in range(1, 7) for b in range(1, 7)]"
THROWS = "[(a, b, c) for a in range(1, 7) for b in range(1, 7) for c in range(1, 7)]"


def rolled(tiny, faces, *answers, view=""):
    return frame_after(read_looks(tiny(f'roll("die", {faces})\nreturn finish()', view_yaml=view)), *answers)["roll"]


@pytest.mark.parametrize(
    ("faces", "answer", "dice"),
    [
        ("range(1, 7)", "5", [{"pips": 5}]),
        ("[0, 1, 1, 2, 2, 3]", "0", [{"pips": 0}]),
        ("[1, 2, 3]", "3", [{"pips": 3}]),
        (TOTALS, "8", [{"pips": 3}, {"pips": 5}]),
        (TOTALS, "12", [{"pips": 6}, {"pips": 6}]),
        (THROWS, "6,1,6", [{"pips": 6}, {"pips": 1}, {"pips": 6}]),
        ("range(1, 21)", "17", [{"sides": 20, "look": {"label": "17"}}]),
        ('{"hit": 2, "miss": 4}', "hit", [{"look": {"label": "hit"}}]),
    ],
)
def test_dice(tiny, faces, answer, dice):
    assert rolled(tiny, faces, answer)["dice"] == dice
    assert [die.keys() - {"sides"} for die in rolled(tiny, faces)["dice"]] == [set()] * len(dice)


@pytest.mark.parametrize(
    ("faces", "view"),
    [
        ("range(2, 13)", ""),
        ("range(1, 8)", ""),
        ('["go", "stop"]', ""),
        ("range(1, 7)", "prompts: {die: {spinner: true}}"),
    ],
)
def test_spinners(tiny, faces, view):
    assert rolled(tiny, faces, view=view).keys() == {"faces", "result", "fresh"}


@pytest.mark.parametrize(("between", "pips"), [("", [2, 6]), ('rule("first")', [6])])
def test_dice_that_are_rolled_together_lie_together(tiny, between, pips):
    looks = read_looks(tiny(f'roll("one", range(1, 7))\n{between}\nroll("two", range(1, 7))\nreturn finish()'))
    assert [die["pips"] for die in frame_after(looks, "2", "6")["roll"]["dice"]] == pips


@pytest.mark.parametrize(("game", "key"), [("goose", "dice"), ("orchard", "dice"), ("beanstalk", "faces")])
def test_the_shipped_games_roll_what_is_in_their_boxes(game, key):
    assert key in frame_after(read_looks(rulewright.load(game)))["roll"]
