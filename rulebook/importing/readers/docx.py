"""Reads a Word file as it stands with its tracked changes accepted. Pages are those that Word last laid out."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, iterparse

from rulewright.common.errors import Mistake
from rulewright.rulebook.draft import Passage, Remark
from rulewright.rulebook.grouping import heaviest
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers import detect_format
from rulewright.rulebook.importing.readers.detect_format import FETCH_AGAIN, SAVE_AS, USE_OCR
from rulewright.rulebook.importing.text_runs import Run, compose, join, remark, row

_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-"}
_SKIPPED = ("del", "moveFrom", "Fallback", "pPr", "rPr", "rt")


class _Paragraph(NamedTuple):
    passage: Passage
    # Its smallest type, in half points.
    size: int = 0


class WordFile(NamedTuple):
    passages: list[Passage]
    # Each piece of text that was read, after the index of its run among the <r> elements of the main document.
    # The text of a footnote or a text box has the run that holds it.
    runs: list[tuple[int, str]]


def read_word(raw: bytes, remarks: list[Remark]) -> WordFile:
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            main = next((name for name in archive.namelist() if re.fullmatch(r"word/document\d?\.xml", name)), None)
            if main is None:
                raise Mistake("This is a zip archive or another program's document, and not a Word file.", SAVE_AS)
            reader, document = _Reader(archive, remarks), _part(archive, main)
            stated = _part(archive, "docProps/app.xml").findtext("Pages", "")
    except (zipfile.BadZipFile, zlib.error, ParseError, EOFError, ValueError, LookupError, OSError):
        raise Mistake("This Word file is cut off or damaged.", FETCH_AGAIN) from None
    except RuntimeError:
        raise Mistake("This Word file is locked, or packed in a way that cannot be read.", SAVE_AS) from None
    reader.laid_out = document.find(".//lastRenderedPageBreak") is not None
    paragraphs = list(reader.blocks(document))
    if not paragraphs and document.find(".//drawing") is not None:
        raise Mistake("This Word file holds pictures, and no text.", USE_OCR)
    if stated != str(reader.page) and not reader.laid_out and sum(len(each.passage.text) for each in paragraphs) > 4000:
        remarks.append(Remark("doubt", "", "The file does not say where its pages end, so page numbers may be low."))
    index = {run: at for at, run in enumerate(document.iter("r"))}
    return WordFile(_with_headings(paragraphs), [(index[run], text) for run, text in reader.runs if run in index])


def _part(archive: zipfile.ZipFile, name: str) -> Element:
    """One of its XML files, without the namespaces, which differ between Word's two standards."""
    if name not in archive.namelist():
        return Element("missing")
    if archive.getinfo(name).file_size > detect_format.MOST_MARKUP:
        raise detect_format.too_large(f"{detect_format.MOST_MARKUP // 10**6} MB of unpacked text")
    xml, depth, element = archive.read(name), 0, Element("missing")
    if b"<!DOCTYPE" in xml.replace(b"\0", b""):
        raise ParseError
    for event, element in iterparse(io.BytesIO(xml), ("start", "end")):
        depth += 1 if event == "start" else -1
        if depth > detect_format.MOST_NESTING:
            raise detect_format.too_deep()
        if event == "end":
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    return element


def _setting(layers: list[Element], path: str) -> str | None:
    """From the first of these that has it. One that is merely present is on."""
    return next((found.get("val", "1") for layer in layers if (found := layer.find(path)) is not None), None)


def _is_on(layers: list[Element], path: str) -> bool:
    return _setting(layers, path) not in (None, "0", "false", "off")


def _number(layers: list[Element], path: str, otherwise: int = 0) -> int:
    value = _setting(layers, path) or ""
    return int(value) if value.isdecimal() and len(value) < 7 else otherwise


