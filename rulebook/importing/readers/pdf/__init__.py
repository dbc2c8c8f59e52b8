"""Reads a PDF, which holds only letters, shapes and their places: into lines, then in order, then into passages."""

import textwrap

import pypdfium2 as pdfium
import pypdfium2.raw as raw_pdfium

from rulewright.common.errors import Mistake
from rulewright.rulebook.draft import Draft, Passage, Remark
from rulewright.rulebook.importing.readers import detect_format
from rulewright.rulebook.importing.readers.detect_format import FETCH_AGAIN, USE_OCR, too_large
from rulewright.rulebook.importing.readers.pdf.layout.flow import into_passages
from rulewright.rulebook.importing.readers.pdf.layout.headings import usual_style
from rulewright.rulebook.importing.readers.pdf.layout.margins import drop_running_heads
from rulewright.rulebook.importing.readers.pdf.layout.order import in_reading_order
from rulewright.rulebook.importing.readers.pdf.layout.sidebars import mark_sidebars
from rulewright.rulebook.importing.readers.pdf.layout.steps import number_steps
from rulewright.rulebook.importing.readers.pdf.layout.tables import take_tables
from rulewright.rulebook.importing.readers.pdf.pages import Page, read_page
from rulewright.rulebook.importing.readers.pdf.pictures.figures import ornaments
from rulewright.rulebook.importing.readers.pdf.pictures.lettering import flowcharts, is_small_print_of_picture
from rulewright.rulebook.importing.readers.pdf.pictures.placing import Placed, placed, take_figures
from rulewright.rulebook.importing.readers.pdf.rendering import PDFIUM, Renderer
from rulewright.rulebook.importing.text_runs import clean


def read_pdf(raw: bytes, draft: Draft) -> None:
    """Fills a draft with its passages, the title that it gives itself, its printed page numbers and its own text."""
    # PDFium reads what it can of a file that is cut off, and says nothing of the rest.
    if b"%%EOF" not in raw.rstrip(b"\0")[-1024:]:
        raise Mistake("This PDF is cut off before its end.", FETCH_AGAIN)
    draft.is_pdf, renderer = True, Renderer(raw)
    with PDFIUM:
        pages, draft.title = _pages(raw, renderer, draft.remarks)
    draft.page_numbers = drop_running_heads(pages, draft.remarks)
    _check_text(pages, draft.remarks)
    draft.passages = _passages(pages, renderer, draft.remarks)
    draft.source_text = lambda: (text for page in pages for text in page.source_text())


def _passages(pages: list[Page], renderer: Renderer, remarks: list[Remark]) -> list[Passage]:
    if not (lines := [line for page in pages for line in page.lines]):
        return []
    body, repeated = usual_style(lines), ornaments(pages)
    ordered, figures = [], list[Placed]()
    for page in pages:
        stored = {line: at for at, line in enumerate(page.lines)}
        tables = take_tables(
            page, {line for line in page.lines if is_small_print_of_picture(line, page, body)}, flowcharts(page)
        )
        number_steps(page, body)
        found = take_figures(page, list(tables.values()), body, repeated, renderer, remarks)
        groups = sorted([*tables.items(), *((line, [line]) for line in page.lines)], key=lambda each: stored[each[0]])
        ordered.append(in_reading_order([group for _, group in groups], page, [box for box, _ in found], body))
        upright = [line for line in ordered[-1] if line.style.turn == page.turn]
        figures += placed(found, upright)
        mark_sidebars(ordered[-1], page)
        page.lines, page.shapes = [], []
    return into_passages(ordered, figures, body, remarks)


def _pages(raw: bytes, renderer: Renderer, remarks: list[Remark]) -> tuple[list[Page], str]:
    try:
        with pdfium.PdfDocument(raw) as document:
            if len(document) > detect_format.MOST_PAGES:
                raise too_large(f"{detect_format.MOST_PAGES:,} pages")
            pages, characters = [], 0
            for number in range(1, len(document) + 1):
                page, unseen = read_page(document, number, renderer)
                pages.append(page)
                if quote := textwrap.shorten(clean(" ".join(line.text for line in unseen)), 400).strip(" \u200b"):
                    remarks.append(
                        Remark("dropped", quote, "It is in the file, but cannot be seen on the page.", page=number)
                    )
                if (characters := characters + page.characters) > detect_format.MOST_CHARACTERS:
                    raise too_large(f"{detect_format.MOST_CHARACTERS:,} characters")
            return pages, _title(document)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw_pdfium.FPDF_ERR_PASSWORD, raw_pdfium.FPDF_ERR_SECURITY):
            raise Mistake("This PDF is locked with a password.", "Open it, and save a copy without one.") from None
        raise Mistake("This PDF is damaged.", FETCH_AGAIN) from None


def _title(document: pdfium.PdfDocument) -> str:
    try:
        title = str(document.get_metadata_value("Title"))
    except UnicodeDecodeError:
        return ""
    # Most programs put a file's name there.
    return "" if set(title) & set("._\\/:") or title.lower().startswith("untitled") else title


def _check_text(pages: list[Page], remarks: list[Remark]) -> None:
    """A page that cannot be read must not pass for one with nothing wrong in it."""
    unread = [page for page in pages if page.is_garbled or page.is_scan]
    readable = sum(len(line.text) for page in pages if page not in unread for line in page.lines)
    if readable < 100 * len(unread) or not readable:
        if any(page.is_garbled for page in pages):
            raise Mistake("This PDF's fonts do not say which letters they draw, so its text is garbled.", USE_OCR)
        if unread or not any(page.lines for page in pages):
            raise Mistake("This PDF has no text layer: its pages are pictures, or are blank.", USE_OCR)
    for page in pages:
        if page.is_garbled:
            page.set_aside(page.lines, "hidden")
            remarks.append(Remark("doubt", "", "This page's text is garbled, and was not read.", page=page.number))
        elif page in unread or not page.characters:
            why = "This page has little or no text. Any words in its pictures were not read."
            remarks.append(Remark("doubt", "", why, page=page.number))
