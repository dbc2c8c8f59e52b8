"""Situations worked out from the rules. `rulewright tests` writes more beside these, from the model."""

from pathlib import Path

from rulewright import Play, load
from rulewright.testing import refused

FOLDER = Path(__file__).parent.parent


def test_a_squirrel_who_stops_on_the_acorn_gathers_it():
    # The acorn falls on the elm, Red rolls a 2, and Red runs there.
    play = Play(load(FOLDER)).answer("elm", "2", "elm")
    assert play.table.players[0].acorns == 1
    assert play.applied == ["gather"]


def test_a_squirrel_cannot_stop_on_the_others_tree():
    play = Play(load(FOLDER))
    with play.arrange("run", 2) as table:
        table.players[0].at, table.players[1].at, table.acorn = "oak", "ash", "yew"
    assert refused(play, "ash") == ("one-squirrel",)


def test_a_squirrel_runs_no_further_than_it_rolled():
    assert refused(Play(load(FOLDER)).answer("elm", "1"), "elm") == ("run",)
