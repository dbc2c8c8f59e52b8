"""The scorer plants the faults that it says it does, and tells weak tests from strong ones."""

import json

import pytest
from making import DISNEY_GAMES, edit, files_in, line_of, read_fresh

import rulewright
from rulewright import Mistake
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.mutation.mutants import plant
from rulewright.model.analysis.mutation.score import hash_of_tests, mutate
from rulewright.model.analysis.parallel.pool import Pool

RACE = """
with rule("first", ahead=me.score > 1):
    me.score += choose(me, "add", [1, 2], facts={"left": 3 - me.score}, only={"second": lambda n: fits(me, n)})
if me.score == 3 and table.token is None:
    return win(me)
table.pass_turn()
return start()
"""
MORE = """
def fits(me, n):
    return me.score + n <= 3

def unused(n):
    return n < 1

@game.invariant()
def in_bounds(table):
    return table.current.score < 4
"""
HEAD = """\
from pathlib import Path
from rulewright.testing import given
GAME = Path(__file__).parent.parent
"""
WEAK = f"""{HEAD}
def test_it_starts():
    assert given(GAME).prompt.id == "add"
"""
STRONG = f"""{HEAD}
def test_turns_alternate_and_three_wins():
    play = given(GAME, players=2).answer("2")
    assert (play.prompt.actor, play.prompt.options) == ("seat-2", ("1", "2"))
    assert play.answer("2").ending.outcome == "seat-1"

def test_four_is_too_many():
    assert ("2", "second") in given(GAME, players=1).answer("2").forbidden
"""


def with_tests(model, **files):
    (model.contents.folder / "tests").mkdir(exist_ok=True)
    for name, text in files.items():
        (model.contents.folder / "tests" / f"{name}.py").write_text(text)
    return model.contents


def test_rule_code_is_mutated_and_wording_invariants_and_unused_code_are_not(tiny):
    contents = tiny(RACE, MORE, policy_py="def decide(table, me, choice):\n    return choice.options[1 - 1]").contents
    first = line_of(contents.folder / "game.py", "def fits")
    changes = [(each["operator"], each["change"]) for each in plant(contents).mutants if each["line"] >= first]
    assert sorted((operator, change.split(", at")[0][:40]) for operator, change in changes) == [
        ("drop-clause", "`me.score == 3` is always true"),
        ("drop-clause", "`table.token is None` is always true"),
        ("drop-effect", "`me.score += choose(me, 'add', [1, 2], f"),
        ("drop-effect", "`table.pass_turn()` is dropped"),
        ("drop-guard", "the guard for 'second' allows everything"),
        ("flip-condition", "`me.score == 3 and table.token is None` "),
        ("flip-condition", "`me.score == 3` is flipped"),
        ("flip-condition", "`table.token is None` is flipped"),
        ("shift-bound", "1 is 2"),
        ("shift-bound", "2 is 3"),
        ("shift-bound", "3 is 4"),
        ("shift-bound", "3 is 4"),
        ("shift-bound", "`<=` is `<` in `me.score + n <= 3`"),
    ]


def test_strong_examples_beat_weak_ones_and_generated_tests_are_scored_apart(run, tiny):
    model = tiny(RACE, MORE)
    folder = with_tests(model, test_examples=WEAK).folder
    assert run("tests", folder, "--save").status == 0
    before = files_in(folder)

    weak = json.loads(run("tests", folder, "--mutate", "--format", "json").out)
    assert files_in(folder) == before
    strong = mutate(with_tests(model, test_examples=STRONG), Budget(pool=Pool(2)))

    assert weak["obligations"]["open"] == 0
    assert weak["mutants"] == {"total": 16, "killed_by_examples": 2, "killed_by_all": 11}
    assert strong["killed_by_examples"] == strong["killed_by_all"] > weak["mutants"]["killed_by_examples"] + 8
    # Nothing ever sets the token, so no test could tell.
    start = line_of(folder / "game.py", "def fits")
    [survivor] = (each for each in strong["survivors"] if each["line"] > start)
    assert (survivor["file"], survivor["line"]) == ("game.py", line_of(folder / "game.py", "table.token is None"))
    assert (survivor["change"], survivor["killed_by"]) == ("`table.token is None` is always true", None)


