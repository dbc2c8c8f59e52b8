"""Reads one page: its lines of text and its shapes, and what became of text that is not to be read."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Literal

import pypdfium2 as pdfium

from rulewright.rulebook.draft import Picture, SourceText
from rulewright.rulebook.importing.readers.pdf.geometry import Box
from rulewright.rulebook.importing.readers.pdf.icons import with_icons
from rulewright.rulebook.importing.readers.pdf.lines import Line, in_lines, without_shadows
from rulewright.rulebook.importing.readers.pdf.rendering import Region, Renderer, Sheet
from rulewright.rulebook.importing.readers.pdf.shapes import Artwork, Shape
from rulewright.rulebook.importing.readers.pdf.visibility import hidden_lines, white_on_white
from rulewright.rulebook.importing.readers.pdf.words import as_written, joined_up, page_text, read_words

Aside = Literal["hidden", "in_margin", "in_figure"]
_UNKNOWN = re.compile("[\ue000-\uf8ff\ufffd]")


@dataclass(eq=False)
class Page:
    number: int
    # What is left of it after trimming, turned as most of its words are.
    box: Box
    # Quarter turns from upright, of most of its words.
    turn: int
    # As the file stores it.
    text: str
    lines: list[Line]
    shapes: list[Shape]
    # The lines that are no part of the rules, and why.
    aside: dict[Line, Aside] = field(default_factory=dict)
    characters: int = 0
    # Icons that are beside no word. A table may take them.
    loose_icons: list[Line] = field(default_factory=list)
    # Where the text has the numbers that are drawn on icons.
    on_icons: list[tuple[int, int]] = field(default_factory=list)

    @property
    def is_garbled(self) -> bool:
        return len(_UNKNOWN.findall(self.text)) > max(20, self.characters / 4)

    @property
    def is_scan(self) -> bool:
        images = sum(shape.area for shape in self.shapes if shape.kind == "image")
        return self.characters < 100 and images > 0.5 * self.box.area

    def place_of(self, line: Line) -> Box:
        """Where a line stands among the shapes, though it is set sideways."""
        return line.turned(self.turn - line.style.turn)

    def set_aside(self, lines: Iterable[Line], why: Aside) -> None:
        self.aside |= dict.fromkeys(lines, why)
        self.lines = [line for line in self.lines if line not in self.aside]

    def source_text(self) -> Iterator[SourceText]:
        """All of the stored text, whatever became of it."""
        marked = dict.fromkeys(self.on_icons, "in_figure") | {line.span: why for line, why in self.aside.items()}
        done, last = 0, (len(self.text), len(self.text))
        for (start, end), why in [*sorted(marked.items(), key=lambda each: (each[0][0], -each[0][1])), (last, "")]:
            for text in as_written(self.text[done:start].replace("\x02", "-\n")).splitlines():
                yield SourceText(text, page=self.number)
            if end > max(start, done):
                text = as_written(self.text[max(start, done) : end])
                yield SourceText(text, None, self.number, why == "in_margin", why == "hidden", why == "in_figure")
            done = max(done, end)


def read_page(document: pdfium.PdfDocument, number: int, renderer: Renderer) -> tuple[Page, list[Line]]:
    """The page, and its lines that nobody can see."""
    with closing(document[number - 1]) as source, closing(source.get_textpage()) as letters:
        text = page_text(letters.raw)
        words, text = joined_up(letters.raw, list(read_words(letters.raw, text)), text)
        turns = Counter(word.style.turn for word in words)
        turn = max(turns, key=lambda turn: turns[turn], default=source.get_rotation() // 90)
        box = _trimmed(source).turned(turn)
        artwork = Artwork(source, box, turn)

        def icon(place: Box, look: Hashable, description: str, is_text: bool) -> Picture:
            return renderer.icon(
                Region(Sheet(number, turn, box), place, "symbol" if is_text else "icon"), look, description
            )

        white = white_on_white(words, artwork, turn)
        shown, loose = with_icons(
            [word for word in words if word not in white] if white else words, artwork.shapes, turn, icon
        )
        lines = in_lines(shown, artwork.shapes, number)
        page = Page(number, box, turn, text, lines, artwork.shapes)
        page.on_icons = [word.span for word in shown if word.icon and word.span]
        page.loose_icons = [line for word in loose for line in in_lines([word], [], number)]
        # Layout programs leave notes on the pasteboard, and printers beyond the trim.
        unseen = {line for line in lines if not page.place_of(line).overlap(box.grown(-1))}
        unseen |= hidden_lines(source, letters.raw, [line for line in lines if line not in unseen], artwork, turn)
    if white:
        lines += (blank := in_lines([word for word in words if word in white], [], number))
        unseen.update(blank)
    page.set_aside(unseen, "hidden")
    page.set_aside(without_shadows(page.lines)[1], "hidden")
    page.characters = sum(len(line.text.replace(" ", "")) for line in page.lines)
    return page, [line for line in lines if line in unseen]


def _trimmed(page: pdfium.PdfPage) -> Box:
    shown, trim = (
        Box(left, -top, right, -bottom)
        for left, bottom, right, top in (page.get_bbox(), page.get_trimbox(False) or page.get_bbox())
    )
    trimmed = shown.within(trim)
    return trimmed if trimmed and trimmed.area > 0.5 * shown.area else shown
