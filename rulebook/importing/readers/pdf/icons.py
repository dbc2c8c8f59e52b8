"""Finds the small pictures that stand in a line of text, and makes each a word of it."""

import re
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from rulewright.rulebook.draft import Picture
from rulewright.rulebook.grouping import index_by
from rulewright.rulebook.importing.readers.pdf.geometry import Box, bounding_box, clusters
from rulewright.rulebook.importing.readers.pdf.shapes import Shape
from rulewright.rulebook.importing.readers.pdf.words import Word

# In points.
TALLEST, WIDEST = 36, 72
MOST_SHAPES, MOST_LOOSE = 5000, 100
# Makes an icon's picture from its place, its look, the words on it, and whether any of it is text.
MakeIcon = Callable[[Box, Hashable, str, bool], Picture]
_PRIVATE = re.compile("[\ue000-\uf8ff\ufffd]")
# Fonts that draw pictures for letters.
_PICTURE_FONT = re.compile(rb"(?i)dings|dingbat|(?<![a-z]l)(?<!lex)icon|awesome|glyphs")
_BULLET_FONT = re.compile(rb"(?i)dings|dingbat|symbol")


def with_icons(words: list[Word], shapes: list[Shape], turn: int, make: MakeIcon) -> tuple[list[Word], list[Word]]:
    """The words with their icons, and the icons that are beside no word, as in a cell of their own."""
    words = list(_with_symbols(words, turn, make))
    small = [each for each in shapes if each.height <= 2 * TALLEST and each.width <= WIDEST and not _is_blank(each)]
    if not small or len(small) > MOST_SHAPES:
        return words, []
    upright = (at for at, word in enumerate(words) if word.style.turn == turn)
    rows = index_by(upright, lambda at: range(int(words[at].box.top // 8) - 1, int(words[at].box.bottom // 8) + 2))
    # The words that take each stored word's place: itself, and the icons beside it.
    slots = [[word] for word in words]
    found = sorted(_candidates(small), key=lambda each: each.box.left)
    # Icons can stand in a row, before a word or after one.
    for _ in ("rightwards", "leftwards"):
        left = []
        for each in found:
            near = [at for at in rows.get(int(each.box.y // 8), ()) if _is_level(each.box, words[at])]
            if not (near and _place(each, [(words[at], slots[at]) for at in near], make)):
                left.append(each)
        found = left[::-1]
    loose = []
    for each in (
        each for each in found[:MOST_LOOSE] if not each.is_attached and min(each.box.width, each.box.height) > 7
    ):
        level = [words[at] for band in range(-2, 3) for at in rows.get(int(each.box.y // 8) + band, ())]
        if level and not any(each.box.grown(-2).overlap(word.box) for word in level):
            loose.append(_icon(each, level[0], make)._replace(box=each.box))
    return [word for slot in slots for word in slot], loose


class _Candidate(NamedTuple):
    box: Box
    parts: list[Shape]
    # It may be a piece of a larger picture, and so is an icon only with words on both sides.
    is_attached: bool


def _candidates(shapes: list[Shape]) -> Iterator[_Candidate]:
    for group in clusters(shapes, 2):
        pieces = []
        for piece in clusters([shape for shape in group if shape.height <= TALLEST], -0.3):
            # Images have margins, by which those of neighbouring lines overlap.
            is_stack = all(part.kind == "image" for part in piece) and bounding_box(piece).height > 1.3 * max(
                part.height for part in piece
            )
            pieces += [[part] for part in piece] if is_stack else [piece]
        boxes, tall = [bounding_box(piece) for piece in pieces], bounding_box(group).height
        for box, piece in zip(boxes, pieces, strict=True):
            are_alike = len(boxes) > 1 and all(
                abs(box.width - each.width) + abs(box.height - each.height) < 3 for each in boxes
            )
            yield _Candidate(box, piece, tall > 1.4 * box.height and not are_alike)


def _is_blank(shape: Shape) -> bool:
    """Or is a cell's shading or a highlight. A small square may be a cube."""
    return shape.kind == "plain" and (shape.is_rule or shape.is_white or max(shape.width, shape.height) > 20)


def _is_level(box: Box, word: Word) -> bool:
    size = word.style.size
    return abs(box.y - word.box.y) < 0.6 * size and 0.15 * size < box.height < 3.2 * size and box.width < 6 * size


def _place(candidate: _Candidate, near: list[tuple[Word, list[Word]]], make: MakeIcon) -> bool:
    """Puts an icon among the words that are level with it. False if it is beside none."""
    box, parts, is_attached = candidate
    middle = Box(box.x - box.width / 5, box.top, box.x + box.width / 5, box.bottom)
    under = [(word, slot) for word, slot in near if middle.shares_x(word.box) and word.text not in ".,;:)"]
    is_plain = all(part.kind == "plain" for part in parts)
    if is_plain and (under or not 0.7 < box.width / box.height < 1.4):
        return False
    if under:
        # A number on a coin is part of the icon. A sign on a disc of its own size needs no picture.
        word, slot = under[0]
        is_on_it = len(under) == 1 and word in slot and not word.icon and re.fullmatch(r"[-+]?\w{1,2}", word.text)
        size = word.style.size
        is_larger = word.box.width + 0.15 * size < box.width < 2.5 * size and box.height > 0.95 * size
        if is_on_it and word.text.isascii() and is_larger:
            slot[slot.index(word)] = _icon(candidate, word, make, word.text)._replace(span=word.span)
            return True
        return False
    before = [(box.left - slot[-1].box.right, word, slot) for word, slot in near if word.box.x < box.x]
    after = [(slot[0].box.left - box.right, word, slot) for word, slot in near if word.box.x > box.x]
    is_enclosed = all(any(gap < 1.1 * word.style.size for gap, word, _ in side) for side in (before, after))
    if not is_enclosed and (is_attached or box.height > 2.5 * near[0][0].style.size):
        return False
    gap, word, slot = min(before, key=lambda each: each[0], default=(WIDEST, near[0][0], []))
    if slot and gap < 1.1 * word.style.size and box.height > 0.45 * word.style.size:
        slot.append(_icon(candidate, word, make))
        return True
    gap, word, slot = min(after, key=lambda each: each[0], default=(WIDEST, word, []))
    size = word.style.size
    if not slot or gap > 1.6 * size or box.height > 2 * size:
        return False
    # Browsers draw their bullets.
    if max(box.width, box.height) < 0.62 * size:
        if abs(box.width - box.height) > 0.2 * size or slot[0] is not word:
            return False
        slot.insert(0, Word("•", Box(box.left, word.box.top, box.right, word.box.bottom), word.style, None))
    else:
        slot.insert(0, _icon(candidate, word, make))
    return True


def _icon(candidate: _Candidate, beside: Word, make: MakeIcon, description: str = "") -> Word:
    box = candidate.box
    look = tuple((part.look, round(part.left - box.left), round(part.top - box.top)) for part in candidate.parts)
    picture = make(box.grown(0.3), look, description, bool(description))
    place = Box(box.left, beside.box.top, box.right, beside.box.bottom)
    return Word(picture.stand_in, place, beside.style, None, picture)


def _with_symbols(words: list[Word], turn: int, make: MakeIcon) -> Iterator[Word]:
    """A character that means nothing outside its font is a bullet at the start of a line, and else an icon."""
    for at, word in enumerate(words):
        is_picture = max(word.text) < "\u0100" and len(word.text) < 3 and _PICTURE_FONT.search(word.style.font)
        if not (is_picture or _PRIVATE.fullmatch(word.text)) or word.style.turn != turn:
            yield word
            continue
        follows = (
            at
            and words[at - 1].box.shares_y(word.box)
            and abs(word.box.left - words[at - 1].box.right) < 2 * word.style.size
        )
        opens_item = _BULLET_FONT.search(word.style.font) or any(
            each.text[0].isupper() for each in words[at + 1 : at + 2]
        )
        if not follows and opens_item:
            yield word._replace(text="•")
        else:
            box = Box(word.box.left, word.box.top - 0.1 * word.style.size, word.box.right, word.box.bottom)
            picture = make(box, (word.text, word.style), "", True)
            yield word._replace(text=picture.stand_in, icon=picture)
