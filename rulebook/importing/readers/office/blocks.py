"""What Word and ODT have in common: turning a styled paragraph, a table or a picture into passages."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, NoReturn
from xml.etree.ElementTree import Element

from rulewright.common.errors import Mistake
from rulewright.rulebook.draft import Passage, Picture, Remark
from rulewright.rulebook.grouping import heaviest
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.text_runs import Run, compose, figure, icon_run, join, remark, row, split_figures

IS_HIDDEN = "It is hidden or struck out."
IN_CONTENTS = "It is in the table of contents."
MOST_COLUMNS = 63
# What a program writes where the author gave no description.
_NO_DESCRIPTION = re.compile(r"(?is).*(\.(png|jpe?g|gif|svg|bmp|emf|wmf)|automatically generated.*|AI-generated.*)")


class Block(NamedTuple):
    passage: Passage
    # Its smallest type, in half points.
    size: int = 0
    # Its line as it was typed, before a dash or a number at its start was taken for an item's.
    typed: Passage | None = None


class Form(NamedTuple):
    """What a paragraph's style says that it is."""

    # A heading's rank, with 0 for the title.
    rank: int | None = None
    # An item's depth from 0, and the number that is printed before it: empty for a bullet, None outside a list.
    depth: int = 0
    label: str | None = None
    caption: bool = False
    in_contents: bool = False


def paragraph_blocks(
    lines: list[list[Run]], form: Form, size: int, page: int, remarks: list[Remark]
) -> Iterator[Block]:
    """`lines` are as line breaks part them. A heading or an item is whole, so its figures stand before or after it."""
    passages: list[Passage] = []
    for runs in lines:
        before, words, after = split_figures(runs)
        passages += [figure(run.icon, page=page) for run in before if run.icon]
        passages += [piece for piece in [compose(words, page=page)] if piece.text]
        passages += [figure(run.icon, page=page) for run in after if run.icon]
    pieces = [each for each in passages if not each.figure]
    whole = join(*pieces) if pieces else None
    if whole and form.in_contents:
        remarks.append(replace(remark("dropped", whole, IN_CONTENTS), marked_up=" ".join(each.text for each in pieces)))
        return
    if whole and form.rank is not None and classify.length(whole.text) <= 20:
        whole = classify.as_heading(replace(whole, label=form.label or ""), form.rank)
    elif whole and form.label is not None:
        whole = replace(whole, kind="item", level=form.depth + 1, label=form.label)
    else:
        whole = None
    for passage in passages:
        if passage.figure:
            yield Block(passage)
        elif whole is None:
            yield Block(classify.as_item(passage) or replace(passage, caption=form.caption), size, passage)
        elif passage is pieces[0]:
            yield Block(whole, size)


# What a cell holds, or None where it is merged with the one above.
Cell = list[Block] | None


def table_blocks(rows: list[list[Cell]], columns: int) -> Iterator[Block]:
    """`columns` counts the cells of its widest row, with merged ones as one."""
    contents = [cell for cells in rows for cell in cells if cell]
    worded = [[each for each in cell if each.passage.text] for cell in contents]
    # A box round a note, or a page laid out in columns.
    is_layout = any(len(cell) > 4 or any(each.passage.kind == "row" for each in cell) for cell in worded)
    if is_layout or len(rows) < 2 or columns < 2 or not any(worded):
        yield from (each for cell in contents for each in cell)
        return
    above: list[list[Run]] = []
    for cells in rows:
        above = [
            _cell_runs(cell) if cell is not None else [*above, *[[]] * (at + 1)][at] for at, cell in enumerate(cells)
        ]
        if pages := [each.passage.page for cell in cells for each in cell or []]:
            yield Block(row(above, page=pages[0]))


def _cell_runs(blocks: list[Block]) -> list[Run]:
    runs = []
    for passage in (each.typed or each.passage for each in blocks):
        runs += [icon_run(passage.figure)] if passage.figure else [Run(f"{passage.label} ")]
        done = 0
        for span in passage.spans:
            if span.icon:
                runs += [Run(passage.text[done : span.start]), icon_run(span.icon)]
                done = span.end
        runs.append(Run(f"{passage.text[done:]} "))
    return runs


def with_headings(blocks: list[Block]) -> list[Passage]:
    """Many authors make a heading by enlarging a line, and use no style."""
    lengths = [(each.size, len(each.passage.text) * (each.passage.kind != "row")) for each in blocks]
    body = heaviest(lengths) if lengths else 0
    return [
        classify.as_heading(passage, 2000 - min(size, 1900)) if size > body * 1.12 and _could_head(passage) else passage
        for passage, size, _ in blocks
    ]


def _could_head(passage: Passage) -> bool:
    is_bullet = passage.kind == "item" and not passage.label
    is_line = passage.kind in ("paragraph", "item") and not is_bullet and not passage.caption
    return is_line and len(passage.text.encode()) > 1 and classify.could_be_heading(passage.text)


def within(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags."""
    for child in parent:
        yield from [child] if child.tag in tags else within(child, *tags)


def count(text: str | None, otherwise: int = 0) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else otherwise


def described(text: str) -> str:
    return "" if _NO_DESCRIPTION.fullmatch(text) else " ".join(text.split())


def drawn_by_the_program(what: str) -> Picture:
    """A chart or a diagram, of which the file holds only the recipe."""

    def refuse() -> NoReturn:
        raise Mistake("Only the word processor can draw it.", "Paste it as a picture, or give the book as a PDF.")

    return Picture(refuse, what, width=600)
