"""Drops running heads and page numbers, which would otherwise land in the middle of a sentence."""

import re
from collections.abc import Iterator
from statistics import median

from rulewright.rulebook.draft import Remark
from rulewright.rulebook.grouping import group_by, index_by
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.lines import Line
from rulewright.rulebook.importing.readers.pdf.pages import Page

# Shares of the page's height and width.
MARGIN, SIDE = 0.15, 0.08
# A footer can stand over a page number, and that over a printer's line.
LAYERS = 3
_NUMBER = re.compile(r"(?<![\d.,])\d{1,4}(?![.,]?\d)")


def drop_running_heads(pages: list[Page], remarks: list[Remark]) -> dict[int, tuple[int, ...]]:
    """Returns the numbers that are printed on each page that has any."""
    body = median([line.size for page in pages for line in page.lines] or [0])
    outer = list(dict.fromkeys(line for page in pages for line in (*_outermost(page), *_at_the_sides(page))))
    heads = _repeated(outer, len(pages), body)
    # The text can run close to a page number. It is told by counting up with the others.
    close = [line for page in pages if len(pages) > 3 for line in page.lines if _is_at_end(line, page)]
    numbers = _page_numbers(list(dict.fromkeys(outer + close)), pages, body, heads)
    # A head that names the chapter changes its words, but keeps its place and its small type.
    places = {
        (round(line.top), line.style)
        for line in heads
        if line.size < body * 0.95 or (line.style.italic and line.size <= body)
    }
    numbered = {(line.page, round(line.top)) for line in numbers if len(pages) > 2}
    edge = {line for page in pages for line in _outermost(page, 1) if not classify.is_finished(line.text)}
    heads |= {line for line in edge if (round(line.top), line.style) in places}
    heads |= {line for line in edge if (line.page, round(line.top)) in numbered and line.size <= body}
    heads |= set(numbers)
    why = "It is a running head or a page number, here and wherever it recurs."
    by_words = group_by(
        (line for line in outer + close if line in heads), lambda line: re.sub(r"[\d\s]+", "", line.text)
    )
    remarks += [Remark("dropped", first.text, why, page=first.page) for first, *_ in by_words.values()]
    for page in pages:
        page.set_aside([line for line in page.lines if line in heads], "in_margin")
    by_page = group_by(numbers, lambda line: line.page)
    return {page: tuple(sorted({numbers[line] for line in lines})) for page, lines in by_page.items()}


def _outermost(page: Page, layers: int = LAYERS) -> Iterator[Line]:
    """The lines in the top and bottom margins that a gap parts from the rest."""
    margin = MARGIN * (page.box.bottom - page.box.top)
    from_top = [(line.top - page.box.top, line) for line in page.lines]
    from_bottom = [(page.box.bottom - line.bottom, line) for line in page.lines]
    for lines in (from_top, from_bottom):
        lines.sort(key=lambda each: each[0])
        held: list[Line] = []
        gaps = 0
        for (depth, line), (next_depth, _) in zip(lines[:12], [*lines[1:], (margin * 100, None)], strict=False):
            if depth > margin or gaps == layers:
                break
            held.append(line)
            if next_depth - depth > 1.7 * line.size:
                yield from held
                held, gaps = [], gaps + 1
        # Text in one column can reach down beside a footer in another.
        near = [line for _, line in lines[:40]]
        yield from (line for line in held if layers > 1 and _is_alone(line, near))


def _is_at_end(line: Line, page: Page) -> bool:
    return min(line.top - page.box.top, page.box.bottom - line.bottom) < MARGIN / 2 * page.box.height


def _is_alone(line: Line, lines: list[Line]) -> bool:
    near = (each for each in lines if each is not line and abs(each.bottom - line.bottom) < 1.4 * each.size)
    return not any(each.left - line.size < line.right and line.left < each.right + line.size for each in near)


def _at_the_sides(page: Page) -> Iterator[Line]:
    """Thumb tabs, and page numbers half way down the edge."""
    side = SIDE * (page.box.right - page.box.left)
    for line in page.lines:
        is_outside = line.right < page.box.left + side or line.left > page.box.right - side
        if line.style.turn != page.turn or (is_outside and _is_alone(line, page.lines)):
            yield line


def _repeated(outer: list[Line], pages: int, body: float) -> set[Line]:
    def keys(line: Line) -> Iterator[tuple[str, int]]:
        return ((words, int(line.top / 6 + shift)) for words in _without_number(line) for shift in (0, 0.5))

    heads = set()
    for lines in index_by(outer, keys).values():
        first, count = lines[0], len({line.page for line in lines})
        # A heading can open several pages, but is larger than the text. A banner opens nearly all.
        is_small = first.size <= body * (1.1 if first.is_bold else 1.3)
        # A rule can end two pages by chance.
        is_rule = first.size >= body * 0.95 and not classify.is_open(first.text)
        if count >= max(3, pages - 1) or (count >= max(2, min(3, pages / 2)) and is_small and not is_rule):
            heads.update(lines)
    return heads


def _without_number(line: Line) -> Iterator[str]:
    """Its words as they are, and with each number counted from its page, as a page number's would be."""
    if not _is_bare_number(line):
        yield line.text
        for number in _NUMBER.finditer(line.text):
            for step in (1, 2):
                offset = int(number.group()) - step * line.page
                yield f"{line.text[: number.start()]}{offset:+}/{step}{line.text[number.end() :]}"


def _page_numbers(outer: list[Line], pages: list[Page], body: float, heads: set[Line]) -> dict[Line, int]:
    """Numbers that count up with the pages, by two where a page is a spread. Any other may be a table's."""
    lone = [line for line in outer if _is_bare_number(line) and not _is_in_table(line, pages[line.page - 1])]
    bare = [(line, n) for line in lone for n in _numbers_in(line.text.replace(" ", ""))[:1]]
    in_heads = [(line, number) for line in outer if line in heads for number in _numbers_in(line.text)]
    steps = {page.number: (1, 2) if page.box.width > page.box.height else (1,) for page in pages}
    series = index_by(
        bare + in_heads,
        lambda each: ((step, each[1] - step * each[0].page, round(each[0].size)) for step in steps[each[0].page]),
    )
    found: dict[Line, int] = {}
    for (step, offset, _), members in sorted(series.items(), key=lambda each: -len(each[1])):
        count = len({line.page for line, _ in members})
        # A short book may print only one.
        is_own = len(pages) < 4 and -step <= offset <= 0 and members[0][0].size <= 1.5 * body
        is_level = len({round(line.top / 12) for line, _ in members}) < count
        if is_own or count >= 3 or (count == 2 and is_level):
            taken = group_by(found, lambda line: line.page)
            for line, number in members:
                if all(abs(found[other] - number) < step or step == 2 for other in taken[line.page]):
                    found.setdefault(line, number)
    return found


def _is_in_table(number: Line, page: Page) -> bool:
    """Whether other figures in its type stand in its row or its column."""
    near = (line for line in page.lines if line.style == number.style and 0 < line.distance(number) < 4 * line.size)
    # A spread's two numbers can stand together at its fold.
    same_side = (line for line in near if (line.x < page.box.x) == (number.x < page.box.x))
    return any(line.text.isdigit() and (line.shares_x(number) or line.shares_y(number)) for line in same_side)


def _numbers_in(text: str) -> list[int]:
    return [int(number) for number in _NUMBER.findall(text)]


def _is_bare_number(line: Line) -> bool:
    return bool(classify.PAGE_NUMBER.fullmatch(re.sub(r"(?<=\d) (?=\d)", "", line.text.strip("[]"))))
