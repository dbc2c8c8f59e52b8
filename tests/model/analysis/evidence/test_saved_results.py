"""A saved result is fresh for just as long as what it depends on is unchanged, and none is ever lost."""

import html
import json
import re
import runpy
import subprocess
import sys
import threading
from dataclasses import replace
from functools import partial

import pytest
from making import QUESTIONS, RACE, ROOT, RULES, edit, line_of, read_fresh, write_game

import rulewright
from rulewright.build.site import SiteRequest, gather
from rulewright.model.analysis import evidence
from rulewright.model.analysis.audit.audit import full_audit
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.evidence import storage
from rulewright.model.analysis.evidence.saving import open_checkpoint
from rulewright.model.analysis.evidence.versions import VERSIONS
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.contents.contents import Settings

POLICY = "def decide(table, me, choice):\n    return choice.options[0]\n"
COMPONENTS = """\
components:
  step: {about: A step., printed: p. 1, value: 1}
  box: {about: The box., printed: p. 1, value: 30}
scopes:
  long: {set: {step: 2}}
"""
HELPED = (
    'from .helpers.sizes import HAND\nSTEP = game.component("step", int)\nLONG = game.option("long", [False, True])'
)
EXAMPLE = """\
from pathlib import Path
from rulewright.testing import given

def test_it_starts():
    assert given(Path(__file__).parent.parent).prompt.id == "add"
"""
UNASKED = "  other: {ask: And this?, kind: gap, rules: [first], readings: {a: A., b: B.}, adopted: a}\n"
# One game in 400 overflows the pile, and only with the option.
RARE = """
rule("first")
rule("second")
if roll("die", range(20)) + roll("again", range(20)) == 38 and LONG:
    me.score += 4
return win()
"""
ALL = {"proof", "sample", "best", "by-policy", "audit", "coverage", "mutants"}


@pytest.fixture
def game(tmp_path):
    folder = write_game(tmp_path / "tiny", RACE, HELPED, policy_py=POLICY, components_yaml=COMPONENTS)
    for name, text in {"helpers/sizes.py": "HAND = 2\n", "tests/test_examples.py": EXAMPLE}.items():
        (folder / name).parent.mkdir()
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def everything():
    return {}


@pytest.fixture
def saved(game, run, everything):
    """The game with a result of every kind, which are computed only once."""
    if not everything:
        for players, engine in ((1, "explicit"), (2, "sampled")):
            model = rulewright.load(game, players=players)
            evidence.save(model, "verify", verify(model, engine, Budget(states=1_000, games=4)))
        for command in ("odds", "odds --policy", "audit --players 2 --games 30", "tests", "tests --mutate"):
            assert run(*command.split(), game, "--save", "--jobs", 1).status == 0
        everything |= {path.relative_to(game): path.read_bytes() for path in game.rglob("*") if path.is_file()}
    for name, content in everything.items():
        (game / name).write_bytes(content)
    return game


def results(folder):
    found = evidence.Saved(rulewright.load(folder)).results
    names = ["proof", "sample", "best", "by-policy", "audit", "coverage", "mutants"]
    return dict(
        zip(
            names,
            (each for kind in ("verify", "odds", "audit", "coverage", "mutants") for each in found[kind]),
            strict=True,
        )
    )


def stale(folder):
    return {name for name, each in results(folder).items() if not each.is_fresh}


def page(folder, **settings):
    site = gather(SiteRequest([str(folder)], Settings(**settings)))
    return html.unescape(site.files[f"{folder.name}/audit.md"])


def verdicts(folder, **settings):
    result = evidence.Saved(rulewright.load(folder, **settings)).fresh("verify")
    return {each["name"]: each["verdict"] for each in result["properties"]}


