"""Finds tables. Most programs store them row by row, so the stored order hops to the right, and then back."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from rulewright.rulebook.grouping import group_by, stretches
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.geometry import Box, bounding_box
from rulewright.rulebook.importing.readers.pdf.layout.grids import (
    Grid,
    aligned_grids,
    as_row,
    rows_of_figures,
    ruled_grids,
)
from rulewright.rulebook.importing.readers.pdf.lines import Line, is_next_line
from rulewright.rulebook.importing.readers.pdf.pages import Page
from rulewright.rulebook.importing.text_runs import Run

Cell = list[Line]
Row = list[Cell]
MOST_LINES_IN_CELL = 8
MOST_SIGNS = 300
_NEXT_HEAD = re.compile(r"(?<=[^\W\d]) (?=\d)")
_BULLET = re.compile("[•◦▪] ")


def take_tables(page: Page, lettering: set[Line], charted: set[Line]) -> dict[Line, list[Line]]:
    """Each table's rows, as one line apiece, by one of the lines that it takes from the page."""
    tables: dict[Line, list[Line]] = {}
    _join_signs(page)
    free = [line for line in page.lines if line.style.turn == page.turn and line not in lettering]
    taken: set[Line] = set()

    def take(grids: Iterable[Grid]) -> list[Line]:
        for grid in grids:
            lines = [line for row in grid for cell in row for line in cell]
            words = [line for line in lines if line not in page.loose_icons]
            # Pieces that are laid out in rows are a figure.
            if taken.isdisjoint(lines) and sum(map(_is_pieces, words)) < len(words) / 2:
                taken.update(lines)
                taken.update(_with_loose_icons(grid, [icon for icon in page.loose_icons if icon not in taken]))
                tables[words[0]] = [as_row(row) for row in _without_bullets(_with_heads_parted(grid)) if any(row)]
        return [line for line in free if line not in taken and line not in charted]

    rest = take(ruled_grids(free + page.loose_icons, page.shapes))
    stored = list(_stored_grids(rest))
    # Both ways can find a table, and either can miss some of its rows.
    take(sorted([*stored, *aligned_grids(rest)], key=lambda grid: -sum(len(cell) for row in grid for cell in row)))
    page.lines = [line for line in page.lines if line not in taken]
    return tables


def _with_heads_parted(grid: Grid) -> Grid:
    """Heads such as "2 players" and "3 players" can stand so close that they were read as one line."""
    heads = list(grid[0])
    for at, cell in enumerate(grid[0]):
        parts = _NEXT_HEAD.split(cell[0].text) if len(cell) == 1 else []
        if len(parts) > 1 and len({re.sub(r"[\W\d]", "", part).casefold() for part in parts}) == 1:
            for start in range(max(at - len(parts) + 1, 0), min(at, len(heads) - len(parts)) + 1):
                spanned = range(start, start + len(parts))
                is_over = all(any(line.shares_x(cell[0]) for row in grid[1:] for line in row[each]) for each in spanned)
                if is_over and not any(heads[each] for each in spanned if each != at):
                    heads[start : spanned.stop] = [[replace(cell[0], runs=[Run(part)])] for part in parts]
    return [heads, *grid[1:]]


def _without_bullets(grid: Grid) -> Grid:
    """A list whose items have tabs in them is a table."""
    if not all(row[0] and _BULLET.match(row[0][0].runs[0].text) for row in grid):
        return grid

    def bare(line: Line) -> Line:
        return replace(line, runs=[line.runs[0]._replace(text=line.runs[0].text[1:]), *line.runs[1:]])

    return [[[bare(first[0]), *first[1:]], *rest] for first, *rest in grid]


def _with_loose_icons(grid: Grid, icons: list[Line]) -> list[Line]:
    """Puts each icon that is within a table in the cell that it is nearest to, and returns those."""
    rows = {at: bounding_box(*row) for at, row in enumerate(grid) if any(row)}
    columns = {at: bounding_box(*cells) for at, cells in enumerate(zip(*grid, strict=True)) if any(cells)}
    inside = [icon for icon in icons if bounding_box(rows.values()).grown(4).holds(icon)]
    for icon in inside:
        row = min(rows, key=lambda at: max(rows[at].top - icon.y, icon.y - rows[at].bottom))
        column = min(columns, key=lambda at: max(columns[at].left - icon.x, icon.x - columns[at].right))
        cell = grid[row][column]
        grid[row][column] = [icon, *cell] if icon.x < columns[column].left else [*cell, icon]
    return inside


