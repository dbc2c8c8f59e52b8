"""`win(*players)` with no players is a gap in the rules, and `win()` is a win for all."""

import json

import pytest
from making import write_game

from rulewright import Play

SIXES = 'rule("first"), rule("second")\nsixes = [p for p in table.players if roll("die", range(1, 7)) == 6]\n'
CALLS = {
    "plain": ("win(*sixes)", ""),
    "generator": ("win(*(each for each in sixes), *[])", ""),
    "alias": ("victory(*sixes)", "from rulewright import win as victory"),
    "module": ("rulewright.win(*sixes)", "import rulewright"),
    "helper": ("end(sixes)", "def end(best):\n    return win(*best)"),
    "helper that spreads": ("end(*sixes)", "def end(*best):\n    return win(*best)"),
}


@pytest.mark.parametrize(("call", "more"), CALLS.values(), ids=CALLS)
def test_a_win_for_nobody_is_a_gap(tiny, call, more):
    model = tiny(f"{SIXES}return {call}", more)
    assert Play(model).answer("1", "2").gap.violates == "every-win-has-a-winner"
    assert Play(model).answer("1", "6").ending.outcome == "seat-2"


@pytest.mark.parametrize("engine", ["explicit", "symbolic", "sampled"])
def test_verify_shows_how(run, tmp_path, engine):
    write_game(tmp_path / "tiny", f"{SIXES}return win(*sixes)")
    ran = run("verify", "tiny", "--players", "2", "--engine", engine, "--format", "json")
    [violated] = (each for each in json.loads(ran.out)["properties"] if each["verdict"] == "violated")
    assert (ran.status, violated["name"]) == (1, "every-win-has-a-winner")
    assert [answer[-1] != "6" for answer in violated["witness"]["answers"]] == [True, True]


def test_there_are_no_odds(run, tmp_path):
    write_game(tmp_path / "tiny", f"{SIXES}return win(*sixes)")
    ran = run("odds", "tiny", "--players", "2")
    assert ran.status == 2
    assert "nobody does" in ran.err


def test_a_plain_win_is_everybodys(tiny):
    assert Play(tiny(f"{SIXES}return win(*sixes) if sixes else win()")).answer("1", "2").ending.outcome == "win"


def test_a_winner_who_is_named_twice_wins_once(tiny):
    assert Play(tiny("return win(table.players[1], table.players[1])")).ending.outcome == "seat-2"
