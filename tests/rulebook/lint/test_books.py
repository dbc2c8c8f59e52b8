"""The checks on whole rulebooks: our own, and other people's where they are at hand."""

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
STORED_KEYS = {
    "count-mismatch:oil-tokens",
    "count-mismatch:pattern-cards",
    "count-mismatch:wreck-tokens-sum",
    "cut-off:else-lose-the",
    "dangling-reference:figure-1",
    "dangling-reference:royal-seals",
    "dangling-reference:section-7",
    "dangling-reference:winter-rules",
    "no-turn-order",
    "placeholder:keeper-discards-tbd-cards",
    "rounding:half-its-printed-value",
    "rounding:half-of-the-oil",
    "tie:first-turn",
    "two-names:heat-marker-heat-token",
}
# The other reported cases take a reader.
CASES = {
    "no-ending": [("no-ending", None)],
    "no-player-count": [("no-player-count", None), ("no-playing-time", None)],
    "no-playing-time": [("no-playing-time", None)],
    "ranked-order-tie": [("tie", 9)],
    "reference-to-wrong-section": [("wrong-reference", 8)],
    "rounding": [("rounding", 10)],
    "targets-in-headings": [("two-numbers", 16), ("two-numbers", 18)],
    "tie-missing": [("tie", 9)],
    "up-to": [("up-to", 9)],
}


def audit(path):
    return lint(read_draft(path))


def test_planted_faults_are_found_and_nothing_else_is_a_problem():
    result = score(BOOKS)
    assert result.missed == []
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


def test_a_key_keeps_the_spelling_that_users_have_stored():
    keys = {each.key for name in ("kiln.md", "orbit.md", "lighthouse.txt") for each in audit(BOOKS / name).findings}
    assert keys >= STORED_KEYS


def test_keys_are_unique_and_outlast_an_edit(tmp_path):
    text = (BOOKS / "kiln.md").read_text(encoding="utf-8")
    edited = text.replace("## How a round goes", "## A word first\n\nBe kind.\n\n## How a round goes")
    (tmp_path / "next.md").write_text(edited.replace("takes 2 coins", "is given 3 coins"), encoding="utf-8")
    before, after = (
        [each.key for each in audit(path).findings if each.level == "problem"]
        for path in (BOOKS / "kiln.md", tmp_path / "next.md")
    )
    assert before == after
    assert len(set(before)) == len(before) > 1


def test_damage_is_not_the_authors_fault():
    torn = Passage("paragraph", "If you land on a well, move your pawn to the")
    whole, damaged = (lint(Draft(Path("a.md"), "A", [each])) for each in (torn, replace(torn, damaged=True)))
    assert ([each.kind for each in whole.findings], damaged.findings) == (["cut-off"], [])
    assert any("damaged" in each for each in damaged.not_checked)
    assert lint(Draft(Path("a.pdf"), "A", [torn])).findings == []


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
@pytest.mark.parametrize("folder", ["lint-cases", "text-faults"])
def test_each_reported_case_that_a_pattern_can_find_is_found_and_no_twin_is(folder):
    twins = sorted((PUBLISHED / folder).glob("*.fixed.md"))
    assert twins
    for twin in twins:
        name = twin.name.removesuffix(".fixed.md")
        assert audit(twin).findings == []
        assert [(each.kind, each.line) for each in audit(twin.with_name(f"{name}.md")).findings] == CASES.get(name, [])


@needs_published
@pytest.mark.parametrize(
    ("game", "kind", "words"),
    [
        ("magic-kingdom", "doubled-word", ["the"]),
        ("magic-kingdom", "tie", ["lowest roll"]),
        ("beanstalk", "tie", ["closest", "edge"]),
        ("beanstalk", "empty-pile", ["pile"]),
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
