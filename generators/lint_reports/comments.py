"""A Word file with a comment on each finding: the author's own file if it was one, or else the draft's text."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

import docx
from docx.document import Document
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph
from docx.text.run import Run
from rapidfuzz import fuzz, process

from rulewright.generators.lint_reports.listing import MARK, summary
from rulewright.generators.lint_reports.margins import Row, rows
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint.findings import KINDS, Finding, Report

_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
Anchored = tuple[Finding, list[Run]]


def as_docx(report: Report, draft: Draft) -> bytes:
    original = _open(draft.path)
    document = original or docx.Document()
    anchored = list(_in_original(document, report) if original else _in_copy(document, rows(report, draft)))
    opening = next((runs for runs in map(_runs, _paragraphs(document)) if runs), None)
    opening = opening or [document.add_paragraph().add_run(" ")]
    _comment(document, opening, [summary(report), *(f"Not checked: {each}" for each in report.not_checked)])
    for finding, runs in [*((each, opening) for each in report.findings if not each.spot), *anchored]:
        _comment(document, runs or opening, _lines(finding, quoted=bool(finding.spot and not runs)))
    # Word replaces this when somebody saves the file, and then it is no longer ours to overwrite.
    document.core_properties.last_modified_by = MARK
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def _open(path: Path) -> Document | None:
    try:
        return docx.Document(str(path)) if zipfile.is_zipfile(path) else None
    except (ValueError, KeyError, SyntaxError, zipfile.BadZipFile):
        # python-docx is stricter than the importer: it refuses templates, for one.
        return None


def _in_copy(document: Document, passages: list[Row]) -> Iterator[Anchored]:
    styles = {style.name: style.style_id for style in document.styles}
    # Adding at the end searches the whole body each time, and so does naming a style.
    end = document.add_paragraph()
    for row in passages:
        passage, paragraph = row.passage, end.insert_paragraph_before()
        if passage.kind == "heading":
            paragraph._p.style = styles[f"Heading {min(max(passage.level, 1), 9)}"]
        elif passage.kind == "item":
            paragraph._p.style = styles["List" if passage.label else "List Bullet"]
        if passage.label:
            paragraph.add_run(f"{_clean(passage.label)} ")
        runs = [(piece.start, paragraph.add_run(_clean(piece.text))) for piece in row.pieces]
        for finding in row.findings:
            yield (
                finding,
                [run for start, run in runs if finding.spot and finding.spot.start <= start < finding.spot.end],
            )


def _in_original(document: Document, report: Report) -> Iterator[Anchored]:
    paragraphs = [_runs(each) for each in _paragraphs(document)]
    texts = [_letters("".join(run.text for run in runs)) for runs in paragraphs]
    reached = 0
    for finding in (each for each in report.findings if each.spot):
        wanted = _letters(finding.quote)
        # Findings are in reading order, so a sentence that stands twice is looked for from the last one on.
        at = next((at for at in range(reached, len(texts)) if wanted in texts[at]), None)
        if at is not None:
            reached = at
            yield finding, _holding(paragraphs[at], texts[at].index(wanted), len(wanted))
        else:
            nearest = process.extractOne(wanted, texts, scorer=fuzz.ratio, score_cutoff=50)
            yield finding, paragraphs[nearest[2]] if nearest else []


def _holding(runs: list[Run], start: int, length: int) -> list[Run]:
    found, at = [], 0
    for run in runs:
        size = len(_letters(run.text))
        if at < start + length and start < at + size:
            found.append(run)
        at += size
    return found or runs


def _paragraphs(document: Document) -> Iterator[Paragraph]:
    """Those in tables too."""
    return (Paragraph(each, document) for each in document.element.body.iter(qn("w:p")))


def _runs(paragraph: Paragraph) -> list[Run]:
    """Those in links and tracked insertions too."""
    return [Run(each, paragraph) for each in paragraph._p.xpath("./w:r | ./w:hyperlink/w:r | ./w:ins/w:r")]


def _lines(finding: Finding, quoted: bool) -> list[str]:
    return [
        f"{finding.level.capitalize()}: {KINDS[finding.kind]}",
        *([f'"{finding.quote}"'] if quoted else []),
        finding.message,
        f"A player would ask: {finding.question}",
        f"Fix: {finding.fix}",
        *(f'See also: "{spot.quote}"' for spot in finding.also[:3]),
        f"Key: {finding.key}",
    ]


def _comment(document: Document, runs: list[Run], lines: list[str]) -> None:
    document.add_comment(runs, _clean("\n".join(lines)), author="Rulewright", initials="RW")


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _clean(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)
