"""GraphML as networkx, yEd and Gephi save it, read into spaces and links. networkx's own reader keeps no lines."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.parsers import expat

from rulewright.rulebook import cells
from rulewright.rulebook.documents import Document
from rulewright.rulebook.files import read_text
from rulewright.rulebook.mistakes import Mistake, Place, suggest
from rulewright.rulebook.yaml_text import MOST_DEPTH

# yEd draws a node 30 across, and a space is 60.
YED_SCALE = 2
# Gephi adds these to every node. Its y points up, and a board's points down.
GEPHI_KEYS = {"r", "g", "b", "size"}


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str]
    place: Place
    children: list["_Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.pieces).strip()

    def all(self, tag: str) -> list["_Element"]:
        return [child for child in self.children if child.tag == tag]

    def drawn(self, tag: str) -> Iterator["_Element"]:
        """The parts of yEd's drawing of a node or an edge."""
        shapes = (shape for data in self.all("data") for shape in data.children)
        return (part for shape in shapes for part in shape.all(tag))

    def __getitem__(self, name: str) -> str:
        if not self.attributes.get(name, "").strip():
            raise Mistake(f"This <{self.tag}> has no {name}.", f'Add {name}="...".', self.place)
        return self.attributes[name].strip()

    def number(self, text: str) -> float:
        try:
            if math.isfinite(value := float(text)):
                return value
        except ValueError:
            pass
        raise Mistake(f"'{text[:40]}' is not a number.", "Write it in plain digits, as in 12 or 1.5.", self.place)


def read_graphml(path: Path) -> Document:
    """Rows of `spaces` and of `links`, each with what else the file says of it under `data`."""
    root = _parse(path)
    graphs = root.all("graph")
    if root.tag != "graphml" or len(graphs) != 1:
        raise Mistake("This is not GraphML with one <graph> in it.", "Save the board alone, as GraphML.", root.place)
    keys = {key["id"]: key for key in root.all("key")}
    parts = list(_parts(graphs[0]))
    nodes = [part for part, _ in parts if part.tag == "node"]
    edges = [(part, graph) for part, graph in parts if part.tag == "edge"]
    spaces = [_space(node, keys) for node in nodes]
    names = _names(nodes, spaces)
    document = Document(path, {"spaces": spaces, "links": []}, {(): graphs[0].place.line or 1})
    for at, (node, space) in enumerate(zip(nodes, spaces, strict=True)):
        space["id"] = names[node["id"]]
        document.lines["spaces", at] = node.place.line or 1
    for at, (edge, graph) in enumerate(edges):
        document.data["links"].append(_link(edge, graph, keys, names))
        document.lines["links", at] = edge.place.line or 1
    return document


def _parse(path: Path) -> _Element:
    parser = expat.ParserCreate()
    open_elements = [_Element("", {}, Place(path, 1))]

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = _Element(tag.rpartition(":")[2], attributes, Place(path, parser.CurrentLineNumber))
        if len(open_elements) > MOST_DEPTH:
            raise Mistake(f"This is nested more than {MOST_DEPTH} deep.", "Make it flatter.", element.place)
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def refuse(*_: object) -> None:
        cause = "This file declares entities or defaults of its own, which can stand for any amount of text."
        raise Mistake(cause, "Remove its <!DOCTYPE>, and write them out.", Place(path, parser.CurrentLineNumber))

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = lambda text: open_elements[-1].pieces.append(text)
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    # It is decoded already, and XML allows nothing before its declaration.
    text = re.sub(r"\A(\s*)<\?xml\s[^>\n]*>", r"\1", unicodedata.normalize("NFC", read_text(path)))
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        fix = "Save it again as GraphML. In text, write & as &amp; and < as &lt;."
        raise Mistake(
            f"This is not valid XML: {expat.ErrorString(error.code)}.", fix, Place(path, error.lineno)
        ) from None
    return open_elements[0].children[0]


