"""Turns lines that are in reading order into paragraphs, list items and headings."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from rulewright.rulebook.draft import Passage, Remark
from rulewright.rulebook.grouping import heaviest, stretches
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.lines import Line, TextStyle
from rulewright.rulebook.importing.text_runs import Run, compose, row

Paragraph = list[Line]
# How many paragraphs of a sidebar can stand between the two halves of a sentence.
MOST_BETWEEN = 12


def into_passages(pages: list[list[Line]], remarks: list[Remark]) -> list[Passage]:
    lines = [line for page in pages for line in page]
    if not lines:
        return []
    body, leading = _usual_style(lines), _usual_leading(lines)
    paragraphs: list[Paragraph] = []
    for column in (column for page in pages for column in stretches(page, _stands_under)):
        for at, paragraph in enumerate(_paragraphs(column, leading)):
            if first_half := _first_half(paragraphs, paragraph, at == 0):
                quote = classify.quote_join(first_half[-1].text, paragraph[0].text)
                why = "The sentence carries on in another column, on another page or past a sidebar."
                remarks.append(Remark("rejoined", quote, why, page=first_half[-1].page))
                first_half += paragraph
            else:
                paragraphs.append(paragraph)
    sizes = _size_steps(lines)
    return list(_with_depths([(each, passage) for each in paragraphs for passage in _passages(each, body, sizes)]))


def _size_steps(lines: list[Line]) -> list[float]:
    """The least of each group of like sizes, largest first. Pages are often scaled a little to fit."""
    groups = stretches(sorted({line.size for line in lines}), lambda like, size: size <= like[0] * 1.11)
    return [like[0] for like in reversed(groups)]


def _usual_style(lines: Iterable[Line]) -> TextStyle:
    return heaviest((line.style, len(line.text)) for line in lines)


def _usual_leading(lines: list[Line]) -> float:
    """From one baseline to the next inside a paragraph, in ems."""
    steps = sorted(
        step
        for line, below in pairwise(lines)
        if 0.8 < (step := (below.bottom - line.bottom) / line.size) < 2.6 and classify.is_open(line.text)
        if classify.starts_lower(below.text) and not line.cells
    )
    return steps[len(steps) // 2] if steps else 1.3


def _stands_under(column: list[Line], line: Line) -> bool:
    return line.top > column[-1].top and any(line.shares_x(each) for each in column[-3:])


def _paragraphs(column: list[Line], leading: float) -> list[Paragraph]:
    around = {line: column[max(at - 5, 0) : at + 4] for at, line in enumerate(column)}
    return stretches(column, lambda paragraph, line: _carries_on(paragraph, line, leading, around[line]))


def _same_size(first: Line, second: Line) -> bool:
    return abs(first.size - second.size) <= 0.08 * first.size


def _carries_on(paragraph: Paragraph, line: Line, leading: float, around: list[Line]) -> bool:
    first, last, text = paragraph[0], paragraph[-1], line.text
    step, is_open = (line.bottom - last.bottom) / line.size, classify.is_open(last.text)
    if line.cells or last.cells or not _same_size(last, line):
        return False
    near = [each for each in around if _same_size(each, line) and not each.cells]
    # Whether this line's first word would not have fitted on the last.
    is_full = last.right + 0.3 * line.size + line.first_word > max(each.right for each in near) - 0.5 * line.size
    in_item = classify.MARKER.match(first.text)
    if marker := classify.MARKER.match(text):
        may_be_wrapped = classify.may_be_wrapped_text(marker) and is_open and is_full
        is_level = in_item and line.left < first.left + 2
        return may_be_wrapped and step < leading * 1.15 and not is_level and not last.is_bold
    in_brackets = last.text.count("(") > last.text.count(")")
    must_go_on = (classify.must_continue(last.text) or in_brackets) and step < leading * 1.22
    if must_go_on or (not classify.is_finished(last.text) and classify.starts_lower(text)):
        is_listed = classify.COUNT.match(text) and classify.COUNT.match(first.text) and not (is_full or in_brackets)
        may_start_list = classify.starts_lower(first.text) or classify.ends_in_colon(last.text)
        return step < leading * 2.3 and not is_listed and (is_full or len(paragraph) > 1 or not may_start_list)
    if step > leading * 1.22 or (in_item and line.left < first.hang - 2 < last.left) or _is_set_off(paragraph, line):
        return False
    are_emphasised = all(each.is_bold or classify.is_capitals(each.text) for each in (first, line))
    if are_emphasised and is_open and len(paragraph) < 3:
        return is_full or line.size > 14
    if classify.COUNT.match(text) and (classify.COUNT.match(first.text) or classify.ends_in_colon(last.text)):
        return False
    is_indented = line.left > last.left + 0.6 * line.size
    if is_indented and (text.startswith("(") or abs(line.left - first.hang) < 2 < first.hang - first.left):
        return True
    if is_open:
        # In a list of short lines, the longest looks full.
        is_prose = len(paragraph) > 1 or any(classify.starts_lower(each.text) for each in near if each.top > last.top)
        return is_full and (classify.length(last.text) > 3 or is_prose or last.text.endswith("-"))
    starts_anew = (is_indented and not in_item) or (line.runs[0].bold and not last.runs[-1].bold and first.runs[0].bold)
    return is_full and not starts_anew and not (classify.ends_in_colon(last.text) and len(paragraph) == 1)


def _is_set_off(paragraph: Paragraph, line: Line) -> bool:
    """Whether a heading ends or begins here, with no gap to show it."""
    last = paragraph[-1]
    if not last.style.has_face_of(line.style) and len(paragraph) == 1:
        return classify.length(last.text) < 7 and len(last.runs) == 1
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
        is_alike = _same_size(last, line) and last.style.has_face_of(line.style)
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


def _passages(paragraph: Paragraph, body: TextStyle, sizes: list[float]) -> Iterator[Passage]:
    first = paragraph[0]
    if first.cells:
        yield row(first.cells, page=first.page)
        return
    runs = [run for line in paragraph for run in (*line.runs, Run("\n"))]
    passage = compose(runs, page=first.page)
    if not passage.text:
        return
    style = _usual_style(paragraph)
    is_larger = style.size > body.size * 1.15
    is_other = not style.has_face_of(body) and style.size >= body.size * 0.98
    is_bold = all(line.is_bold for line in paragraph) and not body.bold
    is_bulleted = (marker := classify.MARKER.match(passage.text)) and not marker["label"]
    is_set_off = is_larger or (is_other and (is_bold or classify.reads_as_heading(passage.text)))
    if is_set_off and not is_bulleted and len(paragraph) <= 3 and classify.could_be_heading(passage.text):
        larger = next(at for at, size in enumerate(sizes) if size <= style.size) if is_larger else len(sizes)
        yield classify.as_heading(passage, 2 * larger + (not is_larger and not classify.is_capitals(passage.text)))
    else:
        is_small_print = style.size < body.size * 0.9 and classify.length(passage.text) < 6
        is_label = is_small_print and classify.is_open(passage.text) and not classify.COUNT.match(passage.text)
        yield classify.as_item(passage) or replace(passage, caption=is_label and not re.search(r"\d", passage.text))


def _with_depths(passages: list[tuple[Paragraph, Passage]]) -> Iterator[Passage]:
    """An item that is indented further than the last is nested under it."""
    lefts: list[float] = []
    for (first, *_), passage in passages:
        # A long way off is another column, and no indent.
        if passage.kind != "item" or (lefts and abs(first.left - lefts[-1]) > 8 * first.size):
            lefts = []
        if passage.kind == "item":
            lefts = [*(left for left in lefts if left < first.left - 0.8 * first.size), first.left]
        yield replace(passage, level=len(lefts)) if lefts else passage
