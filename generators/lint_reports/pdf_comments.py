"""A copy of the author's PDF, in which each finding is a highlight on its words with a comment."""

import ctypes
import io
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulewright.common.digests import checksum
from rulewright.common.errors import Mistake, Place
from rulewright.common.files import read_bytes
from rulewright.generators.lint_reports.listing import AUTHOR, MARK, comment_lines, notes, rejections, summary
from rulewright.generators.lint_reports.pdf_quotes import Quotes
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.importing.readers.pdf.geometry import Box, bounding_box
from rulewright.rulebook.importing.readers.pdf.rendering import PDFIUM
from rulewright.rulebook.lint.findings import Report

COLOURS = {"problem": (255, 170, 120), "hint": (255, 235, 120), "summary": (160, 205, 255)}
# In points: a note's icon, and the step from one to the next.
NOTE, STEP = 20, 24
# A comment's name is this and a checksum of its text, which shows whether somebody has edited it.
_OURS = "rulewright-"


def as_pdf(report: Report, draft: Draft) -> bytes:
    out = io.BytesIO()
    try:
        with PDFIUM, pdfium.PdfDocument(read_bytes(draft.path)) as document:
            kept = {key for page in document for key in _remove_our_comments(page)}
            for number, comments in _comments(report, Quotes(document, draft), kept).items():
                with closing(document[number - 1]) as page:
                    _add(page, comments)
            document.save(out, flags=raw.FPDF_NO_INCREMENTAL)
    except pdfium.PdfiumError:
        raise Mistake("This PDF cannot take comments.", "Write findings.html instead.", Place(draft.path)) from None
    return out.getvalue() + f"\n% {MARK}\n".encode()


# Its text, its colour's name, and the lines that it highlights. With none, it is a note in the margin.
Comment = tuple[str, str, list[Box]]


def _comments(report: Report, quotes: Quotes, kept: set[str]) -> dict[int, list[Comment]]:
    by_page: dict[int, list[Comment]] = {
        1: [("\n".join([summary(report), *notes(report), *rejections(report)]), "summary", [])]
    }
    for finding in report.findings:
        page, boxes = quotes.place_of(finding.spot) if finding.spot else (1, [])
        lines = comment_lines(finding, quoted=bool(finding.spot and not boxes))
        if lines[-1] not in kept:
            by_page.setdefault(page, []).append(("\n".join(lines), finding.level, boxes))
    return by_page


def _add(page: pdfium.PdfPage, comments: list[Comment]) -> None:
    left, bottom, _, top = page.get_bbox()
    in_column, notes_made = max(int((top - bottom) // STEP) - 1, 1), 0
    for text, colour, boxes in comments:
        with _opened(
            raw.FPDFPage_CreateAnnot(page, raw.FPDF_ANNOT_HIGHLIGHT if boxes else raw.FPDF_ANNOT_TEXT)
        ) as note:
            for box in boxes:
                corners = (box.left, -box.top, box.right, -box.top, box.left, -box.bottom, box.right, -box.bottom)
                raw.FPDFAnnot_AppendAttachmentPoints(note, raw.FS_QUADPOINTSF(*corners))
            if boxes:
                whole = bounding_box(boxes)
            else:
                across, down = divmod(notes_made, in_column)
                x, y = left + 6 + across * STEP, -top + 6 + down * STEP
                whole, notes_made = Box(x, y, x + NOTE, y + NOTE), notes_made + 1
            raw.FPDFAnnot_SetRect(note, raw.FS_RECTF(whole.left, -whole.top, whole.right, -whole.bottom))
            raw.FPDFAnnot_SetColor(note, raw.FPDFANNOT_COLORTYPE_Color, *COLOURS[colour], 255)
            raw.FPDFAnnot_SetFlags(note, raw.FPDF_ANNOT_FLAG_PRINT if boxes else 0)
            _set(note, b"Contents", text)
            _set(note, b"T", AUTHOR)
            _set(note, b"NM", _name(_get(note, b"Contents")))
    # Drawing the page makes PDFium store how each comment looks, without which some viewers show nothing.
    page.render(scale=8 / max(page.get_size())).close()


def _remove_our_comments(page: pdfium.PdfPage) -> list[str]:
    """Those of an earlier run go, unless somebody has edited or answered them. Returns the keys of those that stay."""
    names, answered, kept = [], set(), []
    for at in range(raw.FPDFPage_GetAnnotCount(page)):
        with _opened(raw.FPDFPage_GetAnnot(page, at)) as note:
            answered.add(_linked(note, b"IRT"))
            name, text = _get(note, b"NM"), _get(note, b"Contents")
            is_window = raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_POPUP
            names.append((_linked(note, b"Parent"), None) if is_window else (name, text))
    stale = {name for name, text in names if text is not None and name == _name(text) and name not in answered}
    for at, (name, said) in reversed(list(enumerate(names))):
        if name in stale:
            raw.FPDFPage_RemoveAnnot(page, at)
        elif name.startswith(_OURS) and said:
            kept += [line for line in said.splitlines() if line.startswith("Key: ")]
    page.close()
    return kept


def _name(text: str) -> str:
    # Viewers differ in how they end a line.
    return _OURS + checksum(" ".join(text.split()).encode())[:16]


@contextmanager
def _opened(note: Any) -> Iterator[Any]:
    try:
        yield note
    finally:
        raw.FPDFPage_CloseAnnot(note)


def _linked(note: Any, key: bytes) -> str:
    with _opened(raw.FPDFAnnot_GetLinkedAnnot(note, key)) as other:
        return _get(other, b"NM")


def _get(note: Any, key: bytes) -> str:
    text = ctypes.create_string_buffer(raw.FPDFAnnot_GetStringValue(note, key, None, 0))
    raw.FPDFAnnot_GetStringValue(note, key, ctypes.cast(text, ctypes.POINTER(raw.FPDF_WCHAR)), len(text))
    return text.raw[:-2].decode("utf-16-le", "replace")


def _set(note: Any, key: bytes, text: str) -> None:
    encoded = ctypes.create_string_buffer(text.replace("\0", " ").encode("utf-16-le", "replace") + b"\0\0")
    raw.FPDFAnnot_SetStringValue(note, key, ctypes.cast(encoded, raw.FPDF_WIDESTRING))
