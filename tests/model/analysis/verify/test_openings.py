"""A scope's opening lets `verify` prove one part of a game."""

import json

import pytest
from making import line_of, write_game

import rulewright
from rulewright import Play
from rulewright.model.runtime.records import Record

DOORS = """
from rulewright import *

game = Game(players=1)

@game.table
class Table(State[Player]):
    coins = Number(0, 3)

@game.phase(start=True)
def hall(table):
    door = choose(table.current, "door", ["left", "right", "out"])
    if door == "out":
        return win()
    table.coins = roll("purse", [1, 2])
    return left() if door == "left" else right()

@game.phase()
def left(table):
    table.coins += roll("find", [0, 2])
    return win()

@game.phase()
def right(table):
    return win() if confirm(table.current, "leave") else right()
"""


@pytest.fixture
def doors(tmp_path):
    def write(opening):
        folder = write_game(tmp_path / "doors", "pass", game_py=DOORS)
        scope = f"format: 1\ncomponents: {{}}\nscopes:\n  part:\n    set: {{}}\n    opening: {opening}\n"
        (folder / "components.yaml").write_text(scope, encoding="utf-8")
        return folder

    return write


@pytest.mark.parametrize("engine", ["explicit", "symbolic"])
def test_only_what_follows_the_opening_is_searched_and_the_verdict_says_so(doors, run, engine):
    ran = run("verify", doors("[right, 2]"), "--scope=part", f"--engine={engine}")
    assert ran.status == 0 and "all 2 positions of the scope 'part' with 1 player, after its fixed opening" in ran.out


@pytest.mark.parametrize("flags", [["--engine=explicit"], ["--engine=symbolic"], ["--engine=sampled", "--jobs=2"]])
def test_a_witness_is_a_whole_game_from_set_up(doors, run, flags):
    folder = doors("[left, 2]")
    result = json.loads(run("verify", folder, "--scope=part", "--format=json", *flags).out)
    [witness] = [each["witness"] for each in result["properties"] if each["witness"]]
    answers = Record.from_data(witness).answers
    assert ([each.name for each in answers], result["opening"]) == (["left", "2", "2"], 2)
    assert Play(rulewright.load(folder)).replay(answers).gap.violates == "numbers-stay-in-range"


@pytest.mark.parametrize(
    ("opening", "said"),
    [
        ("[rigth, 2]", "'rigth' is no answer to 'door' here. Did you mean 'right'?"),
        ("[left]", "goes on to ask 'purse'. Add its answer, one of: 1, 2."),
        ("[out, left]", "The game is over by the end of the opening."),
        ("[left, 2, 2]", "The opening runs into a gap in the rules."),
    ],
)
def test_an_opening_that_cannot_be_played_is_refused_at_its_line(doors, run, opening, said):
    folder = doors(opening)
    ran = run("verify", folder, "--scope=part")
    assert ran.status == 2 and said in ran.err
    assert f"components.yaml:{line_of(folder / 'components.yaml', 'opening')}:" in ran.err
