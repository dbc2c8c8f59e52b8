"""Exact odds and paired games give the true length, however a model hands the turn on."""

import textwrap

import pytest

import rulewright
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.impact.paired_games import PairedGame
from rulewright.model.analysis.odds.odds import odds

HEAD = """
from rulewright import *

game = Game(players=2)

class Pawn(Player):
    misses = Number(0, 2)

@game.table
class Table(State[Pawn]):
    played = Number(0, 4)
    scored = Number(0, 4)
    deck = Bag({"ace": 20, "king": 20})

def play(table):
    choose(table.current, "way", "ab")
    table.played += 1
    return table.played == 4

@game.phase()
def act(table):
    return win() if play(table) else turn()

@game.phase()
def hand_on(table):
    table.pass_turn()
    return turn()

@game.phase()
def reveal(table):
    table.scored = 4
    return win()

@game.phase()
def trick(table):
    table.scored += 1
    table.turn = 0
    return turn()

@game.phase()
def deal(table):
    for _ in table.players:
        draw("deal", table.deck)
    table.turn = 1
    return turn()
"""
PLAYS = "if play(table):\n    return win()\n"
PASSES = "table.pass_turn()\nreturn turn()"
SILENT = "table.played += 1\nif table.played == 4:\n    return win()\n"
# Each is the body of the phase `turn`, in a game that lasts four turns.
FOUR_TURNS = {
    "plain": PLAYS + PASSES,
    "set to the next seat": PLAYS + "table.turn = 1 - table.turn\nreturn turn()",
    "passed first": "table.pass_turn()\n" + PLAYS + "return turn()",
    "passed in a phase of its own, first": "table.pass_turn()\nreturn act()",
    "rolled, and passed in a phase of its own": 'roll("die", [1, 2])\n' + SILENT + "return hand_on()",
    "an extra turn": PLAYS + "table.turn = table.turn\nreturn turn()",
    "two passes": PLAYS + "table.pass_turn()\n" + PASSES,
    "passed and then set": PLAYS + "table.pass_turn()\ntable.turn = 0\nreturn turn()",
    "two turns in one phase": "play(table)\ntable.pass_turn()\n" + PLAYS + PASSES,
    "a player who is out": "if table.turn == 0 and play(table):\n    return win()\n" + PASSES,
    "missed turns": f"me = table.current\nif me.misses:\n    me.misses -= 1\nelif play(table):\n    return win()\n"
    f"elif me.seat:\n    me.misses = 2\n{PASSES}",
    "passed before the end": "done = play(table)\ntable.pass_turn()\nreturn win() if done else turn()",
    "a last reveal": "done = play(table)\ntable.pass_turn()\nreturn reveal() if done else turn()",
    "the end is seen late": f"if table.played == 4:\n    return win()\nplay(table)\n{PASSES}",
    "tricks": PLAYS + "table.pass_turn()\nreturn turn() if table.turn else trick()",
    "a deal between rounds": PLAYS + "table.pass_turn()\nreturn turn() if table.turn else deal()",
    "forced choices": 'choose(table.current, "way", "a")\n' + SILENT + PASSES,
    "nothing asked": SILENT + PASSES,
    "nothing asked, and set": SILENT + "table.turn = 1 - table.turn\nreturn turn()",
}
SET_UPS = {
    "none": "@game.phase(start=True)\ndef begin(table):\n    return turn()",
    "a roll for first": '@game.phase(start=True)\ndef begin(table):\n    table.turn = roll("first", [0, 1])\n'
    "    return turn()",
    "a long deal": '@game.phase(start=True)\ndef begin(table):\n    draw("deal", table.deck)\n'
    "    return begin() if len(table.deck) > 38 else trick()",
    "a choice of first": '@game.phase(start=True, group="set-up")\ndef begin(table):\n'
    '    table.turn = choose("team", "first", [0, 1])\n    return turn()',
}


def lengths(tiny, body, set_up="none"):
    code = f"{HEAD}\n@game.phase()\ndef turn(table):\n{textwrap.indent(body, '    ')}\n{SET_UPS[set_up]}\n"
    model = tiny("pass", game_py=code)
    return odds(model, Budget(states=5_000))["expected_turns"], {
        PairedGame(model, str(seed)).result.turns for seed in range(4)
    }


@pytest.mark.parametrize("body", FOUR_TURNS.values(), ids=FOUR_TURNS)
def test_a_game_of_four_turns_lasts_four(tiny, body):
    assert lengths(tiny, body) == (4, {4})


@pytest.mark.parametrize("set_up", SET_UPS)
def test_setting_up_is_no_turn(tiny, set_up):
    assert lengths(tiny, PLAYS + PASSES, set_up) == (4, {4})


def test_a_six_that_gives_another_turn_leaves_the_expected_length_at_one_over_the_chance_to_win(tiny):
    body = (
        'pips = roll("die", range(1, 7))\nif pips == 1:\n    return win()\nif pips == 6:\n    table.turn = table.turn\n'
    )
    assert lengths(tiny, body + "else:\n    table.pass_turn()\nreturn turn()")[0] == pytest.approx(6)


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("reading", ["stays", "passes-left"])
def test_animated_lasts_as_many_turns_as_are_taken_whoever_opens_a_round(reading):
    pair = PairedGame(rulewright.load("animated", readings={"first-player-moves": reading}), "1")
    taken = sum(each.after.next.phase == "take_turn" for each in pair._phases[:-1])
    assert pair.result.turns == taken > 10
