"""Tells by its type whether a paragraph is a heading, and how high a one."""

from collections.abc import Iterable
from typing import NamedTuple

from rulewright.rulebook.grouping import heaviest, stretches
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.lines import Line
from rulewright.rulebook.importing.readers.pdf.words import TextStyle


class Neighbours(NamedTuple):
    """What the text round a paragraph says of it."""

    # It is close under a line that it may be listed with.
    is_listed: bool
    # It has more space over it than under it, and sentences follow.
    opens_prose: bool


def neighbours(above: Line | None, paragraph: list[Line], following: list[Line], leading: float) -> Neighbours:
    first, last = paragraph[0], paragraph[-1]
    over = (first.bottom - above.bottom) / first.size if above and above.page == first.page else -1
    under = (following[0].bottom - last.bottom) / last.size if following else -1
    is_like = above and not above.is_bold and (classify.is_open(above.text) or above.style == first.style)
    is_listed = bool(is_like and 0 < over < 1.15 * leading)
    is_prose = (
        len(following) > 1 and not classify.MARKER.match(following[0].text) and not classify.is_open(following[-1].text)
    )
    is_spaced = 0 < under < 2.2 * leading and (over < 0 or over > max(under + 0.2, 1.3 * leading))
    return Neighbours(is_listed, is_prose and is_spaced and following[0].shares_x(last))


def usual_style(lines: Iterable[Line]) -> TextStyle:
    """The commonest style of the commonest size. Emphasis and colours split the text's own type into many styles."""
    weighted = [(line.style, len(line.text)) for line in lines]
    size = heaviest((round(style.size), weight) for style, weight in weighted)
    return heaviest(each for each in weighted if round(each[0].size) == size)


def size_steps(lines: list[Line]) -> list[float]:
    """The least of each group of like sizes, largest first. Pages are often scaled a little to fit."""
    groups = stretches(sorted({line.size for line in lines}), lambda like, size: size <= like[0] * 1.11)
    return [like[0] for like in reversed(groups)]


def heading_rank(
    paragraph: list[Line], text: str, around: Neighbours, body: TextStyle, sizes: list[float]
) -> int | None:
    style, first = usual_style(paragraph), paragraph[0]
    marker = classify.MARKER.match(text)
    if (marker and not marker["label"]) or len(paragraph) > 3 or not classify.could_be_heading(text):
        return None
    if style.size > body.size * 1.15:
        # Its first words may be its name, and the rest a gloss in smaller type.
        largest = first.opening if 1.1 < first.opening / style.size < 1.5 else style.size
        return 2 * next((at for at, size in enumerate(sizes) if size <= largest), 0)
    if style.size < body.size * 0.98 or classify.starts_lower(text):
        return None
    # A list of pieces can be in bold.
    if classify.COUNT.match(text) and not around.opens_prose:
        return None
    is_bold = all(line.is_bold for line in paragraph) and not body.bold
    # In a list, a name may be coloured as it is throughout the text.
    is_other = style.font != body.font or (style.colour != body.colour and (is_bold or not style.italic))
    if is_other and (is_bold or (classify.reads_as_heading(text) and not around.is_listed)):
        return 2 * len(sizes) + (0 if classify.is_capitals(text) else 1 if is_bold or not style.italic else 2)
    if is_bold or classify.is_capitals(text):
        # The outline's to judge, as it is in any format.
        return None
    if all(line.is_underlined for line in paragraph) and not classify.is_statement(text):
        return classify.UNDERLINED_RANK
    name = text[marker.end() :] if marker else text
    is_named = len(paragraph) == 1 and classify.reads_as_heading(name) and classify.length(name) <= 6
    return classify.GUESSED_RANK if is_named and around.opens_prose else None
