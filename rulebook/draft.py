"""Any rulebook as a list of passages that remember where they stood. Import, lint, trace and diff all read this."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

PassageKind = Literal["heading", "paragraph", "item", "row"]
RemarkKind = Literal["dropped", "rejoined", "doubt"]


def where(line: int | None, page: int | None) -> str:
    return f"line {line}" if line else f"page {page}" if page else ""


class StyleSpan(NamedTuple):
    """A stretch of a passage's text that is emphasised, or is a link."""

    start: int
    end: int
    bold: bool = False
    italic: bool = False
    link: str = ""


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


@dataclass
class Draft:
    path: Path
    title: str
    passages: list[Passage]
    remarks: list[Remark] = field(default_factory=list)
    # The file's lines, where it is plain text or Markdown.
    source: list[str] = field(default_factory=list)

    @property
    def has_ids(self) -> bool:
        """Whether it was written as a rules.md."""
        return any(passage.id for passage in self.passages)
