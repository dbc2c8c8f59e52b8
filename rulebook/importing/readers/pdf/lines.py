"""A page's words, gathered into lines in the order that the file stores them. A wide gap ends a line."""

import ctypes
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulewright.rulebook.grouping import heaviest
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.text_runs import Run

# PDFium gives a hyphen that ends a line as \x02, with no line end after it.
_WORD = re.compile(r"[^\s\x02]+\x02?")
_BOLD = re.compile(rb"(?i)bold|black|heavy|demi|-medi$|CMBX|SFBX")
_ITALIC = re.compile(rb"(?i)ital|oblique|-it$|CMTI")
_UNKNOWN = re.compile("[\0\1\3-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
MOST_OBJECTS = 30_000
# In ems: wider than any font's space.
WIDE = 0.7


class TextStyle(NamedTuple):
    font: bytes
    size: float
    bold: bool
    italic: bool
    colour: tuple[int, ...]
    # Quarter turns from upright.
    turn: int

    def has_face_of(self, other: "TextStyle") -> bool:
        return (self.font, self.colour) == (other.font, other.colour)


@dataclass(eq=False, slots=True)
class Box:
    """In points, with y growing downwards."""

    left: float
    top: float
    right: float
    bottom: float

    def shares_x(self, other: "Box") -> bool:
        return self.left < other.right and other.left < self.right

    def shares_y(self, other: "Box") -> bool:
        shared = min(self.bottom, other.bottom) - max(self.top, other.top)
        return shared > 0.4 * min(self.bottom - self.top, other.bottom - other.top)


@dataclass(eq=False, slots=True)
class Line(Box):
    runs: list[Run]
    # That of most of its letters.
    style: TextStyle
    page: int
    # How much room its first word needs, and where the words start after a bullet.
    first_word: float
    hang: float
    cells: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs).strip()

    @property
    def size(self) -> float:
        return self.style.size

    @property
    def is_bold(self) -> bool:
        return all(run.bold or not any(map(str.isalpha, run.text)) for run in self.runs) and self.style.bold


@dataclass(eq=False)
class Page:
    number: int
    box: Box
    lines: list[Line]
    characters: int
    is_garbled: bool
    # The share of the page that pictures cover.
    pictures: float
    # Quarter turns from upright, of most of its words.
    turn: int


class _Word(NamedTuple):
    text: str
    box: Box
    style: TextStyle


def read_page(document: pdfium.PdfDocument, number: int) -> Page:
    with closing(document[number - 1]) as page, closing(page.get_textpage()) as letters:
        left, bottom, right, top = page.get_bbox()
        box, handle = Box(left, -top, right, -bottom), letters.raw
        codes = (raw.FPDFText_GetUnicode(handle, index) for index in range(letters.count_chars()))
        text = "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)
        words = list(_words(handle, text, box))
        dots, pictures = _dots_and_pictures(page, box)
    characters = sum(len(word.text) for word in words)
    lines = _without_shadows([_line(each, number, dots) for each in _in_lines(words)])
    upright = Counter(word.style.turn for word in words).most_common(1)
    box = _turned(box, turn := upright[0][0] if upright else 0)
    return Page(number, box, lines, characters, len(_UNKNOWN.findall(text)) > max(20, characters / 4), pictures, turn)


def _words(handle: Any, text: str, page: Box) -> Iterator[_Word]:
    styles: dict[bytes, TextStyle] = {}
    first, last, x, y = raw.FS_RECTF(), raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    for found in _WORD.finditer(text):
        raw.FPDFText_GetLooseCharBox(handle, found.start(), first)
        raw.FPDFText_GetLooseCharBox(handle, found.end() - 1, last)
        raw.FPDFText_GetCharOrigin(handle, found.start(), x, y)
        # Layout programs leave notes on the pasteboard, beyond the page's edge.
        if not (page.left - 20 <= x.value <= page.right + 20 and page.top - 20 <= -y.value <= page.bottom + 20):
            continue
        middle = (found.start() + found.end() - 1) // 2
        if (owner := bytes(raw.FPDFText_GetTextObject(handle, middle))) not in styles:
            styles[owner] = _style(handle, middle, first.top - first.bottom)
        style = styles[owner]
        left, right = min(first.left, last.left), max(first.right, last.right)
        outer = Box(left, -max(first.top, last.top), right, -min(first.bottom, last.bottom))
        across, base = _turned(outer, style.turn), _turned(Box(x.value, -y.value, x.value, -y.value), style.turn).top
        # Fonts misstate their heights, but not their baselines.
        box = Box(across.left, base - 0.8 * style.size, across.right, base + 0.2 * style.size)
        word = found.group().replace("\x02", "-").encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        yield _Word(word, box, style)


