"""Reads a word processor's file, from Word or as OpenDocument text, as it stands with its tracked changes accepted."""

from rulewright.common.errors import Mistake
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.importing.readers.detect_format import SAVE_AS, USE_OCR
from rulewright.rulebook.importing.readers.office.archive import Archive
from rulewright.rulebook.importing.readers.office.docx import read_word
from rulewright.rulebook.importing.readers.office.odt import read_odt


def read_office(raw: bytes, draft: Draft) -> None:
    archive = Archive(raw)
    if archive.word_document:
        draft.passages, draft.source_text, _ = read_word(archive, draft.remarks)
    elif "content.xml" in archive.names:
        draft.passages, draft.source_text = read_odt(archive, draft.remarks)
    else:
        raise Mistake("This is a zip archive or another program's document, and not a Word file or ODT.", SAVE_AS)
    if draft.passages and not any(passage.text for passage in draft.passages):
        raise Mistake("This document holds pictures, and no text.", USE_OCR)
