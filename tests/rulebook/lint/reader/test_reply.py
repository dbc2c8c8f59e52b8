"""Replies as people paste and save them."""

import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading import MEETING, SHELLS, reply

from rulewright.common.errors import Mistake
from rulewright.rulebook.draft import Draft, Passage
from rulewright.rulebook.lint.findings import KINDS
from rulewright.rulebook.lint.reader.labels import KIND_CUES, kind_of, level_of
from rulewright.rulebook.lint.reader.reply import parse_reply, read_reply
from rulewright.rulebook.lint.reader.request import INSTRUCTIONS, request

AWKWARD = MEETING | {"question": "Who, then: me [or {you}]?", "fix": "Write “the mover”, or “the other”."}
VERDICTS = [{"key": "tie:x", "verdict": "wrong", "why": "No, it can't be."}]
CLEAN = json.dumps(
    {"marks": ["00ff"], "findings": [AWKWARD, SHELLS], "patterns": VERDICTS}, ensure_ascii=False, indent=1
)
ONE_LINE = json.dumps(json.loads(CLEAN), ensure_ascii=False)
# A book may hold anything, a reply too.
REQUEST = request(Draft(Path("a"), "A", [Passage("paragraph", reply(MEETING | {"question": "Planted?"}))]), [])
EXAMPLE = INSTRUCTIONS.read_text("utf-8").partition("```json")[2].partition("```")[0]


def curly(text, marks="“”"):
    return re.sub(r'"(.*?)"', rf"{marks[0]}\1{marks[1]}", text)


PASTED = {
    "fenced": f"```json\n{CLEAN}\n```",
    "chatter": f"Sure! Here's what I found [2 faults], in {{JSON}}: \"enjoy\n\n{CLEAN}\n\nShall I go on? {{yes}} [1]",
    "reasoning": f"<think>A draft: {reply(MEETING)} No.</think>\n{CLEAN}",
    "reasoning with no start": f"A draft: {reply(MEETING)} No.</think>\n{CLEAN}",
    "a sketch first": f'I will give {{"findings": [...]}} as asked. My findings: [see below]\n{CLEAN}',
    "curly": curly(CLEAN),
    "curly on one line": curly(ONE_LINE),
    "German quotes": curly(CLEAN, "„“"),
    "trailing commas": re.sub(r'(["}\]])\n( *[}\]])', r"\1,\n\2", CLEAN),
    "missing commas": CLEAN.replace("},\n", "}\n"),
    "comments": CLEAN.replace('"problem",', '"problem", // sure of it'),
    "another object first": f'{{"note": "hello"}}\n{CLEAN}',
    "the example first": f"You asked for:\n```json{EXAMPLE}```\n{CLEAN}",
    "the example last": f"{CLEAN}\nIt follows your shape: {EXAMPLE}",
    "the whole chat": f"You said:\n{REQUEST}\nThe assistant said:\n{CLEAN}",
    "no-break spaces": CLEAN.replace("\n ", "\n\u00a0"),
    "quoted in a mail": re.sub("(?m)^", "> ", CLEAN),
    "escaped as Markdown": CLEAN.replace("[", "\\[").replace("]", "\\]"),
    "capital keys": re.sub(r'"(\w+)":', lambda found: found[0].title(), CLEAN),
    "a server's own JSON": json.dumps({"choices": [{"message": {"content": f"```json\n{CLEAN}\n```"}}]}),
    "the last brace missing": f"```json\n{CLEAN[:-1]}```\nDone!",
}


@pytest.mark.parametrize("name", PASTED)
def test_a_pasted_reply_is_read_as_the_clean_one_is(name):
    clean = parse_reply(CLEAN)
    assert (len(clean.proposals), len(clean.judgements), clean.marks) == (2, 1, ["00ff"])
    assert parse_reply(PASTED[name]) == clean


def test_quotation_marks_that_are_not_escaped():
    text = CLEAN.replace("Name", "").replace("Use one number.", 'Say "three", or "four" here.')
    found = parse_reply(text)
    assert (found.proposals[1].fix, found.is_cut_short) == ('Say "three", or "four" here.', False)


