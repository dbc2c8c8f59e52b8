"""The author's own Word file: where each finding is in it, and the comments that an earlier `lint` left there."""

import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import docx
from docx.document import Document
from docx.opc.oxml import serialize_part_xml
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from docx.oxml.text.run import CT_R
from docx.text.run import Run
from lxml import etree
from rapidfuzz import fuzz

from rulewright.common.files import read_bytes
from rulewright.generators.lint_reports.listing import AUTHOR
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.importing.readers.office.archive import Archive
from rulewright.rulebook.importing.readers.office.docx import read_word
from rulewright.rulebook.importing.text_runs import letters_of
from rulewright.rulebook.lint.findings import Finding, Report

# A few letters that are found further on than this are more likely another use of the same words.
NEAR, FEW = 400, 30
Anchored = tuple[Finding, list[Run]]


def open_word(path: Path) -> "WordCopy | None":
    try:
        return WordCopy(docx.Document(str(path))) if zipfile.is_zipfile(path) else None
    except (ValueError, KeyError, SyntaxError, zipfile.BadZipFile):
        # python-docx is stricter than the importer: it refuses templates, for one.
        return None


class WordCopy:
    def __init__(self, document: Document) -> None:
        self.document = document
        self._parts = {str(part.partname).lstrip("/"): part for part in document.part.package.iter_parts()}
        # python-docx keeps notes only as bytes.
        notes = (name for name in ("word/footnotes.xml", "word/endnotes.xml") if name in self._parts)
        self._notes: dict[str, Any] = {name: parse_xml(self._parts[name].blob) for name in notes}

    def anchored(self, report: Report, draft: Draft) -> Iterator[Anchored]:
        """Import changes spacing, hyphens and bullets, so a passage is looked for by its letters and digits alone."""
        body = list(self.document.element.iter("{*}r"))
        notes = {name: list(part.iter("{*}r")) for name, part in self._notes.items()}
        runs = read_word(Archive(read_bytes(draft.path)), []).runs
        pieces = [(notes.get(part, body)[at], letters_of(text)) for part, at, text in runs]
        text, run_at = "".join(letters for _, letters in pieces), [each for each, letters in pieces for _ in letters]
        starts = list(_starts([letters_of(passage.text) for passage in draft.passages], text))
        for finding in report.findings:
            if spot := finding.spot:
                wanted, start = letters_of(spot.quote), starts[spot.passage]
                if start >= 0:
                    start += len(letters_of(draft.passages[spot.passage].text[: spot.start]))
                elif nearest := fuzz.partial_ratio_alignment(wanted, text, score_cutoff=70):
                    start = nearest.dest_start
                # The runs of an equation cannot take a comment.
                found = [each for each in run_at[start : start + len(wanted)] if start >= 0 and isinstance(each, CT_R)]
                # A comment cannot start in the text and end in a note.
                same = (each for each in dict.fromkeys(found) if _root(each) is _root(found[0]))
                yield finding, [Run(each, self.document) for each in same]

    def remove_our_comments(self) -> set[str]:
        """Leaves those that somebody has answered or marked as done, and returns the last line of each of them."""
        in_use = set()
        with suppress(KeyError):
            threads = parse_xml(self._parts["word/commentsExtended.xml"].blob)
            for thread in ({etree.QName(key).localname: value for key, value in each.items()} for each in threads):
                in_use |= {thread.get("paraIdParent"), thread.get("paraId") if thread.get("done") == "1" else None}
        kept, removed = set(), set()
        for comment in [each for each in self.document.comments if each.author == AUTHOR]:
            element = comment._comment_elm
            if in_use.intersection(element.xpath(".//@*[local-name()='paraId']")):
                kept.add(comment.text.rpartition("\n")[2])
            else:
                removed.add(str(comment.comment_id))
                _remove(element)
        for part in (self.document.element, *self._notes.values()):
            for mark in list(part.iter("{*}commentRangeStart", "{*}commentRangeEnd", "{*}commentReference")):
                if mark.get(qn("w:id")) in removed:
                    run = mark.getparent()
                    is_alone = isinstance(run, CT_R) and all(each is mark or each.tag == qn("w:rPr") for each in run)
                    _remove(run if is_alone else mark)
        return kept

    def store_notes(self) -> None:
        for name, element in self._notes.items():
            self._parts[name]._blob = serialize_part_xml(element)


def _starts(passages: list[str], text: str) -> Iterator[int]:
    """Where each passage starts in the text, or -1."""
    done = 0
    for letters in passages:
        start = text.find(letters, done)
        is_sure = start >= 0 and (start - done < NEAR or len(letters) > FEW)
        done = start + len(letters) if is_sure else done
        yield start if start >= 0 else text.rfind(letters)


def _remove(element: Any) -> None:
    element.getparent().remove(element)


def _root(element: CT_R) -> object:
    return element.getroottree().getroot()
