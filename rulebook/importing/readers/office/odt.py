"""Reads OpenDocument text, as LibreOffice saves it. Pages are those that it last laid out."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element

from rulewright.common.errors import Mistake
from rulewright.rulebook.draft import Passage, Picture, Remark, SourceText
from rulewright.rulebook.importing.readers.detect_format import SAVE_AS
from rulewright.rulebook.importing.readers.office import blocks, symbols
from rulewright.rulebook.importing.readers.office.archive import Archive
from rulewright.rulebook.importing.readers.office.blocks import (
    IS_HIDDEN,
    MOST_COLUMNS,
    Block,
    Cell,
    Form,
    count,
    within,
)
from rulewright.rulebook.importing.readers.office.odt_styles import Look, Numbering, Styles, inches
from rulewright.rulebook.importing.text_runs import Run, figure, icon_run, raised
from rulewright.rulebook.pictures import sources

# Deleted text is kept among the tracked changes, and a comment is an annotation.
_SKIPPED = ("tracked-changes", "annotation", "note-citation", "ruby-text", "number", "forms", "script", "binary-data")
_SHAPES = ("frame", "custom-shape", "g", "rect", "ellipse", "circle", "polygon", "path", "line", "connector", "caption")
_CONTENTS = ("table-of-content", "alphabetical-index", "illustration-index", "table-index")
MOST_REPEATS = 20


def read_odt(archive: Archive, remarks: list[Remark]) -> tuple[list[Passage], Callable[[], Iterator[SourceText]]]:
    """Its passages, and what reads its source text."""
    if archive.part("META-INF/manifest.xml").find(".//encryption-data") is not None:
        raise Mistake("This ODT file is locked with a password.", "Save a copy without one.")
    content = archive.part("content.xml")
    if (body := content.find("body/text")) is None:
        raise Mistake("This is a spreadsheet, a drawing or a presentation, and not a text document.", SAVE_AS)
    reader = _Reader(archive, Styles(archive.part("styles.xml"), content), remarks)
    return blocks.with_headings(list(reader.blocks(body, Form()))), partial(
        _source_text, body, reader.styles, reader.pages
    )


@dataclass
class _Paragraph:
    """One that is being read."""

    lines: list[list[Run]] = field(default_factory=lambda: [[]])
    sizes: list[int] = field(default_factory=list)
    # Its notes, and the frames that float beside it.
    inserts: list[Element] = field(default_factory=list)
    page: int = 0


class _Reader:
    def __init__(self, archive: Archive, styles: Styles, remarks: list[Remark]) -> None:
        self.archive, self.styles, self.remarks = archive, styles, remarks
        self.page = 1
        self.pages: dict[Element, int] = {}
        self.headings = Numbering()
        # By a list's id, and by its style's name for the last list of that style.
        self.lists: dict[str | None, Numbering] = {}
        self.pictures: dict[object, Picture] = {}

    def blocks(self, parent: Element | list[Element], form: Form) -> Iterator[Block]:
        for child in parent:
            if child.tag in ("p", "h"):
                yield from self._paragraph(child, form)
            elif child.tag == "list":
                yield from self._list(child, self._numbering(child), None, form)
            elif child.tag == "table":
                yield from self._table(child)
            elif child.tag == "soft-page-break":
                self.page += 1
            elif child.tag == "section" and child.get("display") == "none":
                self._drop(" ".join(child.itertext()))
            elif child.tag == "frame" and (picture := self._picture(child)):
                yield Block(figure(picture, page=self.page))
            elif child.tag not in _SKIPPED:
                yield from self.blocks(child, form._replace(in_contents=form.in_contents or child.tag in _CONTENTS))

    def _drop(self, text: str) -> None:
        if text.strip():
            self.remarks.append(Remark("dropped", " ".join(text.split()), IS_HIDDEN, page=self.page, marked_up=text))

    def _paragraph(self, element: Element, form: Form) -> Iterator[Block]:
        name = element.get("style-name")
        look, names = self.styles.look("paragraph", name), self.styles.names(name)
        self.page += bool(self.pages) and (look.get("break-before") == "page" or bool(look.get("master-page-name")))
        read = _Paragraph()
        self._inline(element, look, read)
        page = self.pages[element] = read.page or self.page
        level = count(element.get("outline-level"), 1) if element.tag == "h" else 0
        if level and form.label is None and element.get("is-list-header") != "true":
            form = form._replace(label=self.headings.next_label(self.styles.outline, level - 1) or None)
        level = level or next((int(each[-1]) for each in names if re.fullmatch(r"heading [1-9]", each)), 0)
        is_title = "title" in names and "subtitle" not in names
        form = form._replace(rank=0 if is_title else level or None, caption="caption" in names)
        yield from blocks.paragraph_blocks(read.lines, form, min(read.sizes, default=0), page, self.remarks)
        yield from self.blocks(read.inserts, Form())
        self.page += look.get("break-after") == "page"

    def _inline(self, element: Element, look: Look, read: _Paragraph) -> None:
        self._text(element.text, look, read)
        for child in element:
            if child.tag in ("s", "tab"):
                read.lines[-1].append(Run(" "))
            elif child.tag == "line-break":
                read.lines.append([])
            elif child.tag == "soft-page-break":
                self.page += 1
            elif child.tag == "frame" and (picture := self._picture(child)) and _is_in_line(child, picture, look):
                read.lines[-1].append(icon_run(picture))
            elif child.tag == "note" or child.tag in _SHAPES:
                read.inserts.append(child)
            elif child.tag == "hidden-text" and child.get("is-hidden") == "true":
                self._drop("".join(child.itertext()))
            elif child.tag not in _SKIPPED:
                self._inline(child, self.styles.look("text", child.get("style-name"), look), read)
            self._text(child.tail, look, read)

    def _text(self, text: str | None, look: Look, read: _Paragraph) -> None:
        if not text:
            return
        if _is_hidden(look):
            self._drop(text)
            return
        if symbols.is_symbol_font(font := re.sub(r"(?<=[a-z])\d$", "", look.get("font-name", ""))):
            text = symbols.as_drawn(text, font, self.page, self.remarks)
        text = raised(text) if re.match(r"super|[1-9]", look.get("text-position", "")) else text
        is_bold = bool(re.fullmatch(r"bold|[6-9]00", look.get("font-weight", "")))
        read.lines[-1].append(Run(text.replace("\n", " "), None, is_bold, look.get("font-style") == "italic"))
        if text.strip():
            read.sizes.append(round(inches(look.get("font-size", "")) * 144) or 24)
            read.page = read.page or self.page

    def _numbering(self, element: Element) -> Numbering:
        style = f"style {element.get('style-name')}"
        earlier = element.get("continue-list") or (style if element.get("continue-numbering") == "true" else "")
        numbering = self.lists[style] = self.lists[element.get("id")] = self.lists.get(earlier) or Numbering()
        return numbering

    def _list(self, element: Element, numbering: Numbering, style: str | None, form: Form) -> Iterator[Block]:
        style = element.get("style-name") or style
        for item in element:
            is_first = item.tag == "list-item"
            for child in item:
                if child.tag == "list":
                    yield from self._list(child, numbering, style, form._replace(depth=form.depth + 1))
                elif child.tag in ("p", "h") and is_first:
                    own = self.styles.look("paragraph", child.get("style-name")).get("list-style-name")
                    looks = self.styles.list_style(item.get("style-override") or style or own)
                    label = numbering.next_label(looks, form.depth, item.get("start-value"))
                    yield from self._paragraph(child, form._replace(label=label))
                    is_first = False
                else:
                    yield from self.blocks([child], Form(in_contents=form.in_contents))

    def _table(self, table: Element) -> Iterator[Block]:
        rows: list[list[Cell]] = []
        columns = 0
        # For each column, the last row that a cell above reaches down to.
        reaches: dict[int, int] = {}
        for row in within(table, "table-row", "soft-page-break"):
            if row.tag == "soft-page-break":
                self.page += 1
                continue
            cells: list[Cell] = []
            own = 0
            for cell in row:
                inner = list(self.blocks(cell, Form()))
                for _ in range(min(count(cell.get("number-columns-repeated"), 1), MOST_COLUMNS - len(cells) or 1)):
                    if cell.tag == "table-cell":
                        reaches[len(cells)] = len(rows) + count(cell.get("number-rows-spanned"), 1) - 1
                        own += 1
                    is_under = cell.tag != "table-cell" and reaches.get(len(cells), -1) >= len(rows)
                    cells.append(None if is_under and not inner else inner)
            columns = max(columns, own)
            rows += [cells] * min(count(row.get("number-rows-repeated"), 1), MOST_REPEATS)
        return blocks.table_blocks(rows, columns)

    def _picture(self, frame: Element) -> Picture | None:
        """None for a frame of text, which is also how a picture and its caption are kept together."""
        description = blocks.described(frame.findtext("title") or frame.findtext("desc") or "")
        if frame.find("object") is not None or frame.find("object-ole") is not None:
            return blocks.drawn_by_the_program(description or "A chart or a formula")
        # A drawing that browsers may not show comes with a PNG of it.
        if not (images := frame.findall("image")) or frame.find("table") is not None:
            return None
        address, width = images[-1].get("href", ""), min(round(inches(frame.get("width", "")) * 96), 9999)
        if data := images[-1].findtext("binary-data"):
            return Picture(partial(sources.load, f"data:;base64,{data}", Path()), description, width)
        clip = self.styles.look("graphic", frame.get("style-name")).get("clip", "")
        top, right, bottom, left = [*map(inches, re.findall(r"-?[0-9.]+[a-z]*", clip)), 0, 0, 0, 0][:4]
        load = partial(self.archive.picture, address.removeprefix("./"), (left, top, right, bottom), in_inches=True)
        return self.pictures.setdefault((*load.args, description, width), Picture(load, description, width, 0, address))


def _is_in_line(frame: Element, picture: Picture, look: Look) -> bool:
    """A picture that shares a paragraph with its caption comes before the caption, however it is anchored."""
    is_captioned = look.get("parent-style-name") == "Caption" or look.get("class") == "extra"
    return frame.get("anchor-type") == "as-char" or (is_captioned and not picture.could_be_icon)


def _source_text(body: Element, styles: Styles, pages: dict[Element, int]) -> Iterator[SourceText]:
    """Every paragraph in the file, wherever it is and whatever its style."""
    unseen = {inner for tag in ("tracked-changes", "annotation") for each in body.iter(tag) for inner in each.iter()}
    page = 1
    for paragraph in (each for each in body.iter() if each.tag in ("p", "h") and each not in unseen):
        page = pages.get(paragraph, page)
        yield SourceText(_typed(paragraph, styles), page=page)


def _is_hidden(look: Look) -> bool:
    return look.get("display") == "none" or look.get("text-line-through-style", "none") != "none"


def _typed(element: Element, styles: Styles) -> str:
    look = styles.look("text", element.get("style-name"))
    if _is_hidden(look) or symbols.is_symbol_font(look.get("font-name", "")):
        return ""
    apart = ("s", "tab", "line-break", "note", *_SHAPES, *_SKIPPED)
    inner = ((" " if child.tag in apart else _typed(child, styles)) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inner)
