"""The command line and its JSON, on which outside scripts rely."""

import json
import re
import shlex
import subprocess
import sys

import networkx as nx
import pytest
from making import RACE, edit
from typer.main import get_command

from rulewright.cli import app


@pytest.fixture
def race(tiny, tmp_path):
    tiny(RACE)
    return tmp_path / "tiny"


def data(ran, status=0):
    assert ran.status == status, ran.err
    return json.loads(ran.out)


def test_verify_prints_its_keys(run, race):
    result = data(run("verify", race, "--players", 1, "--format", "json"))
    assert [result[key] for key in ("engine", "scope", "states", "complete")] == ["explicit", "full", 4, True]
    assert {"name": "can-always-end", "verdict": "proved", "witness": None, "detail": ""} in result["properties"]


def test_a_violation_sets_status_one_and_its_witness_replays(run, race, tmp_path):
    edit(race / "game.py", "<= 3", "<= 4")
    [witness] = filter(
        None, (each["witness"] for each in data(run("verify", race, "--format", "json"), 1)["properties"])
    )
    (tmp_path / "witness.json").write_text(json.dumps(witness))
    replayed = run("replay", "witness.json")
    assert replayed.status == 1
    assert "'seat-1.score' would be 4, outside 0 to 3." in replayed.out


def test_audit_prints_its_keys(run, race):
    [question] = data(run("audit", race, "--format", "json"))["questions"]
    expected = {"id": "doubt", "kind": "gap", "rules": ["first"], "readings": ["this", "that"], "verdict": "diverges"}
    assert {key: question[key] for key in expected} == expected
    assert question["witness"]["answers"] == [["add", "seat-1", "2"]]
    # A lone player who has learned the game never gets it stuck, and always wins, so a win rate takes two, and luck.
    [alone] = question["impacts"]
    assert (alone["win_rate"], alone["policy"], alone["unfinished"]) == (None, "learned", 0)
    edit(
        race / "game.py",
        'choose(me, "add", [1, 2], only={"second": lambda n: me.score + n <= 3})',
        'roll("add", [0, 1])',
    )
    [question] = data(run("audit", race, "--players", 2, "--format", "json"))["questions"]
    assert question["impact"]["win_rate"].keys() == {"adopted", "other", "change", "low", "high"}


def test_a_game_with_no_model_still_has_its_questions(run, race):
    (race / "game.py").unlink()
    assert data(run("audit", race, "--format", "json"))["questions"][0]["verdict"] == "text-only"


@pytest.mark.parametrize(
    ("command", "file"),
    [
        (["tests", "tiny"], "tiny/tests/test_generated_turns.py"),
        (["diagram", "tiny", "-o", "out"], "out/turn.dot"),
        (["verify", "tiny", "--save"], "tiny/evidence.json"),
        (["play", "tiny", "--record", "mine.json"], "mine.json"),
        (["build", "tiny", "-o", "out"], "out/notes.txt"),
    ],
)
def test_nobodys_own_file_is_overwritten(run, race, tmp_path, command, file):
    path = tmp_path / file
    path.parent.mkdir(exist_ok=True)
    path.write_text("mine")
    ran = run(*command)
    assert (ran.status, "will not overwrite" in ran.err, path.read_text()) == (2, True, "mine")


def test_diagram_writes_three_forms_of_each_graph(run, tmp_path):
    assert run("diagram", "beanstalk", "-o", "out").status == run("diagram", "beanstalk", "-o", "out").status == 0
    out = tmp_path / "out"
    assert {path.name for path in out.iterdir()} == {
        f"{a}.{b}" for a in ("board", "turn") for b in ("svg", "dot", "graphml")
    }
    assert nx.shortest_path_length(nx.read_graphml(out / "board.graphml"), "valley", "square-1") == 3
    assert ("plate", "spin", "spin-again") in nx.read_graphml(out / "turn.graphml").edges(data="rule")
    assert 'href="rules.html#spin-again"' in (out / "turn.svg").read_text()
    assert "A stand-in" in (out / "board.svg").read_text()


def test_diagrams_are_drawn_with_no_dot_on_the_path(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert run("diagram", "beanstalk", "-o", "out").status == 0
    assert 'href="rules.html#spin-again"' in (tmp_path / "out/turn.svg").read_text()
    assert "drawbridge" in (tmp_path / "out/board.svg").read_text()


def test_play_takes_real_spins_explains_refusals_and_undoes(run, tmp_path):
    typed = "giant-yellow\ntriangle-2\nnonsense\nleaf\nundo\nsquare-2\nquit\n"
    ran = run("play", "beanstalk", "--seed", 1, "--save", typed=typed)
    assert "You can stop there only if you spin the footprints, called Sneak. (rule 5." in ran.out
    assert "'nonsense' is no answer to 'move'." in ran.out
    answers = json.loads((tmp_path / "beanstalk-1.json").read_text())["answers"]
    assert [name for _, _, name in answers[:2]] == ["giant-yellow", "square-2"]


def test_a_whole_game_is_saved_and_replays_to_the_same_end(run):
    played = data(run("play", "beanstalk", "--auto", "--seed", 2, "--record", "game.json", "--format", "json"))
    replayed = data(run("replay", "game.json", "--format", "json"))
    assert played["outcome"] in ("win", "loss")
    assert (replayed["outcome"], replayed["record"]) == (played["outcome"], played["record"])
    assert data(run("play", "beanstalk", "--auto", "--seed", 2, "--format", "json")) == played


def test_a_record_outlives_a_change_of_the_adopted_reading(run, race):
    assert data(run("play", race, "--record", "game.json", "--format", "json", typed="2\n"))["outcome"] == "seat-1"
    edit(race / "questions.yaml", "adopted: this", "adopted: that")
    replayed = data(run("replay", "game.json", "--format", "json"))
    assert replayed["record"]["readings"] == {"doubt": "this"}


def test_importing_the_package_loads_only_what_the_browser_has():
    code = """
import sys, networkx
before = set(sys.modules)
import rulewright.generators.player.browser_api
from rulewright import *
print(sorted({name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "['rulewright']"


def test_help_loads_nothing_heavy():
    code = """
import atexit, sys, typer
before = set(sys.modules)
def others():
    print(sorted({name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names))
atexit.register(others)
from rulewright.cli import main
main()
"""
    printed = subprocess.check_output([sys.executable, "-c", code, "--help"], text=True).splitlines()
    assert (printed[0].startswith("Usage: rulewright"), printed[-1]) == (True, "['rulewright', 'typer']")


@pytest.mark.parametrize("name", get_command(app).commands)
def test_every_commands_help_has_an_example_that_it_would_take(run, name):
    [example] = re.findall(rf"Example: rulewright {name} (.*)", run(name, "--help").out)
    get_command(app).commands[name].make_context(name, shlex.split(example))


def test_a_reading_that_the_model_never_asks_about_gets_a_warning(run, race):
    assert run("verify", race, "--reading", "doubt=that").err == ""
    edit(race / "game.py", 'reading("doubt", "that")', "False")
    for command in (["verify"], ["audit"], ["play", "--auto"]):
        assert "The model never asks about 'doubt'" in run(*command, race, "--reading", "doubt=that").err