class _Reader:
    def __init__(self, archive: zipfile.ZipFile, remarks: list[Remark]) -> None:
        self.remarks = remarks
        styles, numbering = _part(archive, "word/styles.xml"), _part(archive, "word/numbering.xml")
        self.styles = {style.get("styleId"): style for style in styles.iter("style")}
        self.defaults = [style for style in styles.iter("style") if style.get("default")][:1]
        self.defaults += styles.iter("rPrDefault")
        kinds = {each.get("abstractNumId"): each for each in numbering.iter("abstractNum")}
        self.lists = {
            each.get("numId"): [each, kinds.get(_setting([each], "abstractNumId"), each)]
            for each in numbering.iter("num")
        }
        self.notes = {
            (f"{kind}Reference", note.get("id")): note
            for kind in ("footnote", "endnote")
            for note in _part(archive, f"word/{kind}s.xml").iter(kind)
        }
        self.counts: dict[str, dict[int, int]] = {}
        self.page, self.laid_out = 1, False
        self.runs: list[tuple[Element, str]] = []

    def blocks(self, parent: Element) -> Iterator[_Paragraph]:
        for child in parent:
            if child.tag == "p":
                yield from self._paragraph(child)
            elif child.tag == "tbl":
                yield from self._table(child)
            elif child.tag not in _SKIPPED:
                yield from self.blocks(child)

    def _layers(self, element: Element, path: str) -> list[Element]:
        """An element, its style, and the styles that that is based on."""
        layers, name = [element], _setting([element], path)
        while (style := self.styles.get(name)) is not None and style not in layers:
            layers.append(style)
            name = _setting([style], "basedOn")
        return layers

    def _paragraph(self, paragraph: Element) -> Iterator[_Paragraph]:
        layers = self._layers(paragraph, "pPr/pStyle")
        self.page += not self.laid_out and _is_on(layers, "pPr/pageBreakBefore")
        lines: list[list[Run]] = [[]]
        sizes, inserts, page = [], [], None
        for run, each in _contents(paragraph):
            if each.tag == "lastRenderedPageBreak" or (each.get("type") == "page" and not self.laid_out):
                self.page += 1
            elif each.tag in ("br", "cr"):
                lines.append([])
            elif each.tag == "txbxContent":
                inserts.append((run, each))
            elif (each.tag, each.get("id")) in self.notes:
                inserts.append((run, self.notes.pop((each.tag, each.get("id")))))
            elif each.tag in ("blip", "imagedata"):
                self.remarks.append(Remark("dropped", "", "A picture is not imported.", page=self.page))
            elif text := _text(each):
                formatting = [*self._layers(run, "rPr/rStyle"), *layers[1:], *self.defaults]
                if _is_on(formatting, "rPr/vanish") or _is_on(formatting, "rPr/strike"):
                    self.remarks.append(Remark("dropped", text.strip(), "It is hidden or struck out.", page=self.page))
                    continue
                lines[-1].append(Run(text, None, _is_on(formatting, "rPr/b"), _is_on(formatting, "rPr/i")))
                self.runs.append((run, text))
                sizes += [_number(formatting, "rPr/sz", 20)] * bool(text.strip())
                page = page or self.page
        pieces = [piece for runs in lines if (piece := compose(runs, page=page)).text]
        yield from (_Paragraph(each, min(sizes, default=0)) for each in self._classified(pieces, layers))
        for run, insert in inserts:
            first = len(self.runs)
            yield from self.blocks(insert)
            self.runs[first:] = [(run, text) for _, text in self.runs[first:]]
        if not self.laid_out and paragraph.find("pPr/sectPr") is not None:
            self.page += _setting([paragraph], "pPr/sectPr/type") != "continuous"

    def _classified(self, pieces: list[Passage], layers: list[Element]) -> Iterator[Passage]:
        """A paragraph's lines, as what its style says that they are."""
        if not pieces:
            return
        style = (_setting(layers, "name") or "").lower()
        named = re.fullmatch(r"heading (\d)", style)
        rank = 0 if style == "title" else int(named[1]) if named else _number(layers, "pPr/outlineLvl", 9) + 1
        level, label = self._numbered(layers)
        if rank < 10 and classify.length((whole := join(*pieces)).text) <= 20:
            yield classify.as_heading(replace(whole, label=label or ""), rank)
        elif re.match(r"toc \d", style):
            self.remarks.append(remark("dropped", join(*pieces), "It is in the table of contents."))
        elif label is not None or style.startswith(("list bullet", "list number")):
            yield replace(join(*pieces), kind="item", level=level + 1, label=label or "")
        else:
            yield from (classify.as_item(each) or replace(each, caption=style == "caption") for each in pieces)

    def _numbered(self, layers: list[Element]) -> tuple[int, str | None]:
        """Its depth in a list, and the number that Word would print: empty for a bullet, None outside a list."""
        name, depth = _setting(layers, "pPr/numPr/numId"), _number(layers, "pPr/numPr/ilvl")
        if name is None or name not in self.lists:
            return depth, None
        levels = [level for each in self.lists[name] for level in each.iter() if level.get("ilvl") == str(depth)]
        counts = self.counts[name] = {at: count for at, count in self.counts.get(name, {}).items() if at <= depth}
        counts[depth] = counts.get(depth, _number(levels, "startOverride", _number(levels, "start", 1)) - 1) + 1
        form = _setting(levels, "numFmt") or "bullet"
        if form in ("bullet", "none"):
            return depth, ""
        if form.endswith("Letter"):
            return depth, f"{chr(ord('a') + (counts[depth] - 1) % 26)})"
        label = re.sub(r"%(\d)", lambda at: str(counts.get(int(at[1]) - 1, 1)), _setting(levels, "lvlText") or "")
        return depth, label.strip()

    def _table(self, table: Element) -> Iterator[_Paragraph]:
        kept = (each for each in _within(table, "tr") if each.find("trPr/del") is None)
        rows = [[(cell, list(self.blocks(cell))) for cell in _within(each, "tc")] for each in kept]
        contents = [inner for cells in rows for _, inner in cells]
        # A box round a note, or a page laid out in columns.
        is_layout = any(len(inner) > 4 or any(each.passage.kind == "row" for each in inner) for inner in contents)
        if is_layout or len(rows) < 2 or max(map(len, rows)) < 2:
            yield from (each for inner in contents for each in inner)
            return
        above: list[str] = []
        for cells in rows:
            texts: list[str] = []
            for cell, inner in cells:
                merged = _setting([cell], "tcPr/vMerge") in ("1", "continue") and len(texts) < len(above)
                texts.append(above[len(texts)] if merged else " ".join(each.passage.text for each in inner))
                texts += [""] * (min(_number([cell], "tcPr/gridSpan", 1), 63) - 1)
            above = texts
            if pages := [each.passage.page for _, inner in cells for each in inner]:
                yield _Paragraph(row(texts, page=pages[0]))


def _within(parent: Element, tag: str) -> Iterator[Element]:
    for child in parent:
        yield from [child] if child.tag == tag else _within(child, tag)


def _contents(parent: Element, run: Element | None = None) -> Iterator[tuple[Element, Element]]:
    """Everything in a paragraph, each with the run that it is in."""
    for child in parent:
        if child.tag not in _SKIPPED:
            yield (parent if run is None else run), child
            if child.tag != "txbxContent":
                yield from _contents(child, child if child.tag == "r" else run)


def _text(element: Element) -> str:
    return (element.text or "").replace("\n", " ") if element.tag == "t" else _CHARACTERS.get(element.tag, "")


def _with_headings(paragraphs: list[_Paragraph]) -> list[Passage]:
    """Many authors make a heading by enlarging a line, and use no style."""
    lengths = [(size, len(passage.text) * (passage.kind != "row")) for passage, size in paragraphs]
    body = heaviest(lengths) if lengths else 0
    return [
        classify.as_heading(passage, 2000 - min(size, 1900))
        if passage.kind in ("paragraph", "item") and size > body * 1.12 and classify.could_be_heading(passage.text)
        else passage
        for passage, size in paragraphs
    ]
