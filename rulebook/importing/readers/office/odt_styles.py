"""An ODT file's styles, and the numbers that are printed before its items and headings."""

import re
from xml.etree.ElementTree import Element

from rulewright.rulebook.importing.readers.numerals import numeral
from rulewright.rulebook.importing.readers.office.blocks import count

_INCHES = {"in": 1, "cm": 1 / 2.54, "mm": 1 / 25.4, "pt": 1 / 72, "pc": 1 / 6, "px": 1 / 96}
# A style's properties by name, whether they are of its text, its paragraph or its frame.
Look = dict[str, str]


def inches(length: str) -> float:
    found = re.fullmatch(r"([0-9]{1,5}(?:\.[0-9]*)?|\.[0-9]+)([a-z]{2})", length.strip())
    return float(found[1]) * _INCHES.get(found[2], 0) if found else 0


class Styles:
    def __init__(self, *parts: Element) -> None:
        """Where two parts have a style of one name, the later counts."""
        found = [each for part in parts for group in part if group.tag.endswith("styles") for each in group]
        self._styles = {(each.get("family"), each.get("name")): each for each in found if each.tag.endswith("style")}
        self.outline = next((each for each in found if each.tag == "outline-style"), Element("missing"))
        self._looks: dict[tuple[str, str | None], Look] = {}

    def _layers(self, family: str, name: str | None) -> list[Element]:
        """A style, and those that it is based on."""
        layers: list[Element] = []
        while name and (style := self._styles.get((family, name))) is not None and style not in layers:
            layers.append(style)
            name = style.get("parent-style-name")
        return layers

    def look(self, family: str, name: str | None, outer: Look | None = None) -> Look:
        """`outer` is the look of what it stands in."""
        if (family, name) not in self._looks:
            look: Look = {}
            default = self._styles.get((family, None)) if family == "paragraph" else None
            for style in [*([] if default is None else [default]), *reversed(self._layers(family, name))]:
                own = {key: value for each in (style, *style) for key, value in each.items()}
                look = _over(look, own)
            self._looks[family, name] = look
        return _over(outer or {}, self._looks[family, name])

    def names(self, name: str | None) -> list[str]:
        """Of a paragraph's style and those that it is based on."""
        names = [name or "", *(each.get("parent-style-name", "") for each in self._layers("paragraph", name))]
        return [each.replace("_20_", " ").lower() for each in names]

    def list_style(self, name: str | None) -> Element:
        return self._styles.get((None, name), Element("missing"))


def _over(outer: Look, own: Look) -> Look:
    share = re.fullmatch(r"([0-9]{1,4})(\.[0-9]*)?%", own.get("font-size", ""))
    if share and (size := inches(outer.get("font-size", ""))):
        return outer | own | {"font-size": f"{size * int(share[1]) / 100:.4f}in"}
    return outer | own


class Numbering:
    """The count of one list, at each of its depths."""

    def __init__(self) -> None:
        self._counts: dict[int, int] = {}

    def restart(self, depth: int) -> None:
        self._counts = {at: each for at, each in self._counts.items() if at < depth}

    def next_label(self, style: Element, depth: int, start: str | None = None) -> str:
        """Empty for a bullet."""
        levels = {count(each.get("level")) - 1: each for each in style}
        level = levels.get(depth, Element("missing"))
        self.restart(depth + 1)
        self._counts[depth] = count(start, self._counts.get(depth, count(level.get("start-value"), 1) - 1) + 1)
        if not level.get("num-format"):
            return ""
        shown = range(max(depth + 1 - count(level.get("display-levels"), 1), 0), depth + 1)
        numbers = (numeral(self._counts.get(at, 1), levels.get(at, level).get("num-format", "")) for at in shown)
        return f"{level.get('num-prefix', '')}{'.'.join(numbers)}{level.get('num-suffix', '')}".strip()
