"""Gathers a page's words into lines, in the order that the file stores them. A wide gap ends a line."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise, takewhile

from rulewright.rulebook.grouping import group_by, heaviest, index_by
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.geometry import Box
from rulewright.rulebook.importing.readers.pdf.shapes import THIN, Shape
from rulewright.rulebook.importing.readers.pdf.words import TextStyle, Word
from rulewright.rulebook.importing.text_runs import Run

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
# In ems: wider than any font's space.
WIDE = 0.7
# In points: the height of the bands by which rules are looked up.
BAND = 8


@dataclass(eq=False, slots=True)
class Line(Box):
    runs: list[Run]
    # That of most of its letters.
    style: TextStyle
    page: int
    # How much room its first word needs, and where the words start after a bullet.
    first_word: float
    hang: float
    # Where it is in the page's text.
    span: tuple[int, int]
    is_underlined: bool = False
    # If it opens in larger type, as a run-in heading does: that part, and the rest.
    parts: "tuple[Line, Line] | None" = None
    cells: list[list[Run]] = field(default_factory=list)
    # The size of its first word.
    opening: float = 0
    # The drawn box that it stands in.
    panel: Box | None = None

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs).strip()

    @property
    def size(self) -> float:
        return self.style.size

    @property
    def is_bold(self) -> bool:
        return all(run.bold or not any(map(str.isalpha, run.text)) for run in self.runs) and self.style.bold


def in_lines(words: list[Word], shapes: list[Shape], page: int) -> list[Line]:
    sides = [side for shape in shapes if not shape.is_white for side in shape.sides]
    uprights = [side for side in sides if side.width <= THIN < side.height]
    walls = index_by(uprights, lambda side: range(int(side.top // BAND), int(side.bottom // BAND) + 1))
    rules = [shape for shape in shapes if shape.height <= THIN < shape.width and not shape.is_white]
    underlines = index_by(rules, lambda rule: {int(rule.y // BAND) + step for step in (-1, 0, 1)})
    lines: list[Line] = []
    for each in _split(words, walls):
        line = _line(each, page, underlines.get(int(each[0].box.bottom // BAND), []))
        # Emphasised words in another size can be most of a line in the middle of a paragraph.
        if lines and (last := lines[-1]).size != line.size and any(word.style == last.style for word in each):
            is_under = last.shares_x(line) and 0.5 < (line.bottom - last.bottom) / last.size < 1.6
            if is_under and classify.is_open(last.text) and classify.starts_lower(line.text):
                line.style = last.style
        lines.append(line)
    return lines


def _split(words: list[Word], walls: dict[int, list[Box]]) -> Iterator[list[Word]]:
    gaps = [*(_gap(*pair) for pair in pairwise(words)), -math.inf]
    # The wide gaps, by their height on the page. At a gutter or in a table, nearby lines have one in the same place.
    wide = (
        Box(word.box.right, word.box.top, after.box.left, word.box.bottom)
        for gap, word, after in zip(gaps, words, words[1:], strict=False)
        if gap > WIDE
    )
    lanes = group_by(wide, lambda gap: int(gap.top // 40))
    start = 0
    for at, gap in enumerate(gaps[: len(words)]):
        is_walled = gap > 0.3 and walls and _is_walled(words[at].box, words[at + 1].box, walls)
        if gap < -1 or is_walled or (gap > WIDE and _ends_line(words, gaps, start, at, lanes)):
            yield words[start : at + 1]
            start = at + 1


def _is_walled(word: Box, following: Box, walls: dict[int, list[Box]]) -> bool:
    """Whether a table's rule stands between two words."""
    between = (wall for wall in walls.get(int(word.y // BAND), ()) if word.right < wall.x < following.left)
    return following.left - word.right > 4 and any(
        wall.top < word.top and word.bottom - 1 < wall.bottom for wall in between
    )


def _gap(word: Word, following: Word) -> float:
    """In ems, and below zero if the next word is not beside this one."""
    one, other = word.style, following.style
    if (one.turn, one.unpainted) != (other.turn, other.unpainted) or not word.box.shares_y(following.box):
        return -math.inf
    gap = following.box.left - word.box.right
    if _RIGHT_TO_LEFT.search(word.text + following.text):
        gap = max(gap, word.box.left - following.box.right)
    return gap / max(one.size, other.size)


def _ends_line(words: list[Word], gaps: list[float], start: int, at: int, lanes: dict[int, list[Box]]) -> bool:
    """Whether the wide gap after a word ends the line that began at `start`."""
    word, following, gap = words[at], words[at + 1], gaps[at]
    if at == start and gap < 4 and (classify.is_marker(word.text) or word.text == "o"):
        return False
    if (word.icon or following.icon) and gap < 1.7:
        return False
    # Justified text has wide gaps too, but all alike, between words that are not.
    for other in (at - 1, at + 1):
        if other >= start and abs(gaps[other] - gap) < 0.05 * gap + 0.02:
            three = words[min(at, other) : min(at, other) + 3]
            widths = [each.box.width for each in three]
            if max(widths) - min(widths) > 1 and any(each.text[0].islower() for each in three[1:]):
                return False
    if gap > 1.8:
        return True
    box, size = following.box, following.style.size
    near = (lane for band in range(int(box.top // 40) - 2, int(box.top // 40) + 3) for lane in lanes.get(band, ()))
    # Centred cells do not start in line, but prose does not go on in a capital without a stop.
    may_be_cell = word.text[-1].isalnum() and not following.text[0].islower()
    return any(
        abs(lane.right - box.left) < 1.5
        or (
            may_be_cell
            and min(lane.right, box.left) - max(lane.left, word.box.right) > WIDE * size
            and abs(lane.top - box.top) < 4.5 * size
        )
        for lane in near
        if 0.5 < abs(lane.top - box.top) / size < 6
    )


def _line(words: list[Word], page: int, rules: list[Shape]) -> Line:
    style, first = heaviest((word.style, len(word.text)) for word in words), words[0].box
    base = next(word.box for word in words if word.style == style)
    left, right = min(word.box.left for word in words), max(word.box.right for word in words)
    underlined = _underlined(
        words, [rule for rule in rules if left - style.size < rule.left < rule.right < right + style.size]
    )
    # Underlined words that open a line are a title, as bold ones are.
    titled = underlined if 0 < underlined < len(words) and words[underlined - 1].text[-1] in ":." else 0
    looks = [(word.style.bold or at < titled, word.style.italic, "", word.icon) for at, word in enumerate(words)]
    runs = []
    for look, same in groupby(zip(looks, words, _spaces(words), strict=True), lambda each: each[0]):
        texts = [word.text + space for _, word, space in same]
        runs += [Run(text, None, *look) for text in (texts if look[-1] else ["".join(texts)])]
    # Word's second bullet is a letter in another font.
    if words[0].text == "o" and len(words) > 1 and words[0].style.font != words[1].style.font:
        runs[0] = runs[0]._replace(text="•" + runs[0].text[1:])
    opening = runs[0].text.strip().partition(" ")[0]
    is_hung = words[0].icon or classify.is_marker(opening) or re.fullmatch(r"[A-Z][.)]", opening)
    hang = words[1].box.left if is_hung and len(words) > 1 else left
    spans = [word.span for word in words if word.span] or [(0, 0)]
    span, width = (spans[0][0], spans[-1][1]), min(first.width, 12 * style.size)
    line = Line(left, base.top, right, base.bottom, runs, style, page, width, hang, span, underlined == len(words))
    line.opening = words[0].style.size if words[0].text[:2].isalnum() and not words[0].icon else 0
    lead = list(takewhile(lambda word: word.style.size > 1.2 * words[-1].style.size, words))
    if 0 < len(lead) <= 6 and lead[-1].text.endswith(":"):
        line.parts = _line(lead, page, []), _line(words[len(lead) :], page, [])
    return line


def _underlined(words: list[Word], rules: list[Shape]) -> int:
    """How many of its first words are."""

    def is_underlined(word: Word) -> bool:
        box, size = word.box, word.style.size
        return any(
            rule.left - 1 < box.x < rule.right + 1 and -0.25 < (rule.y - box.bottom) / size < 0.3 for rule in rules
        )

    return len(list(takewhile(is_underlined, words))) if rules else 0


def _spaces(words: list[Word]) -> list[str]:
    """What follows each word. Nothing after a drop capital, and among single letters only a wider gap."""
    gaps = [_gap(*pair) for pair in pairwise(words)]
    if gaps and len(words[0].text) == 1 and words[0].style.size > 1.8 * words[1].style.size and words[1].text.islower():
        return ["" if words[0].text.isupper() else " "] + [" "] * len(gaps)
    if len(words) < 4 or not all(len(word.text) == 1 for word in words) or sum(w.text.isalpha() for w in words) < 4:
        usual = sorted(gaps)[len(gaps) * 3 // 4] if gaps else 0
        return [
            " " * (not _is_closed_up(*pair, gap, usual)) for pair, gap in zip(pairwise(words), gaps, strict=True)
        ] + [" "]
    return [" " * (gap > sorted(gaps)[len(gaps) // 2] + 0.15) for gap in gaps] + [" "]


def _is_closed_up(word: Word, following: Word, gap: float, usual: float) -> bool:
    """PDFium can put spaces in a word that is stretched to fit its line."""
    if word.icon or following.icon:
        return following.text[0] in ".,)" or word.text == "("
    are_letters = len(word.text) == 1 == len(following.text) and (word.text + following.text).isalpha()
    return are_letters and word.style == following.style and gap < 0.6 * usual


def without_shadows(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines, and their shadows and outlines, which are the same words again, slightly offset."""
    last: dict[str, Line] = {}
    kept: list[Line] = []
    shadows: list[Line] = []
    for line in lines:
        same = last.get(line.text)
        is_shadow = same and abs(same.left - line.left) + abs(same.top - line.top) < 0.4 * line.size
        (shadows if is_shadow else kept).append(line)
        last[line.text] = line
    return kept, shadows


def is_same_size(last: Line, line: Line) -> bool:
    """A typesetter may make one line of a paragraph a little smaller, so that it fits."""
    is_fitted = (
        last.style.font == line.style.font and not (last.is_bold or line.is_bold) and abs(last.left - line.left) < 2
    )
    return abs(last.size - line.size) <= (0.105 if is_fitted and classify.length(last.text) > 6 else 0.06) * max(
        last.size, line.size
    )


def is_next_line(last: Line, line: Line) -> bool:
    """Whether it stands close under the last, in the same size of type."""
    is_alike = not (last.cells or line.cells) and last.shares_x(line) and is_same_size(last, line)
    return is_alike and 0.5 < (line.bottom - last.bottom) / line.size < (2 if classify.is_open(last.text) else 1.45)
