"""Puts a page's lines in reading order, by cutting it recursively along its gutters and its gaps (an XY cut).

The stored order is usually right but not always, so it only decides between cuts that the page allows.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby, pairwise
from statistics import median
from typing import NamedTuple

from rulewright.rulebook.grouping import group_by, stretches
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.geometry import Box, bounding_box, split_at_gaps
from rulewright.rulebook.importing.readers.pdf.layout.tables import with_tabs_closed
from rulewright.rulebook.importing.readers.pdf.lines import Line, is_next_line
from rulewright.rulebook.importing.readers.pdf.pages import Page
from rulewright.rulebook.importing.readers.pdf.words import TextStyle

MOST_CUTS = 40
MOST_GUTTERS = 16
MOST_STRIPS = 100


class _Block(NamedTuple):
    """Lines that stay together: a paragraph, or a table."""

    stored: int
    box: Box
    lines: list[Line]
    # How many times the stored order leaves it and comes back.
    breaks: int = 0


def in_reading_order(groups: list[list[Line]], page: Page, figures: list[Box], body: TextStyle) -> list[Line]:
    """`groups` are in stored order: each table's rows, and every other line alone."""
    ordered = []
    solids = [
        *figures,
        *(shape for shape in page.shapes if shape.height > 40 and shape.width > 40 and not shape.is_white),
    ][:200]
    lines = list(chain(*groups))
    turns = [turn for turn, _ in Counter(line.style.turn for line in lines).most_common()]
    # Words that are set sideways come after the rest, unless they are a leaflet's cover.
    for turn in sorted(turns, key=lambda turn: not _is_cover(turn, lines, page)):
        blocks = _glued(list(_blocks([group for group in groups if group[0].style.turn == turn])))
        for leaf in _leaves(blocks, page.box):
            ordered += [line for block in _ordered(leaf, solids, MOST_CUTS) for line in block.lines]
    return [part for line in ordered for part in _with_run_in_heading(line, body)]


def _is_cover(turn: int, lines: list[Line], page: Page) -> bool:
    """Whether the lines that are turned so fill a panel of their own, at the left of the first page."""
    own = [page.place_of(line) for line in lines if line.style.turn == turn != page.turn]
    rest = [line.left for line in lines if line.style.turn == page.turn]
    return page.number == 1 and len(own) > 2 and max(each.right for each in own) < min(rest, default=0)


def _blocks(groups: list[list[Line]]) -> Iterator[_Block]:
    """Lines that are stored in turn and stand close stay together, so that no cut parts text that wraps a box."""
    found: list[list[Line]] = []
    for is_table, stretch in groupby(groups, key=lambda group: bool(group[0].cells)):
        if is_table:
            found += stretch
        else:
            lines = with_tabs_closed(_with_drop_capitals(list(chain(*stretch))))
            found += stretches(lines, lambda block, line: is_next_line(block[-1], line))
    return (_Block(stored, bounding_box(lines), lines) for stored, lines in enumerate(found))


