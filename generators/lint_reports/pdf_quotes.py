"""Finds where a quotation stands on a PDF's pages.

Import changes spacing, hyphens and bullets, so words are looked for by their letters and digits alone.
"""

import functools
import math
import re
from contextlib import closing
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulewright.rulebook.draft import Draft
from rulewright.rulebook.grouping import stretches
from rulewright.rulebook.importing.readers.pdf.geometry import Box, bounding_box
from rulewright.rulebook.importing.readers.pdf.words import page_text
from rulewright.rulebook.importing.text_runs import letters_of
from rulewright.rulebook.lint.findings import Spot

# How many letters before and after a quotation must agree, from the surest to the least sure.
CONTEXTS = ((80, 80), (80, 0), (0, 80), (12, 12), (12, 0), (0, 12), (0, 0))
# A quotation that crosses a column or an icon is found in pieces of at least this many letters.
PIECE = 12


class _Letters(NamedTuple):
    """Those that are within a page's edges."""

    text: str
    boxes: list[Box]
    # Whether each is set sideways.
    sideways: list[bool]


class Quotes:
    def __init__(self, document: pdfium.PdfDocument, draft: Draft) -> None:
        self._document, self._passages = document, draft.passages
        self._letters = functools.lru_cache(4)(self._read)

    def place_of(self, spot: Spot) -> tuple[int, list[Box]]:
        """Its page, and a box for each of its lines there. None, if its words are not found."""
        passage = self._passages[spot.passage]
        before, wanted, after = (
            letters_of(each)
            for each in (passage.text[: spot.start], passage.text[spot.start : spot.end], passage.text[spot.end :])
        )
        first = passage.page or 1
        # A passage has the page on which it starts.
        pages = range(first, min(first + 1, len(self._document)) + 1) if wanted else range(0)
        for back, ahead in CONTEXTS:
            lead = before[max(len(before) - back, 0) :]
            sought = lead + wanted + after[:ahead]
            for page in pages:
                if starts := [found.start() for found in re.finditer(re.escape(sought), self._letters(page).text)]:
                    start = starts[min(self._earlier(spot, sought), len(starts) - 1)] + len(lead)
                    return page, self._boxes(page, list(range(start, start + len(wanted))))
        page, found = max(
            ((page, self._pieces(page, wanted)) for page in pages), key=lambda each: len(each[1]), default=(first, [])
        )
        return (page, self._boxes(page, found)) if len(found) >= max(PIECE, len(wanted) / 3) else (first, [])

    def _earlier(self, spot: Spot, sought: str) -> int:
        """How often the same words come before it on its page."""
        near = self._passages[max(spot.passage - 300, 0) : spot.passage]
        return sum(letters_of(each.text).count(sought) for each in near if each.page == spot.page)

    def _pieces(self, page: int, wanted: str) -> list[int]:
        text, found, at = self._letters(page).text, list[int](), 0
        while at + PIECE <= len(wanted):
            length = PIECE - 1
            while at + length < len(wanted) and wanted[at : at + length + 1] in text:
                length += 1
            if length >= PIECE:
                start = text.index(wanted[at : at + length])
                found += range(start, start + length)
            at += length if length >= PIECE else 1
        return found

    def _boxes(self, page: int, indexes: list[int]) -> list[Box]:
        letters = self._letters(page)

        def is_in_line(line: list[int], at: int) -> bool:
            last, box = (letters.boxes[each].turned(letters.sideways[at]) for each in (line[-1], at))
            return last.shares_y(box) and last.distance(box) < 4 * box.height

        return [bounding_box(letters.boxes[at] for at in line) for line in stretches(indexes, is_in_line)]

    def _read(self, number: int) -> _Letters:
        text, boxes, sideways = [], [], []
        with closing(self._document[number - 1]) as page, closing(page.get_textpage()) as stored:
            left, bottom, right, top = page.get_bbox()
            shown, edges = Box(left, -top, right, -bottom), raw.FS_RECTF()
            for at, character in enumerate(page_text(stored.raw)):
                if letters := letters_of(character):
                    raw.FPDFText_GetLooseCharBox(stored.raw, at, edges)
                    if shown.holds(box := Box(edges.left, -edges.top, edges.right, -edges.bottom)):
                        text.append(letters)
                        boxes += [box] * len(letters)
                        sideways += [abs(math.sin(raw.FPDFText_GetCharAngle(stored.raw, at))) > 0.7] * len(letters)
        return _Letters("".join(text), boxes, sideways)
