"""A fault that `verify` finds can be placed, read and replayed from the terminal alone."""

import shlex

from making import line_of

OVERFLOWS = """
rule("first", pips=roll("die", [1]))
me.score += choose(me, "add", [0, 4])
return finish()
"""


def test_a_fault_names_its_phase_its_line_and_who_answered(tiny, run, tmp_path):
    tiny(OVERFLOWS)
    out = run("verify", "tiny", "--players", 2).out
    line = line_of(tmp_path / "tiny/game.py", "me.score += choose")
    assert f"    It comes in the phase 'start', at tiny/game.py:{line}.\n" in out
    assert "    2 players, 2 answers: chance (die: 1) seat-1 (add: 4)\n" in out
    assert "add -o DIR" in out


def test_the_command_that_is_printed_replays_the_fault(tiny, run):
    tiny(OVERFLOWS)
    command = run("verify", "tiny", "--players", 2, "-o", "my faults").err.splitlines()[-1]
    assert command == "  rulewright replay 'my faults/numbers-stay-in-range.json' --game tiny"
    status, out, _ = run(*shlex.split(command)[1:])
    assert (status, "The rules do not say what happens now." in out) == (1, True)


def test_somebodys_own_file_is_not_overwritten(tiny, run, tmp_path):
    tiny(OVERFLOWS)
    (mine := tmp_path / "numbers-stay-in-range.json").write_text("mine")
    assert (run("verify", "tiny", "-o", ".").status, mine.read_text()) == (2, "mine")


def test_a_sound_game_has_no_witness_and_saved_results_are_no_record(tiny, run, tmp_path):
    tiny("return finish()")
    assert "There is no witness to write." in run("verify", "tiny", "--save", "-o", "faults").err
    assert not (tmp_path / "faults").exists()
    assert "`rulewright verify GAME -o DIR` writes" in run("replay", "tiny/evidence.json").err
