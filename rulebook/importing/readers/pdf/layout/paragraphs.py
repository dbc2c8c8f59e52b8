"""Decides where one paragraph of a column ends and the next begins."""

import re
from itertools import pairwise
from typing import NamedTuple

from rulewright.rulebook.grouping import group_by, stretches
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.lines import Line, is_same_size
from rulewright.rulebook.importing.readers.pdf.words import TextStyle

Paragraph = list[Line]
_LEADER = re.compile(r"(\. ?){4} ?\w{1,4}$")


class Setting(NamedTuple):
    """How the book's text is set."""

    body: TextStyle
    # From one baseline to the next inside a paragraph, in ems.
    leading: float
    # How far lines reach, by a quarter of where they start.
    reach: dict[int, float]


def setting_of(lines: list[Line], body: TextStyle) -> Setting:
    starts = group_by(lines, lambda line: round(line.left / 4))
    return Setting(body, _usual_leading(lines), {at: max(each.right for each in alike) for at, alike in starts.items()})


def _usual_leading(lines: list[Line]) -> float:
    steps = sorted(
        step
        for line, below in pairwise(lines)
        if 0.8 < (step := (below.bottom - line.bottom) / line.size) < 2.6 and classify.is_open(line.text)
        if classify.starts_lower(below.text) and not line.cells
    )
    return steps[len(steps) // 2] if steps else 1.3


def stands_under(column: list[Line], line: Line) -> bool:
    return line.top > column[-1].top and any(line.shares_x(each) for each in column[-3:])


def in_paragraphs(column: list[Line], setting: Setting) -> list[Paragraph]:
    around = {line: column[max(at - 5, 0) : at + 4] for at, line in enumerate(column)}
    return stretches(column, lambda paragraph, line: _carries_on(paragraph, line, setting, around[line]))


def _carries_on(paragraph: Paragraph, line: Line, setting: Setting, around: list[Line]) -> bool:
    first, last, text = paragraph[0], paragraph[-1], line.text
    is_fitted = len(paragraph) > 1 and is_same_size(paragraph[-2], line) and is_same_size(paragraph[-2], last)
    if line.cells or last.cells or not (is_same_size(last, line) or is_fitted) or _LEADER.search(last.text[-16:]):
        return False
    if _is_wrapped_heading(paragraph, line, setting.body):
        return True
    near = [each for each in around if abs(each.size - line.size) < 0.11 * line.size and not each.cells]
    # In usual steps from line to line.
    step = (line.bottom - last.bottom) / line.size / setting.leading
    is_open, is_full = classify.is_open(last.text), _is_full(paragraph, line, near)
    in_item = classify.MARKER.match(first.text)
    if marker := classify.MARKER.match(text):
        may_be_wrapped = classify.may_be_wrapped_text(marker) and is_open and is_full
        is_sibling = in_item and bool(in_item["label"]) == bool(marker["label"])
        is_level = is_sibling and line.left < first.left + 2 and not last.text.endswith("-")
        return may_be_wrapped and step < 1.15 and not is_level and not last.is_bold
    if _is_at_title(paragraph, line) and not (is_full and is_open):
        return False
    in_brackets = last.text.count("(") > last.text.count(")")
    in_range = re.search(r"\d[-\u2013]$", last.text) and text[0].isdigit()
    must_go_on = (classify.must_continue(last.text) or in_brackets or in_range) and step < 1.22
    if must_go_on or (not classify.is_finished(last.text) and (classify.starts_lower(text) or text[:1] in ",;)")):
        is_listed = classify.COUNT.match(text) and classify.COUNT.match(first.text) and not (is_full or in_brackets)
        may_start_list = classify.starts_lower(first.text) or classify.ends_in_colon(last.text)
        return step < 2.3 and not is_listed and (is_full or len(paragraph) > 1 or not may_start_list)
    if step > 1.22 or (in_item and line.left < first.hang - 2 < last.left) or _is_set_off(paragraph, line):
        return False
    if (
        is_open
        and len(paragraph) < 3
        and all(each.is_bold or classify.is_capitals(each.text) for each in (first, line))
    ):
        return (is_full or line.size > 14) and not (classify.COUNT.match(text) and classify.COUNT.match(first.text))
    if line.runs[0].icon and (not is_open or (first.runs[0].icon and line.left < first.left + 2 and not is_full)):
        return False
    if text[0].isdigit() and _keeps_number_with_noun(paragraph, line, near):
        return True
    if classify.COUNT.match(text) and (classify.COUNT.match(first.text) or classify.ends_in_colon(last.text)):
        return False
    is_indented = line.left > last.left + 0.6 * line.size
    if is_indented and (text.startswith("(") or abs(line.left - first.hang) < 2 < first.hang - first.left):
        return True
    if is_open:
        return is_full and _is_prose(paragraph, line, near, setting)
    starts_anew = (is_indented and not in_item) or (line.runs[0].bold and not last.runs[-1].bold and first.runs[0].bold)
    return is_full and not starts_anew and not (classify.ends_in_colon(last.text) and len(paragraph) == 1)


def _is_full(paragraph: Paragraph, line: Line, near: list[Line]) -> bool:
    """Whether this line's first word would not have fitted on the last."""
    last, edge = paragraph[-1], max(each.right for each in near)
    # Round a picture, the lines beside it are all short.
    if (
        len(paragraph) > 1
        and classify.length(last.text) > 3
        and all(classify.is_open(each.text) for each in paragraph[-2:])
    ):
        edge = max(paragraph[-2].right, line.right)
    elif classify.length(last.text) > 4 and classify.is_open(last.text) and not classify.COUNT.match(last.text):
        below = [each for each in near if each.top > line.top][:2]
        if len(below) == 2 and all(classify.starts_lower(each.text) for each in below):
            edge = max(each.right for each in (line, *below))
    return last.right + line.first_word > edge - 0.8 * line.size


def _is_prose(paragraph: Paragraph, line: Line, near: list[Line], setting: Setting) -> bool:
    """As against a list of short lines, the longest of which looks full."""
    last, words = paragraph[-1], classify.length(paragraph[-1].text)
    if len(paragraph) > 1 or words > 8 or last.text.endswith("-"):
        return True
    fills_column = last.right + line.first_word + 2 * line.size > setting.reach[round(last.left / 4)]
    goes_on = any(classify.starts_lower(each.text) for each in near if each.top > last.top)
    return goes_on or (words > 3 and (fills_column or not classify.is_open(line.text)))


def _keeps_number_with_noun(paragraph: Paragraph, line: Line, near: list[Line]) -> bool:
    """Whether a typesetter broke the last line early, so as not to end it with this one's number."""
    last = paragraph[-1]
    if not last.text[-1].islower() or last.width < 0.7 * (max(each.right for each in near) - last.left):
        return False
    is_sentence = classify.length(last.text) > 5 and (len(paragraph) > 1 or not classify.is_open(line.text))
    is_wrapped = len(paragraph) > 1 and classify.starts_lower(last.text) and abs(line.left - last.left) < 2
    next_is_lower = any(classify.starts_lower(each.text) for each in near if 0 < each.top - line.top < 2 * line.size)
    return (is_sentence and not classify.COUNT.match(paragraph[0].text)) or (is_wrapped and next_is_lower)


def _is_at_title(paragraph: Paragraph, line: Line) -> bool:
    """Whether an underlined line starts here, or an underlined or a short bold one ends."""
    last = paragraph[-1]
    ends_bold = last.is_bold and not line.runs[0].bold and classify.could_be_heading(last.text, 4)
    ends = len(paragraph) == 1 and (last.is_underlined > line.is_underlined or ends_bold)
    return ends or line.is_underlined > last.is_underlined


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
