"""Puts a page's lines in reading order, by cutting it along its gutters and its gaps, again and again.

The stored order is usually right and sometimes wild, so it only decides between cuts that the page allows.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby, pairwise
from statistics import median
from typing import NamedTuple

from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.lines import Box, Line
from rulewright.rulebook.importing.readers.pdf.tables import around, with_tables

MOST_CUTS = 40
MOST_GUTTERS = 16
MOST_STRIPS = 100


class _Piece(NamedTuple):
    """Lines that stay together: a paragraph, or a table."""

    stored: int
    box: Box
    lines: list[Line]


def in_reading_order(lines: list[Line]) -> list[Line]:
    ordered = []
    # Words that are set sideways come after the rest.
    for turn, _ in Counter(line.look.turn for line in lines).most_common():
        groups = _glued(with_tables(_with_drop_capitals([line for line in lines if line.look.turn == turn])))
        pieces = [_Piece(stored, around(group), group) for stored, group in enumerate(groups)]
        ordered += [line for piece in _ordered(pieces, MOST_CUTS) for line in piece.lines]
    return ordered


def _glued(groups: list[list[Line]]) -> list[list[Line]]:
    """Lines that are stored in turn and stand close under each other, so that no cut parts text that wraps a box."""
    glued: list[list[Line]] = []
    for group in groups:
        if glued and _is_next_line(glued[-1][-1], group[0]):
            glued[-1] += group
        else:
            glued.append(group)
    return glued


def _is_next_line(last: Line, line: Line) -> bool:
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


def _ordered(pieces: list[_Piece], cuts: int) -> list[_Piece]:
    if len(pieces) < 2 or not cuts:
        return pieces
    columns, strips = _columns(pieces), _strips(pieces)
    parts = (_bands(strips, columns) or columns) if len(columns) > 1 else _around_spans(strips)
    if len(parts) == 1:
        parts = strips if len(strips) > 1 else []
    return [piece for part in parts for piece in _ordered(part, cuts - 1)] or pieces


def _apart(pieces: list[_Piece], spans: list[tuple[float, float]]) -> list[list[_Piece]]:
    """The groups of pieces that blank space parts along one axis, each in stored order."""
    groups: list[list[_Piece]] = []
    reach = -float("inf")
    for (start, end), piece in sorted(zip(spans, pieces, strict=True), key=lambda each: each[0]):
        if start > reach or not groups:
            groups.append([])
        groups[-1].append(piece)
        reach = max(reach, end)
    return [sorted(group, key=lambda piece: piece.stored) for group in groups]


def _columns(pieces: list[_Piece]) -> list[list[_Piece]]:
    return _apart(pieces, [(piece.box.left - 1, piece.box.right + 1) for piece in pieces])


def _strips(pieces: list[_Piece]) -> list[list[_Piece]]:
    return _apart(pieces, [(piece.box.top + 1, piece.box.bottom - 1) for piece in pieces])


def _bands(strips: list[list[_Piece]], columns: list[list[_Piece]]) -> list[list[_Piece]]:
    """Columns can stop for a heading and start again. Then all that is above it is stored before all that is below."""
    side = {piece.stored: at for at, column in enumerate(columns) for piece in column}
    hops = sum(side[first] != side[second] for first, second in pairwise(sorted(side)))
    is_by_rows = hops > max(4, 0.4 * sum(len(piece.lines) for column in columns for piece in column))
    for at in range(1, min(len(strips), MOST_STRIPS)):
        above, below = (sorted(chain(*part), key=lambda piece: piece.stored) for part in (strips[:at], strips[at:]))
        is_stored_first = above[-1].stored < below[0].stored and not is_by_rows
        are_columns = hops >= len(columns) and all(
            len({side[piece.stored] for piece in part}) > 1 for part in (above, below)
        )
        if is_stored_first or (are_columns and _is_lone_heading(strips[at], below) and not side[strips[at][0].stored]):
            return [above, below]
    return []


def _is_lone_heading(strip: list[_Piece], below: list[_Piece]) -> bool:
    usual = median(line.size for piece in below for line in piece.lines)
    return len(strip) == 1 and len(strip[0].lines) == 1 and strip[0].lines[0].size > 1.15 * usual


def _around_spans(strips: list[list[_Piece]]) -> list[list[_Piece]]:
    """Where titles or boxes span the main gutter: those, and the stretches of columns between them."""
    edges = Counter(round(piece.box.left) for strip in strips for piece in strip)
    gutter = max((edge - 2 for edge, _ in edges.most_common(MOST_GUTTERS)), key=lambda x: _parted(strips, x))
    if not _parted(strips, gutter):
        return strips
    parts: list[list[_Piece]] = []
    for spans, stretch in _stretches(strips, gutter):
        if not spans and len(parts) > 1 and _flows_past(parts[-2], stretch, gutter):
            parts[-2] += stretch
        else:
            parts.append(stretch)
    return [sorted(part, key=lambda piece: piece.stored) for part in parts]


def _stretches(strips: list[list[_Piece]], x: float) -> Iterator[tuple[bool, list[_Piece]]]:
    for spans, group in groupby(strips, key=lambda strip: any(each.box.left < x < each.box.right for each in strip)):
        yield spans, [piece for strip in group for piece in strip]


def _parted(strips: list[list[_Piece]], x: float) -> int:
    """How many lines have another across a gutter here."""
    beside = (stretch for spans, stretch in _stretches(strips, x) if not spans)
    sides = ([each.box.left < x for each in stretch for _ in each.lines] for stretch in beside)
    return sum(min(side.count(True), side.count(False)) for side in sides)


def _flows_past(above: list[_Piece], below: list[_Piece], x: float) -> bool:
    """Whether the left column runs on under a box, as it does if it is stored whole before the right."""
    left = [[piece.stored for piece in part if piece.box.left < x] for part in (above, below)]
    right = [piece.stored for piece in above if piece.box.left >= x]
    return bool(right) and all(left) and max(left[0]) < min(left[1]) < min(right)