def _style(handle: Any, index: int, height: float) -> TextStyle:
    name, matrix, colour = ctypes.create_string_buffer(128), raw.FS_MATRIX(), [ctypes.c_uint() for _ in range(4)]
    raw.FPDFText_GetFontInfo(handle, index, name, len(name), ctypes.c_int())
    raw.FPDFText_GetMatrix(handle, index, matrix)
    raw.FPDFText_GetFillColor(handle, index, *colour)
    size = abs(raw.FPDFText_GetFontSize(handle, index)) * math.hypot(matrix.c, matrix.d)
    size = size if 2 < size < 1000 else height if 2 < height < 1000 else 10
    outlined = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(handle, index))
    bold = bool(_BOLD.search(name.value)) or outlined == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
    angle = math.atan2(matrix.b, matrix.a)
    turn = round(angle / (math.pi / 2)) % 4 if math.isfinite(angle) else 0
    family = re.split(rb"[-,]", name.value.rpartition(b"+")[2])[0]
    shade = tuple(each.value // 32 for each in colour[:3])
    return TextStyle(family, round(size, 1), bold, bool(_ITALIC.search(name.value)), shade, turn)


def _turned(box: Box, turns: int) -> Box:
    for _ in range(turns):
        box = Box(-box.bottom, box.left, -box.top, box.right)
    return box


def _dots_and_pictures(page: pdfium.PdfPage, whole: Box) -> tuple[list[Box], float]:
    """The small dots, since browsers draw their bullets, and the share of the page that pictures cover."""
    dots, area = [], 0.0
    edges = [ctypes.c_float() for _ in range(4)]
    for index in range(min(raw.FPDFPage_CountObjects(page), MOST_OBJECTS)):
        each = raw.FPDFPage_GetObject(page, index)
        kind = raw.FPDFPageObj_GetType(each)
        if kind != raw.FPDF_PAGEOBJ_TEXT and raw.FPDFPageObj_GetBounds(each, *edges):
            left, bottom, right, top = (edge.value for edge in edges)
            if kind != raw.FPDF_PAGEOBJ_PATH:
                area += (right - left) * (top - bottom)
            elif 1.5 < right - left < 7 and abs(right - left - top + bottom) < 0.5:
                dots.append(Box(left, -top, right, -bottom))
    return dots[:200], area / max((whole.right - whole.left) * (whole.bottom - whole.top), 1)


def _in_lines(words: list[_Word]) -> Iterator[list[_Word]]:
    gaps = [*(_gap(*pair) for pair in pairwise(words)), -math.inf]
    # Where text resumes after a wide gap. At a gutter or in a table, nearby lines resume at the same place.
    resumes = defaultdict[int, list[float]](list)
    for gap, word in zip(gaps, words[1:], strict=False):
        resumes[round(word.box.left)] += [word.box.top] * (gap > WIDE)
    start = 0
    for at, gap in enumerate(gaps[: len(words)]):
        if gap < -1 or (gap > WIDE and _ends_line(words, gaps, start, at, resumes)):
            yield words[start : at + 1]
            start = at + 1


def _gap(word: _Word, following: _Word) -> float:
    """In ems, and below zero if the next word is not beside this one."""
    if word.style.turn != following.style.turn or not word.box.shares_y(following.box):
        return -math.inf
    gap = following.box.left - word.box.right
    if _RIGHT_TO_LEFT.search(word.text + following.text):
        gap = max(gap, word.box.left - following.box.right)
    return gap / max(word.style.size, following.style.size)


def _ends_line(words: list[_Word], gaps: list[float], start: int, at: int, resumes: dict[int, list[float]]) -> bool:
    """Whether the wide gap after a word ends the line that began at `start`."""
    word, following, gap = words[at], words[at + 1], gaps[at]
    if at == start and gap < 4 and (classify.is_marker(word.text) or word.text == "o"):
        return False
    # Justified text has wide gaps too, but all alike, between words that are not.
    for other in (at - 1, at + 1):
        if other >= start and abs(gaps[other] - gap) < 0.05 * gap + 0.02:
            three = words[min(at, other) : min(at, other) + 3]
            widths = [each.box.right - each.box.left for each in three]
            if max(widths) - min(widths) > 1 and not all(each.text[0].isdigit() for each in three[1:]):
                return False
    x = round(following.box.left)
    tops = (top for near in (x - 1, x, x + 1) for top in resumes.get(near, ()))
    return gap > 1.8 or any(0.5 < abs(top - following.box.top) / following.style.size < 6 for top in tops)


def _line(words: list[_Word], page: int, dots: list[Box]) -> Line:
    style, first = heaviest((word.style, len(word.text)) for word in words), words[0].box
    base = next(word.box for word in words if word.style == style)
    by_emphasis = groupby(zip(words, _spaces(words), strict=True), lambda at: (at[0].style.bold, at[0].style.italic))
    runs = [Run("".join(word.text + space for word, space in same), None, *emphasis) for emphasis, same in by_emphasis]
    # Word's second bullet is a letter in another font.
    if words[0].text == "o" and len(words) > 1 and words[0].style.font != words[1].style.font:
        runs[0] = runs[0]._replace(text="•" + runs[0].text[1:])
    left, right = min(word.box.left for word in words), max(word.box.right for word in words)
    hang = words[1].box.left if len(words) > 1 and classify.MARKER.match(runs[0].text[:8] + "x") else left
    for dot in dots:
        if 0 < left - dot.right < 1.5 * style.size and base.top < dot.top < dot.bottom < base.bottom:
            runs, left = [Run("• "), *runs], dot.left
            break
    width = min(first.right - first.left, 12 * style.size)
    return Line(left, base.top, right, base.bottom, runs, style, page, width, hang)


def _spaces(words: list[_Word]) -> list[str]:
    """What follows each word. Nothing after a drop capital, and among single letters only a wider gap."""
    gaps = [_gap(*pair) for pair in pairwise(words)]
    if gaps and len(words[0].text) == 1 and words[0].style.size > 1.8 * words[1].style.size and words[1].text.islower():
        return ["" if words[0].text.isupper() else " "] + [" "] * len(gaps)
    if len(words) < 4 or not all(len(word.text) == 1 for word in words) or sum(w.text.isalpha() for w in words) < 4:
        return [" "] * len(words)
    return [" " * (gap > sorted(gaps)[len(gaps) // 2] + 0.15) for gap in gaps] + [" "]


def _without_shadows(lines: list[Line]) -> list[Line]:
    """A shadow or an outline is the same words again, slightly offset."""
    last: dict[str, Line] = {}
    kept = []
    for line in lines:
        same_text = last.get(line.text)
        if not (same_text and abs(same_text.left - line.left) + abs(same_text.top - line.top) < 0.4 * line.size):
            kept.append(line)
        last[line.text] = line
    return kept
