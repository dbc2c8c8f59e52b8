"""A Word file with a comment on each finding: the author's own file if it was one, or else the draft's text."""

import io
import re
from collections.abc import Iterator

import docx
from docx.document import Document
from docx.text.run import Run

from rulewright.generators.lint_reports.listing import AUTHOR, MARK, comment_lines, notes, rejections, summary
from rulewright.generators.lint_reports.margins import Row, rows
from rulewright.generators.lint_reports.word_copy import Anchored, open_word
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint.findings import Report

_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def as_docx(report: Report, draft: Draft) -> bytes:
    original = open_word(draft.path)
    document = original.document if original else docx.Document()
    anchored = list(original.anchored(report, draft) if original else _in_copy(document, rows(report, draft)))
    answered = original.remove_our_comments() if original else set()
    opening = next((paragraph.runs for paragraph in document.paragraphs if paragraph.runs), None)
    opening = opening or [document.add_paragraph().add_run(" ")]
    _comment(document, opening, [summary(report), *notes(report), *rejections(report)])
    for finding, runs in [*((each, opening) for each in report.findings if not each.spot), *anchored]:
        lines = comment_lines(finding, quoted=bool(finding.spot and not runs))
        if lines[-1] not in answered:
            _comment(document, runs or opening, lines)
    if original:
        original.store_notes()
    # Word replaces this when somebody saves the file, and then it is no longer ours to overwrite.
    document.core_properties.last_modified_by = MARK
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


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
            paragraph.add_run(f"{_for_xml(passage.label)} ")
        runs = [(piece.start, paragraph.add_run(_for_xml(piece.text))) for piece in row.pieces]
        for finding in row.findings:
            spot = finding.spot
            yield finding, [run for start, run in runs if spot and spot.start <= start < spot.end]


def _comment(document: Document, runs: list[Run], lines: list[str]) -> None:
    document.add_comment(runs, _for_xml("\n".join(lines)), author=AUTHOR, initials="RW")


def _for_xml(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)
