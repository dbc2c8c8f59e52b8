"""What an import did: in a few lines for the terminal, and passage by passage beside the source on one page."""

import textwrap
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field

from rulewright.generators.site.templates import render
from rulewright.rulebook.draft import Draft, Passage, Remark, where
from rulewright.rulebook.importing.saving import MARK

PAGE = "import.html"
MOST_DOUBTS = 12
WORDS = {"dropped": "dropped", "rejoined": "rejoined", "doubt": "in doubt"}


@dataclass
class _ReportRow:
    """A passage, or the place where something was dropped."""

    line: int | None
    page: int | None
    passage: Passage | None = None
    remarks: list[Remark] = field(default_factory=list)


def summary(draft: Draft, passages: list[Passage]) -> list[str]:
    kinds = Counter[str](remark.kind for remark in draft.remarks)
    counts = ", ".join(f"{kinds[kind]} {word}" for kind, word in WORDS.items())
    doubts = [remark for remark in draft.remarks if remark.kind == "doubt"]
    lines = [f"{draft.title}: {sum(bool(each.id) for each in passages)} rules. Of the source, {counts}."]
    for doubt in doubts[:MOST_DOUBTS]:
        quote = f" “{textwrap.shorten(doubt.quote, 70, placeholder='…')}”" if doubt.quote else ""
        lines.append(f"  {where(doubt.line, doubt.page) or 'whole file'}: {doubt.why}{quote}")
    return lines + [f"  and {len(doubts) - MOST_DOUBTS} more"] * (len(doubts) > MOST_DOUBTS)


def import_page(draft: Draft, passages: list[Passage]) -> str:
    rows = [
        {"place": where(entry.line, entry.page), "source": _source(draft, entry), **vars(entry)}
        for entry in _entries(draft, passages)
    ]
    counts = Counter(remark.kind for remark in draft.remarks)
    rules = sum(bool(passage.id) for passage in passages)
    return render("import.html.jinja", mark=MARK, draft=draft, rows=rows, counts=counts, rules=rules, words=WORDS)


def _entries(draft: Draft, passages: list[Passage]) -> list[_ReportRow]:
    entries = [_ReportRow(passage.line_at(), passage.page, passage) for passage in passages]
    by_place: dict[int, list[_ReportRow]] = {}
    for entry, passage in zip(entries, passages, strict=True):
        for place in {line for _, line in passage.lines} or {passage.page or 0, (passage.page or 0) + 1}:
            by_place.setdefault(place, []).append(entry)
    apart = []
    for remark in draft.remarks:
        near = by_place.get(remark.line or remark.page or -1, []) if remark.kind != "dropped" else []
        words = remark.quote.partition(" / ")[0].rstrip("-")
        about = [entry for entry in near if words and entry.passage and words in entry.passage.text]
        if found := about or near * bool(remark.line):
            found[0].remarks.append(remark)
        else:
            apart.append(_ReportRow(remark.line, remark.page, remarks=[remark]))
    # The passages keep their order, which is not that of their lines where columns stood side by side.
    places = [entry.line or entry.page or 0 for entry in entries]
    slots = [(at + 0.5, entry) for at, entry in enumerate(entries)]
    slots += [(bisect_right(places, entry.line or entry.page or 0), entry) for entry in apart]
    return [entry for _, entry in sorted(slots, key=lambda slot: slot[0])]


def _source(draft: Draft, entry: _ReportRow) -> str:
    """The file's own lines, where they are fit to read and something was done to them."""
    numbers = sorted({line for _, line in entry.passage.lines}) if entry.passage and entry.remarks else []
    return "\n".join(draft.source[number - 1] for number in numbers if 0 < number <= len(draft.source))
