import json

import pytest
from making import edit, write_game
from sample_books import WHOLE, column, pdf, set_lines

from rulewright.model.loading.folder import read_contents
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.records import Record

OLD = "\n\n".join(["Lantern Ferry", "For 2 to 4 players.", *WHOLE])


@pytest.fixture
def diff(run, tmp_path):
    def diff(old, new, *flags):
        for name, text in (("old.txt", old), ("new.txt", new)):
            (tmp_path / name).write_text(text)
        ran = run("diff", "old.txt", "new.txt", *flags)
        return ran.status, json.loads(ran.out) if flags else ran.out

    return diff


def changes(result):
    return {
        key: [each.get("new", each)["id"] or each.get("new", each)["text"] for each in result[key]]
        for key in ("added", "dropped", "reworded", "moved")
        if result[key]
    }


def kinds(result, which):
    return [each["kind"] for each in result["findings"][which] if each["level"] == "problem"]


def test_rules_added_dropped_reworded_and_moved(diff):
    reworded = WHOLE[7].replace("two spaces", "three spaces")
    new = OLD.replace(WHOLE[7], reworded).replace(WHOLE[8], "Nobody sings.").replace(WHOLE[2], "") + "\n\n" + WHOLE[2]
    result = diff(OLD, new, "--format", "json")[1]
    expected = {"added": ["Nobody sings."], "dropped": [WHOLE[8]], "reworded": [reworded], "moved": [WHOLE[2]]}
    assert changes(result) == expected
    assert result["play"] is None
    assert "drifts [-two-]{+three+} spaces" in diff(OLD, new)[1]


def test_a_sentence_that_is_added_to_a_rule_or_swapped_rewords_it(diff):
    old = "Ferry\n\nDraw a card. Discard a card."
    for new in (
        "Draw a card. Discard a card. Then shuffle the whole of the pile, and cut it.",
        "Discard a card. Draw a card.",
    ):
        assert changes(diff(old, f"Ferry\n\n{new}", "--format", "json")[1]) == {"reworded": [new]}


def test_another_format_and_other_paragraphs_change_nothing(run, tmp_path):
    (tmp_path / "old.pdf").write_bytes(pdf(column(set_lines(WHOLE), 50)))
    (tmp_path / "new.txt").write_text("\n\n".join(WHOLE).replace(". ", ".\n\n"))
    assert changes(json.loads(run("diff", "old.pdf", "new.txt", "--format", "json").out)) == {}


def test_findings_that_are_new_set_the_status_and_those_fixed_do_not(diff):
    faulty = OLD + "\n\nEach ferry scores [TODO] points."
    status, result = diff(OLD, faulty, "--format", "json")
    assert (status, kinds(result, "new")) == (1, ["placeholder"])
    status, result = diff(faulty, OLD, "--format", "json")
    assert (status, kinds(result, "fixed")) == (0, ["placeholder"])
    reworded = "\n\n" + faulty.replace("Each ferry scores", "Each ferry then scores")
    assert diff(faulty, reworded, "--format", "json")[1]["findings"] == {"fixed": [], "new": []}


DECKS = (["ace", "ace", "king"], ["ace", "king", "king"])
ROLL = """
    if roll("die", {"low": %s, "high": 1}) == "high":
        me.score += choose(me, "step", %s)
    return finish()
"""


@pytest.fixture
def play(run, tmp_path):
    def play(start, *edits):
        write_game(tmp_path / "old", ROLL % (3, [1, 2]))
        write_game(tmp_path / "new", start)
        for old, new in edits:
            edit(tmp_path / "new/game.py", old, new)
        return json.loads(run("diff", "old", "new", "--format", "json").out)["play"]

    return play


@pytest.mark.parametrize(
    ("start", "edits", "answers", "difference"),
    [
        (ROLL % (1, [1, 2]), [], 0, ["the chance of low", 0.75, 0.5]),
        (ROLL % (3, [1, 3]), [], 1, ["options that only one has, when seat-1 answers 'step'", ["2"], ["3"]]),
        (
            ROLL % (3, [1, 2]),
            [('+= choose(me, "step", [1, 2])', "+= choose(me, 'step', [1, 2]) % 2")],
            2,
            ["seat-1.score", 2, 0],
        ),
        (
            ROLL % (3, [1, 2]),
            [("win()", "lose()")],
            2,
            ["what happens next", "the game ends (win)", "the game ends (loss)"],
        ),
        (ROLL % (3, [1, 2]), [('"ace": 2, "king": 1', '"ace": 1, "king": 2')], 0, ["deck", *DECKS]),
        (ROLL % (3, [1, 2]), [("[1, 2, 3]", "[1, 2]")], None, ["numbers of players", [1, 2, 3], [1, 2]]),
    ],
    ids=["odds", "options", "table", "ending", "bag", "players"],
)
def test_two_models_give_a_game_that_replays_in_both_and_then_differs(
    play, tmp_path, start, edits, answers, difference
):
    result = play(start, *edits)
    assert (result["verdict"], list(result["differences"][0].values())) == ("diverges", difference)
    if answers is not None:
        record = Record.from_data(result["witness"])
        assert answers <= len(record.answers) <= answers + 1
        for version in ("old", "new"):
            Play(Model(read_contents(tmp_path / version), record.settings)).replay(record.answers)


def test_another_layout_of_the_table_is_no_difference(play):
    edits = [("    score =", "    spare = Flag()\n    score ="), ('{"ace": 2, "king": 1}', '{"king": 1, "ace": 2}')]
    assert play(ROLL % (3, [2, 1]), *edits) == {
        "verdict": "no-difference-seen",
        "games": 120,
        "witness": None,
        "differences": [],
    }


def test_rules_with_ids_are_followed_by_id_and_with_one_model_no_code_runs(run, tmp_path):
    write_game(tmp_path / "old", "return win()", "raise SystemExit('It ran.')")
    (tmp_path / "new").mkdir()
    (tmp_path / "new/rules.md").write_text("# Tiny\n\n## Play\n\nQuite other words. {#first}\n\nSing. {#third}\n")
    result = json.loads(run("diff", "old", "new", "--format", "json").out)
    assert (changes(result), result["play"]) == (
        {"added": ["third"], "dropped": ["second"], "reworded": ["first"]},
        None,
    )
