"""The obligations of a game, the search that meets them, and what is made of the games that it finds."""

import json
import subprocess
import sys
from random import Random

import pytest
from making import RACE, edit, read_fresh

import rulewright
from rulewright import Refused
from rulewright.generators.coverage.case_file import case_file
from rulewright.generators.coverage.page import add_coverage
from rulewright.generators.site.pages import GamePages
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.coverage.beam_search import BeamGoal, beam_search
from rulewright.model.analysis.coverage.cases import to_data
from rulewright.model.analysis.coverage.coverage import cover
from rulewright.model.analysis.obligations import obligations
from rulewright.model.analysis.parallel.pool import Pool
from rulewright.model.loading.folder import shipped_games
from rulewright.model.results import Obligation
from rulewright.testing import fingerprint, given, refused

# A lock with ten dials, any slip on which loses. One blind game in ten million opens it.
LOCK = """
@game.table
class Table(State[Pawn]):
    opened = Number(0, 10)
"""
PICKING = """
rule("first")
if roll("dial", "abcde") != "abcde"[table.opened * 3 % 5]:
    return lose()
table.opened += 1
if table.opened == 10:
    with rule("second"):
        return win()
return start()
"""
# The hoard grows by one answer in five, and any other answer scatters it.
HOARD = """
@game.table
class Table(State[Pawn]):
    hoard = Number(0, 30)
    turns = Number(0, 60)
"""
HOARDING = """
with rule("first"):
    table.hoard = table.hoard + 1 if choose(me, "dig", "abcde") == "abcde"[table.turns * 2 % 5] else 0
if table.hoard == 30:
    with rule("second"):
        return win()
table.turns += 1
table.pass_turn()
return lose() if table.turns == 60 else start()
"""
LONG = """
@game.table
class Table(State[Pawn]):
    far = Number(0, 100)
"""
KEYS = ("cases", "unreachable", "open")
NEVER = """
rule("first")
if roll("die", [1, 2]) == 3:
    rule("second")
    return lose()
return win()
"""


def test_there_is_an_obligation_for_each_rule_reading_transition_and_ending(tiny):
    assert list(map(tuple, obligations(tiny(RACE)))) == [
        ("applies", "first", ""),
        ("forbids", "second", ""),
        ("reading", "doubt", "this"),
        ("reading", "doubt", "that"),
        ("transition", "start", "end-win"),
        ("transition", "start", "start"),
        ("ending", "end-win", ""),
    ]


def test_a_reading_is_shown_where_it_makes_a_difference(tiny):
    cases = cover(tiny(RACE), Budget(games=96)).cases
    this, that = (cases[Obligation("reading", "doubt", name)] for name in ("this", "that"))
    assert this["witness"]["answers"] == that["witness"]["answers"] == [("add", "seat-1", "2")]
    assert (this["then"]["ending"], that["then"]["ending"]) == (None, "seat-1")


def test_a_pinned_reading_leaves_the_other_out(tiny):
    found = cover(tiny(RACE).reading({"doubt": "that"}), Budget(games=48))
    assert [each.to for each in found.cases if each.kind == "reading"] == ["that"]
    assert [each for each in found.open if each.kind == "reading"] == []


def test_the_search_opens_a_lock_that_blind_play_would_not(tiny):
    # With a pinned player count nothing is searched exhaustively.
    found = cover(tiny(PICKING, LOCK, players=1), Budget(games=1_200))
    assert len(found.witnessed[Obligation("applies", "second")].answers) == 10


def test_climbing_builds_up_a_hoard_that_blind_play_would_scatter(tiny):
    model, answers = tiny(HOARDING, HOARD), []
    for seed in range(16):
        answers = beam_search(model, answers, BeamGoal("second", {"hoard": 1}), Random(seed))
    assert rulewright.Play(model).replay(answers).ending.outcome == "win"


def test_a_lead_shows_the_way_and_must_replay(tiny):
    model = tiny(PICKING, LOCK)
    lead = model.contents.folder / "tests/leads/open.json"
    assert Obligation("applies", "second") in cover(model, Budget(games=1)).open
    lead.parent.mkdir(parents=True)
    lead.write_text(rulewright.Play(model).answer(*"adbecadbec").record().to_json())
    assert Obligation("applies", "second") in cover(model, Budget(games=1)).witnessed

    edit(lead, '"d"', '"e"')
    with pytest.raises(rulewright.Mistake, match="no longer replays"):
        cover(model, Budget(games=1))


