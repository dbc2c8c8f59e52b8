"""Turns lines that are in reading order into passages, carrying sentences on from column to column."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from rulewright.rulebook.draft import Passage, Remark
from rulewright.rulebook.grouping import group_by, stretches
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.layout.headings import (
    Neighbours,
    heading_rank,
    neighbours,
    size_steps,
    usual_style,
)
from rulewright.rulebook.importing.readers.pdf.layout.paragraphs import (
    Paragraph,
    in_paragraphs,
    setting_of,
    stands_under,
)
from rulewright.rulebook.importing.readers.pdf.layout.sidebars import with_sidebars_last
from rulewright.rulebook.importing.readers.pdf.lines import Line, is_same_size
from rulewright.rulebook.importing.readers.pdf.pictures.placing import Placed
from rulewright.rulebook.importing.readers.pdf.words import TextStyle
from rulewright.rulebook.importing.text_runs import Run, compose, row

# How many paragraphs of a sidebar can stand between the two halves of a sentence.
MOST_BETWEEN = 12


def into_passages(
    pages: list[list[Line]], figures: list[Placed], body: TextStyle, remarks: list[Remark]
) -> list[Passage]:
    lines = [line for page in pages for line in page]
    setting = setting_of(lines, body)
    paragraphs: list[Paragraph] = []
    for column in (column for page in pages for column in stretches(page, stands_under)):
        for at, paragraph in enumerate(in_paragraphs(column, setting)):
            if first_half := _first_half(paragraphs, paragraph, at == 0, body):
                quote = classify.quote_join(first_half[-1].text, paragraph[0].text)
                why = "The sentence carries on in another column, on another page or past a sidebar."
                remarks.append(Remark("rejoined", quote, why, page=first_half[-1].page))
                first_half += paragraph
            else:
                paragraphs.append(paragraph)
    sizes = size_steps(lines)
    above = {line: last for last, line in pairwise(lines)}
    passages = []
    cover = _sideways_cover(pages[0])
    for each, following in pairwise([*paragraphs, []]):
        around = neighbours(above.get(each[0]), each, following, setting.leading)
        found = _passages(each, around, body, sizes)
        passages += [(each, _unranked(passage) if each[0] in cover else passage) for passage in found]
    return list(_with_figures(list(_with_depths(list(with_sidebars_last(passages)))), figures))


def _sideways_cover(page: list[Line]) -> set[Line]:
    turn = page and usual_style(page).turn
    return set(takewhile(lambda line: line.style.turn != turn, page))


def _unranked(passage: Passage) -> Passage:
    """A cover's large type would else head all the rules on its sheet."""
    is_heading = passage.kind == "heading"
    return replace(passage, kind="paragraph", level=0, caption=True) if is_heading else passage


def _with_figures(passages: list[tuple[Paragraph, Passage]], figures: list[Placed]) -> Iterator[Passage]:
    index = {line: at for at, (paragraph, _) in enumerate(passages) for line in paragraph}
    pages = [paragraph[0].page for paragraph, _ in passages]

    def position(figure: Placed) -> int:
        if figure.line is None or figure.line not in index:
            return bisect_right(pages, figure.passage.page or 0)
        at = index[figure.line]
        lines, passage = passages[at]
        is_heading = passage.kind == "heading" or passage.lead == passage.text
        at += (
            not figure.is_before
            or figure.line not in lines[:2]
            or lines[0].page != figure.line.page
            or (is_heading and figure.is_beside)
        )
        # Its caption would part a list that it stands beside.
        while (
            figure.passage.text
            and 0 < at < len(passages)
            and _is_entry(passages[at - 1][1])
            and _is_entry(passages[at][1])
        ):
            at += 1
        return at

    before = group_by(figures, position)
    for at in range(len(passages) + 1):
        yield from (figure.passage for figure in before[at])
        yield from (passage for _, passage in passages[at : at + 1])


def _is_entry(passage: Passage) -> bool:
    return passage.kind == "item" or (passage.kind == "paragraph" and classify.is_open(passage.text))


def _first_half(
    paragraphs: list[Paragraph], second: Paragraph, opens_column: bool, body: TextStyle
) -> Paragraph | None:
    """The unfinished paragraph that this one carries on: the last that is set in the same type."""
    line = second[0]
    if line.cells or classify.MARKER.match(line.text):
        return None
    for between, earlier in enumerate(reversed(paragraphs[-MOST_BETWEEN:])):
        last = earlier[-1]
        is_alike = is_same_size(last, line) and last.style.has_face_of(line.style)
        is_a_note = between == 0 and last.style.italic > line.style.italic and not _is_cut(earlier)
        if last.cells or not is_alike or is_a_note:
            continue
        if not (opens_column or between) or line.page - last.page > 1 or not _is_cut(earlier):
            return None
        # A font of capitals can store its headings in small letters, which then read like halves of a sentence.
        is_heading = len(earlier) < 3 and (last.size > 1.1 * body.size or last.style.font != body.font)
        if (
            between and is_heading and len(second) < 3 and classify.is_open(second[-1].text)
        ) or not classify.can_follow(last.text, line.text):
            return None
        is_prose = len(second) > 1 or classify.is_finished(second[-1].text)
        is_full = len(earlier) > 1 and last.right > max(each.right for each in earlier[-3:]) - line.first_word - 10
        carries_on = (is_full or classify.must_continue(last.text)) and is_prose and not line.is_bold and not between
        return earlier if classify.starts_lower(line.text) or carries_on else None
    return None


def _is_cut(paragraph: Paragraph) -> bool:
    last = paragraph[-1]
    is_prose = len(paragraph) > 1 or classify.length(last.text) > 3 or last.text[-1:] == "-"
    return is_prose and classify.is_open(last.text)


def _passages(paragraph: Paragraph, around: Neighbours, body: TextStyle, sizes: list[float]) -> Iterator[Passage]:
    first = paragraph[0]
    if first.cells:
        yield row(first.cells, page=first.page)
        return
    runs = [run for line in paragraph for run in (*line.runs, Run("\n"))]
    # Light type on a dark page is often bold throughout, which is then no emphasis.
    passage = compose((run._replace(bold=False) for run in runs) if body.bold else runs, page=first.page)
    if not passage.text:
        return
    if (rank := heading_rank(paragraph, passage.text, around, body, sizes)) is not None:
        yield classify.as_heading(passage, rank)
    else:
        style = usual_style(paragraph)
        is_small_print = style.size < body.size * 0.85 and not around.is_listed and classify.length(passage.text) < 6
        is_label = is_small_print and classify.is_open(passage.text) and not classify.COUNT.match(passage.text)
        yield classify.as_item(passage) or replace(passage, caption=is_label and not re.search(r"\d", passage.text))


def _with_depths(passages: list[tuple[Paragraph, Passage]]) -> Iterator[tuple[Paragraph, Passage]]:
    """An item that is indented further than the last is nested under it."""
    lefts: list[float] = []
    for paragraph, passage in passages:
        first = paragraph[0]
        # A long way off is another column, and no indent.
        if passage.kind != "item" or (lefts and abs(first.left - lefts[-1]) > 8 * first.size):
            lefts = []
        if passage.kind == "item":
            lefts = [*(left for left in lefts if left < first.left - 0.8 * first.size), first.left]
        yield paragraph, replace(passage, level=len(lefts)) if lefts else passage
