"""The draft as one page, with each finding beside its passage."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from rulewright.generators.lint_reports.listing import MARK, reader_notes, summary
from rulewright.generators.site.templates import render
from rulewright.rulebook.draft import Draft, Passage
from rulewright.rulebook.lint.findings import KINDS, Finding, Report, Spot


@dataclass(frozen=True)
class Span:
    """A stretch of a passage, and how it is marked: "problem", "hint", "also" or not at all."""

    text: str
    start: int
    mark: str


@dataclass(frozen=True)
class Row:
    at: int
    passage: Passage
    pieces: list[Span]
    findings: list[Finding]


def rows(report: Report, draft: Draft) -> list[Row]:
    marks: dict[int, list[tuple[Spot, str]]] = defaultdict(list)
    beside: dict[int, list[Finding]] = defaultdict(list)
    for finding in report.findings:
        if finding.spot:
            marks[finding.spot.passage].append((finding.spot, finding.level))
            beside[finding.spot.passage].append(finding)
        for spot in finding.also:
            marks[spot.passage].append((spot, "also"))
    return [Row(at, each, _pieces(each.text, marks[at]), beside[at]) for at, each in enumerate(draft.passages)]


def _pieces(text: str, marks: list[tuple[Spot, str]]) -> list[Span]:
    pieces = []
    for start, end in pairwise(sorted({0, len(text), *(at for spot, _ in marks for at in (spot.start, spot.end))})):
        over = {mark for spot, mark in marks if spot.start <= start < spot.end}
        strongest = next((each for each in ("problem", "hint", "also") if each in over), "")
        pieces.append(Span(text[start:end], start, strongest))
    return pieces


def as_html(report: Report, draft: Draft, *, fragment: bool = False) -> str:
    """A fragment has no page round it, and has a form for dismissing each finding."""
    template = "lint/report.html.jinja" if fragment else "lint/page.html.jinja"
    shown = {"report": report, "draft": draft, "rows": rows(report, draft), "summary": summary(report)}
    return render(template, **shown, reader_notes=reader_notes(report), kinds=KINDS, mark=MARK, can_dismiss=fragment)
