"""Draws parts of a PDF's pages as pictures, when somebody asks for one."""

import ctypes
import io
import threading
from collections.abc import Hashable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulewright.common.errors import Mistake
from rulewright.rulebook.draft import Picture
from rulewright.rulebook.importing.readers.pdf.geometry import Box
from rulewright.rulebook.importing.readers.pdf.halves import Cutting, are_halves, joined
from rulewright.rulebook.importing.readers.pdf.painted import edges, patches, settled

if TYPE_CHECKING:
    from PIL.Image import Image

# PDFium must not be entered by two threads at once, and the server has several.
PDFIUM = threading.RLock()
# Pixels to a point. A picture whose size is not known beforehand is shown pixel for pixel.
SCALES = {"icon": 5, "symbol": 5, "figure": 2.4, "table": 2.4, "on": 1.8, "bare": 1.8}
# On a side: sharp on a phone, and about 100 kB.
MOST_PIXELS = 1400
CSS_PIXELS = 4 / 3


class Sheet(NamedTuple):
    """A page, as far as drawing needs to know it."""

    number: int
    # The page's quarter turns, by which all its boxes are turned.
    turn: int
    box: Box


class Region(NamedTuple):
    sheet: Sheet
    box: Box
    # A figure "on" a background may be part of a picture that is painted into it. A "bare" stretch may hold one.
    # A symbol is an icon that is text, or has text on it.
    kind: Literal["icon", "symbol", "figure", "table", "on", "bare"]
    # The page's lines of prose, which are no part of the picture though they reach into its box.
    text: tuple[Box, ...] = ()

    @property
    def is_in_line(self) -> bool:
        return self.kind in ("icon", "symbol")


class Renderer:
    def __init__(self, file: bytes) -> None:
        self._file = file
        self._icons: dict[Hashable, Picture] = {}
        self._drawn: dict[Region, Cutting] = {}
        # A page's regions are drawn together, as opening it and unpacking its images costs more than drawing them.
        self._regions: dict[int, list[Region]] = {}

    def figure(self, region: Region, description: str = "") -> Picture:
        self._regions.setdefault(region.sheet.number, []).append(region)
        width = 0 if region.kind in ("on", "bare") else round(region.box.width * CSS_PIXELS)
        return Picture(partial(self._load, region), description, width, may_be_blank=not region.is_in_line)

    def icon(self, region: Region, look: Hashable, description: str = "") -> Picture:
        """An icon that recurs is drawn once."""
        if (key := (look, description)) not in self._icons:
            self._icons[key] = self.figure(region, description)
        return self._icons[key]

    def _load(self, wanted: Region) -> bytes:
        """The left half of a picture across two pages gives the whole of it, and the right half nothing."""
        own, number = self._cutting(wanted), wanted.sheet.number
        if wanted.is_in_line:
            return own.file
        if own.reaches_fold(is_left_half=False) and any(are_halves(each, own) for each in self._figures(number - 1)):
            return b""
        for right in self._figures(number + 1) if own.reaches_fold(is_left_half=True) else ():
            if are_halves(own, right):
                longest = max(own.box.width + right.box.width, own.box.height)
                return joined(own, right, min(SCALES[wanted.kind], MOST_PIXELS / longest))
        return own.file

    def _figures(self, number: int) -> Iterator[Cutting]:
        return (self._cutting(each) for each in self._regions.get(number, ()) if not each.is_in_line)

    def _cutting(self, wanted: Region) -> Cutting:
        with PDFIUM:
            if wanted not in self._drawn:
                try:
                    with pdfium.PdfDocument(self._file) as document:
                        number = wanted.sheet.number
                        self._drawn |= _pictures(document[number - 1], self._regions[number])
                except pdfium.PdfiumError:
                    raise Mistake("Its page could not be drawn.", "Save the PDF again.") from None
            return self._drawn[wanted]


def drawn(page: pdfium.PdfPage, box: Box, turn: int, scale: float) -> "Image":
    """A part of a page, upright, and without anybody's comments."""
    page.set_rotation(0)
    left, bottom, right, top = page.get_bbox()
    box = box.turned(-turn)
    size = max(round(box.width * scale), 1), max(round(box.height * scale), 1)
    bitmap = pdfium.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRx)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
    place = (round(each * scale) for each in (left - box.left, -top - box.top, right - left, top - bottom))
    raw.FPDF_RenderPageBitmap(bitmap, page, *place, 0, 0)
    image: Image = bitmap.to_pil().convert("RGB").rotate(-90 * turn, expand=True)
    bitmap.close()
    return image


def show(texts: list[Any], shown: bool) -> None:
    for text in texts:
        raw.FPDFPageObj_SetIsActive(text, shown)


def _texts(page: pdfium.PdfPage) -> Iterator[tuple[Any, Box]]:
    """Each text object, with the place of its first character."""
    letters, seen = page.get_textpage(), set()
    sides = [ctypes.c_double() for _ in range(4)]
    for index in range(letters.count_chars()):
        text = raw.FPDFText_GetTextObject(letters.raw, index)
        if text and bytes(text) not in seen and raw.FPDFText_GetUnicode(letters.raw, index) > 32:
            seen.add(bytes(text))
            raw.FPDFText_GetCharBox(letters.raw, index, *sides)
            left, right, bottom, top = (edge.value for edge in sides)
            yield text, Box(left, -top, right, -bottom)
    letters.close()


def _pictures(page: pdfium.PdfPage, regions: list[Region]) -> dict[Region, Cutting]:
    sheet, text = regions[0].sheet, max((region.text for region in regions), key=len)
    files = {each: _cut(page, each, each.box) for each in regions if each.kind in ("symbol", "table")}
    lines = [box.grown(1).turned(-sheet.turn) for box in text]
    texts = list(_texts(page))
    show([each for each, start in texts if any(line.holds(start) for line in lines)], False)
    files |= {each: _cut(page, each, each.box) for each in regions if each.kind == "figure"}
    on, bare = ([each for each in regions if each.kind == kind] for kind in ("on", "bare"))
    if on or bare:
        found = patches(drawn(page, sheet.box, sheet.turn, 1), sheet.box, text)
        boxes = settled([each.box for each in on], [each.box for each in bare], found, text)
        for region, box in zip(on + bare, boxes, strict=True):
            files[region] = (
                _cut(page, region, box.within(sheet.box) or box) if box else Cutting(b"", region.box, sheet.box)
            )
    show([each for each, _ in texts], False)
    return files | {each: _cut(page, each, each.box) for each in regions if each.kind == "icon"}


def _cut(page: pdfium.PdfPage, region: Region, box: Box) -> Cutting:
    scale = min(SCALES[region.kind], MOST_PIXELS / max(box.width, box.height, 1))
    image = drawn(page, box, region.sheet.turn, scale)
    if not region.is_in_line and not edges(image, 12).crop((1, 1, *image.size)).getbbox():
        return Cutting(b"", box, region.sheet.box)
    file = io.BytesIO()
    image.save(file, "WEBP", quality=80, method=2)
    return Cutting(file.getvalue(), box, region.sheet.box)
