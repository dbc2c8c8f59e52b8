"""`verify` looks at every set-up that is not pinned, and says which one each verdict is about."""

import json
from dataclasses import replace

import pytest
from making import write_game

from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.verify.all_set_ups import verify_all

CANDLES = """
from rulewright import *
game = Game(players=[2, 3, 4])

class Guest(Player):
    out = Flag()

@game.table
class Table(State[Guest]):
    pass

@game.phase(start=True)
def blow(table):
    me = table.current
    guards = {"first": lambda guest: not guest.out, "second": lambda _: not me.out}
    choose(me, "rival", table.others(me), only=guards).out = roll("die", [1, 2]) == 2
    lit = [guest for guest in table.players if not guest.out]
    table.pass_turn()
    return win(*lit) if len(lit) == 1 else blow()
"""
OPTIONS = 'LONG, GREEDY = (game.option(name, [False, True]) for name in ("long", "greedy"))'
SIZE = "components: {size: {printed: The box, value: 2}}"
DRAWS = 'for _ in range(1 + LONG + GREEDY):\n    draw("card", table.deck, into=table.pile)\nreturn win()'


def failing(ran):
    tried = json.loads(ran.out)["setups"]
    return [(each["players"], each["set"]) for each in tried if any(it["witness"] for it in each["properties"])]


def test_a_game_that_freezes_only_with_more_players_fails(run, tmp_path):
    write_game(tmp_path / "candles", "", game_py=CANDLES)
    ran = run("verify", "candles", "--format", "json")
    assert (ran.status, failing(ran)) == (1, [(3, {}), (4, {})])
    result = json.loads(ran.out)
    assert (result["players"], {each["verdict"] for each in result["properties"]}) == (2, {"proved"})
    assert all(each["engine"] == "explicit" and each["complete"] for each in result["setups"])
    told = run("verify", "candles", "-o", "out").out
    assert "The full game with 3 players: a fault was found.\n    violated  always-has-an-option  seat-" in told
    assert told.endswith("A fault was found in 2 of 3 set-ups.\n")
    assert json.loads((tmp_path / "out/always-has-an-option.json").read_text())["players"] == 3
    assert run("verify", "candles", "--players", 2).status == 0


@pytest.mark.parametrize("engine", ["auto", "explicit", "symbolic", "sampled"])
def test_a_fault_that_takes_two_options_together_is_found(run, tiny, engine):
    tiny(DRAWS, OPTIONS)
    ran = run("verify", "tiny", "--players", 1, "--engine", engine, "--games", 10, "--format", "json")
    assert (ran.status, failing(ran)) == (1, [(1, {"long": True, "greedy": True})])


def test_what_is_pinned_stays_and_every_verdict_names_its_settings(run, tiny):
    tiny(DRAWS, OPTIONS)
    ran = run("verify", "tiny", "--set", "long=false", "--reading", "doubt=that")
    named = "the full game with {}, long=false, greedy={}, reading doubt as that"
    assert (ran.status, named.format("1 player", "false") in ran.out.splitlines()[0]) == (0, True)
    assert f"{named.format('3 players', 'true').capitalize()}: proved never to get stuck." in ran.out
    assert "long=true" not in ran.out


def test_a_set_up_that_does_not_load_is_a_fault_unless_a_value_was_pinned(run, tiny):
    more = 'SIZE = game.component("size", int)\ngame.require(SIZE >= game.players, "size", "One each.")'
    tiny("return win()", more, components_yaml=SIZE)
    ran = run("verify", "tiny")
    assert (ran.status, "With 3 players: 'size' does not fit the rules." in ran.err) == (2, True)
    ran = run("verify", "tiny", "--set", "size=2")
    assert (ran.status, "With 3 players, size=2 the game does not load" in ran.out) == (0, True)


def test_set_ups_that_an_interruption_left_out_are_named(tiny):
    budget, skipped = Budget(), []
    budget.interrupted.set()
    results = verify_all(
        tiny("return win()", players=None), "auto", replace(budget, states=9, games=2), skipped=skipped.append
    )
    assert (len(results), skipped) == (1, [f"It was interrupted, so {n} players was not tried." for n in (2, 3)])


@pytest.mark.parametrize("command", ["verify", "audit"])
def test_an_option_that_does_not_suit_a_player_count_is_named_with_the_fix(run, tiny, command):
    more = f'{OPTIONS}\ngame.require(not (LONG and game.players == 3), "size", "Too few.")'
    tiny('reading("doubt", "that")\nreturn win()', more, components_yaml=SIZE)
    ran = run(command, "tiny")
    assert (ran.status, "With 3 players, long=true" in ran.err, "under an `if`" in ran.err) == (2, True, True)


def test_two_options_that_the_game_refuses_together_are_skipped(run, tiny):
    tiny(DRAWS, f'{OPTIONS}\ngame.require(not (LONG and GREEDY), "size", "Pick one.")', components_yaml=SIZE)
    ran = run("verify", "tiny", "--players", 1)
    assert (ran.status, "long=true, greedy=true the game does not load" in ran.out) == (0, True)


def test_among_many_set_ups_only_those_with_a_fault_get_a_line(run, tiny):
    tiny(DRAWS, 'N = game.option("n", range(30))\nLONG = GREEDY = N == 17')
    told = run("verify", "tiny", "--players", 1).out
    assert ("n=17: a fault" in told, "n=16" in told, "No fault in 28 set-ups: 28 searched" in told) == (
        True,
        False,
        True,
    )


def test_an_option_that_is_first_declared_in_a_phase_is_refused(run, tiny):
    tiny('game.option("long", [False, True])\nreturn win()')
    assert "The option 'long' is declared during play" in run("verify", "tiny").err
