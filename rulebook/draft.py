"""Any rulebook as a list of passages that remember where they stood. Import, lint, trace and diff all read this."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from rulewright.common.errors import Mistake

PassageKind = Literal["heading", "paragraph", "item", "row"]
RemarkKind = Literal["dropped", "rejoined", "doubt"]
# Stands in a sentence for an icon that has no name.
ICON = "\u25a3"
# In CSS pixels. A picture among words that is wider than this is a figure.
WIDEST_ICON = 100


def where(line: int | None, page: int | None) -> str:
    return f"line {line}" if line else f"page {page}" if page else ""


@dataclass(frozen=True, eq=False)
class Picture:
    """A picture of the source. Only what writes or shows it calls `load`, so reading a draft does not pay for it."""

    # Gives a PNG, JPEG, GIF, WebP or SVG file. It raises a Mistake, whose cause is reported, if it cannot.
    load: Callable[[], bytes]
    # Its alternative text.
    description: str = ""
    # How wide the source shows it, in CSS pixels, which are 3/4 of a point. 0 if the source does not say.
    width: int = 0
    # Its height, where the source gives only that.
    height: int = 0
    # The file or link that the source names.
    address: str = ""
    # It is a part of a PDF's page, for which `load` gives nothing if there turns out to be nothing to see.
    may_be_blank: bool = False

    def is_blank(self) -> bool:
        try:
            return self.may_be_blank and not self.load()
        except Mistake:
            # Whatever loads it next reports that.
            return False

    @property
    def could_be_icon(self) -> bool:
        return (self.width or self.height) <= WIDEST_ICON

    @property
    def stand_in(self) -> str:
        """What a sentence has in its place, where it is an icon."""
        words = self.description.split()
        return f"[{' '.join(words)}]" if 0 < len(words) <= 4 else ICON


class Figure(NamedTuple):
    """A picture between passages. It stands before the first passage whose `position` is not less than its own."""

    picture: Picture
    position: int
    line: int | None = None
    page: int | None = None


class SourceText(NamedTuple):
    """A line or paragraph as the source has it, taken with none of import's cleanup, to check the import against."""

    text: str
    line: int | None = None
    page: int | None = None
    # It is at the edge of its page, where a page number or a running head can be.
    in_margin: bool = False
    # Nobody who looks at the source sees it: it is hidden, struck out or off the page.
    hidden: bool = False
    # It is lettering within a figure, which shows it.
    in_figure: bool = False


class StyleSpan(NamedTuple):
    """A stretch of a passage's text that is emphasised, is a link, or is an icon's stand-in."""

    start: int
    end: int
    bold: bool = False
    italic: bool = False
    link: str = ""
    icon: Picture | None = None
    # Whether a rules.md marks these words as not in the printed book.
    inferred: bool = False


@dataclass(frozen=True)
class Passage:
    """A heading, a paragraph, a list item or a table's row, as plain text on one line."""

    kind: PassageKind
    text: str
    # A heading's level from 1, or how deep an item is nested, from 1.
    level: int = 0
    # A paged format has a page and no lines.
    page: int | None = None
    # For each line of the file that went into it: where in `text` that starts, and its number.
    lines: tuple[tuple[int, int], ...] = ()
    cells: tuple[str, ...] = ()
    # The id that the file gives it, as in {#move-up-to}.
    id: str = ""
    # Extraction tore it, so nothing that is wrong with it is the author's fault.
    damaged: bool = False
    spans: tuple[StyleSpan, ...] = ()
    # The number of an item in a numbered list, as in "2." or "b)". It is not part of `text`.
    label: str = ""
    # What follows the id, as in {#keep-it-low .advice}.
    mark: str = ""
    # It describes a picture.
    caption: bool = False
    # A diagram made of characters, with its spaces and line ends. It is a caption too.
    drawing: str = ""
    # Of a heading: which of the goal, set-up, turn and ending its section is.
    roles: tuple[str, ...] = ()
    # A reader hands over a figure as a passage of its own, whose text is the caption or is empty. `read_draft` moves
    # the picture to `Draft.figures` before cleanup, so no passage of a draft has one.
    figure: Picture | None = None
    # Its index among the passages that the reader gave. Pieces that are cut from it keep that.
    position: int = field(default=0, compare=False)

    @property
    def lead(self) -> str:
        """The bold words that `text` starts with, as a rule's title does."""
        end = 0
        for span in self.spans:
            if not span.bold or self.text[end : span.start].strip():
                break
            end = span.end
        return self.text[:end]

    def line_at(self, offset: int = 0) -> int | None:
        return next((line for start, line in reversed(self.lines) if start <= offset), None)


@dataclass(frozen=True)
class Remark:
    """Something that reading the file did to it, or could not settle."""

    kind: RemarkKind
    quote: str
    why: str
    line: int | None = None
    page: int | None = None
    # All the text of a part that its own markup shows to be no rule, such as a site's menu. `quote` may be cut short.
    marked_up: str = field(default="", compare=False, repr=False)


@dataclass
class Draft:
    path: Path
    title: str
    passages: list[Passage]
    remarks: list[Remark] = field(default_factory=list)
    # The file's lines, where it is plain text or Markdown.
    source: list[str] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    is_pdf: bool = False
    # For each page of a PDF that prints its number, that number. A spread has two.
    page_numbers: dict[int, tuple[int, ...]] = field(default_factory=dict)
    # Reads the source again, for the check that import lost nothing.
    source_text: Callable[[], Iterable[SourceText]] = tuple

    @property
    def pictures(self) -> list[Figure]:
        """Its figures and its icons, in order."""
        icons = (
            Figure(span.icon, passage.position, passage.line_at(span.start), passage.page)
            for passage in self.passages
            for span in passage.spans
            if span.icon
        )
        return sorted([*self.figures, *icons], key=lambda each: each.position)

    def drop_blank_figures(self) -> None:
        """It loads a PDF's figures, and so is only for what goes on to write or show them."""
        self.figures = [each for each in self.figures if not each.picture.is_blank()]

    @property
    def addresses(self) -> dict[Picture, str]:
        """A name for each picture, for Markdown that is never saved. Giving it loads nothing."""
        return {each.picture: f"picture-{at}" for at, each in enumerate(self.pictures)}

    @property
    def has_ids(self) -> bool:
        """Whether it was written as a rules.md."""
        return any(passage.id for passage in self.passages)