def _join_signs(page: Page) -> None:
    """In a column of figures the signs are often set in line, apart from their numbers."""
    for sign in [line for line in page.lines if line.text in ("+", "-", "\u2013", "\u2212")][:MOST_SIGNS]:
        after = (line for line in page.lines if line.shares_y(sign) and 0 <= line.left - sign.right < 1.7 * line.size)
        if number := next((line for line in after if line.text.isdigit()), None):
            number.left, number.runs = sign.left, [Run(sign.text), *number.runs]
            page.lines.remove(sign)


def _is_pieces(line: Line) -> bool:
    return all(run.icon for run in line.runs) and any(run.icon and run.icon.description for run in line.runs)


def _stored_grids(lines: list[Line]) -> Iterator[Grid]:
    rows = list(_rows(lines))
    # Some programs store columns of prose row by row too.
    prose = {gutter for gutter, alike in group_by(rows, _gutter).items() if _is_prose(alike)}
    table: list[Row] = []
    # Lines that span the columns, as a note under a row does.
    notes: list[Row] = []
    for row in [*rows, None]:
        is_row = row is not None and len(row) > 1 and _gutter(row) not in prose
        if row and table and is_row and _is_next_row(table + notes, row) and (not notes or len(row) == len(table[-1])):
            table += [*notes, row]
            notes = []
        elif row and table and not is_row and not notes and _is_note(table[-1], row):
            notes.append(row)
        else:
            if len(table) > 1 and not all(classify.MARKER.match(cell[0].text) for each in table for cell in each):
                yield _in_columns(table)
            table, notes = [row] if row and is_row else [], []


def _is_note(above: Row, row: Row) -> bool:
    table, box, size = bounding_box(*above), bounding_box(*row), above[0][0].size
    is_within = (
        table.left - size < box.left and box.right < table.right + size and 0 < box.top - table.bottom + 2 < size
    )
    return len(above) > 2 and is_within and len(row[0]) < 4 and row[0][0].size < 1.1 * size


def with_tabs_closed(lines: list[Line]) -> list[Line]:
    """A row with no other is no table. A wide space in one line, as a tab leaves, is closed again."""
    rows = list(_rows(lines))
    prose = {gutter for gutter, alike in group_by(rows, _gutter).items() if _is_prose(alike)}
    closed = []
    for row in rows:
        own = [line for cell in row for line in cell]
        level = own[: len(row)]
        is_row = len(row) > 1 and _gutter(row) not in prose and all(len(cell) == 1 for cell in row[:-1])
        if is_row and all(_is_tab(*pair, lines) for pair in pairwise(level)):
            runs = [run for line in level for run in line.runs]
            own[: len(row)] = [replace(level[0], right=level[-1].right, runs=runs, parts=None)]
        closed += own
    return closed


def _is_tab(one: Line, other: Line, lines: list[Line]) -> bool:
    if not one.shares_y(other) or other.left - one.right > 6 * one.size or classify.MARKER.match(other.text):
        return False
    # The last line of another column's paragraph is level with this one by chance.
    above = (each for each in lines if abs(each.left - other.left) < 2 and is_next_line(each, other))
    return not any(classify.length(each.text) > 4 and classify.is_open(each.text) for each in above)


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
    is_below = -0.5 < (box.top - above.bottom) / row[0][0].size < 3.5 and box.shares_x(above)
    return is_below and len(_columns([*table[-2:], row])) > 1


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


def _in_columns(table: list[Row]) -> Grid:
    columns = _columns(table)
    grid: Grid = [[[] for _ in columns] for _ in table]
    for row, cells in zip(table, grid, strict=True):
        for cell in row:
            box = bounding_box(cell)
            gaps = [max(column.left - box.right, box.left - column.right, 0) for column in columns]
            cells[gaps.index(min(gaps))] += cell
    return [row for cells in grid for row in rows_of_figures(cells)]
