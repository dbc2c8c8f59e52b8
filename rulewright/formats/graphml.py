"""GraphML as networkx, yEd, yFiles and Gephi save it, read into spaces and links. networkx's reader keeps no lines."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rulewright.common.errors import Mistake, suggest
from rulewright.formats import csv_values, yfiles
from rulewright.formats.documents import Document
from rulewright.formats.xml import Element, read_xml

COLOUR = {"r", "g", "b"}


def read_graphml(path: Path) -> Document:
    """Rows of `spaces` and of `links`, each with what else the file says of it under `data`."""
    root = read_xml(path)
    graphs = root.all("graph")
    if root.tag != "graphml" or len(graphs) != 1:
        raise Mistake("This is not GraphML with one <graph> in it.", "Save the board alone, as GraphML.", root.place)
    reader, parts = _Reader(root), list(_parts(graphs[0]))
    nodes = [part for part, _ in parts if part.tag == "node"]
    edges = [(part, graph) for part, graph in parts if part.tag == "edge"]
    names = reader.names(nodes)
    spaces = [{"id": names[node["id"]], "data": reader.space(node)} for node in nodes]
    links = [reader.link(edge, graph, names) for edge, graph in edges]
    document = Document(path, {"spaces": spaces, "links": links}, {(): graphs[0].place.line or 1})
    for rows, elements in (("spaces", nodes), ("links", [edge for edge, _ in edges])):
        for at, element in enumerate(elements):
            document.lines[rows, at] = element.place.line or 1
            for name, (data, _) in reader.given(element).items():
                if data.tag == "data":
                    document.lines[rows, at, "data", name] = data.place.line or 1
    return document


class _Reader:
    def __init__(self, root: Element) -> None:
        self._keys = {key["id"]: key for key in root.all("key")}
        self._drawing = yfiles.Drawing(root)
        self._is_gephi = _is_gephi(self._keys)

    def names(self, nodes: list[Element]) -> dict[str, str]:
        """yEd numbers its nodes anew at each save and never shows the numbers, so there a unique label is the name."""
        labels = [self.space(node).get("label") for node in nodes]
        counts, names = Counter(map(str, labels)), {}
        for node, label in zip(nodes, labels, strict=True):
            if node["id"] in names:
                raise Mistake(f"There are two nodes called '{node['id']}'.", "Rename one.", node.place)
            is_named_by_label = counts[str(label)] == 1 and self._drawing.centre(node)
            names[node["id"]] = label if label and is_named_by_label else node["id"]
        return names

    def space(self, node: Element) -> dict[str, Any]:
        data = self._data(node)
        # Gephi adds a colour and a size, unless told not to. Its y points up, and a board's points down.
        if (self._is_gephi or data.keys() >= {*COLOUR, "size"}) and isinstance(data.get("y"), float):
            added = COLOUR if data.keys() >= COLOUR else set()
            added = added | {"size"} if type(data.get("size")) is float else added
            data = {name: value for name, value in data.items() if name not in added} | {"y": 0 - data["y"]}
        return data | self._drawing.centre(node)

    def link(self, edge: Element, graph: Element, names: dict[str, str]) -> dict[str, Any]:
        for end in (edge["source"], edge["target"]):
            if end not in names:
                raise Mistake(f"This edge ends at '{end}', which is no space.", suggest(end, names), edge.place)
        ends, bends, data = [names[edge["source"]], names[edge["target"]]], self._drawing.bends(edge), self._data(edge)
        by_default = graph.attributes.get("edgedefault") == "directed"
        one_way = edge.attributes.get("directed", str(by_default)).lower() == "true"
        # To yEd every edge is directed, so go by the arrowheads that the designer sees.
        if arrowheads := self._drawing.arrowheads(edge):
            back, forth = arrowheads
            one_way = back != forth
            if back and not forth:
                ends, bends = ends[::-1], bends[::-1]
        # This is where Gephi writes its column Kind.
        if self._is_gephi and edge.attributes.get("label"):
            data.setdefault("kind", edge["label"])
        return {"from": ends[0], "to": ends[1], "one-way": one_way, "data": data | ({"via": bends} if bends else {})}

    def given(self, element: Element) -> dict[str, tuple[Element, str]]:
        """The <data> or <default> of each of the designer's attributes, and its type."""
        given = {
            name: default
            for name, key in self._keys.items()
            if key.attributes.get("for", "all") in (element.tag, "all")
            for default in key.all("default")
        }
        for data in element.all("data"):
            if data["key"] not in self._keys:
                raise Mistake(f"There is no <key> '{data['key']}'.", suggest(data["key"], self._keys), data.place)
            given[data["key"]] = data
        found = {}
        for name, data in given.items():
            about = self._keys[name].attributes
            if data.text and not yfiles.is_internal(self._keys[name]):
                called = csv_values.heading(about.get("attr.name", name)).replace("edge-label", "label")
                found[called] = data, about.get("attr.type", "")
        return found

    def _data(self, element: Element) -> dict[str, Any]:
        values = {name: _value(data, kind) for name, (data, kind) in self.given(element).items()}
        return self._drawing.data(element) | values


def _is_gephi(keys: dict[str, Element]) -> bool:
    """Gephi signs nothing, but always declares `edgelabel`. Where that was cut out, its other keys tell."""
    own_names = {name: key for name, key in keys.items() if key.attributes.get("attr.name") == name}
    kinds = {name: key.attributes.get("attr.type") for name, key in own_names.items()}
    if "edgelabel" in keys and keys["edgelabel"].attributes.get("attr.name") == "Edge Label":
        return True
    return kinds.get("x") == kinds.get("y") == "float" and (kinds.get("size") == "float" or kinds.keys() >= COLOUR)


def _parts(graph: Element) -> Iterator[tuple[Element, Element]]:
    """Each node and edge, with its graph. A node that holds a graph is only a frame round some spaces."""
    for part in graph.children:
        if part.tag == "hyperedge":
            raise Mistake("A link joins two spaces, so it cannot be a hyperedge.", "Draw plain edges.", part.place)
        for inner in part.all("graph"):
            yield from _parts(inner)
        if not part.all("graph"):
            yield part, graph


def _value(data: Element, kind: str) -> Any:
    if kind == "boolean":
        try:
            return csv_values.truth(data.text)
        except csv_values.CellError:
            raise Mistake(f"'{data.text[:40]}' is not a truth value.", "Write true or false.", data.place) from None
    if kind in ("int", "long", "integer", "float", "double"):
        value = data.number(data.text)
        return int(value) if value.is_integer() and kind not in ("float", "double") else value
    return data.text
