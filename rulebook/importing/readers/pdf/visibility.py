"""Finds text that is in the file and not on the page: covered, clipped, unpainted, or in the colour of the paper.

Places and colours only raise a suspicion, as an image over the words may be transparent. So the suspects' part of the
page is drawn with them and without them, small. Most pages have no suspects, and are not drawn.
"""

import ctypes
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulewright.rulebook.importing.cleanup.classify import is_open
from rulewright.rulebook.importing.readers.pdf.geometry import Box, bounding_box
from rulewright.rulebook.importing.readers.pdf.lines import Line, is_next_line
from rulewright.rulebook.importing.readers.pdf.painted import edges
from rulewright.rulebook.importing.readers.pdf.rendering import drawn, show
from rulewright.rulebook.importing.readers.pdf.shapes import MOST_OBJECTS, Artwork, Shape
from rulewright.rulebook.importing.readers.pdf.words import WHITE, Word

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_COVERS = 300
MOST_PIXELS = 900


def white_on_white(words: list[Word], artwork: Artwork, turn: int) -> set[Word]:
    """Such words can stand within a line that shows. With nothing at all under them, there is no need to draw them."""
    # A bold word may be so by its outline.
    white = [word for word in words if word.style.colour == WHITE and word.style.turn == turn and not word.style.bold]
    if not white or len(white) > MOST_COVERS or artwork.count >= MOST_OBJECTS:
        return set()
    inked: list[Box] = [word.box for word in words if word.style.colour != WHITE]
    inked += [shape for shape in artwork.shapes if not shape.is_white and (shape.is_filled or shape.kind != "plain")]
    return {word for word in white if not any(mark.overlap(word.box) > 0.3 * word.box.area for mark in inked)}


def hidden_lines(page: pdfium.PdfPage, letters: Any, lines: list[Line], artwork: Artwork, turn: int) -> set[Line]:
    covers = [shape for shape in artwork.shapes if shape.is_filled and shape.height > 4 and shape.width > 4]
    covers = sorted(covers, key=lambda shape: -shape.area)[:MOST_COVERS]
    boxes = {line: line.turned(turn - line.style.turn) for line in lines}
    painted = [line for line in lines if not line.style.unpainted]
    hidden = {line for line in lines if line.style.unpainted and not _spells_a_picture(line, boxes, painted, artwork)}
    suspects = [line for line in painted if _is_suspect(line, boxes[line], letters, artwork, covers)]
    if not suspects:
        return hidden
    from PIL import ImageChops

    area = bounding_box(boxes[line] for line in suspects)
    scale = min(1.5, MOST_PIXELS / max(area.width, area.height, 1))
    owners = (raw.FPDFText_GetTextObject(letters, index) for line in suspects for index in range(*line.span))
    texts = list({bytes(text): text for text in owners if text}.values())
    with_them = drawn(page, area, turn, scale)
    show(texts, False)
    change = ImageChops.difference(with_them, drawn(page, area, turn, scale)).convert("L").point(lambda by: by > 4)
    show(texts, True)
    hidden |= {line for line in suspects if not _part(change, boxes[line], area, scale).getbbox()}
    # Flattening can paint some lines of a paragraph into an image, and cover the text with that.
    shown = [line for line in painted if line not in hidden]
    for pair in pairwise(painted):
        if len(lost := hidden.intersection(pair)) == 1 and is_next_line(*pair) and is_open(pair[0].text):
            line = lost.pop()
            if _has_ink(with_them, boxes[line], area, scale) and not any(
                boxes[each].overlap(boxes[line].grown(-0.3 * line.size)) for each in shown
            ):
                hidden.remove(line)
    return hidden


def _part(image: "Image", box: Box, area: Box, scale: float) -> "Image":
    sides = box.left - area.left, box.top - area.top, box.right - area.left, box.bottom - area.top
    left, top, right, bottom = (round(side * scale) for side in sides)
    return image.crop((left, top, max(min(right, image.width), left + 1), max(min(bottom, image.height), top + 1)))


def _has_ink(image: "Image", box: Box, area: Box, scale: float) -> bool:
    counts = edges(_part(image, box, area, scale), 60).histogram()
    return counts[255] > 0.15 * sum(counts)


def _spells_a_picture(line: Line, boxes: dict[Line, Box], painted: list[Line], artwork: Artwork) -> bool:
    """Scanners and design tools lay unpainted text over a picture of the same words."""
    box = boxes[line]
    under = (shape for shape in artwork.shapes if shape.kind != "plain" and shape.overlap(box))
    is_text_layer = len(painted) < len(boxes) / 2
    is_drawn = any(is_text_layer or shape.height < 4 * box.height for shape in under)
    return line.size > 2 and is_drawn and not any(boxes[each].holds(box) for each in painted)


def _is_suspect(line: Line, box: Box, letters: Any, artwork: Artwork, covers: list[Shape]) -> bool:
    if not (text := raw.FPDFText_GetTextObject(letters, line.span[0])) or line.span == (0, 0):
        return False
    order, clip = artwork.place_of(text)
    if not clip or clip.overlap(box) < 0.1 * box.area:
        return True
    # Such text does not paint itself: a picture shows through it.
    if raw.FPDFTextObj_GetTextRenderMode(text) == raw.FPDF_TEXTRENDERMODE_CLIP:
        return False
    over = [shape for shape in covers if shape.overlap(box) > 0.8 * box.area]
    is_on_white = line.style.colour == WHITE and all(shape.is_white for shape in over)
    return is_on_white or any(shape.order > order for shape in over) or _is_in_layer(text)


def _is_in_layer(text: Any) -> bool:
    """A layer can be switched off."""
    name, length = (raw.FPDF_WCHAR * 4)(), ctypes.c_ulong()
    for at in range(raw.FPDFPageObj_CountMarks(text)):
        raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(text, at), name, 8, length)
        if length.value == 6 and name[:2] == [ord("O"), ord("C")]:
            return True
    return False