@pytest.mark.parametrize(
    ("file", "old", "new", "retired"),
    [
        ("game.py", "game = Game(players=[1, 2, 3])", "# Note.\ngame = Game(\n    players=[1, 2, 3,],\n)", set()),
        ("policy.py", "def decide", "# Note.\ndef decide", set()),
        ("helpers/sizes.py", "HAND = 2", '"""Sizes."""\nHAND = (2)', set()),
        ("tests/test_examples.py", "def test", "\n# Note.\ndef test", set()),
        ("rules.md", "The first rule.", "Reworded.", set()),
        ("rules.md", "- **Second", "- **Tip.** Smile. {#tip .advice}\n- **Second", set()),
        ("questions.yaml", "Which way?", "Reworded?", set()),
        ("questions.yaml", "kind: gap", "kind: ambiguity", set()),
        ("questions.yaml", "  doubt:", f"{UNASKED}  doubt:", set()),
        ("components.yaml", "A step.", "Reworded.", set()),
        ("components.yaml", "value: 30", "value: 31", set()),
        ("components.yaml", "{step: 2}", "{step: 3}", {"mutants"}),
        ("rules.md", "- **Second", "- **Third.** New. {#third}\n- **Second", {"coverage"}),
        ("questions.yaml", "That way.}", "That way., third: A third.}", {"audit", "coverage", "mutants"}),
        ("tests/test_examples.py", '== "add"', '!= "take"', {"mutants"}),
        ("policy.py", "[0]", "[-1]", {"sample", "by-policy", "audit"}),
        ("helpers/sizes.py", "2", "5", ALL),
        ("game.py", "Number(0, 3)", "Number(0, 4)", ALL),
        ("components.yaml", "value: 1", "value: 2", ALL),
        ("components.yaml", "printed: p. 1, value: 30", "stand-in: Guessed., value: 30", ALL),
        ("questions.yaml", "adopted: this", "adopted: that", ALL),
    ],
)
def test_an_edit_retires_just_what_depends_on_it(saved, file, old, new, retired):
    edit(saved / file, old, new)
    assert stale(saved) == retired


@pytest.mark.parametrize(
    ("engine", "retired"),
    [
        ("executor", ALL),
        ("explicit", {"proof", "best", "by-policy"}),
        ("symbolic", set()),
        ("sampled", {"sample"}),
        ("odds", {"best", "by-policy"}),
        ("audit", {"audit"}),
        ("impact", {"audit"}),
        ("coverage", {"coverage"}),
        ("mutation", {"mutants"}),
    ],
)
def test_raising_an_engine_retires_just_what_rests_on_it(saved, monkeypatch, engine, retired):
    monkeypatch.setitem(VERSIONS, engine, VERSIONS[engine] + 1)
    assert stale(saved) == retired
    assert (results(saved)["audit"].valid is None) == (engine in ("executor", "audit"))


@pytest.mark.parametrize("call", ['reading("".join(["dou", "bt"]), "that")', 'asked("doubt", "that")'])
def test_a_question_that_is_not_named_outright_is_an_input(tiny, call):
    model = tiny(
        RACE.replace('reading("doubt", "that")', call), "from rulewright import reading as asked" * ("asked" in call)
    )
    evidence.save(model, "verify", verify(model, "explicit", Budget(states=1_000)))
    edit(model.contents.folder / "questions.yaml", "adopted: this", "adopted: that")
    assert read_fresh(rulewright.load(model.contents.folder).contents)["verify"] == []


def test_what_was_added_to_the_prose_shows_in_results_that_stay_fresh(saved):
    (saved / "questions.yaml").write_text(QUESTIONS.replace("kind: gap", "kind: ambiguity") + UNASKED)
    (saved / "rules.md").write_text(RULES + "- **Third.** New. {#third}\n")
    found = results(saved)
    assert found["proof"].valid["never_fired"] == ["third"]
    assert [(each["id"], each["kind"], each["verdict"]) for each in found["audit"].valid["questions"]] == [
        ("doubt", "ambiguity", "diverges"),
        ("other", "gap", "text-only"),
    ]


def test_scores_depend_on_the_policy_if_a_test_runs_it(saved, run):
    edit(saved / "tests/test_examples.py", '.prompt.id == "add"', '.hint() == "1"')
    assert run("tests", saved, "--mutate", "--sample", 1, "--save").status == 0
    assert stale(saved) == set()
    edit(saved / "policy.py", "[0]", "[-1]")
    assert "mutants" in stale(saved)


def test_survivors_move_with_their_lines(saved):
    before = results(saved)["mutants"].valid["survivors"]
    edit(saved / "game.py", "import networkx", "# One.\n# Two.\nimport networkx")
    assert results(saved)["mutants"].valid["survivors"] == [each | {"line": each["line"] + 2} for each in before] != []


