"""The checks on whole rulebooks: our own, and other people's where they are at hand."""

import csv
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from published import PUBLISHED, needs_published

from benchmarks.lint import score
from rulewright.generators.lint_reports.formats import report_as
from rulewright.rulebook.draft import Draft, Passage
from rulewright.rulebook.importing import read_draft
from rulewright.rulebook.lint import lint
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.words import split_words

BOOKS = Path(__file__).parent / "books"


def audit(path):
    return lint(read_draft(path))


def test_planted_faults_are_found_and_nothing_else_is_a_problem():
    result = score(BOOKS)
    assert len(result.found) >= 0.95 * (len(result.found) + len(result.missed)), result.missed
    assert [(name, each.key) for name, each in result.unlisted if each.level == "problem"] == []


def test_the_benchmark_counts_a_miss_and_an_unplanted_problem(tmp_path):
    (tmp_path / "a.md").write_text("# A\n\nPay TBD coins.\n\nLose half your coins.\n")
    (tmp_path / "faults.tsv").write_text("file\tline\tkind\na.md\t3\tplaceholder\t\t\na.md\t3\trounding\t\t\n")
    result = score(tmp_path)
    assert [fault["kind"] for fault in [result.found[0][0], *result.missed]] == ["placeholder", "rounding"]
    assert (len(result.missed), [each.line for _, each in result.unlisted]) == (1, [5])


def test_every_quote_is_the_drafts_own_words():
    draft = read_draft(BOOKS / "orbit.md")
    spots = [spot for each in lint(draft).findings for spot in (each.spot, *each.also) if spot]
    assert spots
    assert [draft.passages[spot.passage].text[spot.start : spot.end] for spot in spots] == [s.quote for s in spots]


def test_a_key_keeps_the_spelling_that_users_have_stored(tmp_path):
    assert "two-numbers:point-til-coin" in [each.key for each in audit(BOOKS / "kiln.md").findings]
    text = "# A\n\n## Turn\n\nAfter rolling, you may move a pawn.\n\n## Pawns\n\nAfter rolling, you must move a pawn.\n"
    (tmp_path / "a.md").write_text(text)
    assert [each.key for each in audit(tmp_path / "a.md").findings] == ["may-must:mov-pawn"]


def test_keys_are_unique_and_outlast_an_edit(tmp_path):
    text = (BOOKS / "kiln.md").read_text(encoding="utf-8")
    edited = text.replace("## How a round goes", "## A word first\n\nBe kind.\n\n## How a round goes")
    (tmp_path / "next.md").write_text(edited.replace("takes 2 coins", "is given 3 coins"), encoding="utf-8")
    before, after = (
        [each.key for each in audit(path).findings if each.level == "problem"]
        for path in (BOOKS / "kiln.md", tmp_path / "next.md")
    )
    assert before == after
    assert len(set(before)) == len(before) > 5


def test_damage_is_not_the_authors_fault():
    torn = Passage("paragraph", "If you land on a well, move your pawn to the")
    whole, damaged = (lint(Draft(Path("a"), "A", [each])) for each in (torn, replace(torn, damaged=True)))
    assert ([each.kind for each in whole.findings], damaged.findings) == (["cut-off"], [])
    assert any("damaged" in each for each in damaged.not_checked)


def test_another_language_is_said_to_be_unchecked():
    text = "Wer die meisten Punkte hat, gewinnt das Spiel. Jeder Spieler bekommt TBD Karten und würfelt danach zweimal."
    report = lint(Draft(Path("a"), "A", [Passage("paragraph", text)]))
    assert [each.kind for each in report.findings] == ["placeholder"]
    assert "English" in report.not_checked[0]


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("run out", "The deck ran out.", "ran out"),
        ("draw [up] [to] # card", "Draw two cards", "Draw two cards"),
        ("may .. discard", "You may, later, discard", None),
        ("may ... discard", "You may, later, discard", "may later discard"),
        ("^ [the] end $", "The end.", "The end"),
        ("^ end $", "End of play", None),
        ("can not _", "You can't move", "can not move"),
    ],
)
def test_cues(phrase, text, found):
    words = split_words(text)
    span = Cue(phrase)(words)
    assert (span and " ".join(word.low for word in words[span.start : span.end] if word.low != ",")) == (
        found and found.lower()
    )


WORDS = sorted({word for path in BOOKS.glob("*.md") for word in path.read_text(encoding="utf-8").split()})
ODD = [*'()[]{}"|:;,.?-#$½²\0', "9" * 30, "see", "the", "or", "1st", "__"]
TEXTS = st.lists(st.sampled_from(WORDS) | st.sampled_from(ODD) | st.text(max_size=3), max_size=14).map(" ".join)
PASSAGES = st.builds(
    Passage,
    kind=st.sampled_from(["heading", "paragraph", "item", "row"]),
    text=TEXTS,
    level=st.integers(0, 3),
    cells=st.lists(TEXTS, max_size=2).map(tuple),
)


@given(st.lists(PASSAGES, max_size=12))
def test_any_text_gives_a_report(passages):
    draft = Draft(Path("any.md"), "Any", passages)
    report = lint(draft)
    assert len({each.key for each in report.findings}) == len(report.findings)
    assert all(report_as(form, report, draft) for form in ("text", "json", "sarif", "csv", "html"))


@needs_published
def test_each_reported_case_is_flagged_and_its_mended_twin_is_not():
    with (PUBLISHED / "lint-cases/index.tsv").open(encoding="utf-8") as file:
        cases = list(csv.DictReader(file, delimiter="\t"))
    assert cases
    for case in cases:
        kind, line = case["name"].removesuffix("-missing"), None if case["line"] == "-" else int(case["line"])
        faulty, mended = (audit(PUBLISHED / f"lint-cases/{case['name']}{end}.md").findings for end in ("", ".fixed"))
        assert [(each.kind, each.line) for each in faulty if each.level == "problem"] == [(kind, line)]
        assert [each for each in mended if each.kind == kind or each.level == "problem"] == []


@needs_published
@pytest.mark.parametrize(
    ("game", "kind", "words"),
    [
        ("magic-kingdom", "two-names", ["Lunch Area", "Food Court"]),
        ("magic-kingdom", "may-must", ["Event"]),
        ("magic-kingdom", "tie", ["lowest roll"]),
        ("beanstalk", "tie", ["closest", "edge"]),
        ("beanstalk", "empty-pile", ["Food pile"]),
        ("animated", "two-names", ["Deadline token", "Deadline marker"]),
    ],
)
def test_known_faults_of_published_rulebooks(game, kind, words):
    findings = audit(PUBLISHED / f"games/{game}/source.txt").findings
    assert any(each.kind == kind and all(word in each.message for word in words) for each in findings)
    assert not any(each.kind == "cut-off" and each.level == "problem" for each in findings)


@needs_published
@pytest.mark.parametrize("name", ["entanglion.md", "bangkok.pdf", "game-of-things.de.pdf", "youscout.ja.txt"])
def test_sound_published_rulebooks_have_no_problem(name):
    report = audit(PUBLISHED / "rulebooks" / name)
    assert report.count("problem") == 0
    assert ("not in English" in report.not_checked[0]) == (name.count(".") > 1)
