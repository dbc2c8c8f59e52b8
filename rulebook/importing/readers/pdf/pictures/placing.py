"""Takes a page's figures out of it, and says beside which line of text each belongs."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from rulewright.rulebook.draft import Passage, Remark
from rulewright.rulebook.grouping import index_by, stretches
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.geometry import Box, bounding_box
from rulewright.rulebook.importing.readers.pdf.lines import Line
from rulewright.rulebook.importing.readers.pdf.pages import Page
from rulewright.rulebook.importing.readers.pdf.pictures.figures import Found, find_figures
from rulewright.rulebook.importing.readers.pdf.pictures.lettering import in_blocks, is_title, word_count
from rulewright.rulebook.importing.readers.pdf.rendering import Region, Renderer, Sheet
from rulewright.rulebook.importing.readers.pdf.words import TextStyle
from rulewright.rulebook.importing.text_runs import Run, clean, figure

LONGEST_DESCRIPTION = 600


class Placed(NamedTuple):
    passage: Passage
    # It stands next to the paragraph that has this line. None on a page with no text.
    line: Line | None
    is_before: bool
    is_beside: bool


def take_figures(
    page: Page,
    tables: list[list[Line]],
    body: TextStyle,
    repeated: set[Hashable],
    renderer: Renderer,
    remarks: list[Remark],
) -> list[tuple[Box, Passage]]:
    """Their labels and captions leave the page's lines."""
    found = find_figures(page, tables, body, repeated)
    page.set_aside((line for each in found for line in each.labels), "in_figure")
    rows = stretches(sorted(found, key=lambda each: each.box.top), lambda row, each: row[0].box.shares_y(each.box))
    # A few words that stay as text, as a count of pieces does, may label a figure too.
    brief = (block for block in in_blocks(page.lines) if word_count(block) < 6 and not is_title(block[0], body))
    boxes = [each.box for each in found if each.kind != "bare"]
    shown = {line for block in brief for line in block if any(box.overlap(line) > 0.9 * line.area for box in boxes)}
    text = (
        *(page.place_of(line) for line in page.lines if line not in shown),
        *(row for rows in tables for row in rows),
    )
    sheet, figures = Sheet(page.number, page.turn, page.box), []
    for each in (each for row in rows for each in sorted(row, key=lambda each: each.box.left)):
        if lettering := _lettering(each):
            why = "It is lettering in a picture, which shows it."
            remarks.append(Remark("dropped", lettering, why, page=page.number))
        box = each.box.grown(1.5).within(page.box) or each.box
        picture = renderer.figure(Region(sheet, box, each.kind, text), lettering)
        caption = [run for line in each.caption for run in (*line.runs, Run("\n"))]
        figures.append((bounding_box([box], each.caption), figure(picture, caption, page=page.number)))
    captions = {line for each in found for line in each.caption}
    page.lines = [line for line in page.lines if line not in captions]
    return figures


def _lettering(found: Found) -> str:
    text = " ".join(run.icon.description if run.icon else clean(run.text) for line in found.labels for run in line.runs)
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_DESCRIPTION else f"{text[:LONGEST_DESCRIPTION].rpartition(' ')[0]} …"


def placed(figures: list[tuple[Box, Passage]], lines: list[Line]) -> Iterator[Placed]:
    """Each follows the text that is over it or that flows round it, or else stands before the text under it."""
    if figures:
        # A short line belongs to a column that is as wide as its longest.
        starts = index_by(lines, lambda line: range(int(line.left // 10) - 2, int(line.left // 10) + 3))
        rights = {start: max(line.right for line in alike) for start, alike in starts.items()}
        columns = {line: Box(line.left, line.top, rights[int(line.left // 10)], line.bottom) for line in lines}
    for box, passage in figures:
        ranked = ((_remoteness(box, line, columns[line]), line) for line in lines)
        (_, is_before), line = min(ranked, key=lambda each: each[0], default=((0, False), None))
        yield Placed(passage, line, is_before, bool(line and box.top < line.y < box.bottom))


def _remoteness(box: Box, line: Line, column: Box) -> tuple[float, bool]:
    """And whether the figure comes before the line."""
    if line.cells and box.holds(line):
        return -1, False
    # A line that announces it outweighs another column's text that happens to be beside it.
    is_over = box.left - line.size < line.left < line.right < box.right and 0 < box.top - line.top < 3 * line.size
    if is_over and classify.ends_in_colon(line.text):
        return 0, False
    gap, is_in_column = box.distance(column), box.left < column.right - line.size and column.left < box.right
    if box.top < line.y < box.bottom:
        # A picture at the left opens the paragraph that starts beside it. Text at its left may be another column's.
        opens = box.x < line.left
        off = abs(line.top - box.top - line.size / 2 if opens else line.y - box.y)
        # A column is only a guess, so the line's own distance settles a draw.
        off += box.distance(line) / 2
        return 1.5 * gap * (not opens or gap > 2 * line.size) + 0.1 * off + line.size * (column.right < box.x), opens
    if line.y <= box.top:
        return gap + line.size / 2 + 1000 * (not is_in_column), False
    return gap + 4 * line.size + 2000 * (not is_in_column), True
