"""Reads a Word file. Pages are those that Word last laid out."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rulewright.rulebook.draft import Passage, Remark, SourceText
from rulewright.rulebook.importing.readers.office import symbols
from rulewright.rulebook.importing.readers.office.archive import Archive
from rulewright.rulebook.importing.readers.office.blocks import (
    IS_HIDDEN,
    MOST_COLUMNS,
    Block,
    Cell,
    paragraph_blocks,
    table_blocks,
    with_headings,
    within,
)
from rulewright.rulebook.importing.readers.office.docx_pictures import WordPictures
from rulewright.rulebook.importing.readers.office.docx_styles import Styles, is_on, number, setting
from rulewright.rulebook.importing.text_runs import Run, figure, icon_run, raised

# An equation's denominator and its power are elements that come before their text.
_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-", "den": "/", "sup": "^"}
_SKIPPED = ("del", "moveFrom", "Fallback", "pPr", "rPr", "rt")
_NOTES = {"footnoteReference": "word/footnotes.xml", "endnoteReference": "word/endnotes.xml"}


class WordRun(NamedTuple):
    """A piece of text that was read, and its run's index among the <r> elements of its part of the file."""

    part: str
    at: int
    text: str


class WordFile(NamedTuple):
    passages: list[Passage]
    source_text: Callable[[], Iterator[SourceText]]
    # The text of a text box has the run that holds the box.
    runs: list[WordRun]


def read_word(archive: Archive, remarks: list[Remark]) -> WordFile:
    reader = _Reader(archive, remarks)
    blocks = list(reader.blocks(reader.parts[archive.word_document]))
    is_stated = archive.part("docProps/app.xml").findtext("Pages", "") == str(reader.page)
    if not is_stated and not reader.laid_out and sum(len(each.passage.text) for each in blocks) > 4000:
        remarks.append(Remark("doubt", "", "The file does not say where its pages end, so page numbers may be low."))
    places = {run: (name, at) for name, part in reader.parts.items() for at, run in enumerate(part.iter("r"))}
    runs = [WordRun(*places[run], text) for run, text in reader.runs if run in places]
    return WordFile(with_headings(blocks), partial(_source_text, list(reader.parts.values()), reader.pages), runs)


