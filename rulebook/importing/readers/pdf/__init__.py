"""Reads a PDF, which holds only letters and their places: first into lines, then in order, then into passages."""

import threading

import pypdfium2 as pdfium
import pypdfium2.raw as raw_pdfium

from rulewright.common.errors import Mistake
from rulewright.rulebook.draft import Draft, Remark
from rulewright.rulebook.importing.readers import detect_format
from rulewright.rulebook.importing.readers.detect_format import FETCH_AGAIN, USE_OCR, too_large
from rulewright.rulebook.importing.readers.pdf.flow import into_passages
from rulewright.rulebook.importing.readers.pdf.layout import in_reading_order
from rulewright.rulebook.importing.readers.pdf.lines import Page, read_page
from rulewright.rulebook.importing.readers.pdf.margins import drop_running_heads

# PDFium must not be entered by two threads at once, and the server has several.
_PDFIUM = threading.Lock()


def read_pdf(raw: bytes, draft: Draft) -> None:
    """Fills a draft with its passages, the title that it gives itself, and its printed page numbers."""
    # PDFium reads what it can of a file that is cut off, and says nothing of the rest.
    if b"%%EOF" not in raw.rstrip(b"\0")[-1024:]:
        raise Mistake("This PDF is cut off before its end.", FETCH_AGAIN)
    with _PDFIUM:
        pages, draft.title = _pages(raw)
    draft.page_numbers = drop_running_heads(pages, draft.remarks)
    _check_text(pages, draft.remarks)
    draft.passages = into_passages([in_reading_order(page.lines) for page in pages], draft.remarks)


def _pages(raw: bytes) -> tuple[list[Page], str]:
    try:
        with pdfium.PdfDocument(raw) as document:
            if len(document) > detect_format.MOST_PAGES:
                raise too_large(f"{detect_format.MOST_PAGES:,} pages")
            pages, characters = [], 0
            for number in range(1, len(document) + 1):
                pages.append(read_page(document, number))
                if (characters := characters + pages[-1].characters) > detect_format.MOST_CHARACTERS:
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
    unread = [page for page in pages if page.is_garbled or (page.characters < 100 and page.pictures > 0.5)]
    readable = sum(len(line.text) for page in pages if page not in unread for line in page.lines)
    if readable < 100 * len(unread) or not readable:
        if any(page.is_garbled for page in pages):
            raise Mistake("This PDF's fonts do not say which letters they draw, so its text is garbled.", USE_OCR)
        if unread or not any(page.lines for page in pages):
            raise Mistake("This PDF has no text layer: its pages are pictures, or are blank.", USE_OCR)
    for page in pages:
        if page.is_garbled:
            page.lines.clear()
            remarks.append(Remark("doubt", "", "This page's text is garbled, and was not read.", page=page.number))
        elif page in unread or not page.characters:
            why = "This page has little or no text. Any words in its pictures were not read."
            remarks.append(Remark("doubt", "", why, page=page.number))
        elif page.pictures:
            remarks.append(Remark("dropped", "", "This page's pictures are not imported.", page=page.number))
