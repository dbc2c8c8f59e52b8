"""Turns lines that are in reading order into paragraphs, list items and headings."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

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
from rulewright.rulebook.importing.readers.pdf.layout.sidebars import with_sidebars_last
from rulewright.rulebook.importing.readers.pdf.lines import Line, is_same_size
from rulewright.rulebook.importing.readers.pdf.pictures.placing import Placed
from rulewright.rulebook.importing.readers.pdf.words import TextStyle
from rulewright.rulebook.importing.text_runs import Run, compose, row

Paragraph = list[Line]
# How many paragraphs of a sidebar can stand between the two halves of a sentence.
MOST_BETWEEN = 12
_LEADER = re.compile(r"(\. ?){4} ?\w{1,4}$")


class _Setting(NamedTuple):
    """How the book's text is set."""

    body: TextStyle
    # From one baseline to the next inside a paragraph, in ems.
    leading: float
    # How far lines reach, by a quarter of where they start.
    reach: dict[int, float]


def into_passages(
    pages: list[list[Line]], figures: list[Placed], body: TextStyle, remarks: list[Remark]
) -> list[Passage]:
    lines = [line for page in pages for line in page]
    starts = group_by(lines, lambda line: round(line.left / 4))
    setting = _Setting(
        body, _usual_leading(lines), {at: max(each.right for each in alike) for at, alike in starts.items()}
    )
    paragraphs: list[Paragraph] = []
    for column in (column for page in pages for column in stretches(page, _stands_under)):
        for at, paragraph in enumerate(_paragraphs(column, setting)):
            if first_half := _first_half(paragraphs, paragraph, at == 0):
                quote = classify.quote_join(first_half[-1].text, paragraph[0].text)
                why = "The sentence carries on in another column, on another page or past a sidebar."
                remarks.append(Remark("rejoined", quote, why, page=first_half[-1].page))
                first_half += paragraph
            else:
                paragraphs.append(paragraph)
    sizes = size_steps(lines)
    above = {line: last for last, line in pairwise(lines)}
    passages = []
    for each, following in pairwise([*paragraphs, []]):
        around = neighbours(above.get(each[0]), each, following, setting.leading)
        passages += [(each, passage) for passage in _passages(each, around, body, sizes)]
    return list(_with_figures(list(_with_depths(list(with_sidebars_last(passages)))), figures))


def _with_figures(passages: list[tuple[Paragraph, Passage]], figures: list[Placed]) -> Iterator[Passage]:
    index = {line: at for at, (paragraph, _) in enumerate(passages) for line in paragraph}
    pages = [paragraph[0].page for paragraph, _ in passages]

    def position(figure: Placed) -> int:
        if figure.line is None or figure.line not in index:
            return bisect_right(pages, figure.passage.page or 0)
        at = index[figure.line]
        at += not figure.is_before or passages[at][0][0] is not figure.line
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


