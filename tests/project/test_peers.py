"""The benchmark's models count what we count, and the benchmark notices when a contender does not."""

import shutil

import pytest

import rulewright
from benchmarks.peers import contenders, four_in_a_row
from benchmarks.peers.__main__ import compare
from benchmarks.peers.beanstalk import NUMBER, beanstalk
from benchmarks.peers.contenders import Absent, Failed, Result, spin
from benchmarks.peers.guarded import promela
from benchmarks.peers.rows import Row
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.verify.verify import verify

# The least on which every phase runs, and a game can be won or lost.
LEAST = {
    "lock-box-spots": 2,
    "mat-spots": 1,
    "keys": 1,
    "food": {"square": {"bread": 1}},
    "houses": [["wild"]],
    "spinner": {
        "giant": {"colour": "red", "steps": 3, "wedges": 1},
        "plate": {"plate": "square", "wedges": 1},
        "sneak": {"steps": 3, "wedges": 1},
    },
    "spaces": {kind: {"kind": kind} for kind in ("key", "turkey", "drawbridge", "leaf", "valley")}
    | {kind: {"kind": kind, "edge": "red"} for kind in ("lock-box", "square")},
    "paths": [["leaf", "drawbridge", "square", "key", "lock-box", "turkey"]],
}


@pytest.fixture
def with_spin(monkeypatch):
    if not (shutil.which("spin") and shutil.which("gcc")):
        pytest.skip("SPIN is not installed.")
    monkeypatch.setattr(contenders, "PAN_FLAGS", ("-O0", *contenders.PAN_FLAGS[1:]))
    return lambda model: spin(model, hash_bits=16, depth=50_000).count


def our_count(game, overrides):
    found = verify(rulewright.load(game, players=2, set=overrides), "explicit", Budget(states=200_000))
    assert found["complete"]
    return found["states"]


def test_spin_counts_the_same_beanstalk_and_catches_a_lost_key(with_spin):
    model = beanstalk(LEAST)
    assert with_spin(promela(model)) == our_count("beanstalk", LEAST)
    for command in model.commands[NUMBER["open_lock_box"]]:
        command.updates.pop("keys", None)
    with pytest.raises(Failed, match="assertion violated"):
        with_spin(promela(model))


def test_spin_counts_the_same_four_in_a_row(with_spin):
    assert with_spin(four_in_a_row.promela(4, 2)) == our_count("four-in-a-row", {"width": 4, "height": 2})


def test_a_missing_peer_is_skipped_and_a_different_count_fails(capsys):
    def absent():
        raise Absent("install it")

    row = Row({"us": lambda: Result(10, 1, 1), "gone": absent, "same": lambda: Result(10, 4, 1)})
    assert compare("work", row)
    _, gone, same = capsys.readouterr().out.splitlines()
    assert "To get it: `install it`" in gone
    assert "4.00 times slower" in same
    assert not compare("work", Row(row.contenders | {"other": lambda: Result(11, 1, 1)}))
