"""What every diagram is made of: an SVG picture with its size, and a key."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

INK, PAPER = "#37474f", "#fff8e7"
# Sizes are in CSS pixels. A page shrinks a picture to fit, but only until its smallest label has the least size.
TEXT_SIZE, LEAST_TEXT_SIZE, LINE_HEIGHT = 14, 11.5, 16
SAMPLE_WIDTH, SAMPLE_HEIGHT = 56, 24
MARGIN = 12


@dataclass(frozen=True)
class KeyEntry:
    """A line of a key. Its shapes fill SAMPLE_WIDTH by SAMPLE_HEIGHT."""

    shapes: Sequence[Element]
    meaning: str

    @property
    def sample(self) -> str:
        return markup(svg(SAMPLE_WIDTH, SAMPLE_HEIGHT, self.shapes, aria_hidden="true"))


@dataclass(frozen=True)
class Picture:
    # An <svg> element whose own attributes are only its viewBox and its namespaces.
    source: str
    width: float
    height: float
    smallest_text: float = TEXT_SIZE

    def for_page(self) -> str:
        least = self.width * LEAST_TEXT_SIZE / self.smallest_text
        return self._sized(f'style="min-width: {least:.0f}px"')

    def for_file(self, key: Sequence[KeyEntry], note: str) -> str:
        """On white, with the key and the note under it, since a file has no page round it."""
        rows = [(entry.shapes, entry.meaning) for entry in key] + [((), note)] * bool(note)
        parts, width = [], self.width
        for number, (shapes, words) in enumerate(rows):
            indent = SAMPLE_WIDTH + 8 if shapes else 0
            place = f"translate({MARGIN} {self.height + number * SAMPLE_HEIGHT:.0f})"
            parts.append(element("g", [*shapes, text(words, indent, SAMPLE_HEIGHT / 2)], transform=place))
            width = max(width, indent + text_width(words) + 2 * MARGIN)
        height = self.height + len(rows) * SAMPLE_HEIGHT + MARGIN
        sheet = svg(width, height, [element("rect", width="100%", height="100%", fill="white"), *parts])
        return f"{markup(sheet).removesuffix('</svg>')}\n{self._sized()}</svg>\n"

    def _sized(self, more: str = "") -> str:
        return self.source.replace("<svg", f'<svg width="{self.width:.0f}" height="{self.height:.0f}" {more}', 1)


def element(tag: str, children: Iterable[Element] = (), **attributes: str | float) -> Element:
    """`stroke_width` gives stroke-width, and `class_` gives class."""
    made = Element(tag)
    for name, value in attributes.items():
        made.set(name.rstrip("_").replace("_", "-"), value if isinstance(value, str) else f"{round(value, 1):g}")
    made.extend(children)
    return made


def svg(width: float, height: float, children: Iterable[Element], **attributes: str) -> Element:
    return element("svg", children, xmlns="http://www.w3.org/2000/svg", width=width, height=height, **attributes)


def text(words: str, x: float, y: float, **attributes: str) -> Element:
    """One line, with its middle at the height `y`."""
    font = "Helvetica, Arial, sans-serif"
    made = element("text", (), x=x, y=y + TEXT_SIZE * 0.35, font_family=font, font_size=TEXT_SIZE, **attributes)
    made.text = words
    return made


def text_width(words: str) -> float:
    """A generous estimate, since the font is the reader's."""
    return TEXT_SIZE * sum(map(_ems, words))


def _ems(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if letter in "MWmw@%" or unicodedata.east_asian_width(letter) in "WF":
        return 1
    if letter in " fijlrtI.,:;'!()-":
        return 0.33
    return 0.74 if letter.isupper() else 0.58


def markup(root: Element) -> str:
    return ElementTree.tostring(root, encoding="unicode")