def test_a_policy_edit_leaves_the_witnesses_and_takes_the_figures_off_the_page(saved):
    before = results(saved)["audit"].valid["questions"][0]
    assert "rw-impact" in page(saved, players=2)
    edit(saved / "policy.py", "[0]", "[-1]")
    after, shown = results(saved)["audit"].valid["questions"][0], page(saved, players=2)
    assert (after["partings"], after["impact"], "impacts" in after) == (before["partings"], None, False)
    assert "figures on winning and length are out of date: policy.py has changed" in shown
    assert "<code>rulewright odds tiny --policy --save</code>" in shown
    assert [words in shown for words in ("proved never", "as well as can be", "rw-impact", "follows the game's")] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.slow(in_ci=True)
def test_a_stale_proof_is_shown_as_out_of_date_and_its_command_makes_it_again(saved, run):
    edit(saved / "helpers/sizes.py", "2", "5")
    shown = page(saved)
    assert "proved never" not in shown
    assert "search for faults is out of date: helpers/sizes.py has changed" in shown
    remarks = gather(SiteRequest([str(saved)])).remarks
    for command in re.findall("`rulewright (.*?)`", " ".join(remarks)):
        assert run(*command.split(), "--jobs", 1).status == 0
    assert not [each for each in gather(SiteRequest([str(saved)])).remarks if "out of date" in each]


def test_saving_one_result_drops_no_other_so_undoing_an_edit_revives_them(saved, run):
    edit(saved / "helpers/sizes.py", "2", "5")
    assert run("odds", saved, "--save").status == 0
    assert stale(saved) == ALL - {"best"}
    edit(saved / "helpers/sizes.py", "5", "2")
    assert stale(saved) == {"best"}


def test_a_renamed_folder_keeps_its_results(saved):
    renamed = saved.rename(saved.with_name("other"))
    assert stale(renamed) == set()
    assert results(renamed)["audit"].valid["questions"][0]["witness"]["game"] == "other"


@pytest.mark.parametrize(
    ("file", "old", "new"), [("game.py", "<= 3", "<= 4"), ("components.yaml", "value: 1", "value: 2")]
)
def test_a_result_is_keyed_on_what_was_loaded_and_never_replaces_one_for_the_new_game(game, file, old, new):
    model, said = rulewright.load(game), []
    result = verify(model, "explicit", Budget(states=1_000))
    edit(game / file, old, new)
    evidence.save(model, "verify", result, said.append)
    later = rulewright.load(game)
    assert evidence.Saved(later).fresh("verify") is None
    assert "changed while this ran" in said[0]

    evidence.save(later, "verify", verify(later, "sampled", Budget(games=3)))
    evidence.save(model, "verify", result)
    assert evidence.Saved(later).fresh("verify")["games"] == 3


def test_a_checkpoint_is_keyed_as_a_result_is(game, tmp_path, monkeypatch):
    def pages():
        return len(open_checkpoint(rulewright.load(game), tmp_path, [30]))

    open_checkpoint(rulewright.load(game), tmp_path, [30]).run_once("page", lambda: 1)
    edit(game / "game.py", "import networkx", "# Note.\nimport networkx")
    assert pages() == 1
    for file, old, new in (
        ("helpers/sizes.py", "2", "5"),
        ("policy.py", "[0]", "[1]"),
        ("components.yaml", "value: 1", "value: 7"),
    ):
        edit(game / file, old, new)
        assert pages() == 0
        edit(game / file, new, old)
    assert pages() == 1
    monkeypatch.setitem(VERSIONS, "impact", 0)
    assert pages() == 0


@pytest.mark.parametrize(
    "weaker",
    ["--engine sampled --games 3", "--engine explicit --states 2", "--reading doubt=this --engine sampled --games 3"],
)
def test_a_proof_is_not_replaced_by_less(game, run, weaker):
    assert "Kept" not in run("verify", game, "--save").err
    ran = run("verify", game, "--save", "--players", 1, "--set", "long=false", *weaker.split())
    assert "Kept the stronger result" in ran.err
    assert verdicts(game)["can-always-end"] == "proved"


