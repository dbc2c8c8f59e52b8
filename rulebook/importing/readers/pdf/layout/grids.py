"""Finds tables by their rules or by their columns of figures, in whatever order their cells are stored."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rulewright.rulebook.grouping import group_by, stretches
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.geometry import Box, bounding_box, clusters, split_at_gaps
from rulewright.rulebook.importing.readers.pdf.lines import Line
from rulewright.rulebook.importing.readers.pdf.shapes import Shape
from rulewright.rulebook.importing.text_runs import Run

# Rows of cells of lines. A cell can be empty.
Grid = list[list[list[Line]]]
MOST_RULES = 4000
MOST_FIGURES = 600
# A cell with more is a column of the page.
MOST_LINES_IN_CELL = 12
_FIGURE = re.compile(r"[-+\u2013\u2212$€£#<>≤≥x\xd7]? ?\d[-+\u2013\d.,/%*x\xd7 ]*(?:[^\W\d]{1,3}\.?|\S)?(?<![.)])")


def as_row(cells: list[list[Line]]) -> Line:
    lines = [line for cell in cells for line in cell]
    runs = [[run for line in cell for run in (*line.runs, Run("\n"))] for cell in cells]
    box = bounding_box(lines)
    return replace(lines[0], left=box.left, top=box.top, right=box.right, bottom=box.bottom, cells=runs, parts=None)


def ruled_grids(lines: list[Line], shapes: list[Shape]) -> Iterator[Grid]:
    plain = [shape for shape in shapes if shape.sides and not shape.is_white]
    # A panel behind the table is no part of its ruling, nor is a highlight within it.
    for parts in clusters(
        [
            side
            for shape in plain
            if shape.is_rule or not shape.is_filled or _is_tiled(shape, plain)
            for side in shape.sides
        ][:MOST_RULES],
        2.5,
    ):
        box = bounding_box(parts)
        if len(parts) > 3 and len(inside := [line for line in lines if box.holds(line)]) > 3:
            yield from filter(_is_table, [_in_cells(inside, parts, box)])


def _is_tiled(shape: Shape, plain: list[Shape]) -> bool:
    """Whether it is one of several shaded cells, side by side."""
    level = (each for each in plain[:500] if abs(each.top - shape.top) + abs(each.bottom - shape.bottom) < 1)
    return shape.height > 15 and any(
        each is not shape and not each.overlap(shape.grown(-1)) and each.distance(shape) < 2.5 for each in level
    )


def _in_cells(lines: list[Line], rules: list[Box], box: Box) -> Grid:
    levels = split_at_gaps((rule for rule in rules if rule.width > rule.height), lambda rule: (rule.y, rule.y + 3))
    # An underline is not as long as a cell.
    across = [level for level in levels if _length(level) > 0.45 * box.width]
    uprights = split_at_gaps((rule for rule in rules if rule.height > rule.width), lambda rule: (rule.x, rule.x + 3))
    if sum(_length(level) > 0.9 * box.width for level in across) < 2 or not uprights:
        return []

    def cell_of(line: Line) -> tuple[int, int]:
        above = (
            at for at, level in enumerate(across) if any(r.y < line.y and r.left <= line.x <= r.right for r in level)
        )
        left = (
            at for at, wall in enumerate(uprights) if any(r.x < line.x and r.top <= line.y <= r.bottom for r in wall)
        )
        return max(above, default=-1), max(left, default=-1)

    cells = group_by(sorted(lines, key=lambda line: (round(line.bottom / 3), line.left)), cell_of)
    rows, columns = (sorted({place[axis] for place in cells}) for axis in (0, 1))
    return [each for row in rows for each in rows_of_figures([cells[row, column] for column in columns])]


def _length(level: list[Box]) -> float:
    return sum(bounding_box(part).width for part in split_at_gaps(level, lambda rule: (rule.left, rule.right + 3)))


def rows_of_figures(cells: list[list[Line]]) -> Grid:
    """Cells that each hold a stack of figures are several rows, with no rule or gap between them."""
    tallest = max(cells, key=lambda cell: sum(bool(_FIGURE.fullmatch(line.text)) for line in cell))
    figures = [line for line in tallest if _FIGURE.fullmatch(line.text)]
    if len(figures) < 2 or len(figures) < len(tallest) - 1 or sum(len(cell) >= len(figures) for cell in cells) < 2:
        return [cells]
    edges = [-float("inf"), *(line.top for line in tallest[1:]), float("inf")]
    return [[[line for line in cell if top <= line.y < end] for cell in cells] for top, end in pairwise(edges)]


def _is_table(grid: Grid) -> bool:
    full = sum(sum(map(bool, row)) > 1 for row in grid)
    return full >= max(2, len(grid) / 2) and all(len(cell) <= MOST_LINES_IN_CELL for row in grid for cell in row)


def aligned_grids(lines: list[Line]) -> Iterator[Grid]:
    """A column of three or more figures, with whatever short texts stand level with each."""
    free = list(lines)
    figures = [line for line in lines if _FIGURE.fullmatch(line.text)][:MOST_FIGURES]
    for column in _stacks(figures):
        if len(column) < 3 or not set(column) <= set(free):
            continue
        columns: list[list[Line | None]] = [list(column)]
        for side in (-1, 1):
            while beside := _column_beside(columns[0 if side < 0 else -1], column, side, free):
                columns.insert(0 if side < 0 else len(columns), beside)
        if len(columns) > 1:
            grid = [[[line] if line else [] for line in row] for row in zip(*columns, strict=True)]
            grid = [*_head(grid, free), *grid]
            used = {line for row in grid for cell in row for line in cell}
            free = [line for line in free if line not in used]
            yield grid


def _stacks(figures: list[Line]) -> list[list[Line]]:
    """Figures under one another, at even steps."""
    stacks: list[list[Line]] = []
    for line in sorted(figures, key=lambda line: line.top):
        for stack in stacks:
            last, step = stack[-1], line.top - stack[-1].top
            # A total can stand further off.
            is_even = len(stack) != 2 or abs(step - (last.top - stack[-2].top)) < 0.6 * line.size
            if last.shares_x(line) and abs(last.size - line.size) < 1 and 0.8 < step / line.size < 3.5 and is_even:
                stack.append(line)
                break
        else:
            stacks.append([line])
    return stacks


def _column_beside(edge: list[Line | None], rows: list[Line], side: int, free: list[Line]) -> list[Line | None]:
    reach = bounding_box(filter(None, edge))
    beyond = [each for each in free if (each.left >= reach.right if side > 0 else each.right <= reach.left)]
    level = [[each for each in beyond if abs(each.y - row.y) < 0.35 * row.size] for row in rows]
    nearest = [min(each, key=reach.distance, default=None) for each in level]
    groups = split_at_gaps(filter(None, nearest), lambda line: (line.left, line.right))
    found = groups[0 if side > 0 else -1] if groups else []
    if len(found) < max(3, 0.75 * len(rows)) or (box := bounding_box(found)).distance(reach) > 25 * rows[0].size:
        return []
    # Lines of prose are level with the rows only by chance: they are long, or others stand between them.
    is_crowded = any(box.holds(each) for each in free if each not in found)
    is_prose = sum(classify.length(line.text) for line in found) > 5 * len(found)
    return [] if is_crowded or is_prose else [line if line in found else None for line in nearest]


def _head(grid: Grid, free: list[Line]) -> Grid:
    """The short texts that stand over the columns, if more than one has any."""
    columns = [bounding_box(*cells) for cells in zip(*grid, strict=True)]
    top, size = min(column.top for column in columns), next(line.size for cell in grid[0] for line in cell)
    above = [line for line in free if -1 < top - line.bottom < 4 * size and any(map(line.shares_x, columns))]
    above.sort(key=lambda line: -line.bottom)
    nearest = stretches(above, lambda head, line: head[-1].top - line.bottom < 0.4 * size)[0] if above else []
    nearest = [line for line in nearest if sum(map(line.shares_x, columns)) == 1 and classify.length(line.text) <= 5]
    head = [[line for line in reversed(nearest) if line.shares_x(column)] for column in columns]
    return [head] if sum(map(bool, head)) >= max(2, len(columns) - 1) else []