def test_only_a_finished_search_at_full_size_proves_something_unreachable(tiny):
    pinned = tiny(NEVER)
    never = {Obligation("applies", "second"), Obligation("transition", "start", "end-loss")}
    never.add(Obligation("ending", "end-loss"))

    proved = cover(rulewright.load(pinned.contents.folder), Budget(games=48))
    assert (set(proved.unreachable), proved.open) == (never, {})
    assert "none of the 6 positions" in proved.unreachable[Obligation("applies", "second")]

    unproved = cover(pinned, Budget(games=48))
    assert (set(unproved.open), unproved.unreachable) == (never, {})
    assert "always led elsewhere" in unproved.open[Obligation("transition", "start", "end-loss")]


@pytest.mark.parametrize(
    ("more", "condition"),
    [
        ('RARE = game.players == 3 and game.option("rare", [False, True])', "RARE"),
        ("from rulewright import reading as asked", 'asked("doubt", "that")'),
    ],
)
def test_nothing_is_unreachable_if_a_setting_was_not_tried(tiny, more, condition):
    folder = tiny(NEVER.replace("== 3", f"== 3 or {condition}"), more).contents.folder
    assert cover(rulewright.load(folder), Budget(games=1)).unreachable == {}


def test_a_search_that_is_cut_short_proves_nothing(tiny):
    folder = tiny(NEVER.replace("return win()", "table.far += 1\nreturn start()"), LONG).contents.folder
    found = cover(rulewright.load(folder), Budget(games=1))
    assert (Obligation("applies", "second") in found.open, found.unreachable) == (True, {})


def test_a_restriction_that_is_never_the_only_reason_is_open(tiny):
    twice = 'choose(me, "n", [1, 2, 3], only={"first": lambda n: n < 3, "second": lambda n: n < 2})\nreturn finish()'
    found = cover(tiny(twice), Budget(games=48))
    assert list(found.open) == [Obligation("forbids", "first")]
    assert "another rule always forbade the same thing" in found.open[Obligation("forbids", "first")]


def test_a_rule_that_the_code_never_names_is_open_and_not_unreachable(tiny):
    found = cover(rulewright.load(tiny('rule("first")\nreturn finish()').contents.folder), Budget(games=48))
    assert found.open == {Obligation("applies", "second"): "The model never cites this rule."}


def test_a_game_that_breaks_an_invariant_is_no_witness(tiny):
    invariant = "@game.invariant()\ndef nobody_scores(table):\n    return not table.current.score"
    found = cover(
        tiny(
            "me.score = 1\nreturn late()",
            f'{invariant}\n@game.phase()\ndef late(table):\n    rule("first")\n    return win()',
        ),
        Budget(games=48),
    )
    assert "breaks an invariant" in found.open[Obligation("applies", "first")]


def test_the_number_of_jobs_changes_nothing(tiny):
    model = tiny(PICKING, LOCK)
    assert cover(model, Budget(games=96, seed=3, pool=Pool(2))) == cover(model, Budget(games=96, seed=3))


@pytest.mark.slow(in_ci=True)
def test_generated_tests_pass_until_the_model_changes(run, tiny):
    folder = tiny(RACE).contents.folder

    def pytest_there():
        command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "--tb=no"]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True)

    assert run("tests", folder, "--check").status == 1
    assert not (folder / "tests").exists()
    counts = json.loads(run("tests", folder, "--format", "json").out)["obligations"]
    assert counts == {"witnessed": 7, "unreachable": 0, "open": 0}
    assert run("tests", folder, "--check").status == 0
    assert "7 passed" in pytest_there().stdout

    edit(folder / "game.py", "<= 3", "<= 4")
    assert pytest_there().returncode == 1
    assert "is missing or stale" in run("tests", folder, "--check").err


def test_the_exported_cases_replay_to_what_they_say(run, tiny, tmp_path):
    folder = tiny(RACE).contents.folder
    assert [run("tests", folder, "--cases", "cases.json").status for _ in range(2)] == [0, 0]
    exported = json.loads((tmp_path / "cases.json").read_text())

    assert (exported["format"], exported["game"], len(exported["cases"])) == (1, "tiny", 7)
    for case in exported["cases"]:
        witness, then = case["witness"], case["then"]
        play = given(folder, witness["answers"], players=witness["players"], readings=witness["readings"])
        assert (play.changes, play.ending and play.ending.outcome) == (then["changes"], then["ending"])
        assert then["refused"] is None or (then["refused"], case["subject"]) in play.forbidden

    (tmp_path / "mine.json").write_text("{}")
    assert (run("tests", folder, "--cases", "mine.json").status, (tmp_path / "mine.json").read_text()) == (2, "{}")