def test_an_interrupted_search_does_not_replace_a_longer_one(game):
    model, budget = rulewright.load(game), Budget()
    evidence.save(model, "verify", verify(model, "sampled", Budget(games=200)))
    budget.interrupted.set()
    evidence.save(model, "verify", verify(model, "auto", replace(budget, states=2, games=200)))
    assert evidence.Saved(model).fresh("verify")["games"] == 200


@pytest.mark.parametrize("change", [None, ("policy.py", "[0]", "[-1]"), ("game.py", "capacity=2", "capacity=3")])
def test_a_violation_outlives_a_sample_that_missed_it(tiny, change):
    folder = tiny(RARE, 'LONG = game.option("long", [True])', policy_py=POLICY).contents.folder
    model = rulewright.load(folder)
    evidence.save(model, "verify", verify(model, "explicit", Budget(states=1_000)))
    if change:
        edit(folder / change[0], *change[1:])
    model, said = rulewright.load(folder), []
    missed = verify(model, "sampled", Budget(games=1))
    assert "violated" not in json.dumps(missed)
    evidence.save(model, "verify", missed, said.append)
    assert verdicts(folder)["numbers-stay-in-range"] == "violated"
    assert "numbers-stay-in-range is violated" in said[0]

    edit(folder / "game.py", "+= 4", "+= 1")
    assert "a fault was found" not in page(folder)


def test_narrow_impacts_are_not_replaced_by_wide_ones(game):
    (game / "policy.py").unlink()
    model, said = rulewright.load(game, players=2), []
    narrow, wide = (full_audit(model, Budget(games=30, within=points)) for points in (4, 30))
    assert narrow["questions"][0]["impacts"][0]["games"] > wide["questions"][0]["impacts"][0]["games"]
    for result in (narrow, wide):
        evidence.save(model, "audit", result, said.append)
    assert evidence.Saved(model).fresh("audit") == json.loads(json.dumps(narrow))
    assert ["Kept the stronger" in each for each in said] == [False, True, False]


def test_a_witness_is_not_replaced_by_an_audit_that_missed_it(tiny):
    model = tiny(RARE.replace("LONG", 'reading("doubt", "that")').replace("+= 4", "+= 1"))
    found = full_audit(model, Budget(games=600, within=30))
    [finding] = found["questions"]
    missed = found | {
        "games": 1,
        "questions": [finding | {"verdict": "never-reached", "witness": None, "partings": [], "impacts": []}],
    }
    for result in (found, missed):
        evidence.save(model, "audit", result)
    assert evidence.Saved(model).fresh("audit")["questions"][0]["verdict"] == "diverges"


def test_all_mutants_are_not_replaced_by_a_sample(saved, run):
    assert "Kept the stronger" in run("tests", saved, "--mutate", "--sample", 2, "--save").err
    scores = results(saved)["mutants"].valid
    assert scores["total"] == scores["of"] > 2


def test_coverage_keeps_each_case_that_a_later_search_missed(saved):
    model = rulewright.load(saved)
    whole = evidence.Saved(model).fresh("coverage")
    lost = {key: whole["cases"][-1][key] for key in ("kind", "subject", "to")} | {"reason": "Not found."}
    evidence.save(model, "coverage", whole | {"cases": whole["cases"][:-1], "open": [*whole["open"], lost]})
    assert evidence.Saved(model).fresh("coverage") == whole


@pytest.mark.parametrize("command", ["odds --save", "verify --save", "audit --save", "tests --save", "build --save"])
def test_a_merge_marker_is_an_error_before_any_search(saved, run, monkeypatch, command):
    path = saved / "evidence.json"
    line = edit(path, ' "odds": [', '<<<<<<< HEAD\n "odds": [')
    before = path.read_bytes()
    if "build" not in command:
        monkeypatch.setattr("rulewright.model.authoring.verbs.running", lambda: pytest.fail("A phase was run."))
    ran = run(*command.split(), saved)
    assert (ran.status, f"evidence.json:{line}: A merge" in ran.err, path.read_bytes()) == (2, True, before)


