"""A page's words, with their places and their type, in the order that the file stores them."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise
from typing import Any, NamedTuple

import pypdfium2.raw as raw

from rulewright.rulebook.draft import Picture
from rulewright.rulebook.importing.readers.pdf.geometry import Box

# A symbol of a font's own is a word by itself, unless it touches a letter, as a ligature does.
# PDFium gives a hyphen that ends a line as \x02, with no line end after it.
_WORD = re.compile(
    r"(?:[^\s\x02\ue000-\uf8ff]|(?<=[^\W\d])[\ue000-\uf8ff]|[\ue000-\uf8ff](?=[a-z]))+\x02?|[\ue000-\uf8ff]"
)
_ACCENTS = dict(
    zip("\xa8\xb4`\u02c6\u02dc\xb8\u02c7\u02da", "\u0308\u0301\u0300\u0302\u0303\u0327\u030c\u030a", strict=True)
)
# A glyph that its font does not name is given by its code.
_UNNAMED = re.compile("[\0\1\3-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]")
_ACCENT = re.compile(f"[{''.join(_ACCENTS)}]")
# Keeps the place of a character that is taken out.
_NOTHING = "\u2060"
_LIGATURE = re.compile("(?:f[fil]|Th|[\ufb00-\ufb06\ufffd])$")
_NAME_AND_COUNT = re.compile(r"([^\W\d]{3,})\d+")
WHITE = (7, 7, 7)
_BOLD = re.compile(rb"(?i)bold|bol$|black|heavy|demi|-medi$|-bd|CMBX|SFBX|SFSX")
_ITALIC = re.compile(rb"(?i)ital|oblique|-it$|CMTI|SFTI")
# Adobe's private codes for signs, old-style figures and small capitals, and the Symbol font's.
_PRIVATE = dict(zip((0xF6D9, 0xF6DA, 0xF6DB, 0xF8E9, 0xF8E8, 0xF8EA, 0xF6DC), "©®™©®™1", strict=True)) | {
    0xF700 + code: chr(code) for code in (*range(0x30, 0x3A), *range(0x61, 0x7B))
}
_SYMBOL = dict(zip(b"\xd3\xe3\xd2\xe2\xd4\xe4\xb4\xb8\xb1\xa3\xb3\xac\xae-", "©©®®™™\xd7÷±≤≥←→-", strict=True))
_SYMBOL |= {code: chr(code) for code in b"0123456789+=<>()[]%/.,:;!?"}


class TextStyle(NamedTuple):
    font: bytes
    size: float
    bold: bool
    italic: bool
    colour: tuple[int, ...]
    # Quarter turns from upright.
    turn: int
    # It is neither filled nor stroked, or is too small to see.
    unpainted: bool = False

    def has_face_of(self, other: "TextStyle") -> bool:
        return (self.font, self.colour) == (other.font, other.colour)


class Word(NamedTuple):
    text: str
    # Turned as its style is, so that it reads from left to right.
    box: Box
    style: TextStyle
    # Where it is in the page's text. An icon is nowhere.
    span: tuple[int, int] | None
    icon: Picture | None = None


def page_text(letters: Any) -> str:
    """One character for each of PDFium's, so that their indexes agree."""
    codes = (raw.FPDFText_GetUnicode(letters, index) for index in range(raw.FPDFText_CountChars(letters)))
    text = "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes).translate(_PRIVATE)
    text = _UNNAMED.sub("\ufffd", text)
    text = _with_accents(letters, text) if _ACCENT.search(text) else text
    return re.sub("[\xad\uf020-\uf0ff]", lambda found: _as_drawn(letters, found), text)


def _with_accents(letters: Any, text: str) -> str:
    """TeX draws an accent apart from its letter, and PDFium may list it anywhere in the line."""
    characters = list(text)
    for found in islice(_ACCENT.finditer(text), 2000):
        accent = _glyph(letters, found.start())
        near = sorted(
            range(max(found.start() - 120, 0), min(found.end() + 120, len(text))),
            key=lambda at: abs(at - found.start()),
        )
        for at in near:
            joined = unicodedata.normalize("NFC", text[at].replace("\u0131", "i") + _ACCENTS[found.group()])
            if len(joined) == 1 and text[at].isalpha():
                letter = _glyph(letters, at)
                if letter.left < accent.x < letter.right and letter.distance(accent) < 0.6 * letter.height:
                    is_inside = (
                        text[found.start() - 1 : found.start()].strip() or text[found.end() : found.end() + 1].strip()
                    )
                    characters[at], characters[found.start()] = joined, _NOTHING if is_inside else " "
                    break
    return "".join(characters)


def _glyph(letters: Any, index: int) -> Box:
    left, right, bottom, top = edges = [ctypes.c_double() for _ in range(4)]
    raw.FPDFText_GetCharBox(letters, index, *edges)
    return Box(left.value, -top.value, right.value, -bottom.value)


def _as_drawn(letters: Any, found: re.Match[str]) -> str:
    if found.group() == "\xad":
        # Many fonts have one glyph for both hyphens, and name it by the soft one.
        box = raw.FS_RECTF()
        raw.FPDFText_GetLooseCharBox(letters, found.start(), box)
        sides = abs(box.right - box.left), abs(box.top - box.bottom)
        return "-" if min(sides) > 0.05 * max(sides) else "\xad"
    is_symbol = _font_name(letters, found.start()).rpartition(b"+")[2].startswith(b"Symbol")
    return _SYMBOL.get(ord(found.group()) - 0xF000, found.group()) if is_symbol else found.group()


