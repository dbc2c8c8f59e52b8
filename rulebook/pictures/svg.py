"""Keeps only the drawing of an SVG file, which could otherwise run a script or load another address when opened."""

import base64
import functools
import re
from pathlib import Path

from lxml import etree

from rulewright.common.errors import Mistake
from rulewright.rulebook.pictures import raster, sources
from rulewright.rulebook.pictures.raster import SAVE_AS, PictureFile

MOST_SHAPES = 500_000
_SVG = "http://www.w3.org/2000/svg"
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_DRAWS = re.compile(
    "svg|g|defs|symbol|use|switch|title|desc|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath"
    "|image|marker|pattern|clipPath|mask|(linear|radial)Gradient|stop|filter|fe[A-Z][A-Za-z]+"
)
# In CSS a backslash can spell any of the others.
_LOADS = re.compile(r"""(?i)\\|@import|(image|image-set|src)\(|url\(\s*+["']?+\s*+(?!#)|javascript:""")


def is_svg(raw: bytes) -> bool:
    return raw.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<") and b"<svg" in raw[:10_000]


def checked(raw: bytes) -> PictureFile:
    # By default lxml expands only the entities that the file itself defines, and those only up to a limit.
    parser = etree.XMLParser(no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(raw.lstrip(), parser)
    except etree.XMLSyntaxError:
        raise Mistake("Its file is cut off or damaged.", SAVE_AS) from None
    if root.tag not in ("svg", f"{{{_SVG}}}svg"):
        raise Mistake("It is no picture.", SAVE_AS)
    drawing = etree.Element(f"{{{_SVG}}}svg", nsmap={None: _SVG})
    _copy(root, drawing)
    _check_size(drawing)
    sizes = [re.fullmatch(r"(\d{1,5})(\.\d*)?(px)?", root.get(side, "")) for side in ("width", "height")]
    width, height = (int(size[1]) if size and all(sizes) else 0 for size in sizes)
    return PictureFile(etree.tostring(drawing, encoding="utf-8"), "svg", width, height)


def _copy(old: etree._Element, new: etree._Element) -> None:
    for name, value in ((str(name), str(value)) for name, value in old.items()):
        if name in _LINKS:
            new.set("href", _link(value.strip()))
        elif name == "style":
            new.set(name, _without_loads(value))
        elif re.fullmatch(r"(?!on)[a-z][\w-]*", name, re.IGNORECASE) and not _LOADS.search(value):
            new.set(name, value)
    if new.tag == f"{{{_SVG}}}style":
        new.text = _without_loads(old.text or "")
        return
    new.text = old.text
    for child in old.iterchildren(f"{{{_SVG}}}*", "{}*"):
        name = etree.QName(child).localname
        if name == "a" or _DRAWS.fullmatch(name):
            copy = etree.SubElement(new, f"{{{_SVG}}}{'g' if name == 'a' else name}")
            copy.tail = child.tail
            _copy(child, copy)


def _without_loads(css: str) -> str:
    return re.sub(r"[^;{}]+", lambda part: "" if _LOADS.search(part[0]) else part[0], css)


def _link(address: str) -> str:
    """A part of the same drawing, or pixels that are written into it."""
    if not re.match(r"data:image/(png|jpe?g|gif|webp)", address):
        return address if address.startswith("#") else "#"
    file = raster.checked(sources.load(address, Path()))
    return f"data:image/{file.suffix.replace('jpg', 'jpeg')};base64,{base64.b64encode(file.content).decode()}"


def _check_size(drawing: etree._Element) -> None:
    """A few copies of copies of copies are enough to hang a browser."""
    named = {f"#{each.get('id')}": each for each in drawing.iter() if each.get("id")}

    @functools.cache
    def shapes(element: etree._Element) -> int:
        copied = named.get(element.get("href", ""))
        return 1 + sum(map(shapes, element)) + (0 if copied is None else shapes(copied))

    try:
        is_too_large = shapes(drawing) > MOST_SHAPES
    except RecursionError:
        is_too_large = True
    if is_too_large:
        raise Mistake(f"It draws more than {MOST_SHAPES:,} shapes, which is the limit.", "Save it as PNG.")
