"""Where a page paints anything but text. Nothing is rendered, and no image is unpacked."""

import ctypes
import zlib
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulewright.rulebook.importing.readers.pdf.geometry import Box

MOST_OBJECTS = 30_000
MOST_SEGMENTS = 400
DEEPEST = 12
# A group of more parts than this is one drawing, unless it fills much of the page.
MOST_PARTS = 300
# A rule is no thicker than this.
THIN = 3.2
Point = tuple[float, float]


@dataclass(eq=False, slots=True)
class Shape(Box):
    # A plain shape has only level and upright sides: a rule, a rectangle or a grid.
    kind: Literal["image", "drawing", "plain"]
    # Equal for the same artwork, wherever it stands.
    look: Hashable
    # Later objects are painted over earlier ones.
    order: int
    is_filled: bool = True
    is_white: bool = False
    segments: int = 0
    # The sides of a plain shape.
    sides: tuple[Box, ...] = ()

    @property
    def is_rule(self) -> bool:
        return min(self.width, self.height) <= THIN


def address(pointer: Any) -> int:
    return int.from_bytes(bytes(pointer), "little")


class Artwork:
    """A page's shapes, as far as they show, turned as its text is."""

    def __init__(self, page: pdfium.PdfPage, whole: Box, turn: int) -> None:
        self.shapes: list[Shape] = []
        # By a text object's address: when it is painted, its group's matrix, and how far its group shows.
        self._texts: dict[int, tuple[int, pdfium.PdfMatrix | None, Box]] = {}
        self._whole, self._turn, self.count = whole, turn, 0
        self._clips: dict[int, list[Point]] = {}
        self._floats = [ctypes.c_float() for _ in range(4)]
        objects = (raw.FPDFPage_GetObject(page.raw, at) for at in range(raw.FPDFPage_CountObjects(page.raw)))
        self._walk(objects, None, whole, 0)

    def place_of(self, text: Any) -> tuple[int, Box | None]:
        """When a text object is painted, and the part of the page in which it can show."""
        order, matrix, clip = self._texts.get(address(text), (MOST_OBJECTS, None, self._whole))
        return order, self._clipped(text, clip, matrix)

    def _walk(self, objects: Iterator[Any], matrix: pdfium.PdfMatrix | None, clip: Box, depth: int) -> None:
        for each in objects:
            if (order := self.count) >= MOST_OBJECTS:
                return
            self.count += 1
            if (kind := raw.FPDFPageObj_GetType(each)) == raw.FPDF_PAGEOBJ_TEXT:
                self._texts[address(each)] = (order, matrix, clip)
                continue
            if not raw.FPDFPageObj_GetBounds(each, *self._floats):
                continue
            left, bottom, right, top = (edge.value for edge in self._floats)
            bounds = self._placed([(left, bottom), (right, top), (left, top), (right, bottom)], matrix)
            box = bounds.within(clip)
            if not (box := box and self._clipped(each, box, matrix)):
                continue
            if kind == raw.FPDF_PAGEOBJ_PATH:
                self._add_path(each, box, matrix, order)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE and min(box.width, box.height) < 1.5:
                self._add(box, "plain", (round(box.width), round(box.height)), order).sides = (box,)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self._add(box, "image", (_image_look(each, box), round(box.left - bounds.left)), order)
            elif kind != raw.FPDF_PAGEOBJ_FORM:
                self._add(box, "drawing", (round(box.width), round(box.height)), order)
            else:
                parts = raw.FPDFFormObj_CountObjects(each)
                if depth == DEEPEST or (parts > MOST_PARTS and box.area < self._whole.area / 12):
                    self._add(box, "drawing", (parts, round(box.width)), order).segments = parts
                else:
                    inner = (raw.FPDFFormObj_GetObject(each, at) for at in range(parts))
                    self._walk(inner, _matrix_of(each, matrix), box, depth + 1)

    def _add(self, box: Box, kind: Literal["image", "drawing", "plain"], look: Hashable, order: int) -> Shape:
        self.shapes.append(shape := Shape(box.left, box.top, box.right, box.bottom, kind, look, order))
        return shape

    def _add_path(self, path: Any, box: Box, matrix: pdfium.PdfMatrix | None, order: int) -> None:
        fill, stroke, colour = ctypes.c_int(), ctypes.c_int(), [ctypes.c_uint() for _ in range(4)]
        raw.FPDFPath_GetDrawMode(path, fill, stroke)
        (raw.FPDFPageObj_GetFillColor if fill.value else raw.FPDFPageObj_GetStrokeColor)(path, *colour)
        red, green, blue, alpha = (each.value for each in colour)
        if not stroke.value and not (fill.value and (alpha or not red + green + blue)):
            return
        count = raw.FPDFPath_CountSegments(path)
        strokes = self._straight_strokes(path, count) if count <= (MOST_SEGMENTS if box.width > 60 else 6) else None
        own = _matrix_of(path, matrix)
        sides = [self._placed(list(ends), own) for ends in strokes or ()]
        is_plain = bool(sides) and all(min(side.width, side.height) < 0.6 for side in sides)
        # Its first points tell a small arrow from its mirror image.
        segments = (raw.FPDFPath_GetPathSegment(path, at) for at in range(min(count, 2) * (not is_plain)))
        starts = (self._placed([self._point(each)], own) for each in segments)
        look = (count, red, green, blue, *((round(at.x - box.left), round(at.y - box.top)) for at in starts))
        shape = self._add(box, "plain" if is_plain else "drawing", (*look, round(box.width), round(box.height)), order)
        shape.is_filled, shape.is_white = bool(fill.value), min(red, green, blue) > 245 and not stroke.value
        shape.segments = count
        if is_plain:
            shown = (side.within(box.grown(1)) for side in sides if side.width + side.height > THIN)
            shape.sides = (box,) if shape.is_rule else tuple(filter(None, shown))

    def _straight_strokes(self, path: Any, count: int) -> list[tuple[Point, Point]] | None:
        points = []
        for at in range(count):
            segment = raw.FPDFPath_GetPathSegment(path, at)
            if (kind := raw.FPDFPathSegment_GetType(segment)) == raw.FPDF_SEGMENT_BEZIERTO:
                return None
            points.append((self._point(segment), kind))
        return [(start, end) for (start, _), (end, kind) in pairwise(points) if kind == raw.FPDF_SEGMENT_LINETO]

    def _point(self, segment: Any) -> Point:
        x, y = self._floats[:2]
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        return x.value, y.value

    def _placed(self, points: list[Point], matrix: pdfium.PdfMatrix | None) -> Box:
        xs, ys = zip(*([matrix.on_point(*point) for point in points] if matrix else points), strict=True)
        return Box(min(xs), -max(ys), max(xs), -min(ys)).turned(self._turn)

    def _clipped(self, each: Any, box: Box, matrix: pdfium.PdfMatrix | None) -> Box | None:
        clip = raw.FPDFPageObj_GetClipPath(each)
        for at in range(min(raw.FPDFClipPath_CountPaths(clip), 8)):
            # Objects share their clipping paths.
            if (key := address(raw.FPDFClipPath_GetPathSegment(clip, at, 0))) not in self._clips:
                count = raw.FPDFClipPath_CountPathSegments(clip, at)
                indexes = range(0, count, 1 + count // MOST_SEGMENTS)
                points = [self._point(raw.FPDFClipPath_GetPathSegment(clip, at, index)) for index in indexes]
                xs, ys = zip(*points, strict=True) if points else ((), ())
                self._clips[key] = [(x, y) for x in (min(xs), max(xs)) for y in (min(ys), max(ys))] if points else []
            if self._clips[key]:
                if not (shown := box.within(self._placed(self._clips[key], matrix))):
                    return None
                box = shown
        return box


def _matrix_of(each: Any, outer: pdfium.PdfMatrix | None) -> pdfium.PdfMatrix:
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(each, own)
    matrix = pdfium.PdfMatrix.from_raw(own)
    return matrix.multiply(outer) if outer else matrix


def _image_look(image: Any, box: Box) -> Hashable:
    size = raw.FPDFImageObj_GetImageDataRaw(image, None, 0)
    data = ctypes.create_string_buffer(size if size < 50_000 else 0)
    raw.FPDFImageObj_GetImageDataRaw(image, data, len(data))
    matrix = _matrix_of(image, None)
    facing = tuple(round(each) for each in (matrix.a, matrix.b, matrix.c, matrix.d))
    return size, zlib.crc32(data.raw), facing, round(box.width), round(box.height)
