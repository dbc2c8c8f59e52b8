"""Writes passages as the Markdown of a rules.md, in which the source's text stays text."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby, pairwise
from urllib.parse import quote

from rulewright.rulebook.draft import Draft, Figure, Passage, Picture, StyleSpan
from rulewright.rulebook.importing.cleanup.glossary import with_glossary
from rulewright.rulebook.importing.rule_ids import with_ids
from rulewright.rulebook.importing.text_runs import cell_starts
from rulewright.rulebook.pictures import sources
from rulewright.rulebook.roles import format_marks, with_roles
from rulewright.rulebook.rules import Rule, Rulebook, Section
from rulewright.rulebook.rules_file import TORN, parse_rulebook

_MARKDOWN_SYNTAX = re.compile(r"[\\`*\[\]<~]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)")
_STARTS_BLOCK = re.compile(r"^(\d{1,9}(?=[.)]( |$))|(?=[-+#>=|]))")
_IN_LINKS = "%/:?#&=@+,;"
# Markdown's readers give up on deeper lists.
DEEPEST = 6


def named(draft: Draft, earlier: list[Passage]) -> list[Passage]:
    """Its passages with their ids and their headings' roles: those that it came with, or else new ones."""
    return draft.passages if draft.has_ids else with_roles(with_ids(draft.passages, earlier))


def as_markdown(draft: Draft, passages: list[Passage], addresses: Mapping[Picture, str]) -> str:
    """`passages` are the draft's, with their ids. A picture with no address leaves a marker."""
    return _Writer(passages, addresses).document(draft)


def as_rulebook(draft: Draft) -> Rulebook:
    """What its rules.md would give, but with each rule's line in the source."""
    passages = named(draft, [])
    lines = {passage.id: passage.line_at() or 1 for passage in passages}
    rulebook = parse_rulebook(as_markdown(draft, passages, draft.addresses), draft.path)
    sections = []
    for section in rulebook.sections:
        blocks = [replace(each, line=lines[each.id]) if isinstance(each, Rule) else each for each in section.blocks]
        sections.append(replace(section, title=_without_own_number(section), blocks=blocks))
    return Rulebook(rulebook.title, sections)


def _without_own_number(section: Section) -> str:
    """The page numbers the sections. The source's number follows where it differs, since its text may cite it."""
    if not (own := re.fullmatch(r"(\d{1,2})(?:\.0|[.)]) (.+)", section.title)):
        return section.title
    return own[2] if own[1] == section.number else f"{own[2]} (§{own[1]})"


