"""A Word file's styles, and the numbers that Word would print before its items."""

import re
from xml.etree.ElementTree import Element

from rulewright.rulebook.importing.readers.numerals import numeral
from rulewright.rulebook.importing.readers.office.archive import Archive
from rulewright.rulebook.importing.readers.office.blocks import Form, count

_FIRSTS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}


def setting(layers: list[Element], path: str) -> str | None:
    """From the first of these that has it. One that is merely present is on."""
    return next((found.get("val", "1") for layer in layers if (found := layer.find(path)) is not None), None)


def is_on(layers: list[Element], path: str) -> bool:
    return setting(layers, path) not in (None, "0", "false", "off")


def number(layers: list[Element], path: str, otherwise: int = 0) -> int:
    return count(setting(layers, path), otherwise)


class Styles:
    def __init__(self, archive: Archive) -> None:
        styles, numbering = archive.part("word/styles.xml"), archive.part("word/numbering.xml")
        self._styles = {style.get("styleId"): style for style in styles.iter("style")}
        self.defaults = [style for style in styles.iter("style") if style.get("default")][:1]
        self.defaults += styles.iter("rPrDefault")
        kinds = {each.get("abstractNumId"): each for each in numbering.iter("abstractNum")}
        by_style = {setting([each], "styleLink"): each for each in kinds.values()}
        self._lists: dict[str | None, list[Element]] = {}
        for each in numbering.iter("num"):
            kind = kinds.get(setting([each], "abstractNumId"), each)
            self._lists[each.get("numId")] = [each, by_style.get(setting([kind], "numStyleLink") or "", kind)]
        # Lists of one kind count on from each other, unless one says where it starts.
        self._counts: dict[Element, dict[int, int]] = {}
        self._started: set[tuple[str, int]] = set()

    def layers(self, element: Element, path: str) -> list[Element]:
        """An element, its style, and the styles that that is based on."""
        layers, name = [element], setting([element], path)
        while (style := self._styles.get(name)) is not None and style not in layers:
            layers.append(style)
            name = setting([style], "basedOn")
        return layers

    def form(self, layers: list[Element]) -> Form:
        """Ask once for each paragraph, in order, as an item takes the next number."""
        style = (setting(layers, "name") or "").lower()
        named = re.fullmatch(r"heading (\d)", style)
        rank = 0 if style == "title" else int(named[1]) if named else number(layers, "pPr/outlineLvl", 9) + 1
        depth = min(number(layers, "pPr/numPr/ilvl"), 8)
        label = self._label(setting(layers, "pPr/numPr/numId"), depth)
        label = "" if label is None and style.startswith(("list bullet", "list number")) else label
        return Form(rank if rank < 10 else None, depth, label, style == "caption", bool(re.match(r"toc \d", style)))

    def _levels(self, name: str, depth: int) -> list[Element]:
        return [level for each in self._lists[name] for level in each.iter() if level.get("ilvl") == str(depth)]

    def _label(self, name: str | None, depth: int) -> str | None:
        if name is None or name not in self._lists:
            return None
        levels, kind = self._levels(name, depth), self._lists[name][1]
        counts = self._counts[kind] = {at: each for at, each in self._counts.get(kind, {}).items() if at <= depth}
        if (name, depth) not in self._started and setting(levels, "startOverride"):
            counts.pop(depth, None)
        self._started.add((name, depth))
        counts[depth] = counts.get(depth, number(levels, "startOverride", number(levels, "start", 1)) - 1) + 1
        if (setting(levels, "numFmt") or "bullet") in ("bullet", "none"):
            return ""

        def printed(found: re.Match[str]) -> str:
            outer = self._levels(name, at := int(found[1]) - 1)
            first = "1" if is_on(levels, "isLgl") else _FIRSTS.get(setting(outer, "numFmt") or "", "1")
            return numeral(counts.get(at, number(outer, "start", 1)), first)

        return re.sub(r"%(\d)", printed, setting(levels, "lvlText") or "").strip()
