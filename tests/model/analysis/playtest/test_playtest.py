"""`playtest`, on games whose right figures are known."""

import json
from collections import Counter

import pytest
from lxml import html
from making import edit, write_game

from rulewright.generators.playtest.page import columns
from rulewright.model.analysis.playtest.estimates import difference, share, spread

# Whoever goes first takes the gem and wins, unless they pick at random. Nobody can pay for the moon.
SHOP = """
bought = choose(me, "buy", ["gem", "dud", "moon"], only={"second": lambda each: each != "moon"})
with rule("first"):
    points = {"gems": 3 * (bought == "gem"), "luck": roll("die", [0, 1])}
others = {each: {"gems": 0, "luck": 2} for each in table.others(me)}
return win(scores=Scores({me: points} | others))
"""
COIN = 'if roll("die", range(4)) < (3 if reading("doubt", "that") else 1):\n    return win()\nreturn lose()'


def write_open_game(folder, start, **files):
    """With nothing hidden, the built-in player solves it at once."""
    code = write_game(folder, start, **files) / "game.py"
    edit(code, ", private=True", "")
    edit(code, ", hidden=True", "")


def playtest(run, game, *flags, status=0):
    ran = run("playtest", game, "--format", "json", "--jobs", "1", *flags)
    assert ran.status == status, ran.err
    return json.loads(ran.out)


@pytest.mark.full
def test_the_intervals_hold_the_exact_odds_of_goose(run, full):
    found = playtest(run, "goose", "--players", "2", *([] if full else ["--games", "200"]))
    for name, exact in {"seat-1": 0.3936251, "seat-2": 0.3799853, "never-ends": 0.2263896}.items():
        low, high = found["intervals"][name]
        assert low < exact < high < low + 0.14
    assert found["skill"] is None


def test_it_names_what_cannot_be_afforded_and_what_is_not_worth_it(run, tmp_path):
    write_open_game(tmp_path / "shop", SHOP)
    found = playtest(run, "shop", "--players", "2", "--games", "80")
    assert found["outcomes"] == {"seat-1": 1, "seat-2": 0, "draw": 0, "never-ends": 0}
    assert found["never_chosen"] == ["dud", "moon"]
    assert [(each["answer"], each["verdict"], each["rules"]) for each in found["neglected"]] == [
        ("moon", "never-allowed", ["second"]),
        ("dud", "never-chosen", []),
    ]
    assert (found["turns"], found["scores"]["categories"]["gems"]) == (1, 1.5)
    assert found["rules"] == [{"rule": "first", "games": 1, "times": 1}, {"rule": "second", "games": 1, "times": 1}]
    assert found["skill"]["skilled"]["value"] > found["skill"]["random"]["value"] == 0.5
    said = run("playtest", "shop", "--players", "2", "--games", "80").out
    assert "Never affordable or allowed\n  At “buy”: moon (by rule 1.2 Second)" in said
    assert "Player 1 wins more often than player 2." in said


def test_what_only_another_way_of_playing_affords_is_not_called_unaffordable(run, tmp_path):
    start = """
    saved = confirm(me, "save")
    choose(me, "buy", ["gem", "dud", "moon"], only={"second": lambda each: each != "moon" or saved})
    return lose() if saved else win()
    """
    write_open_game(tmp_path / "shop", start)
    found = playtest(run, "shop", "--players", "2", "--games", "40")
    assert "moon" in found["never_chosen"]
    assert "moon" not in [each["answer"] for each in found["neglected"]]


def test_random_play_accuses_no_legal_answer_and_each_count_is_played(run, tmp_path):
    write_open_game(tmp_path / "shop", SHOP)
    found = playtest(run, "shop", "--seats", "random", "--games", "60")
    assert [(each["players"], each["games"]) for each in found["setups"]] == [(1, 60), (2, 60), (3, 60)]
    assert ([each["answer"] for each in found["neglected"]], found["skill"]) == (["moon"], None)