def _escaped(text: str) -> str:
    # An id is found after escapes are undone, so "{#" is broken with a space instead.
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", text).replace("{#", "{ #")


def _with_figures(passages: list[Passage], figures: list[Figure]) -> Iterator[Passage]:
    """Each figure as a passage in its place. One that would part a table follows it."""
    waiting = deque(figures)
    for before, passage in pairwise([None, *passages, None]):
        in_table = before and passage and before.kind == passage.kind == "row"
        while waiting and not in_table and (passage is None or waiting[0].position <= passage.position):
            yield Passage("paragraph", "", figure=waiting.popleft().picture)
        yield from [passage] if passage else []


class _Writer:
    def __init__(self, passages: list[Passage], addresses: Mapping[Picture, str]) -> None:
        self.passages, self.addresses = passages, addresses
        self.ids = {passage.id for passage in passages}

    def document(self, draft: Draft) -> str:
        title = next((each for each in self.passages if each.kind == "heading" and each.level == 1), None)
        body = [each for each in with_glossary(list(_with_figures(self.passages, draft.figures))) if each is not title]
        blocks = [self._heading(title if title and title.text == draft.title else Passage("heading", draft.title, 1))]
        for kind, group in groupby(body, key=lambda each: "figure" if each.figure else each.kind * (not each.damaged)):
            if kind == "figure":
                blocks.append("\n".join(self._picture(each.figure) for each in group if each.figure))
            elif kind == "item":
                blocks.append("\n".join(self._list(list(group))))
            elif kind == "row":
                blocks += [self._table(list(rows)) for _, rows in groupby(group, key=lambda row: len(row.cells))]
            else:
                blocks += [self._heading(each) if kind == "heading" else self._paragraph(each) for each in group]
        return "\n\n".join(blocks) + "\n"

    def _picture(self, picture: Picture) -> str:
        description = " ".join(picture.description.split())
        if picture not in self.addresses:
            link = picture.address * bool(sources.WEB_ADDRESS.match(picture.address))
            return f"![{_escaped(description or sources.name_of(picture.address))}]({quote(link, safe=_IN_LINKS)})"
        size = f"width={picture.width}" if picture.width else f"height={picture.height}" if picture.height else ""
        return f"![{_escaped(description)}]({self.addresses[picture]})" + f"{{{size}}}" * bool(size)

    def _plain(self, passage: Passage, start: int = 0, end: int | None = None) -> str:
        """A stretch of its text, with icons and no emphasis."""
        written, end = "", len(passage.text) if end is None else end
        for span in passage.spans:
            if span.icon and start <= span.start < span.end <= end:
                written += _escaped(passage.text[start : span.start]) + self._picture(span.icon)
                start = span.end
        return written + _escaped(passage.text[start:end])

    def _heading(self, passage: Passage) -> str:
        return f"{'#' * passage.level} " + re.sub("#$", r"\\#", self._plain(passage)) + format_marks(passage.roles)

    def _paragraph(self, passage: Passage) -> str:
        if passage.drawing:
            fence = "~" * max([3, *(len(run) + 1 for run in re.findall("~+", passage.drawing))])
            return f"{fence}\n{passage.drawing}\n{fence}"
        if passage.damaged:
            return f"> *{TORN}* {self._plain(passage)}"
        return f"*{self._plain(passage)}*" if passage.caption else self._inline(passage)

    def _list(self, items: list[Passage]) -> Iterator[str]:
        # For each open list, its level in the source and how far its items' text is indented.
        above: list[tuple[int, int]] = []
        for item in items:
            above = [each for each in above if each[0] < item.level][: DEEPEST - 1]
            indent = above[-1][1] if above else 0
            number = re.fullmatch(r"\(?(\d{1,9})[.)]", item.label)
            marker = f"{number[1]}. " if number else "- "
            label = _STARTS_BLOCK.sub(r"\1\\", _escaped(item.label)) + " " if item.label and not number else ""
            # Only a list that starts at 1 can start directly under a line of text.
            yield (
                "\n" * bool(indent and number and number[1] != "1") + " " * indent + marker + label + self._inline(item)
            )
            above.append((item.level, indent + len(marker)))

    def _table(self, rows: list[Passage]) -> str:
        lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in self._cells(row)) + " |" for row in rows]
        return "\n".join([lines[0], "|" + "---|" * len(rows[0].cells), *lines[1:]])

    def _cells(self, row: Passage) -> Iterator[str]:
        for start, cell in zip(cell_starts(row.cells), row.cells, strict=True):
            is_there = row.spans and cell and row.text.startswith(cell, start)
            yield self._plain(row, start, start + len(cell)) if is_there else _escaped(cell)

    def _inline(self, passage: Passage) -> str:
        text, written, done = passage.text, "", 0
        spans = list(_spans(passage))
        # One mark of inferred words runs on through the bold words and links among them.
        runs_on = [a.inferred and b.inferred and not text[a.end : b.start].strip() for a, b in pairwise(spans)]
        for span, joins_last, joins_next in zip(spans, [False, *runs_on], [*runs_on, False], strict=False):
            words = text[span.start : span.end]
            # Markdown sees no emphasis in stars that touch other stars, or that stand between a letter and a sign.
            opens = span.start == 0 or (span.start > done and (text[span.start - 1] == " " or words[0].isalnum()))
            closes = words[-1].isalnum() or text[span.end : span.end + 1] in ("", " ")
            stars = "*" * (2 * span.bold + (span.italic and not span.inferred)) * (opens and closes and not span.icon)
            inner = f"{stars}{self._plain(passage, span.start, span.end)}{stars}"
            is_link = span.link and (span.link[0] != "#" or span.link[1:] in self.ids)
            if is_link and not text[: span.start].endswith("!"):
                inner = f"[{inner}]({quote(span.link, safe=_IN_LINKS)})"
            if span.inferred:
                inner = "*" * (not joins_last) + inner + "*{.inferred}" * (not joins_next)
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
