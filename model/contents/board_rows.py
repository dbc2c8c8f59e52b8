"""A board's graph, from the rows of links and spaces that a component holds."""

import difflib
import re
import unicodedata
from typing import Any, TypedDict

import networkx as nx

from rulewright.formats.typed_data import DataError, Keys, check_name, fit
from rulewright.model.contents.board_columns import RowData, with_numbers

ENDS = (("from", "to"), ("source", "target"))
NAMES = ("id", "name", "space")
POINT = re.compile(r"[(\[]([^()\[\]]+)[)\]]")


class _BoardRows(TypedDict, total=False):
    spaces: list[RowData]
    links: list[RowData]


def graph_of(value: Any, keys: Keys) -> "nx.MultiDiGraph[str]":
    """The value is a list of links, or has `links` and `spaces`. Where spaces are listed, a link must end at one."""
    alone = not isinstance(value, dict)
    parts: _BoardRows = {"links": fit(value, list[RowData], keys)} if alone else fit(value, _BoardRows, keys)
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    names: dict[str, str] = {}
    kinds: dict[str, str] = {}
    for row, here in with_numbers(parts.get("spaces", []), NAMES, (*keys, "spaces")):
        _check_spelling(str(row.get("kind", "")), kinds, here)
        _add_space(graph, row, here)
    listed, kinds = dict.fromkeys(graph), {}
    for row, here in with_numbers(parts.get("links", []), (*ENDS[0], *ENDS[1]), keys if alone else (*keys, "links")):
        _check_spelling(str(row.get("kind", "")), kinds, here)
        if (columns := next((pair for pair in ENDS if row.keys() >= set(pair)), None)) is None:
            fix = "Start with a row of column names: from, to and any others."
            raise DataError("The links have no columns 'from' and 'to'.", fix).of(*here[:-1])
        start, end = (_name(row, column, here) for column in columns)
        for name in (start, end):
            if listed:
                check_name(name, listed, "space", *here)
            else:
                _check_spelling(name, names, here)
        _add_link(graph, start, end, row, here)
    if not graph:
        raise DataError("This board has no spaces.", "Add some.").of(*keys)
    for name, printed in graph.nodes(data=True):
        # A name such as `St. Louis` is already in words.
        if not re.fullmatch(r"[a-z0-9_-]+", name):
            printed.setdefault("label", name)
    return graph


def _check_spelling(name: str, spelt: dict[str, str], keys: Keys) -> None:
    """`Ferry` beside `ferry` would quietly be another thing."""
    plain = re.sub(r"\s|\.$", "", unicodedata.normalize("NFKC", name).casefold())
    if (first := spelt.setdefault(plain, name)) != name:
        raise DataError(f"'{name}' was spelt '{first}' before.", "Spell it one way.").of(*keys)


def _name(row: RowData, column: str, keys: Keys) -> str:
    name = " ".join(str(fit(row.pop(column), int | str, (*keys, column))).split())
    if not name:
        raise DataError(f"This row has no '{column}'.", "Name a space there, or remove the row.").of(*keys)
    return name


def _printed(row: RowData, keys: Keys) -> RowData:
    """GraphML's data has its types already, and so is kept apart from the cells."""
    data = row.pop("data") if isinstance(row.get("data"), dict) else {}
    printed = {column: cell for column, cell in row.items() if cell not in ("", None)} | data
    for column in printed.keys() & {"kind", "label"}:
        printed[column] = str(printed[column])
    for column in printed.keys() & {"position", "post"}:
        printed[column] = _point(printed[column], (*keys, column))
    for column in printed.keys() & {"via", "outline"}:
        points = POINT.findall(printed[column]) if isinstance(printed[column], str) else printed[column]
        printed[column] = [_point(each, (*keys, column)) for each in fit(points, list, (*keys, column))]
    return printed


def _point(given: Any, keys: Keys) -> Any:
    return fit(given.strip("()[]") if isinstance(given, str) else given, tuple[float, float], keys, from_cells=True)


def _add_space(graph: "nx.MultiDiGraph[str]", row: RowData, keys: Keys) -> None:
    if (column := next((name for name in NAMES if name in row), None)) is None:
        raise DataError("The spaces have no column 'id'.", "Call the column of their names that.").of(*keys[:-1])
    name, printed = _name(row, column, keys), _printed(row, keys)
    if name in graph:
        raise DataError(f"There are two spaces called '{name}'.", "Rename one.").of(*keys)
    if ("x" in printed) != ("y" in printed):
        raise DataError(f"'{name}' has only one of x and y.", "Give both, or neither.").of(*keys)
    if "x" in printed:
        printed["position"] = tuple(fit(printed.pop(axis), float, (*keys, axis), from_cells=True) for axis in "xy")
    graph.add_nodes_from([(name, printed)])


def _add_link(graph: "nx.MultiDiGraph[str]", start: str, end: str, row: RowData, keys: Keys) -> None:
    printed = _printed(row, keys)
    # Gephi's tables say it in a column of their own.
    gephi = str(printed.get("type")).casefold()
    if gephi in ("directed", "undirected"):
        del printed["type"]
    one_way = fit(printed.pop("one-way", gephi == "directed"), bool, (*keys, "one-way"), from_cells=True)
    for close in difflib.get_close_matches("one-way", printed, n=1, cutoff=0.8):
        raise DataError(f"There is no column 'one-way', but there is '{close}'.", "Rename it.").of(*keys[:-1])
    back = printed | ({"via": printed["via"][::-1]} if "via" in printed else {})
    for here, there, link in [(start, end, printed), (end, start, back)][: 1 if one_way else 2]:
        # A sheet may list a two-way link from both of its ends.
        if link not in (graph.get_edge_data(here, there) or {}).values():
            graph.add_edges_from([(here, there, link)])