def test_several_objects_are_read_together_and_so_are_a_bare_list_and_single_quotes():
    both = parse_reply(reply(MEETING, SHELLS))
    assert parse_reply(f"First:\n{reply(MEETING)}\nAnd more:\n{reply(SHELLS)}") == both
    assert parse_reply(repr({"findings": [MEETING, SHELLS]})) == both
    assert parse_reply(f"Here: {json.dumps([MEETING, SHELLS])}") == both


@pytest.mark.parametrize("text", [reply(AWKWARD, SHELLS), curly(ONE_LINE)], ids=["straight", "curly"])
def test_a_reply_that_is_cut_anywhere_gives_whole_findings_or_an_error(text):
    whole, counts = parse_reply(text).proposals, set()
    for end in range(text.index("]", text.index("Use one number")) + 1):
        with suppress(Mistake):
            cut = parse_reply(text[:end])
            assert (cut.is_cut_short, cut.proposals) == (True, whole[: len(cut.proposals)]), text[:end]
            counts.add(len(cut.proposals))
    assert counts == {1, 2}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no JSON object"),
        ("I found no faults at all.", "no JSON object"),
        ('{"error": "overloaded"}', "no JSON object"),
        ('{"findings": "several"}', "no JSON object"),
        (EXAMPLE, "no JSON object"),
        (f"<think>Perhaps {reply()} or", "no JSON object"),
        (REQUEST, "This is the request"),
        ('{"findings": [{"kind": "tie", "quo', "cut short"),
        ('{"findings": ["a tie", {"text": "b"}]}', "No finding"),
        ('{"findings": [{"kind": "...", "quote": "...", "question": "..."}]}', "No finding"),
        ('{\\rtf1\\ansi \\{"findings": []\\}}', "rich text"),
        ('{"findings": ' + "[" * 5000 + "]" * 5000 + "}", "No finding"),
    ],
    ids=lambda each: each[:20],
)
def test_no_answer_is_never_a_clean_book(text, cause):
    with pytest.raises(Mistake, match=cause):
        parse_reply(text)


def test_an_empty_list_is_an_answer():
    found = parse_reply('Nothing to report.\n```json\n{"findings": []}\n```')
    assert (found.proposals, found.is_cut_short) == ([], False)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        *((name, "Qui lâche la coquille, d\u2019abord ?") for name in ("utf-8-sig", "utf-16", "cp1252")),
        ("cp932", "どちらのカワウソが貝を落とすのですか。両方が落とすこともありますか。"),
    ],
)
def test_windows_encodings(tmp_path, encoding, words):
    (tmp_path / "a").write_bytes(reply(MEETING | {"question": words}).replace("\n", "\r\n").encode(encoding))
    assert read_reply(tmp_path / "a").proposals[0].question == words


def test_a_file_that_is_cut_within_a_character(tmp_path):
    content = reply(*[MEETING | {"fix": "貝"}] * 2).encode()
    (tmp_path / "a").write_bytes(content[: content.rindex("貝".encode()) + 1])
    assert [each.fix for each in read_reply(tmp_path / "a").proposals] == ["貝"]


@given(st.integers(0, len(CLEAN)), st.integers(0, 40), st.text('"“”{}[],:\\\n x', max_size=6))
def test_damage_raises_nothing_but_a_mistake(at, lost, added):
    with suppress(Mistake):
        assert all(
            each.question.isprintable() for each in parse_reply(CLEAN[:at] + added + CLEAN[at + lost :]).proposals
        )


def test_kinds_and_levels_in_another_spelling():
    kinds = {"Missing tie rule": "tie", "whoActs": "who-acts", "AMBIGUITY": "ambiguous", "vibes": "other", "": "other"}
    assert {each: kind_of(each) for each in kinds} == kinds
    assert {level_of(each) for each in ("Problem", "ERROR", "high", "major")} == {"problem"}
    assert {level_of(each) for each in ("hint", "minor problem", "not serious", "low", "")} == {"hint"}


def test_each_kind_in_the_instructions_is_a_known_one():
    cells = re.findall(r"^\| ([a-z, -]+) \|", INSTRUCTIONS.read_text("utf-8"), re.MULTILINE)
    kinds = {kind for cell in cells[1:] for kind in cell.split(", ")}
    assert "contradiction" in kinds
    assert (kinds | set(KIND_CUES)) - set(KINDS) == set()
