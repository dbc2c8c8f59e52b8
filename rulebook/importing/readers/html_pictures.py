"""The pictures of an HTML or Markdown file: files beside it, data that is written into it, and inline SVG."""

import re
from functools import partial
from html import escape, unescape
from pathlib import Path
from urllib.parse import quote

from rulewright.rulebook.draft import Picture
from rulewright.rulebook.importing.readers.html_tree import Element
from rulewright.rulebook.pictures import sources

# As editors export them.
_EMBEDDED = re.compile(r"data:[\w/+.-]+;base64,[\w+/=]{100,}")
_DRAWING = re.compile(r"<svg\b([^<>]*)>(?:(?!<svg\b).)*?</svg>", re.DOTALL | re.IGNORECASE)
# A site's own buttons are hidden from screen readers, or are copies from a sheet of symbols.
_ORNAMENT = re.compile(r"aria-hidden=.?true|display: ?none|^<svg[^>]*>\s*<(use|symbol)\b")
# In CSS pixels, for a size that is given as a share of the page or of a letter.
_UNITS = {"": 1, "px": 1, "pt": 4 / 3, "%": 7, "em": 16, "rem": 16, "in": 96, "cm": 37.8, "mm": 3.78}


class PagePictures:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # The data: URLs that were taken out of the text, by the short ones that stand for them.
        self._data: dict[str, str] = {}
        self._made: dict[tuple[str, str, int, int], Picture] = {}

    def without_data(self, text: str) -> str:
        """The text with its embedded pictures set aside, as they would count towards its limit and slow each parser."""
        return _EMBEDDED.sub(lambda found: self._set_aside(found[0]), text)

    def without_drawings(self, html: str) -> str:
        """Each <svg> as an <img>. Parsing it as HTML would lose the capitals in its names."""
        return _DRAWING.sub(self._as_image, html)

    def of(self, image: Element) -> Picture | None:
        """None for a spacer, or a pixel that counts visitors."""
        address = (image.get("data-src") or image.get("src")).strip()
        width, height = _size(image, "width"), _size(image, "height")
        if 0 < max(width, height) <= 2:
            return None
        key = address, " ".join(image.get("alt").split()), width, height
        return self._made.setdefault(key, Picture(partial(self._load, address), *key[1:], address))

    def _load(self, address: str) -> bytes:
        return sources.load(self._data.get(address, address), self.folder)

    def _set_aside(self, url: str) -> str:
        self._data[short := f"data:image/png;{len(self._data)},"] = url
        return short

    def _as_image(self, drawing: re.Match[str]) -> str:
        if _ORNAMENT.search(drawing[0]):
            return drawing[0]
        whole = re.sub(r"data:image/png;\d+,", lambda short: self._data.get(short[0], ""), drawing[0])
        whole = whole.replace("xlink:href", "href").replace("&nbsp;", " ")
        title = re.search(r"<title>([^<]*)", whole)
        sizes = " ".join(re.findall(r"""(?<=\s)(?:width|height)=["'][\w.%]+["']""", drawing[1]))
        address = self._set_aside(f"data:image/svg+xml,{quote(whole)}")
        line_ends = "\n" * drawing[0].count("\n")
        return f'<img src="{address}" alt="{escape(unescape(title[1])) if title else ""}" {sizes}><!--{line_ends}-->'


def _size(image: Element, side: str) -> int:
    styled = re.search(rf"(?<![\w-]){side}\s*:\s*([^;]+)", image.get("style"))
    size = re.fullmatch(r"([0-9]{1,4}(?:\.[0-9]+)?)([a-z%]*)", (styled[1] if styled else image.get(side)).strip())
    return min(round(float(size[1]) * _UNITS.get(size[2], 0)), 9999) if size else 0
