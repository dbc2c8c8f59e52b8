"""Output that cannot be written, and characters that the terminal lacks."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from making import RACE, RULES, write_game

FULL = Path("/dev/full")
SAID = "error: Standard output cannot be written: No space left on device. Free some space, or send it somewhere else."
needs_full = pytest.mark.skipif(not FULL.exists(), reason="This system has no /dev/full.")


@pytest.fixture(autouse=True)
def game(tmp_path):
    return write_game(tmp_path / "tiny", RACE, rules_md=RULES.replace("Tiny", "Tiny ♠").replace("first rule", "♥ rule"))


def rulewright(command, folder, **more):
    return subprocess.run([sys.executable, "-m", "rulewright", *command.split()], cwd=folder, check=False, **more)


@needs_full
@pytest.mark.parametrize(
    "command",
    ["--help", "--version", "lint tiny", "lint tiny --format csv", "play tiny", "teach tiny --auto", "schemas tiny"],
)
def test_a_full_disk_gets_one_message(run, command, monkeypatch):
    with FULL.open("w") as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", full)
        ran = run(*command.split(), typed="1\n1\n")
    assert (ran.status, ran.err.splitlines()[-1], ran.err.count("error:")) == (2, SAID, 1)


@needs_full
def test_results_are_still_saved_and_python_adds_nothing_as_it_exits(game, tmp_path):
    with FULL.open("w") as full:
        ran = rulewright("verify tiny --players 1 --save", tmp_path, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ran.returncode, ran.stderr.splitlines()[-1], (game / "evidence.json").exists()) == (2, SAID, True)


@needs_full
@pytest.mark.parametrize("command", ["lint tiny -o f.txt", "lint absent.pdf", "--no-such-flag"])
def test_a_full_standard_error_sets_status_two(run, command, monkeypatch):
    with FULL.open("w") as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", full)
        assert run(*command.split()).status == 2


@pytest.mark.parametrize(
    ("command", "shown"),
    [("play tiny", b"Tiny \\u2660"), ("teach tiny --auto", b"Tiny \\u2660"), ("audit tiny --players 1", b"\\u2660")],
)
def test_a_character_that_the_terminal_lacks_is_escaped(run, command, shown, monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", terminal)
    assert (run(*command.split()).status, shown in terminal.buffer.getvalue()) == (0, True)


def test_typing_what_the_encoding_lacks_is_only_a_wrong_answer(tmp_path):
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    ran = rulewright("play tiny", tmp_path, input="♠\nquit\n".encode(), capture_output=True, env=ascii_only)
    assert (ran.returncode, b"is no answer to 'add'" in ran.stdout) == (0, True), ran.stderr
