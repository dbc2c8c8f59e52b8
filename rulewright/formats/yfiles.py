"""What a designer drew, from the two GraphML dialects of yWorks: that of yEd, and that of yEd Live and yFiles."""

import json
import re
from collections.abc import Iterator
from typing import Any

from rulewright.common.errors import Mistake
from rulewright.formats import csv_values
from rulewright.formats.xml import Element

# yEd draws a node 30 across, and a space is 60.
SCALE = 2
# These show no arrowhead unless they name one. What any other style shows is unknown.
PLAIN_EDGE_STYLES = ("PolylineEdgeStyle", "ArcEdgeStyle", "BezierEdgeStyle")
REFERENCE = re.compile(r"\{\w+:GraphMLReference (?:ResourceKey=)?(\S+)\}")


def is_internal(key: Element) -> bool:
    """Whether a <key> is for the drawing, and not for data of the designer's."""
    return "yfiles.type" in key.attributes or "yworks.com/" in _attribute(key, "attr.uri")


class Drawing:
    def __init__(self, root: Element) -> None:
        shared = (each for data in root.all("data") for holder in data.all("SharedData") for each in holder.children)
        self._shared = {_attribute(each, "Key"): each for each in shared}
        self._keys = root.all("key")
        self._tag_keys = {key["id"] for key in self._keys if key.attributes.get("attr.name") == "UserTags"}

    def data(self, element: Element) -> dict[str, Any]:
        """The label and the tags of a node or an edge."""
        texts = (self._label_text(each) for each in self._find(element, "NodeLabel", "EdgeLabel", "Label"))
        label = next(filter(None, (" ".join(text.split()) for text in texts)), "")
        return self._tags(element) | ({"label": label} if label else {})

    def centre(self, node: Element) -> dict[str, float]:
        """Its `x` and `y`, or nothing if it is not drawn."""
        for box in self._find(node, "Geometry", "RectD"):
            x, y, width, height = (box.number(_attribute(box, name) or "0") for name in ("x", "y", "width", "height"))
            return {"x": (x + width / 2) * SCALE, "y": (y + height / 2) * SCALE}
        return {}

    def bends(self, edge: Element) -> list[list[float]]:
        points = [(each, [each["x"], each["y"]]) for path in self._find(edge, "Path") for each in path.all("Point")]
        points += [(each, (_attribute(each, "Location") or "0,0").split(",")) for each in self._find(edge, "Bend")]
        return [[point.number(axis) * SCALE for axis in axes] for point, axes in points]

    def arrowheads(self, edge: Element) -> tuple[bool, bool] | None:
        """Whether there is one at its source, and one at its target. None if the file does not say."""
        for arrows in self._find(edge, "Arrows"):
            return arrows.attributes.get("source", "none") != "none", arrows.attributes.get("target", "none") != "none"
        for style in self._find(edge, *PLAIN_EDGE_STYLES):
            return self._has_arrow(style, "sourceArrow"), self._has_arrow(style, "targetArrow")
        return None

    def _find(self, element: Element, *tags: str) -> Iterator[Element]:
        """The values of an element's <data>, and the parts of those: yEd's are in a shape, and yFiles' in a list."""
        given = {data["key"]: data for data in element.all("data")}
        defaults = (
            default
            for key in self._keys
            if key["id"] not in given and key.attributes.get("for", "all") in (element.tag, "all")
            for default in key.all("default")
        )
        for value in (self._resolved(each) for data in (*given.values(), *defaults) for each in data.children):
            yield from (each for each in map(self._resolved, [value, *value.children]) if each.tag in tags)

    def _resolved(self, element: Element) -> Element:
        return self._look_up(element["ResourceKey"], element) if element.tag == "GraphMLReference" else element

    def _look_up(self, name: str, user: Element) -> Element:
        if name not in self._shared:
            raise Mistake(f"This refers to shared data '{name}', which is missing.", "Save it again.", user.place)
        return self._shared[name]

    def _property(self, owner: Element, name: str) -> Element | str:
        """yFiles writes one as an attribute, or as a child such as <y:Label.Text>. Either may refer to shared data."""
        for child in owner.children:
            if child.tag.casefold() == f"{owner.tag}.{name}".casefold():
                return self._resolved(child.children[0]) if child.children else child.text
        text = _attribute(owner, name)
        # A leading {} says that the braces which follow are plain text.
        return self._look_up(found[1], owner) if (found := REFERENCE.fullmatch(text)) else text.removeprefix("{}")

    def _label_text(self, label: Element) -> str:
        text = self._property(label, "Text") if label.tag == "Label" else label
        return text if isinstance(text, str) else text.text

    def _has_arrow(self, style: Element, end: str) -> bool:
        arrow = self._property(style, end)
        if isinstance(arrow, Element):
            arrow = _attribute(arrow, "type") or _attribute(arrow, "Member") or arrow.tag
        return bool(arrow) and not re.search(r"\b(none|null)\b", arrow, re.IGNORECASE)

    def _tags(self, element: Element) -> dict[str, Any]:
        """A JSON object gives an attribute for each of its entries. Any other tag is the attribute `tag`."""
        for data in (each for each in element.all("data") if each["key"] in self._tag_keys):
            tag = self._resolved(data.children[0]) if data.children else data
            try:
                value = tag.text if tag.tag in ("String", "data") or not tag.text else json.loads(tag.text)
            except (ValueError, RecursionError):
                value = tag.text
            entries = value if isinstance(value, dict) else {"tag": value}
            return {csv_values.heading(name): each for name, each in entries.items() if each not in ("", None)}
        return {}


def _attribute(element: Element, name: str) -> str:
    """Whatever its prefix and its case, which differ between the editions of yFiles."""
    found = (text for key, text in element.attributes.items() if key.rpartition(":")[2].casefold() == name.casefold())
    return next(found, "")
