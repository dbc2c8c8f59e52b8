"""Keeps a boxed note with a heading of its own from taking in the text that carries on after it."""

from collections.abc import Iterator
from itertools import groupby

from rulewright.rulebook.draft import Passage
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.geometry import Box
from rulewright.rulebook.importing.readers.pdf.lines import Line
from rulewright.rulebook.importing.readers.pdf.pages import Page

MOST_PANELS = 40


def mark_sidebars(lines: list[Line], page: Page) -> None:
    """A panel is a drawn box round some of the page's text, and not most of it."""
    boxes = [each for each in page.shapes if each.kind != "image" and not each.is_white and each.height > 30]
    for panel in sorted((each for each in boxes if each.width > 80), key=lambda each: each.area)[-MOST_PANELS:]:
        titles = [line for line in lines if _is_on_top_edge(line, panel)]
        inside = [line for line in lines if panel.holds(line) and line not in titles]
        if 1 < len(inside) < 0.6 * len(lines) and all(
            panel.grown(2).overlap(line) > 0.95 * line.area for line in inside
        ):
            for line in titles + inside:
                line.panel = panel


def _is_on_top_edge(line: Line, panel: Box) -> bool:
    return line.top < panel.top < line.bottom - 0.2 * line.size and panel.left < line.left < line.right < panel.right


def with_sidebars_last(passages: list[tuple[list[Line], Passage]]) -> Iterator[tuple[list[Line], Passage]]:
    """Each follows the section that it stands in."""
    held: list[tuple[list[Line], Passage]] = []
    for panel, group in groupby(passages, key=lambda each: each[0][0].panel):
        stretch = list(group)
        if panel and len(stretch) > 1 and _is_heading(stretch[0][1]) and stretch[0] is not passages[0]:
            held += stretch
            continue
        for each in stretch:
            # Text in the next panel, or pages later, may carry on from the box itself.
            if held and (panel or _is_heading(each[1]) or each[0][0].page > held[-1][0][-1].page + 1):
                yield from held
                held = []
            yield each
    yield from held


def _is_heading(passage: Passage) -> bool:
    """Or will be one, once the outline has judged its emphasis."""
    is_emphasised = passage.lead == passage.text or classify.is_capitals(passage.text)
    return passage.kind == "heading" or (is_emphasised and classify.could_be_heading(passage.text))