def as_written(text: str) -> str:
    return text.replace("\x02", "-").replace(_NOTHING, "").encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def read_words(letters: Any, text: str) -> Iterator[Word]:
    styles: dict[bytes, TextStyle] = {}
    first, last, x, y = raw.FS_RECTF(), raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()

    def style_at(index: int) -> TextStyle:
        if (owner := bytes(raw.FPDFText_GetTextObject(letters, index))) not in styles:
            styles[owner] = _style(letters, index)
        return styles[owner]

    for start, end in (span for found in _WORD.finditer(text) for span in _pieces(letters, found, style_at)):
        raw.FPDFText_GetLooseCharBox(letters, start, first)
        raw.FPDFText_GetLooseCharBox(letters, end - 1, last)
        raw.FPDFText_GetCharOrigin(letters, middle := (start + end - 1) // 2, x, y)
        style = style_at(middle)
        left, right = min(first.left, last.left), max(first.right, last.right)
        across = Box(left, -max(first.top, last.top), right, -min(first.bottom, last.bottom)).turned(style.turn)
        base = Box(x.value, -y.value, x.value, -y.value).turned(style.turn).top
        # Fonts misstate their heights, but not their baselines.
        box = Box(across.left, base - 0.8 * style.size, across.right, base + 0.2 * style.size)
        if math.isfinite(box.area) and text[start:end].strip(_NOTHING):
            yield Word(as_written(text[start:end]), box, style, (start, end))


def _pieces(letters: Any, found: re.Match[str], style_at: Callable[[int], TextStyle]) -> Iterable[tuple[int, int]]:
    """A word whole, unless it is really two."""
    start, end = found.span()
    inner = range(start + 1, end)
    if found.group().lstrip("+-").isdigit():
        # A white figure pads a number, so that a column lines up.
        cuts = [at for at in inner if (style_at(at - 1).colour == WHITE) != (style_at(at).colour == WHITE)]
    elif (name := _NAME_AND_COUNT.fullmatch(found.group())) and _is_set_apart(style_at(start), style_at(end - 1)):
        cuts = [start + name.end(1)]
    elif end - start > 7 and found.group().isalpha() and style_at(start).font != style_at(end - 1).font:
        # PDFium can miss a narrow space where the font changes.
        changes = (at for at in inner if style_at(at - 1).font != style_at(at).font and at > start + 1)
        cuts = [
            at for at in changes if _glyph(letters, at - 1).distance(_glyph(letters, at)) > 0.13 * style_at(at).size
        ]
    else:
        cuts = []
    return pairwise([start, *cuts, end])


def _is_set_apart(name: TextStyle, count: TextStyle) -> bool:
    """A footnote's mark is smaller too, but keeps the colour of its word."""
    return name.colour != count.colour and name.size != count.size


def joined_up(letters: Any, words: list[Word], text: str) -> tuple[list[Word], str]:
    """Without the spaces between letters that touch. PDFium guesses some, and InDesign puts one after a ligature."""
    joined: list[Word] = []
    characters = list(text)
    for word in words:
        last = joined[-1] if joined else word
        if last is word or not (last.span and word.span and _touches(last, word)):
            joined.append(word)
            continue
        end, start = last.span[1], word.span[0]
        is_slanted = last.style.italic or word.style.italic
        is_ligature = (
            _LIGATURE.search(last.text) and word.text[0].islower() and not (is_slanted and last.text[-1] == "f")
        )
        # A slanted letter or an f leans over a true space.
        may_lean = text[end:start] == " " and (is_slanted or last.text.endswith("f"))
        is_guessed = raw.FPDFText_IsGenerated(letters, end) == 1 and last.style.font == word.style.font
        if end < start and (is_ligature or (is_guessed and not may_lean)):
            characters[end:start] = _NOTHING * (start - end)
            box = Box(last.box.left, last.box.top, word.box.right, last.box.bottom)
            joined[-1] = Word(last.text + word.text, box, last.style, (last.span[0], word.span[1]))
        else:
            joined.append(word)
    return joined, "".join(characters)


def _touches(last: Word, word: Word) -> bool:
    size = word.style.size
    if not -0.2 < (word.box.left - last.box.right) / size < 0.07 or abs(word.box.top - last.box.top) > 0.1 * size:
        return False
    return last.style.turn == word.style.turn and (last.style.colour == WHITE) == (word.style.colour == WHITE)


def _font_name(letters: Any, index: int) -> bytes:
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(letters, index, name, len(name), ctypes.c_int())
    return name.value


def _style(letters: Any, index: int) -> TextStyle:
    raw.FPDFText_GetLooseCharBox(letters, index, box := raw.FS_RECTF())
    height = box.top - box.bottom
    name, matrix, colour = _font_name(letters, index), raw.FS_MATRIX(), [ctypes.c_uint() for _ in range(4)]
    raw.FPDFText_GetMatrix(letters, index, matrix)
    has_colour = raw.FPDFText_GetFillColor(letters, index, *colour)
    stated = abs(raw.FPDFText_GetFontSize(letters, index)) * math.hypot(matrix.c, matrix.d)
    is_speck = stated <= 2 and 0 < height <= 2.5
    size = stated if 2 < stated < 1000 else height if 2 < height < 1000 else 2 if is_speck else 10
    mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(letters, index))
    bold = bool(_BOLD.search(name)) or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
    is_clear = mode == raw.FPDF_TEXTRENDERMODE_FILL and has_colour and not colour[3].value
    unpainted = bool(mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or is_clear or is_speck)
    angle = math.atan2(matrix.b, matrix.a)
    turn = round(angle / (math.pi / 2)) % 4 if math.isfinite(angle) else 0
    family = re.sub(rb"(PS)?MT$|PS$", b"", re.split(rb"[-,]", name.rpartition(b"+")[2])[0])
    shade = tuple(each.value // 32 for each in colour[:3])
    return TextStyle(family, round(size, 1), bold, bool(_ITALIC.search(name)), shade, turn, unpainted)
