"""`rulewright new`. test_packaging.py takes its game through every command, and the tutorial uses --from."""

import ast
import json
import re
import runpy

import pytest
from making import ROOT, edit, files_in

import rulewright
from rulewright.build.site import SiteRequest, gather
from rulewright.model.loading.folder import read_contents

BOOKS = ROOT / "tests/rulebook/lint/books"


def passes_its_examples(folder):
    tests = runpy.run_path(str(folder / "tests/test_examples.py"))
    return len([test() for name, test in tests.items() if name.startswith("test_")])


def test_the_small_game_is_whole(run, tmp_path):
    made = run("new", "my game")
    assert "rulewright verify 'my game'" in made.out
    assert passes_its_examples(tmp_path / "my game") == 3
    taught = json.loads(run("teach", "my game", "--auto", "--format", "json").out)
    assert ("first-game" in taught["finished"], taught["untaught"]) == (True, [])
    assert "add this" not in run("schemas", "my game").out
    assert run("play", "my game", "--auto")[::2] == (0, "")


def test_a_third_squirrel_gets_stuck_as_the_comment_says(run, tmp_path):
    run("new", "mine")
    edit(tmp_path / "mine/game.py", "players=2", "players=[2, 3]")
    assert (
        "violated  always-has-an-option"
        in run("verify", "mine", "--players", 3, "--engine", "sampled", "--games", 40).out
    )


@pytest.mark.parametrize("flags", [[], ["--from", BOOKS / "kiln.md"]])
@pytest.mark.parametrize("name", ["mine", "mine/rules.md", "mine/game.py", "mine/tests", "mine/tests/test_examples.py"])
def test_it_writes_nothing_if_anything_is_in_the_way(run, tmp_path, name, flags):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("mine")
    ran = run("new", "mine", *flags)
    assert (ran.status, f"{name}: This is in the way" in ran.err) == (2, True)
    assert files_in(tmp_path) == {name: b"mine"}


def test_a_rulebook_that_cannot_be_read_leaves_no_folder(run, tmp_path):
    assert (run("new", "mine", "--from", "missing.pdf").status, list(tmp_path.iterdir())) == (2, [])


def test_a_rulebook_gives_questions_components_and_rules_to_model(run, tmp_path):
    assert run("new", "kiln", "--from", BOOKS / "kiln.md").status == 0
    model = rulewright.load("kiln")
    found = json.loads(run("lint", BOOKS / "kiln.md", "--format", "json").out)["findings"]
    assert [each.ask for each in model.contents.questions.values()] == [each["question"] for each in found]
    mismatch = model.contents.questions["count-mismatch-pattern-cards"]
    assert (mismatch.kind, mismatch.rules) == ("contradiction", ["shuffle-52-pattern-cards"])
    counts = {name: each["value"] for name, each in model.contents.components.items()}
    assert list(counts.items())[2:5] == [("apprentices", 12), ("pattern-cards", 48), ("caravan-tiles", 18)]
    assert model.game.counts == [2, 3, 4]
    code = (tmp_path / "kiln/game.py").read_text("utf-8")
    assert [name for name in model.rules if f'# rule("{name}")' not in code] == []
    assert passes_its_examples(tmp_path / "kiln") == 1


def test_the_scaffold_is_the_rulebooks_own_and_its_ids_say_what_happens(run, tmp_path):
    rules = {
        "turn-up-top-prize": "At the start of each round, turn up the top prize and put it in the pot.",
        "secretly-chooses-one-card": "Each player secretly chooses one card from their hand.",
        "highest-card-takes-pot": "The player with the highest card takes the pot. A tie leaves it there.",
        "pass-first-player-token": "Pass the first player token.",
        "most-points-wins": "After 3 rounds, the player with the most points wins.",
    }
    text = "\n\n".join(["# Bids", "## Components", "- 3 prize cards\n- 9 bid cards", "## Play", *rules.values()])
    (tmp_path / "bids.md").write_text(text, "utf-8")
    run("new", "bids", "--from", "bids.md")
    assert list(rulewright.load("bids").rules) == list(rules)
    assert 'PRIZE_CARDS = game.component("prize-cards", int)' in (tmp_path / "bids/game.py").read_text("utf-8")
    assert not re.search(rb"(?i)acorn|squirrel", b"".join(files_in(tmp_path / "bids").values()))


def test_a_dismissed_finding_is_no_question(run, tmp_path):
    (tmp_path / "kiln.md").write_bytes((BOOKS / "kiln.md").read_bytes())
    run("lint", "kiln.md", "--dismiss", "count-mismatch:pattern-cards", "--reason", "A misprint.")
    run("new", "kiln", "--from", "kiln.md")
    questions = read_contents("kiln").questions
    assert questions and "count-mismatch-pattern-cards" not in questions


def test_the_sources_text_stays_text(run, tmp_path):
    odd = 'no: {a} "b" \\ #c \x85 \u202e 😀 """ import os'
    (tmp_path / "odd.md").write_text(
        f"# Odd\n\n## Components\n\n- 2 true\n- 3 cards {odd}\n- 4 cards\n- Coins\n\n## Play\n\nTake TBD {odd}.\n",
        "utf-8",
    )
    assert run("new", "odd", "--from", "odd.md").status == 0
    contents = rulewright.load("odd").contents
    assert '{a} "b" \\ #c' in contents.components["cards"]["about"]
    assert contents.components["cards-2"]["value"] == 4
    assert "stand-in" in contents.components["coins"]
    assert "os" not in ast.dump(ast.parse((tmp_path / "odd/game.py").read_bytes())).split("'")


def test_a_half_modelled_game_says_which_rules_do_not_run(run, tmp_path):
    run("new", "mine")
    edit(tmp_path / "mine/rules.md", " .advice", "")
    assert "do not run yet, so this leaves them out: look-ahead." in run("play", "mine", "--auto").err
    site = gather(SiteRequest(["mine"]))
    assert [warning.cause for warning in site.warnings] == ["The model never cites the rule 'look-ahead'."]
    for page in ("index.md", "play.html", "audit.md"):
        assert "1 of its rules does not run yet" in site.files[f"mine/{page}"]
        assert '<li><a href="rules.html#look-ahead"' in site.files[f"mine/{page}"]
