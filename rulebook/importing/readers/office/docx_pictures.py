"""The pictures in a part of a Word file, with the size and the cropping that Word shows them with."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from rulewright.rulebook.draft import Picture
from rulewright.rulebook.importing.readers.office.archive import Archive
from rulewright.rulebook.importing.readers.office.blocks import count, described, drawn_by_the_program, within

# Of the unit that Word measures drawings in.
IN_A_PIXEL = 9525
# In square pixels, of A4.
HALF_A_PAGE = 794 * 1123 // 2
_RECIPES = {"chart": "A chart", "relIds": "A diagram"}


class WordPictures:
    def __init__(self, archive: Archive, part: str, root: Element) -> None:
        self._archive = archive
        links = archive.part(f"word/_rels/{posixpath.basename(part)}.rels")
        self._targets = {link.get("Id"): link.get("Target", "") for link in links}
        self._made: dict[object, Picture] = {}
        self._behind_pages = Counter(map(self._behind_page, root.iter("drawing")))

    def background(self, drawing: Element) -> str:
        """Its file's name, if it lies behind the text of several pages. One page's may be a map or a cover."""
        target = self._behind_page(drawing)
        return posixpath.basename(target) if self._behind_pages[target] > 1 else ""

    def _behind_page(self, drawing: Element) -> str:
        anchor, extent, source = drawing.find("anchor"), drawing.find("*/extent"), drawing.find(".//blip")
        if anchor is None or extent is None or source is None or anchor.find("wrapNone") is None:
            return ""
        is_large = count(extent.get("cx")) * count(extent.get("cy")) > HALF_A_PAGE * IN_A_PIXEL**2
        return (
            self._targets.get(source.get("embed"), "") if is_large and anchor.get("behindDoc") in ("1", "true") else ""
        )

    def of(self, drawing: Element) -> Iterator[Picture]:
        """Those in a text box are left to the box's own paragraphs."""
        about, extent = drawing.find("*/docPr"), drawing.find("*/extent")
        if about is not None and about.get("hidden") in ("1", "true"):
            return
        description = "" if about is None else described(about.get("descr") or about.get("title", ""))
        inner = within(drawing, "txbxContent", "Fallback", "blipFill", "imagedata", *_RECIPES)
        found = [each for each in inner if each.tag not in ("txbxContent", "Fallback")]
        width = 0 if extent is None else round(count(extent.get("cx")) / IN_A_PIXEL)
        if (shape := drawing.find("shape")) is not None:
            points = re.search(r"(?<![\w-])width:([0-9]{1,4}(\.[0-9]+)?)pt", shape.get("style", ""))
            width, description = round(float(points[1]) * 4 / 3) if points else 0, described(shape.get("alt", ""))
        for each in found:
            if each.tag in _RECIPES:
                yield drawn_by_the_program(description or _RECIPES[each.tag])
            else:
                # The pictures of a group share its width.
                yield self._picture(each, description, min(width // len(found), 9999))

    def _picture(self, fill: Element, description: str, width: int) -> Picture:
        source, crop = next(fill.iter("blip"), fill), next(fill.iter("srcRect"), fill)
        target = self._targets.get(source.get("embed") or source.get("link") or source.get("id"), "")
        left, top, right, bottom = (count(crop.get(side)) / 100_000 for side in "ltrb")
        name = posixpath.normpath(posixpath.join("word", target)).lstrip("/")
        load = partial(self._archive.picture, name, (left, top, right, bottom))
        return self._made.setdefault(
            (*load.args, description, width), Picture(load, description, width, address=target)
        )