def test_naming_each_seat_sets_the_number_of_players(run, tmp_path):
    write_open_game(tmp_path / "shop", SHOP)
    [only] = playtest(run, "shop", "--seats", "random, search,random", "--games", "40")["setups"]
    assert only["played_by"] == ["random", "search", "random"]
    assert 0.2 < only["seats"][0]["value"] < 0.8


def test_a_player_in_no_team_is_a_side_too(run, tmp_path):
    start = 'return win(me) if confirm(me, "go") else win(table.players[2])'
    write_open_game(tmp_path / "pair", start, more='if game.players == 3:\n    game.team("pair", seats=[0, 1])')
    found = playtest(run, "pair", "--players", "3", "--games", "40")
    assert found["outcomes"] == {"pair": 1, "seat-3": 0, "draw": 0, "never-ends": 0}
    assert found["skill"]["random"]["value"] == 0.5


def test_two_settings_are_compared(run, tmp_path):
    write_open_game(tmp_path / "coin", COIN)
    found = playtest(run, "coin", "--players", "2", "--games", "400", "--versus", "doubt=that")
    change = found["versus"]["seats"][0]
    assert 0.4 < change["low"] < 0.5 < change["high"] < 0.6
    assert found["versus"]["other"]["readings"] == {"doubt": "that"}


def test_a_game_in_which_the_rules_give_out_is_a_problem(run, tmp_path):
    write_game(tmp_path / "dry", 'draw("card", table.pile)\nreturn win()')
    assert playtest(run, "dry", "--games", "5", "--seats", "random", status=1)["outcomes"]["rules-give-out"] == 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--seats", "serch"], "search"),
        (["--seats", "policy"], "no policy.py"),
        (["--seats", "random,random", "--players", "3"], "--seats names 2 players"),
        (["--versus", "doubt"], "--versus NAME=VALUE"),
        (["--versus", "doubt=thus"], "thus"),
        (["--versus", "size=3"], "size"),
    ],
)
def test_bad_flags_are_named(run, tmp_path, flags, cause):
    write_open_game(tmp_path / "coin", COIN)
    ran = run("playtest", "coin", *flags)
    assert ran.status == 2
    assert cause in ran.err


@pytest.mark.slow(in_ci=True)
def test_the_page_charts_a_saved_playtest_until_the_game_changes(run, tmp_path):
    def page():
        assert run("build", "shop").status == 0
        return html.fromstring((tmp_path / "build/site/shop/playtest.html").read_text(encoding="utf-8"))

    write_open_game(tmp_path / "shop", SHOP, view_yaml="things: {dud: {label: <b>Dud</b>}}")
    playtest(run, "shop", "--players", "2", "--games", "40", "--save")
    assert "Kept" in run("playtest", "shop", "--players", "2", "--games", "10", "--save").err
    shown = page()
    assert shown.xpath("//dt[.='Player 1 wins']/../dd//span[@class='rw-fill']/@style") == ["width: 100.0%"]
    assert "<b>Dud</b> (0 of 40 chances)" in shown.text_content()
    edit(tmp_path / "shop/game.py", "3 * (", "4 * (")
    shown = page()
    assert not shown.xpath("//dt")
    assert "playtest shop --players 2 --games 40 --seats search --save" in shown.text_content()


def test_intervals_are_wilsons_and_newcombes():
    assert share(81, 263) == {"value": 0.308, "low": 0.2553, "high": 0.3662}
    assert share(0, 20) == {"value": 0, "low": 0, "high": 0.1611}
    assert difference(share(48, 80), share(56, 70)) == pytest.approx(
        {"value": 0.2, "low": 0.0524, "high": 0.3339}, abs=2e-4
    )


def test_a_histogram_has_round_steps_and_gathers_its_long_tail():
    drawn = columns(spread(Counter({**dict.fromkeys(range(10, 40), 3), 900: 10})))
    assert sum(each.share for each in drawn) == pytest.approx(1)
    drawn = columns(spread(Counter({**dict.fromkeys(range(10, 40), 3), 900: 1})))
    assert [each.label for each in drawn] == ["10 to 19", "20 to 29", "30 to 39", "40 to 49", "50 to 59", "60 or more"]