def _usual_leading(lines: list[Line]) -> float:
    steps = sorted(
        step
        for line, below in pairwise(lines)
        if 0.8 < (step := (below.bottom - line.bottom) / line.size) < 2.6 and classify.is_open(line.text)
        if classify.starts_lower(below.text) and not line.cells
    )
    return steps[len(steps) // 2] if steps else 1.3


def _stands_under(column: list[Line], line: Line) -> bool:
    return line.top > column[-1].top and any(line.shares_x(each) for each in column[-3:])


def _paragraphs(column: list[Line], setting: _Setting) -> list[Paragraph]:
    around = {line: column[max(at - 5, 0) : at + 4] for at, line in enumerate(column)}
    return stretches(column, lambda paragraph, line: _carries_on(paragraph, line, setting, around[line]))


def _carries_on(paragraph: Paragraph, line: Line, setting: _Setting, around: list[Line]) -> bool:
    first, last, text, leading = paragraph[0], paragraph[-1], line.text, setting.leading
    step, is_open = (line.bottom - last.bottom) / line.size, classify.is_open(last.text)
    is_fitted = len(paragraph) > 1 and is_same_size(paragraph[-2], line) and is_same_size(paragraph[-2], last)
    if line.cells or last.cells or not (is_same_size(last, line) or is_fitted) or _LEADER.search(last.text[-16:]):
        return False
    if _is_wrapped_heading(paragraph, line, setting.body):
        return True
    near = [each for each in around if abs(each.size - line.size) < 0.11 * line.size and not each.cells]
    # Whether this line's first word would not have fitted on the last.
    is_full = last.right + 0.3 * line.size + line.first_word > max(each.right for each in near) - 0.5 * line.size
    is_nearly_full = last.width > 0.7 * (max(each.right for each in near) - last.left)
    # Round a picture, the lines beside it are all short.
    if is_open and len(paragraph) > 1 and classify.length(last.text) > 3 and classify.is_open(paragraph[-2].text):
        is_full |= last.right + line.first_word > max(paragraph[-2].right, line.right) - 0.8 * line.size
    in_item = classify.MARKER.match(first.text)
    if marker := classify.MARKER.match(text):
        may_be_wrapped = classify.may_be_wrapped_text(marker) and is_open and is_full
        is_sibling = in_item and bool(in_item["label"]) == bool(marker["label"])
        is_level = is_sibling and line.left < first.left + 2 and not last.text.endswith("-")
        return may_be_wrapped and step < leading * 1.15 and not is_level and not last.is_bold
    if len(paragraph) == 1 and last.is_underlined > line.is_underlined and not (is_full and is_open):
        return False
    if line.is_underlined > last.is_underlined and not (is_full and is_open):
        return False
    if (
        len(paragraph) == 1
        and last.is_bold
        and not (line.runs[0].bold or is_full)
        and classify.could_be_heading(last.text, 4)
    ):
        return False
    in_brackets = last.text.count("(") > last.text.count(")")
    must_go_on = (classify.must_continue(last.text) or in_brackets) and step < leading * 1.22
    if must_go_on or (not classify.is_finished(last.text) and (classify.starts_lower(text) or text[:1] in ",;)")):
        is_listed = classify.COUNT.match(text) and classify.COUNT.match(first.text) and not (is_full or in_brackets)
        may_start_list = classify.starts_lower(first.text) or classify.ends_in_colon(last.text)
        return step < leading * 2.3 and not is_listed and (is_full or len(paragraph) > 1 or not may_start_list)
    if step > leading * 1.22 or (in_item and line.left < first.hang - 2 < last.left) or _is_set_off(paragraph, line):
        return False
    are_emphasised = all(each.is_bold or classify.is_capitals(each.text) for each in (first, line))
    if are_emphasised and is_open and len(paragraph) < 3:
        return is_full or line.size > 14
    if line.runs[0].icon and (not is_open or (first.runs[0].icon and line.left < first.left + 2 and not is_full)):
        return False
    # A typesetter breaks a line early to keep a number with its noun.
    is_sentence = not classify.COUNT.match(first.text) and classify.length(last.text) > 5 and last.text[-1].islower()
    if text[0].isdigit() and is_sentence and (len(paragraph) > 1 or not classify.is_open(text)) and is_nearly_full:
        return True
    if classify.COUNT.match(text) and (classify.COUNT.match(first.text) or classify.ends_in_colon(last.text)):
        return False
    is_indented = line.left > last.left + 0.6 * line.size
    if is_indented and (text.startswith("(") or abs(line.left - first.hang) < 2 < first.hang - first.left):
        return True
    if is_open:
        # In a list of short lines, the longest looks full.
        is_prose = len(paragraph) > 1 or any(classify.starts_lower(each.text) for each in near if each.top > last.top)
        fills_column = last.right + line.first_word + 2 * line.size > setting.reach[round(last.left / 4)]
        is_long = classify.length(last.text) > 3 and (
            fills_column or not classify.is_open(text) or classify.length(last.text) > 8
        )
        return is_full and (is_long or is_prose or last.text.endswith("-"))
    starts_anew = (is_indented and not in_item) or (line.runs[0].bold and not last.runs[-1].bold and first.runs[0].bold)
    return is_full and not starts_anew and not (classify.ends_in_colon(last.text) and len(paragraph) == 1)


def _is_wrapped_heading(paragraph: Paragraph, line: Line, body: TextStyle) -> bool:
    last = paragraph[-1]
    is_large = line.size > 1.15 * body.size and last.style.has_face_of(line.style) and len(paragraph) < 3
    is_close = (line.bottom - last.bottom) / line.size < 1.45 and classify.is_open(last.text)
    are_facts = all(any(map(str.isdigit, each.text)) for each in (last, line))
    return is_large and is_close and not are_facts and not classify.MARKER.match(line.text)


def _is_set_off(paragraph: Paragraph, line: Line) -> bool:
    """Whether a heading ends or begins here, with no gap to show it."""
    last = paragraph[-1]
    if not last.style.has_face_of(line.style) and len(paragraph) == 1 and len(last.runs) == 1:
        return classify.length(last.text) < 7
    if all(each.is_bold for each in paragraph) and not line.runs[0].bold:
        return len(paragraph) < 3 and not classify.is_finished(last.text)
    if all(classify.is_capitals(each.text) for each in paragraph) and not line.text.isupper():
        return True
    return line.is_bold and not last.runs[-1].bold and classify.is_finished(last.text)


def _first_half(paragraphs: list[Paragraph], second: Paragraph, opens_column: bool) -> Paragraph | None:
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
        if not classify.can_follow(last.text, line.text):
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
    passage = compose(runs, page=first.page)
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