class _Reader:
    def __init__(self, archive: Archive, remarks: list[Remark]) -> None:
        self.remarks, self.styles = remarks, Styles(archive)
        self.parts = {name: archive.part(name) for name in (archive.word_document, *_NOTES.values())}
        self.pictures = {name: WordPictures(archive, name, root) for name, root in self.parts.items()}
        self.notes = {(kind, note.get("id")): note for kind, name in _NOTES.items() for note in self.parts[name]}
        self.part, self.page = archive.word_document, 1
        self.laid_out = self.parts[self.part].find(".//lastRenderedPageBreak") is not None
        self.runs: list[tuple[Element, str]] = []
        # The page on which each paragraph starts.
        self.pages: dict[Element, int] = {}

    def blocks(self, parent: Element) -> Iterator[Block]:
        # Paragraphs whose ends are deleted, and which so run on into the next.
        held: list[Element] = []
        for child in within(parent, "p", "tbl", *_SKIPPED):
            held += [child] * (child.tag == "p")
            runs_on = any(child.find(f"pPr/rPr/{change}") is not None for change in ("del", "moveFrom"))
            if held and (child.tag == "tbl" or (child.tag == "p" and not runs_on)):
                yield from self._paragraph(held)
                held = []
            if child.tag == "tbl":
                yield from self._table(child)
        if any(_text(each) for paragraph in held for _, each in _contents(paragraph)):
            yield from self._paragraph(held)

    def _paragraph(self, paragraphs: list[Element]) -> Iterator[Block]:
        worded = [each for each in paragraphs[:-1] if any(_text(inner) for _, inner in _contents(each))]
        layers = self.styles.layers([*worded, paragraphs[-1]][0], "pPr/pStyle")
        self.page += not self.laid_out and is_on(layers, "pPr/pageBreakBefore")
        lines: list[list[Run]] = [[]]
        sizes, inserts, floating, page = [], [], [], None
        for run, each in (found for paragraph in paragraphs for found in _contents(paragraph)):
            if each.tag == "lastRenderedPageBreak" or (each.get("type") == "page" and not self.laid_out):
                self.page += 1
                lines += [[]] * (each.tag == "br")
            elif each.tag in ("br", "cr"):
                lines.append([])
            elif each.tag == "txbxContent":
                inserts.append((run, each, self.part))
            elif (each.tag, each.get("id")) in self.notes:
                inserts.append((run, self.notes.pop((each.tag, each.get("id"))), _NOTES[each.tag]))
            elif each.tag in ("drawing", "pict", "object") and not _is_hidden(self._formatting(run, layers)):
                if background := self.pictures[self.part].background(each):
                    self.remarks.append(Remark("dropped", background, "It is the page's background.", page=self.page))
                pictures = [] if background else list(self.pictures[self.part].of(each))
                if each.find("anchor") is None:
                    lines[-1] += map(icon_run, pictures)
                    self.runs += [(run, picture.stand_in) for picture in pictures if picture.could_be_icon]
                else:
                    floating += [Block(figure(picture, page=self.page)) for picture in pictures]
            elif _text(each) and (shown := self._shown(each, formatting := self._formatting(run, layers))):
                lines[-1].append(shown)
                self.runs.append((run, shown.text))
                sizes += [number(formatting, "rPr/sz", 20)] * bool(shown.text.strip())
                page = page or self.page
        self.pages |= dict.fromkeys(paragraphs, page or self.page)
        form = self.styles.form(layers)
        yield from paragraph_blocks(lines, form, min(sizes, default=0), page or self.page, self.remarks)
        yield from floating
        for run, insert, part in inserts:
            yield from self._insert(run, insert, part)
        if not self.laid_out and paragraphs[-1].find("pPr/sectPr") is not None:
            self.page += setting(paragraphs[-1:], "pPr/sectPr/type") != "continuous"

    def _formatting(self, run: Element, paragraph: list[Element]) -> list[Element]:
        return [*self.styles.layers(run, "rPr/rStyle"), *paragraph[1:], *self.styles.defaults]

    def _shown(self, element: Element, formatting: list[Element]) -> Run | None:
        text = _text(element)
        if _is_hidden(formatting):
            self.remarks.append(Remark("dropped", text.strip(), IS_HIDDEN, page=self.page, marked_up=text))
            return None
        fonts = (found.get("ascii") for layer in formatting if (found := layer.find("rPr/rFonts")) is not None)
        font = element.get("font") or next(filter(None, fonts), "")
        if element.tag == "sym" or (element.tag == "t" and symbols.is_symbol_font(font)):
            text = symbols.as_drawn(text, font, self.page, self.remarks)
        if setting(formatting, "rPr/vertAlign") == "superscript":
            text = raised(text)
        return Run(text, None, is_on(formatting, "rPr/b"), is_on(formatting, "rPr/i"))

    def _insert(self, holder: Element, insert: Element, part: str) -> Iterator[Block]:
        """A note or a text box, which follows the paragraph that holds it."""
        first, outer, self.part = len(self.runs), self.part, part
        yield from self.blocks(insert)
        self.part = outer
        if insert.tag == "txbxContent":
            self.runs[first:] = [(holder, text) for _, text in self.runs[first:]]

    def _table(self, table: Element) -> Iterator[Block]:
        rows: list[list[Cell]] = []
        columns = 0
        for row in (each for each in within(table, "tr") if each.find("trPr/del") is None):
            cells = list(within(row, "tc"))
            columns = max(columns, len(cells))
            rows.append([[]] * min(number([row], "trPr/gridBefore"), MOST_COLUMNS))
            for cell in cells:
                blocks = list(self.blocks(cell))
                rows[-1].append(None if setting([cell], "tcPr/vMerge") in ("1", "continue") and not blocks else blocks)
                rows[-1] += [[]] * (min(number([cell], "tcPr/gridSpan", 1), MOST_COLUMNS) - 1)
            rows[-1] += [[]] * min(number([row], "trPr/gridAfter"), MOST_COLUMNS)
        return table_blocks(rows, columns)


def _is_hidden(formatting: list[Element]) -> bool:
    return any(is_on(formatting, f"rPr/{how}") for how in ("vanish", "strike", "dstrike"))


def _contents(parent: Element, run: Element | None = None) -> Iterator[tuple[Element, Element]]:
    """Everything in a paragraph, each with the run that it is in."""
    for child in parent:
        if child.tag not in _SKIPPED:
            yield (parent if run is None else run), child
            if child.tag != "txbxContent":
                yield from _contents(child, child if child.tag == "r" else run)


def _text(element: Element) -> str:
    if element.tag == "sym" and re.fullmatch(r"[0-9A-Fa-f]{2,4}", code := element.get("char", "")):
        return chr(int(code, 16))
    if element.tag == "sup" and not len(element):
        return ""
    return (element.text or "").replace("\n", " ") if element.tag == "t" else _CHARACTERS.get(element.tag, "")


def _source_text(parts: list[Element], pages: dict[Element, int]) -> Iterator[SourceText]:
    """Every paragraph in the file, wherever it is and whatever its style."""
    page = 1
    for part in parts:
        unseen = [each for each in part.iter() if each.tag in ("Fallback", "del", "moveFrom")]
        unseen += [row for row in part.iter("tr") if row.find("trPr/del") is not None]
        skipped = {inner for each in unseen for inner in each.iter()}
        for paragraph in (each for each in part.iter("p") if each not in skipped):
            page = pages.get(paragraph, page)
            runs = (run for run in within(paragraph, "r", "den", "sup") if run not in skipped)
            yield SourceText("".join(map(_typed, runs)), page=page)


def _typed(run: Element) -> str:
    if run.tag != "r":
        return _CHARACTERS[run.tag] + "".join(each.text or "" for each in run.iter("t"))
    if symbols.is_symbol_font(next((each.get("ascii", "") for each in run.iterfind("rPr/rFonts")), "")):
        return " "
    signs = {"noBreakHyphen": "-", "rPr": "", "softHyphen": "", "lastRenderedPageBreak": "", "fldChar": ""}
    text = "".join(each.text or "" if each.tag == "t" else signs.get(each.tag, " ") for each in run)
    return "" if _is_hidden([run]) else text
