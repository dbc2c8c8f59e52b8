"""Puts a page's lines in reading order, by cutting it along its gutters and its gaps, again and again.

The stored order is usually right and sometimes wild, so it only decides between cuts that the page allows.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from rulewright.rulebook.importing.pdf.lines import Box, Line
from rulewright.rulebook.importing.pdf.tables import around, with_tables

MOST_CUTS = 40
MOST_GUTTERS = 16


class _Piece(NamedTuple):
    """A line, or a whole table."""

    stored: int
    box: Box
    lines: list[Line]


def in_reading_order(lines: list[Line]) -> list[Line]:
    ordered = []
    # Words that are set sideways come after the rest.
    for turn, _ in Counter(line.look.turn for line in lines).most_common():
        groups = with_tables(_with_drop_capitals([line for line in lines if line.look.turn == turn]))
        pieces = [_Piece(stored, around(group), group) for stored, group in enumerate(groups)]
        ordered += [line for piece in _ordered(pieces, MOST_CUTS) for line in piece.lines]
    return ordered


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
    if hops > max(2 * len(columns), len(side) / 5):
        return []
    above: list[_Piece] = []
    for at, strip in enumerate(strips[:-1], 1):
        above += strip
        is_stored_first = max(piece.stored for piece in above) < min(each[0].stored for each in strips[at:])
        gap = min(piece.box.top for piece in strips[at]) - max(piece.box.bottom for piece in strip)
        if is_stored_first and gap > 0.5 * strip[0].lines[0].size:
            below = [piece for each in strips[at:] for piece in each]
            return [sorted(part, key=lambda piece: piece.stored) for part in (above, below)]
    return []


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
    return sum(min(left := sum(each.box.left < x for each in stretch), len(stretch) - left) for stretch in beside)


def _flows_past(above: list[_Piece], below: list[_Piece], x: float) -> bool:
    """Whether the left column runs on under a box, as it does if it is stored whole before the right."""
    left = [[piece.stored for piece in part if piece.box.left < x] for part in (above, below)]
    right = [piece.stored for piece in above if piece.box.left >= x]
    return bool(right) and all(left) and max(left[0]) < min(left[1]) < min(right)