def test_a_loop_that_never_ends_is_caught_and_a_cache_hides_nothing(tiny):
    looping = "n = 0\nwhile n != limit():\n    n += 1\nme.score = n\nreturn finish()"
    cached = "import functools\n@functools.cache\ndef limit():\n    return 2"
    check = (
        f"{HEAD}\ndef test_a():\n    given(GAME)\n\ndef test_b():\n    assert given(GAME).table.current.score == 2\n"
    )
    result = mutate(with_tests(tiny(looping, cached), test_examples=check), Budget())
    survivors = [each["change"] for each in result["survivors"]]
    assert "`n += 1` is dropped" not in survivors
    assert not [each for each in survivors if each.startswith("2 is 3")]
    assert result["killed_by_examples"] == 4


def test_a_test_that_already_fails_is_named(tiny):
    contents = with_tests(tiny(RACE, MORE), test_examples="def test_wrong():\n    assert False\n")
    with pytest.raises(Mistake, match="test_wrong fails with no fault planted"):
        mutate(contents, Budget())


def test_tests_that_cannot_be_collected_give_no_score(tiny):
    with pytest.raises(Mistake, match="pytest stopped"):
        mutate(with_tests(tiny(RACE, MORE), test_examples="import nothing_of_the_kind\n"), Budget())


def test_with_no_tests_nothing_is_killed_and_a_sample_follows_its_seed(tiny):
    contents = tiny(RACE, MORE).contents
    one, again, other = (mutate(contents, Budget(seed=seed), sample=5) for seed in (1, 1, 2))
    assert (one["total"], one["of"], one["killed_by_all"]) == (5, 16, 0)
    assert one["survivors"] == again["survivors"] != other["survivors"]


def test_scores_go_stale_when_a_test_changes(tiny):
    folder = with_tests(tiny(RACE, MORE), test_examples=WEAK).folder
    before = hash_of_tests(folder)
    edit(folder / "tests" / "test_examples.py", '"add"', '"add" or True')
    assert hash_of_tests(folder) != before


@pytest.mark.parametrize("flags", [["--sample", 3], ["--mutate", "--players", 2], ["--mutate", "--cases", "a.json"]])
def test_flags_that_do_not_go_together_are_refused(run, flags):
    assert run("tests", "pig", *flags).status == 2


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_the_saved_scores_are_fresh_and_meet_their_targets(game):
    contents = rulewright.load(game).contents
    [saved] = (each["result"] for each in read_fresh(contents)["mutants"])
    assert saved["tests_hash"] == hash_of_tests(contents.folder), "Run `make evidence`."
    assert saved["total"] == saved["of"] == len(plant(contents).mutants)
    assert saved["killed_by_examples"] >= 0.8 * saved["total"]
    assert saved["killed_by_all"] >= 0.95 * saved["total"]


@pytest.mark.slow
@pytest.mark.full
@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_the_saved_survivors_come_out_the_same_again(game, full):
    if not full and game != "beanstalk":
        pytest.skip("Only in `make full`.")
    contents = rulewright.load(game).contents
    [saved] = (each["result"] for each in read_fresh(contents)["mutants"])
    again = mutate(contents, Budget(), sample=None if full else 20)
    assert all(each in saved["survivors"] for each in again["survivors"])
    assert not full or json.loads(json.dumps(again)) == saved


def test_sparing_a_mutant_some_generated_tests_changes_no_score(run, tiny):
    """The same tests under another name are examples, which run whenever they feel a mutant."""
    cached = "import functools\n@functools.cache\ndef most():\n    return 2 + 1\n"
    folder = tiny(RACE, cached + MORE.replace("<= 3", "<= most()")).contents.folder
    assert run("tests", folder).status == 0
    screened = mutate(rulewright.load(folder).contents, Budget())
    for file in (folder / "tests").glob("test_generated_*.py"):
        file.rename(file.with_name(file.name.replace("generated", "copied")))
    whole = mutate(rulewright.load(folder).contents, Budget())
    assert [each for each in screened["survivors"] if not each["killed_by"]] == whole["survivors"] != []
    assert screened["killed_by_all"] == whole["killed_by_examples"] > screened["killed_by_examples"] == 0


def test_a_score_is_refused_if_the_tests_change_meanwhile(tiny):
    contents = with_tests(tiny(RACE, MORE), test_examples=WEAK)

    def progress(job, done, total):
        if done:
            edit(contents.folder / "tests/test_examples.py", '"add"', '"add" or True')

    with pytest.raises(Mistake, match="changed while the mutants were tried"):
        mutate(contents, Budget(progress=progress), sample=1)
