"""Puts a page's lines in reading order, by cutting it recursively along its gutters and its gaps (an XY cut).

The stored order is usually right but not always, so it only decides between cuts that the page allows.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby, pairwise
from statistics import median
from typing import NamedTuple

from rulewright.rulebook.grouping import stretches
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.lines import Box, Line
from rulewright.rulebook.importing.readers.pdf.tables import bounding_box, with_tables

MOST_CUTS = 40
MOST_GUTTERS = 16
MOST_STRIPS = 100


class _Block(NamedTuple):
    """Lines that stay together: a paragraph, or a table."""

    stored: int
    box: Box
    lines: list[Line]


def in_reading_order(lines: list[Line]) -> list[Line]:
    ordered = []
    # Words that are set sideways come after the rest.
    for turn, _ in Counter(line.style.turn for line in lines).most_common():
        parts = with_tables(_with_drop_capitals([line for line in lines if line.style.turn == turn]))
        groups = (list(chain(*each)) for each in stretches(parts, _is_next_line))
        blocks = [_Block(stored, bounding_box(group), group) for stored, group in enumerate(groups)]
        ordered += [line for block in _ordered(blocks, MOST_CUTS) for line in block.lines]
    return ordered


def _is_next_line(above: list[list[Line]], below: list[Line]) -> bool:
    """Lines that are stored in turn and stand close stay together, so that no cut parts text that wraps a box."""
    last, line = above[-1][-1], below[0]
    is_alike = not (last.cells or line.cells) and last.shares_x(line) and abs(last.size - line.size) < 0.5
    return is_alike and 0.5 < (line.bottom - last.bottom) / line.size < (2 if classify.is_open(last.text) else 1.45)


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


def _ordered(blocks: list[_Block], cuts: int) -> list[_Block]:
    if len(blocks) < 2 or not cuts:
        return blocks
    columns = _split_at_gaps(blocks, [(block.box.left - 1, block.box.right + 1) for block in blocks])
    strips = _split_at_gaps(blocks, [(block.box.top + 1, block.box.bottom - 1) for block in blocks])
    parts = (_bands(strips, columns) or columns) if len(columns) > 1 else _around_spans(strips)
    if len(parts) == 1:
        parts = strips if len(strips) > 1 else []
    return [block for part in parts for block in _ordered(part, cuts - 1)] or blocks


def _split_at_gaps(blocks: list[_Block], spans: list[tuple[float, float]]) -> list[list[_Block]]:
    """The groups of blocks that blank space parts along one axis, each in stored order."""
    groups: list[list[_Block]] = []
    reach = -float("inf")
    for (start, end), block in sorted(zip(spans, blocks, strict=True), key=lambda each: each[0]):
        if start > reach or not groups:
            groups.append([])
        groups[-1].append(block)
        reach = max(reach, end)
    return [sorted(group, key=lambda block: block.stored) for group in groups]


def _bands(strips: list[list[_Block]], columns: list[list[_Block]]) -> list[list[_Block]]:
    """Columns can stop for a heading and start again. Then all that is above it is stored before all that is below."""
    side = {block.stored: at for at, column in enumerate(columns) for block in column}
    hops = sum(side[first] != side[second] for first, second in pairwise(sorted(side)))
    is_by_rows = hops > max(4, 0.4 * sum(len(block.lines) for column in columns for block in column))
    for at in range(1, min(len(strips), MOST_STRIPS)):
        above, below = (sorted(chain(*part), key=lambda block: block.stored) for part in (strips[:at], strips[at:]))
        is_stored_first = above[-1].stored < below[0].stored and not is_by_rows
        sides = ({side[block.stored] for block in part} for part in (above, below))
        are_columns = hops >= len(columns) and all(len(each) > 1 for each in sides)
        if is_stored_first or (are_columns and _is_lone_heading(strips[at], below) and not side[strips[at][0].stored]):
            return [above, below]
    return []


def _is_lone_heading(strip: list[_Block], below: list[_Block]) -> bool:
    usual = median(line.size for block in below for line in block.lines)
    return len(strip) == 1 and len(strip[0].lines) == 1 and strip[0].lines[0].size > 1.15 * usual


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