@pytest.mark.parametrize(
    ("old", "new", "lines_up"),
    [
        ('"odds": [', '"odds" [', 0),
        ('"odds": [', '"mine": "A note.",\n "odds": [', 0),
        ('"odds": [', '"verify": [],\n "odds": [', 0),
        ("Do not edit", "Checked by me", 0),
        ('"answers":"', '"answers":"0 ', 0),
        ('{"game.py":"', '{"game.py":"0', 0),
        ('"engines": {', '"note": "Mine.", "engines": {', 0),
        ('"engines": {"executor":', '"engines": {"executor":1', 2),
        ('"games":', '"mine":1,"games":', None),
    ],
)
def test_damage_or_a_hand_edit_is_an_error_with_its_line(saved, run, old, new, lines_up):
    path = saved / "evidence.json"
    line = edit(path, old, new)
    before, ran = path.read_bytes(), run("odds", saved, "--save")
    assert (ran.status, path.read_bytes()) == (2, before)
    named = int(re.search(r"evidence.json:(\d+): ", ran.err)[1])
    # An edit within a result is reported at the start of its entry.
    assert named == (line_of(path, '"audit": [') + 1 if lines_up is None else line - lines_up)


def test_a_save_waits_for_another_and_loses_nothing(game):
    models = [rulewright.load(game, players=count) for count in (1, 2, 3)]
    made = [(model, "verify", verify(model, "explicit", Budget(states=1_000))) for model in models]
    with storage.locked(game):
        other = subprocess.Popen(
            [sys.executable, "-m", "rulewright", "odds", game, "--save"], stdout=subprocess.DEVNULL
        )
        threads = [threading.Thread(target=evidence.save, args=each) for each in made]
        for thread in threads:
            thread.start()
        threads[0].join(0.3)
        assert not (game / "evidence.json").exists()
    for thread in threads:
        thread.join()
    assert other.wait() == 0
    fresh = read_fresh(models[0].contents)
    assert (len(fresh["verify"]), len(fresh["odds"]), list(game.glob(".*"))) == (3, 1, [])


def test_each_witness_is_stored_once_on_one_line(saved):
    text, cases = (saved / "evidence.json").read_text(), results(saved)["coverage"].valid["cases"]
    stored = json.loads(text)["witnesses"]
    assert len({json.dumps(each["witness"]) for each in cases}) <= len(stored) < len(cases)
    assert len(re.findall(r'^  "\w+": \{.*"answers":"[\d ]*".*\},?$', text, re.MULTILINE)) == len(stored)


def test_the_page_shows_each_option_with_the_violations_first(tiny):
    folder = tiny(RARE, 'LONG = game.option("long", [False, True])').contents.folder
    models = [
        rulewright.load(folder, players=count, set={"long": long}) for count in (1, 2, 3) for long in (False, True)
    ]
    evidence.save_all("verify", [(each, verify(each, "explicit", Budget(states=1_000))) for each in models])
    shown = page(folder)
    standings = re.findall(r">With (\d) player.*: (a fault|proved)", shown)
    assert standings == [(count, verdict) for verdict in ("a fault", "proved") for count in "123"]
    assert shown.count('<div class="rw-finding" data-search-exclude>') == 2
    assert "2 more set-ups that are proved" in shown


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("pinned", ["--players 2", "--set long=false", "--scope long", "--reading doubt=that"])
def test_an_audit_with_pinned_settings_does_not_stand_for_the_game(game, run, pinned):
    assert run("audit", game, "--save", "--games", 30, "--jobs", 1, *pinned.split()).status == 0
    assert "<code>rulewright audit --save</code>" in page(game)


@pytest.mark.slow
def test_make_evidence_runs_only_the_commands_whose_results_are_out_of_date(game, capsys):
    script = runpy.run_path(str(ROOT / "scripts/remake_evidence.py"))
    remake = partial(script["remake"], str(game), script["Plan"](odds=True))
    assert remake() == ["tests", "audit", "verify", "odds"]
    assert remake() == []
    capsys.readouterr()
    # Proposed questions alone give lines of the code, which a comment moves.
    edit(game / "game.py", "import networkx", "# Note.\nimport networkx")
    assert remake() == ["audit"]
    assert "--proposed --save" in capsys.readouterr().out
    edit(game / "policy.py", "[0]", "[-1]")
    edit(game / "rules.md", "The first rule.", "Reworded, as the generated tests quote it.")
    assert remake() == ["tests", "audit"]
