"""Free play, from the very archive that the page gets."""

import io
import json
import zipfile

import pytest

import rulewright
from rulewright.generators.archives import game_archive
from rulewright.generators.session import Session
from rulewright.generators.view_file import read_looks


@pytest.fixture
def ask(tmp_path):
    zipfile.ZipFile(io.BytesIO(game_archive(read_looks(rulewright.load("beanstalk"))))).extractall(tmp_path)
    session = Session(tmp_path / "game")
    return lambda do, **more: json.loads(session.handle(json.dumps({"do": do, **more})))


def start(ask):
    return ask("start", players=3, options={"courage": True}, seed=5)


def test_hints_play_a_game_to_its_end_and_its_record_loads_again(ask):
    reply = start(ask)
    while reply["frame"]["ask"]:
        reply = ask("answer", answer=ask("hint").get("hint"))
    assert reply["frame"]["ending"]["outcome"] in ("win", "loss")
    assert (reply["record"]["players"], reply["record"]["set"]) == (3, {"courage": True})
    start(ask)
    assert ask("load", record=reply["record"], seed=5) == reply


def test_undoing_a_spin_does_not_buy_another(ask):
    first = start(ask)
    spun = ask("answer", answer=None)
    assert ask("undo") == first != spun
    assert ask("answer", answer=None) == spun


def test_a_refusal_gives_the_real_numbers(ask):
    start(ask)
    refusals = ask("answer", answer="giant-green")["frame"]["ask"]["refusals"]
    assert next(each["reasons"] for each in refusals if each["space"] == "key-space") == [
        {"text": "That is 4 spaces away, and you can move only 3.", "rule": "move-up-to"}
    ]


@pytest.mark.parametrize(
    "damage", [{"format": 9}, {"game": "other"}, {"players": "two"}, {"answers": [["spin"]]}, {"answers": [[1, 2, 3]]}]
)
def test_a_damaged_record_gives_a_message_and_keeps_the_game(ask, damage):
    before = start(ask)
    assert list(ask("load", record=before["record"] | damage, seed=0)) == ["error"]
    assert ask("hint") == before
