"""Gives steps their numbers, where those are set in large type beside them."""

import re
from itertools import pairwise
from typing import NamedTuple

from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.geometry import split_at_gaps
from rulewright.rulebook.importing.readers.pdf.lines import Line, is_next_line
from rulewright.rulebook.importing.readers.pdf.pages import Page
from rulewright.rulebook.importing.readers.pdf.words import TextStyle

_NUMBER = re.compile(r"\d{1,2}(?= |$)")
MOST_STEPS = 40


class _Step(NamedTuple):
    number: int
    # The line that has the number, and the step's first line. They may be the same.
    numeral: Line
    first: Line


def number_steps(page: Page, body: TextStyle) -> None:
    """Only numbers that count up down a column are taken, since a large one can also be a cost or a score."""
    upright = [line for line in page.lines if line.style.turn == page.turn]
    large = (line for line in upright if max(line.opening, line.size) > 1.8 * body.size)
    numerals = [(int(found[0]), line) for line in large if (found := _NUMBER.match(_words(line)))][:MOST_STEPS]
    steps = [_Step(number, line, first) for number, line in numerals if (first := _first_line(line, upright))]
    for column in split_at_gaps(steps, lambda step: (step.first.left, step.first.left + 4 * body.size)):
        column.sort(key=lambda step: step.first.top)
        if len(column) > 1 and all(one.number + 1 == other.number for one, other in pairwise(column)):
            for number, numeral, first in column:
                text = first.runs[0].text.partition(" ")[2] if first is numeral else first.runs[0].text
                first.runs[0] = first.runs[0]._replace(text=f"{number}. {text}")
            taken = {step.numeral for step in column if step.numeral is not step.first}
            page.lines = [line for line in page.lines if line not in taken]


def _words(line: Line) -> str:
    """Beside type so large, any scrap of a drawing passes for an icon or a bullet."""
    return "".join(run.text for run in line.runs if not run.icon).strip("• ")


def _first_line(numeral: Line, lines: list[Line]) -> Line | None:
    if not _words(numeral).isdigit():
        return (
            numeral if numeral.opening > 1.8 * numeral.size and numeral.text.partition(" ")[2][:1].isupper() else None
        )
    small = [
        each for each in lines if each.size < numeral.size / 1.8 and 0 <= each.left - numeral.right < 2 * each.size
    ]
    first = min((line for line in small if numeral.shares_y(line)), key=lambda line: line.top, default=None)
    # A number can be level with the middle of its step.
    for line in sorted(small, key=lambda line: -line.top):
        if first and is_next_line(line, first) and classify.is_open(line.text):
            first = line
    return first if first and first.text[:1].isupper() and not first.runs[0].icon else None
