"""`play --record` goes on with the game in the file, or leaves the file as it is."""

import json
from pathlib import Path

import pytest
from making import RACE, edit, write_game

SAVED = Path("s.json")


@pytest.fixture
def play(run, tmp_path):
    write_game(tmp_path / "tiny", RACE, "game.option('long', [False, True])")
    # With no secrets, nobody has to pass the keyboard.
    edit(tmp_path / "tiny/game.py", "private=True", "private=False")
    return lambda *flags, typed="", game="tiny": run("play", game, "--record", SAVED, *flags, typed=typed)


def answers(path=SAVED):
    return [f"{actor} {name}" for _, actor, name in json.loads(path.read_text())["answers"]]


def test_it_goes_on_with_the_records_own_set_up(play):
    play("--players", 2, "--set", "long=true", typed="1\n")
    ran = play(typed="1\n")
    assert (ran.status, "Going on with the game in s.json." in ran.err) == (0, True)
    assert (answers(), json.loads(SAVED.read_text())["set"]) == (["seat-1 1", "seat-2 1"], {"long": True})


def test_the_flags_that_started_it_can_be_given_again(play):
    for _ in range(2):
        play("--players", 2, "--set", "long=false", "--reading", "doubt=that", typed="1\n")
    assert answers() == ["seat-1 1", "seat-2 1"]


def test_a_look_changes_not_a_byte(play):
    play("--players", 2, typed="1\n")
    SAVED.write_text(text := json.dumps(json.loads(SAVED.read_text()), indent=2))
    assert (play().status, SAVED.read_text()) == (0, text)


def test_a_finished_game_stays_until_overwrite_is_given(play):
    play("--auto", "--players", 3)
    before, ran = SAVED.read_text(), play("--auto", "--seed", 5)
    assert (ran.status, "is over" in ran.err, "warning" in ran.err, SAVED.read_text()) == (0, True, False, before)
    assert (play("--overwrite").status, answers()) == (0, [])


@pytest.mark.parametrize(
    ("flags", "old", "new", "said"),
    [
        ("--players 3", "", "", "s.json:4: This game was not set up with --players 3."),
        ("--set long=true", "", "", "s.json:7: This game was not set up with --set long=true."),
        ("--scope toy", "", "", "s.json:5: This game was not set up with --scope toy."),
        ("--reading doubt=that", "", "", "s.json:10: This game was not set up with --reading doubt=that."),
        ("", '"tiny"', '"pig"', "s.json:3: This is a game of 'pig', not of 'tiny'."),
        ("", '"1"]', '"7"]', "s.json:13: Answer 1 no longer replays."),
        ("", '"answers"', '"notes": "Mine", "answers"', "s.json:12: There is no key 'notes'."),
        ("", '"format": 1', '"format": 2', "s.json:2: This file has format 2"),
        ("", "]\n}", "", "This is not valid JSON"),
    ],
)
def test_a_record_that_cannot_be_resumed_is_left_alone(play, flags, old, new, said):
    play("--players", 2, typed="1\n")
    edit(SAVED, old, new)
    before, ran = SAVED.read_text(), play(*flags.split(), typed="1\n")
    assert (ran.status, said in ran.err, SAVED.read_text()) == (2, True, before), ran.err


def test_a_record_that_changes_during_play_is_kept_and_so_is_the_game(play, monkeypatch):
    def answer():
        yield "1"
        SAVED.write_text("From another terminal")
        yield from ("1", "quit")

    monkeypatch.setattr("rulewright.cli.game_commands.play.read_line", answer().__next__)
    ran = play("--players", 2)
    assert (SAVED.read_text(), answers(Path("s-1.json"))) == ("From another terminal", ["seat-1 1", "seat-2 1"])
    assert ("s.json has changed during play" in ran.err, "saved in s-1.json" in ran.out) == (True, True)


def test_a_witness_that_was_played_on_counts_as_edited(run, play):
    edit(Path("tiny/game.py"), "<= 3", "<= 4")
    run("verify", "tiny", "--players", 1, "-o", "out")
    witness = Path("out/numbers-stay-in-range.json")
    cut = json.loads(witness.read_text()) | {"answers": []}
    witness.write_text(json.dumps(cut))
    assert run("play", "tiny", "--record", witness, typed="1\n").status == 0
    assert (run("verify", "tiny", "--players", 1, "-o", "out").status, answers(witness)) == (2, ["seat-1 1"])
