"""Writes passages as the Markdown of a rules.md, in which the source's text stays text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from urllib.parse import quote

from rulewright.rulebook.draft import Draft, Passage, StyleSpan
from rulewright.rulebook.importing.cleanup.glossary import with_glossary
from rulewright.rulebook.importing.readers.markdown import TORN
from rulewright.rulebook.importing.rule_ids import with_ids
from rulewright.rulebook.rules import Rule, Rulebook, Section
from rulewright.rulebook.rules_file import parse_rulebook

_MARKDOWN_SYNTAX = re.compile(r"[\\`*\[\]<~]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)")
_STARTS_BLOCK = re.compile(r"^(\d{1,9}(?=[.)]( |$))|(?=[-+#>=|]))")
# Markdown's readers give up on deeper lists.
DEEPEST = 6


def named(draft: Draft, earlier: list[Passage]) -> list[Passage]:
    """Its passages with their ids: those that it came with, or else new ones."""
    return draft.passages if draft.has_ids else with_ids(draft.passages, earlier)


def as_markdown(title: str, passages: list[Passage]) -> str:
    ids = {passage.id for passage in passages}
    own_title = next((each for each in passages if each.kind == "heading" and each.level == 1), None)
    body = [passage for passage in with_glossary(passages) if passage is not own_title]
    blocks = [_heading(Passage("heading", title, 1))]
    for kind, group in groupby(body, key=lambda passage: "paragraph" if passage.damaged else passage.kind):
        if kind == "item":
            blocks.append("\n".join(_list(list(group), ids)))
        elif kind == "row":
            blocks += [_table(list(rows)) for _, rows in groupby(group, key=lambda row: len(row.cells))]
        else:
            blocks += [_heading(each) if kind == "heading" else _paragraph(each, ids) for each in group]
    return "\n\n".join(blocks) + "\n"


def as_rulebook(draft: Draft) -> Rulebook:
    """What its rules.md would give, but with each rule's line in the source."""
    passages = named(draft, [])
    lines = {passage.id: passage.line_at() or 1 for passage in passages}
    rulebook = parse_rulebook(as_markdown(draft.title, passages), draft.path)
    sections = []
    for section in rulebook.sections:
        blocks = [replace(each, line=lines[each.id]) if isinstance(each, Rule) else each for each in section.blocks]
        sections.append(Section(_without_own_number(section), section.number, blocks))
    return Rulebook(rulebook.title, sections)


def _without_own_number(section: Section) -> str:
    """The page numbers the sections. The source's number follows where it differs, since its text may cite it."""
    if not (own := re.fullmatch(r"(\d{1,2})(?:\.0|[.)]) (.+)", section.title)):
        return section.title
    return own[2] if own[1] == section.number else f"{own[2]} (§{own[1]})"


def _escaped(text: str) -> str:
    # An id is found after escapes are undone, so "{#" is broken with a space instead.
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", text).replace("{#", "{ #")


def _heading(passage: Passage) -> str:
    return f"{'#' * passage.level} " + re.sub("#$", r"\\#", _escaped(passage.text))


def _paragraph(passage: Passage, ids: set[str]) -> str:
    if passage.drawing:
        fence = "~" * max([3, *(len(run) + 1 for run in re.findall("~+", passage.drawing))])
        return f"{fence}\n{passage.drawing}\n{fence}"
    if passage.damaged:
        return f"> *{TORN}* {_escaped(passage.text)}"
    if passage.caption:
        return f"*{_escaped(passage.text)}*"
    return _inline(passage, ids)


def _list(items: list[Passage], ids: set[str]) -> Iterator[str]:
    # For each open list, its level in the source and how far its items' text is indented.
    above: list[tuple[int, int]] = []
    for item in items:
        above = [each for each in above if each[0] < item.level][: DEEPEST - 1]
        indent = above[-1][1] if above else 0
        number = re.fullmatch(r"\(?(\d{1,9})[.)]", item.label)
        marker = f"{number[1]}. " if number else "- "
        label = _STARTS_BLOCK.sub(r"\1\\", _escaped(item.label)) + " " if item.label and not number else ""
        # Only a list that starts at 1 can start directly under a line of text.
        yield "\n" * bool(indent and number and number[1] != "1") + " " * indent + marker + label + _inline(item, ids)
        above.append((item.level, indent + len(marker)))


def _table(rows: list[Passage]) -> str:
    lines = ["| " + " | ".join(_escaped(cell).replace("|", "\\|") for cell in row.cells) + " |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0].cells), *lines[1:]])


def _inline(passage: Passage, ids: set[str]) -> str:
    text, written, done = passage.text, "", 0
    for span in _spans(passage):
        words = text[span.start : span.end]
        # Markdown sees no emphasis in stars that touch other stars, or that stand between a letter and a sign.
        opens = span.start == 0 or (span.start > done and (text[span.start - 1] == " " or words[0].isalnum()))
        closes = words[-1].isalnum() or text[span.end : span.end + 1] in ("", " ")
        stars = "*" * (2 * span.bold + span.italic) * (opens and closes)
        inner = f"{stars}{_escaped(words)}{stars}"
        if span.link and (span.link[0] != "#" or span.link[1:] in ids) and not text[: span.start].endswith("!"):
            inner = f"[{inner}]({quote(span.link, safe='%/:?#&=@+,;')})"
        written += _escaped(text[done : span.start]) + inner
        done = span.end
    written = _STARTS_BLOCK.sub(r"\1\\", written + _escaped(text[done:]), count=1).replace("{#", "{ #")
    return f"{written} {{#{passage.id}{f' .{passage.mark}' * bool(passage.mark)}}}" if passage.id else written


def _spans(passage: Passage) -> Iterator[StyleSpan]:
    """Bold at a rule's start makes its title, so it stays only where the words are one, and takes in their stop."""
    text, lead = passage.text, passage.lead
    done = 0
    if lead and passage.id and lead != text:
        done = len(lead) + (text[len(lead)] in ".:")
        if text[done - 1] in ".:!?" and done < min(len(text), 80):
            yield StyleSpan(0, done, bold=True)
    for span in passage.spans:
        words = text[span.start : span.end]
        if span.start >= done and words and words == words.strip():
            done = span.end
            yield span