def _parts(graph: _Element) -> Iterator[tuple[_Element, _Element]]:
    """Each node and edge, with its graph. A node that holds a graph is only a frame round some spaces."""
    for part in graph.children:
        if part.tag == "hyperedge":
            raise Mistake("A link joins two spaces, so it cannot be a hyperedge.", "Draw plain edges.", part.place)
        for inner in part.all("graph"):
            yield from _parts(inner)
        if not part.all("graph"):
            yield part, graph


def _data(element: _Element, keys: dict[str, _Element]) -> dict[str, Any]:
    given = {
        name: default
        for name, key in keys.items()
        if key.attributes.get("for", "all") in (element.tag, "all")
        for default in key.all("default")
    }
    for data in element.all("data"):
        if data["key"] not in keys:
            raise Mistake(f"There is no <key> '{data['key']}'.", suggest(data["key"], keys), data.place)
        given[data["key"]] = data
    found = {}
    for name, data in given.items():
        about = keys[name].attributes
        if data.text and "yfiles.type" not in about:
            called = about.get("attr.name", name)
            found[cells.heading(called).replace("edge-label", "label")] = _value(data, about.get("attr.type", ""))
    return found


def _value(data: _Element, kind: str) -> Any:
    if kind == "boolean":
        try:
            return cells.truth(data.text)
        except cells.Unreadable:
            raise Mistake(f"'{data.text[:40]}' is not a truth value.", "Write true or false.", data.place) from None
    if kind in ("int", "long", "integer", "float", "double"):
        value = data.number(data.text)
        return int(value) if value.is_integer() and kind not in ("float", "double") else value
    return data.text


def _space(node: _Element, keys: dict[str, _Element]) -> dict[str, Any]:
    data = _data(node, keys)
    if data.keys() >= GEPHI_KEYS and isinstance(data.get("y"), float):
        data = {name: value for name, value in data.items() if name not in GEPHI_KEYS} | {"y": -data["y"]}
    for box in node.drawn("Geometry"):
        for axis, length in (("x", "width"), ("y", "height")):
            data[axis] = (box.number(box[axis]) + box.number(box[length]) / 2) * YED_SCALE
    return {"id": node["id"], "data": _label(node, "NodeLabel") | data}


def _label(element: _Element, tag: str) -> dict[str, Any]:
    texts = [" ".join(label.text.split()) for label in element.drawn(tag) if label.text]
    return {"label": texts[0]} if texts else {}


def _names(nodes: list[_Element], spaces: list[dict[str, Any]]) -> dict[str, str]:
    """yEd numbers its nodes anew at each save and never shows the numbers, so there a label of its own is the name."""
    labels = Counter(space["data"].get("label") for space in spaces)
    names = {}
    for node, space in zip(nodes, spaces, strict=True):
        if node["id"] in names:
            raise Mistake(f"There are two nodes called '{node['id']}'.", "Rename one.", node.place)
        label = space["data"].get("label")
        names[node["id"]] = label if label and labels[label] == 1 and any(node.drawn("Geometry")) else node["id"]
    return names


def _link(edge: _Element, graph: _Element, keys: dict[str, _Element], names: dict[str, str]) -> dict[str, Any]:
    for end in (edge["source"], edge["target"]):
        if end not in names:
            raise Mistake(f"This edge ends at '{end}', which is no space.", suggest(end, names), edge.place)
    ends = [names[edge["source"]], names[edge["target"]]]
    one_way = edge.attributes.get("directed", str(graph.attributes.get("edgedefault") == "directed")).lower() == "true"
    data = _label(edge, "EdgeLabel") | _data(edge, keys)
    points = [point for path in edge.drawn("Path") for point in path.all("Point")]
    bends = [[point.number(point[axis]) * YED_SCALE for axis in "xy"] for point in points]
    # To yEd every edge is directed, so go by the arrowheads that the designer sees.
    for arrows in edge.drawn("Arrows"):
        back, forth = (arrows.attributes.get(end, "none") != "none" for end in ("source", "target"))
        one_way = back != forth
        if back and not forth:
            ends, bends = ends[::-1], bends[::-1]
    return {"from": ends[0], "to": ends[1], "one-way": one_way, "data": data | ({"via": bends} if bends else {})}
