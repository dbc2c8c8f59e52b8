"""Finds tables. Programs store them row by row, so the stored order hops to the right, and then back."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby, pairwise

from rulewright.rulebook.grouping import group_by, stretches
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.lines import Box, Line

Cell = list[Line]
Row = list[Cell]
MOST_LINES_IN_CELL = 8


def with_tables(lines: list[Line]) -> list[list[Line]]:
    """The lines in groups that must stay together: each table's rows, as one line apiece, and every other alone."""
    rows = list(_rows(lines))
    # Some programs store columns of prose row by row too.
    prose = {gutter for gutter, alike in group_by(rows, _gutter).items() if _is_prose(alike)}
    groups: list[list[Line]] = []
    for is_row, stretch in groupby(rows, key=lambda row: len(row) > 1 and _gutter(row) not in prose):
        for table in stretches(stretch, _is_next_row) if is_row else [[row] for row in stretch]:
            groups += [_as_lines(table)] if len(table) > 1 else _as_plain_lines(table[0], is_row)
    return groups


def _as_plain_lines(row: Row, is_row: bool) -> list[list[Line]]:
    """A row with no other is no table. A wide space in one line, as a tab leaves, is closed again."""
    lines = [line for cell in row for line in cell]
    if is_row and all(len(cell) == 1 for cell in row[:-1]):
        level = lines[: len(row)]
        if all(one.shares_y(other) and other.left - one.right < 6 * one.size for one, other in pairwise(level)):
            runs = [run for line in level for run in line.runs]
            lines[: len(row)] = [replace(level[0], right=level[-1].right, runs=runs)]
    return [[line] for line in lines]


def bounding_box(*cells: Cell) -> Box:
    lefts, tops, rights, bottoms = zip(*((at.left, at.top, at.right, at.bottom) for at in chain(*cells)), strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def _rows(lines: list[Line]) -> Iterator[Row]:
    """Cells that stand side by side. Whatever has nothing beside it is a row of one cell."""
    row: Row = []
    for stack in stretches(lines, _is_in_cell):
        if len(row) == 1:
            above, first = _first_cell(row[0], stack)
            if above and first and _is_beside([first], stack):
                yield [above]
                row = [first]
        if row and _is_beside(row, stack):
            # A table of close rows can touch the paragraph below it.
            own = next((at for at, line in enumerate(stack) if line.left < bounding_box(row[-1]).right), len(stack))
            row.append(stack[:own])
            stack = stack[own:]
        if stack:
            yield from [row] if row else []
            row = [stack]
    yield from [row] if row else []


def _is_in_cell(cell: Cell, line: Line) -> bool:
    return cell[-1].shares_x(line) and -0.3 < (line.top - cell[-1].bottom) / line.size < 0.7


def _first_cell(stack: Cell, second: Cell) -> tuple[Cell, Cell]:
    """Parts a row's first cell from the lines above it. Cells are level at the top, or else at the middle."""
    box = bounding_box(second)
    top = box.top - max(stack[-1].bottom - box.bottom, 0) - 0.5 * second[0].size
    start = next((at for at, line in enumerate(stack) if line.top > top), len(stack))
    return stack[:start], stack[start:]


def _is_beside(row: Row, stack: Cell) -> bool:
    last, first = bounding_box(row[-1]), stack[0]
    is_level = bounding_box(*row).shares_y(bounding_box(stack))
    is_small = max(len(row[-1]), sum(line.left >= last.right for line in stack)) <= MOST_LINES_IN_CELL
    return first.left >= last.right and is_level and is_small


def _gutter(row: Row) -> int:
    return round(row[1][0].left / 30) if len(row) > 1 else 0


def _is_prose(rows: list[Row]) -> bool:
    firsts = [row[0][0].text for row in rows]
    is_wordy = all(sum(classify.length(row[at][0].text) for row in rows) >= 3.5 * len(rows) for at in (0, -1))
    return is_wordy and (sum(map(classify.starts_lower, firsts)) * 4 >= len(rows) or len(rows) < 3)


def _is_next_row(table: list[Row], row: Row) -> bool:
    above, box = bounding_box(*table[-1]), bounding_box(*row)
    is_below = -0.5 < (box.top - above.bottom) / row[0][0].size < 3 and box.shares_x(above)
    return is_below and len(_columns([table[-1], row])) > 1


def _columns(table: list[Row]) -> list[Box]:
    """From the fullest rows, since a cell in another may span several."""
    most = max(map(len, table))
    columns: list[Box] = []
    boxes = (bounding_box(cell) for row in table if len(row) == most for cell in row)
    for box in sorted(boxes, key=lambda box: box.left):
        if columns and box.left < columns[-1].right:
            columns[-1].right = max(columns[-1].right, box.right)
        else:
            columns.append(box)
    # Short cells can miss each other in one column, as when a heading is centred and its numbers are not.
    while len(columns) > most:
        at = min(range(len(columns) - 1), key=lambda at: columns[at + 1].left - columns[at].right)
        columns[at].right = columns.pop(at + 1).right
    return columns


def _as_lines(table: list[Row]) -> list[Line]:
    columns, lines = _columns(table), []
    for row in table:
        cells = [""] * len(columns)
        for cell in row:
            box = bounding_box(cell)
            gaps = [max(column.left - box.right, box.left - column.right, 0) for column in columns]
            cells[gaps.index(min(gaps))] += "".join(f"{line.text}\n" for line in cell)
        box = bounding_box(*row)
        lines.append(replace(row[0][0], left=box.left, top=box.top, right=box.right, bottom=box.bottom, cells=cells))
    return lines
