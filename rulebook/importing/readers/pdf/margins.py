"""Drops running heads and page numbers, which would otherwise land in the middle of a sentence."""

import re
from collections.abc import Iterator
from statistics import median

from rulewright.rulebook.draft import Remark
from rulewright.rulebook.grouping import group_by, index_by
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.lines import Line, Page

MARGIN = 0.13


def drop_running_heads(pages: list[Page], remarks: list[Remark]) -> None:
    body = median([line.size for page in pages for line in page.lines] or [0])
    outer = [line for page in pages for line in _outermost(page)]
    alike = index_by(outer, lambda line: ((words, round(line.top / 6)) for words in _without_number(line)))
    repeated = [
        lines
        for lines in alike.values()
        if len({line.page for line in lines}) >= max(2, min(3, len(pages) / 2))
        # A heading can open several pages, but is larger than the text. A banner opens nearly all.
        if lines[0].size <= body * (1.1 if lines[0].is_bold else 1.3) or len(lines) >= max(3, len(pages) - 1)
    ]
    heads = {line for lines in repeated for line in lines}
    # A head that names the chapter changes its words, but keeps its place and its small type.
    places = {(round(line.top), line.style) for line in heads if line.size < body * 0.95}
    heads |= {line for line in outer if (round(line.top), line.style) in places or _is_page_number(line)}
    numbered = {(line.page, round(line.top)) for line in heads if _is_page_number(line) and len(pages) > 2}
    heads |= {line for line in outer if (line.page, round(line.top)) in numbered and line.size <= body}
    why = "It is a running head or a page number, here and wherever it recurs."
    by_words = group_by((line for line in outer if line in heads), lambda line: re.sub(r"\d+", "", line.text))
    remarks += [Remark("dropped", first.text, why, page=first.page) for first, *_ in by_words.values()]
    for page in pages:
        page.lines = [line for line in page.lines if line not in heads]


def _outermost(page: Page) -> Iterator[Line]:
    """The lines in the top and bottom margins that a gap parts from the rest."""
    margin = MARGIN * (page.box.bottom - page.box.top)
    from_top = [(line.top - page.box.top, line) for line in page.lines]
    from_bottom = [(page.box.bottom - line.bottom, line) for line in page.lines]
    for lines in (from_top, from_bottom):
        lines.sort(key=lambda each: each[0])
        held: list[Line] = []
        for (depth, line), (next_depth, _) in zip(lines[:12], [*lines[1:], (margin * 100, None)], strict=False):
            if depth > margin:
                break
            held.append(line)
            if next_depth - depth > 1.7 * line.size:
                yield from held
                break


def _without_number(line: Line) -> Iterator[str]:
    """Its words as they are, and with each number counted from its page, as a page number's would be."""
    yield line.text
    for number in re.finditer(r"\d{1,4}", line.text):
        yield f"{line.text[: number.start()]}{int(number.group()) - line.page:+}{line.text[number.end() :]}"


def _is_page_number(line: Line) -> bool:
    return bool(classify.PAGE_NUMBER.fullmatch(line.text))