def test_a_fingerprint_notices_an_option_that_was_not_taken(tiny):
    folder = tiny('choose(me, "n", [1, 2])\nreturn finish()').contents.folder
    before = fingerprint(given(folder).answer("1"))
    assert fingerprint(given(folder).answer("1")) == before
    edit(folder / "game.py", "[1, 2])", "[1, 2, 3])")
    assert fingerprint(given(folder).answer("1")) != before


def test_refused_tells_forbidden_from_legal_and_from_misspelt(tiny):
    play = given(tiny('choose(me, "n", [1, 2, 3], only={"second": lambda n: n < 3})\nreturn finish()').contents.folder)
    assert (refused(play, "3"), refused(play, "1"), play.answers) == (("second",), (), ())
    with pytest.raises(Refused, match="no answer"):
        refused(play, "two")


def test_the_page_lists_what_is_open_and_keeps_text_as_text(tiny):
    model = tiny(NEVER, rules_md="# T\n\n## P\n\n- **One.** A. {#first}\n- **A &lt;b&gt; two.** B. {#second}\n")
    looks = read_looks(model)
    pages = GamePages(model.contents, looks.view, [])
    survivor = {
        "file": "game.py",
        "line": 7,
        "operator": "drop-effect",
        "change": "`<i>` is dropped",
        "killed_by": None,
    }
    scores = {"total": 3, "of": 3, "killed_by_examples": 2, "killed_by_all": 2, "survivors": [survivor]}

    coverage = to_data(model, cover(model, Budget(games=48)), 0)
    add_coverage(pages, looks, coverage, scores, [])

    page = pages.files["coverage.md"]
    assert "<strong>3</strong> open" in page
    assert "that phase always led elsewhere" in page
    assert "66.6%" in page
    assert "<code>&lt;i&gt;</code> is dropped" in page
    assert "<b>" not in page
    assert len(json.loads(case_file(model.contents, coverage))["open"]) == 3


@pytest.mark.slow(but="beanstalk")
@pytest.mark.parametrize("game", shipped_games())
def test_each_shipped_game_has_every_rule_witnessed_and_little_open(game):
    model = rulewright.load(game)
    [saved] = (each["result"] for each in read_fresh(model.contents)["coverage"])
    wanted = obligations(model)
    listed = {Obligation(each["kind"], each["subject"], each["to"]) for key in KEYS for each in saved[key]}
    shown = {each["subject"] for each in saved["cases"] if each["kind"] in ("applies", "forbids")}

    assert listed >= set(wanted)
    assert shown >= {rule.id for rule in model.rules.values() if rule.runs}
    assert len(saved["open"]) <= 0.02 * len(wanted)


@pytest.mark.slow
def test_the_search_places_all_five_of_animateds_villains():
    [saved] = read_fresh(rulewright.load("animated").contents)["coverage"]
    placed = set()
    for case in saved["result"]["cases"]:
        if case["kind"] == "allows" and case["subject"].endswith("-condition"):
            witness = case["witness"]
            play = given(
                "animated", witness["answers"], **{key: witness[key] for key in ("players", "set", "readings")}
            )
            placed |= {player.villain for player in play.table.players}
    assert placed - {None} == {"chernabog", "cruella", "jafar", "queen", "queen-of-hearts"}


def test_known_games_are_kept_and_only_the_missing_are_sought(tiny):
    lock = tiny(PICKING, LOCK, players=1)
    known = cover(lock, Budget(games=1_200)).witnessed
    again = cover(lock, Budget(games=1_200, seed=1), known=known)
    assert (again.witnessed, again.games) == (known, 0)

    # The last dial changes, so the games that open the lock no longer show their point.
    changed = tiny(
        PICKING.replace("[table.opened * 3 % 5]", "[table.opened * 3 % 5 + table.opened // 9]"), LOCK, players=1
    )
    found = cover(changed, Budget(games=1_200), known=known).witnessed
    assert {each for each in known if found[each] != known[each]} == {
        Obligation("applies", "second"),
        Obligation("transition", "start", "end-win"),
        Obligation("ending", "end-win"),
    }


def test_check_passes_on_the_tests_that_were_last_written(run, tiny):
    folder = tiny(RACE).contents.folder
    for flags in (["--seed", 3, "--save"], [], ["--save"], ["--save"]):
        edit(folder / "game.py", '"add"', '"add" + "s"')
        assert run("tests", folder, "--jobs", 1, "--check").status == 1
        assert run("tests", folder, "--jobs", 1, *flags).status == 0
        assert run("tests", folder, "--jobs", 1, "--check").status == 0
