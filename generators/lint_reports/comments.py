"""A Word file with a comment on each finding: the author's own file if it was one, or else the draft's text."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

import docx
from docx.document import Document
from docx.oxml.text.run import CT_R
from docx.text.run import Run
from rapidfuzz import fuzz

from rulewright.common.files import read_bytes
from rulewright.generators.lint_reports.listing import MARK, summary
from rulewright.generators.lint_reports.margins import Row, rows
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.importing.readers.docx import read_word
from rulewright.rulebook.importing.text_runs import clean
from rulewright.rulebook.lint.findings import KINDS, Finding, Report

_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
Anchored = tuple[Finding, list[Run]]


def as_docx(report: Report, draft: Draft) -> bytes:
    original = _open(draft.path)
    document = original or docx.Document()
    anchored = list(_in_original(document, report, draft) if original else _in_copy(document, rows(report, draft)))
    opening = next((paragraph.runs for paragraph in document.paragraphs if paragraph.runs), None)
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
            paragraph.add_run(f"{_for_xml(passage.label)} ")
        runs = [(piece.start, paragraph.add_run(_for_xml(piece.text))) for piece in row.pieces]
        for finding in row.findings:
            spot = finding.spot
            yield finding, [run for start, run in runs if spot and spot.start <= start < spot.end]


def _in_original(document: Document, report: Report, draft: Draft) -> Iterator[Anchored]:
    """Import changes spacing, hyphens and bullets, so a passage is looked for by its letters and digits alone."""
    elements = list(document.element.iter("{*}r"))
    pieces = [(elements[at], _letters(text)) for at, text in read_word(read_bytes(draft.path), []).runs]
    text, element_at = "".join(letters for _, letters in pieces), [each for each, letters in pieces for _ in letters]
    starts, done = [], 0
    for letters in (_letters(passage.text) for passage in draft.passages):
        starts.append(start := text.find(letters, done))
        done = start + len(letters) if start >= 0 else done
    for finding in report.findings:
        if spot := finding.spot:
            wanted, start = _letters(spot.quote), starts[spot.passage]
            if start >= 0:
                start += len(_letters(draft.passages[spot.passage].text[: spot.start]))
            elif nearest := fuzz.partial_ratio_alignment(wanted, text, score_cutoff=70):
                start = nearest.dest_start
            found = dict.fromkeys(element_at[start : start + len(wanted)] if start >= 0 else ())
            # The runs of an equation cannot take a comment.
            yield finding, [Run(each, document) for each in found if isinstance(each, CT_R)]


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
    document.add_comment(runs, _for_xml("\n".join(lines)), author="Rulewright", initials="RW")


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, clean(text).lower()))


def _for_xml(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)