def _glued(blocks: list[_Block]) -> list[_Block]:
    """No cut may part a heading from the text close under it, or a sentence from its next line."""
    starts = group_by(blocks, lambda block: int(block.box.top // 20))
    following: dict[int, _Block] = {}
    for block in blocks:
        last, band = block.lines[-1], int(block.box.bottom // 20)
        near = (each for step in (-1, 0, 1) for each in starts.get(band + step, ()) if each is not block)
        under = [
            each
            for each in near
            if each.lines[0].shares_x(last) and -0.3 < (each.box.top - last.bottom) / last.size < 0.9
        ]
        if len(under) == 1 and _leads_into(block, under[0].lines[0]):
            following.setdefault(block.stored, under[0])
    counts = Counter(block.stored for block in following.values())
    following = {stored: block for stored, block in following.items() if counts[block.stored] == 1}
    glued = []
    for first in (block for block in blocks if counts[block.stored] != 1):
        chained = [first]
        while chained[-1].stored in following:
            chained.append(following[chained[-1].stored])
        lines = [line for block in chained for line in block.lines]
        glued.append(
            _Block(
                max(chained, key=lambda block: len(block.lines)).stored, bounding_box(lines), lines, len(chained) - 1
            )
        )
    return sorted(glued, key=lambda block: block.stored)


def _leads_into(block: _Block, line: Line) -> bool:
    last = block.lines[-1]
    if last.cells or line.top <= last.top:
        return False
    is_title = len(block.lines) < 3 and (last.size > 1.1 * line.size or last.is_bold > line.is_bold)
    is_in_line = abs(last.left - line.left) < 2 and last.style == line.style
    is_cut = (
        is_next_line(last, line) and classify.is_open(last.text) and (is_in_line or classify.starts_lower(line.text))
    )
    # A title that is wider than the text may be over other columns too.
    return (is_title and last.right < line.right + 3 * last.size) or is_cut


def _leaves(blocks: list[_Block], page: Box) -> list[list[_Block]]:
    """A wide page with no text across its middle is a spread, and its left half is read first."""
    crosses = any(block.box.left < page.x - 4 and page.x + 4 < block.box.right for block in blocks)
    if page.width < 1.15 * page.height or crosses:
        return [blocks]
    return [[block for block in blocks if (block.box.x < page.x) == is_left] for is_left in (True, False)]


def _with_run_in_heading(line: Line, body: TextStyle) -> tuple[Line, ...]:
    if line.parts and line.parts[0].size > 1.15 * body.size >= line.parts[1].size:
        line.parts[1].left = line.parts[1].hang = line.left
        return line.parts
    return (line,)


def _with_drop_capitals(lines: list[Line]) -> list[Line]:
    """A large first letter belongs to the top line beside it."""
    for capital in [line for line in lines if len(line.text) == 1 and line.text.isupper()][:20]:
        beside = [
            line
            for line in lines
            if capital.size > 1.8 * line.size and capital.shares_y(line) and -1 < line.left - capital.right < line.size
        ]
        if beside and (first := min(beside, key=lambda line: line.top)).text[0].islower():
            first.runs[0] = first.runs[0]._replace(text=capital.text + first.runs[0].text)
            for line in beside:
                line.left = line.hang = capital.left
            lines = [line for line in lines if line is not capital]
    return lines


def _ordered(blocks: list[_Block], solids: list[Box], cuts: int) -> list[_Block]:
    if len(blocks) < 2 or not cuts:
        return blocks
    columns = _in_stored_order(split_at_gaps(blocks, lambda block: (block.box.left - 1, block.box.right + 1)))
    strips = _in_stored_order(split_at_gaps(blocks, lambda block: (block.box.top + 1, block.box.bottom - 1)))
    parts = (_bands(strips, columns, solids) or columns) if len(columns) > 1 else _around_spans(strips)
    if len(parts) == 1 or (len(columns) == 2 and len(strips) > 1 and _is_marginal(columns[1], columns[0])):
        parts = strips if len(strips) > 1 else []
    return [block for part in parts for block in _ordered(part, solids, cuts - 1)] or blocks


def _is_marginal(side: list[_Block], main: list[_Block]) -> bool:
    """Whether it is only a few labels, which belong with the text that they are level with."""
    lines, others = ([line for block in column for line in block.lines] for column in (side, main))
    usual = median(line.size for line in others)
    are_labels = all(classify.is_open(line.text) and not line.cells and line.size <= usual for line in lines)
    return are_labels and all(len(block.lines) < 4 for block in side) and len(lines) < min(7, len(others) / 3)


def _in_stored_order(groups: list[list[_Block]]) -> list[list[_Block]]:
    return [sorted(group, key=lambda block: block.stored) for group in groups]


def _bands(strips: list[list[_Block]], columns: list[list[_Block]], solids: list[Box]) -> list[list[_Block]]:
    """Columns can stop for a heading and start again. Then all that is above it is stored before all that is below."""
    side = {block.stored: at for at, column in enumerate(columns) for block in column}
    hops = sum(side[first] != side[second] for first, second in pairwise(sorted(side)))
    breaks = sum(block.breaks for column in columns for block in column)
    is_by_rows = hops + breaks > max(4, 0.4 * sum(len(block.lines) for column in columns for block in column))
    for at in range(1, min(len(strips), MOST_STRIPS)):
        above, below = (sorted(chain(*part), key=lambda block: block.stored) for part in (strips[:at], strips[at:]))
        is_stored_first = above[-1].stored < below[0].stored and not is_by_rows
        sides = ({side[block.stored] for block in part} for part in (above, below))
        are_columns = hops >= len(columns) and all(len(each) > 1 for each in sides)
        is_headed = are_columns and _opens_with_heading(strips[at], below, side)
        if (is_stored_first or is_headed) and not _is_blocked(above, below, solids):
            return [above, below]
    return []


def _is_blocked(above: list[_Block], below: list[_Block], solids: list[Box]) -> bool:
    """Whether a column's picture or panel fills the gap between them, which is then no band across the page."""
    upper, lower = (bounding_box(block.box for block in part) for part in (above, below))
    width = bounding_box([upper, lower]).width
    inner = (each for each in solids if each.width < 0.7 * width and each.shares_x(upper) and each.shares_x(lower))
    return any(each.top < upper.bottom - 5 and lower.top + 5 < each.bottom for each in inner)


def _opens_with_heading(strip: list[_Block], below: list[_Block], side: dict[int, int]) -> bool:
    """Whether a large line on the left has nothing beside it."""
    first, *others = sorted(strip, key=lambda block: block.box.top)
    line, usual = first.lines[0], median(line.size for block in below for line in block.lines)
    return (
        not side[first.stored] and line.size > 1.15 * usual and all(each.box.top > line.bottom - 1 for each in others)
    )


def _around_spans(strips: list[list[_Block]]) -> list[list[_Block]]:
    """Where titles or boxes span the main gutter: those, and the stretches of columns between them."""
    edges = Counter(round(block.box.left) for strip in strips for block in strip)
    gutter = max((edge - 2 for edge, _ in edges.most_common(MOST_GUTTERS)), key=lambda x: _lines_across(strips, x))
    if not _lines_across(strips, gutter):
        return strips
    parts: list[list[_Block]] = []
    for spans, stretch in _spans_and_columns(strips, gutter):
        if not spans and len(parts) > 1 and _flows_past(parts[-2], stretch, gutter):
            parts[-2] += stretch
        else:
            parts.append(stretch)
    return [sorted(part, key=lambda block: block.stored) for part in parts]


def _spans_and_columns(strips: list[list[_Block]], x: float) -> Iterator[tuple[bool, list[_Block]]]:
    for spans, group in groupby(strips, key=lambda strip: any(each.box.left < x < each.box.right for each in strip)):
        yield spans, [block for strip in group for block in strip]


def _lines_across(strips: list[list[_Block]], x: float) -> int:
    """How many lines have another across a gutter here."""
    beside = (stretch for spans, stretch in _spans_and_columns(strips, x) if not spans)
    sides = ([each.box.left < x for each in stretch for _ in each.lines] for stretch in beside)
    return sum(min(side.count(True), side.count(False)) for side in sides)


def _flows_past(above: list[_Block], below: list[_Block], x: float) -> bool:
    """Whether the left column runs on under a box, as it does if it is stored whole before the right."""
    left = [[block.stored for block in part if block.box.left < x] for part in (above, below)]
    right = [block.stored for block in above if block.box.left >= x]
    return bool(right) and all(left) and max(left[0]) < min(left[1]) < min(right)
