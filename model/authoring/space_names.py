"""Names for the nodes of any networkx graph, since a record spells each space as text."""

from collections.abc import Hashable
from enum import Enum
from typing import Any

import networkx as nx

from rulewright.common.errors import Mistake


def named(graph: "nx.Graph[Any]") -> "nx.Graph[str]":
    """7 becomes "7", and (2, 3) becomes "2-3". Such a space keeps what it was, as `node`."""
    if not isinstance(graph, nx.Graph):
        fix = 'Give it one, such as networkx.path_graph(10), or use game.component("map", Board).'
        raise Mistake(f"A board is made from a networkx graph, not from a {type(graph).__name__}.", fix)
    if all(type(node) is str for node in graph):
        return graph
    nodes: dict[str, Hashable] = {}
    for node in graph:
        if (first := nodes.setdefault(name := _name(node), node)) is not node:
            raise Mistake(f"The spaces {first!r} and {node!r} would both be called '{name}'.", "Rename one.")
    renamed: nx.Graph[str] = nx.relabel_nodes(graph, {node: name for name, node in nodes.items()})
    for name, node in nodes.items():
        if type(node) is not str:
            renamed.nodes[name].setdefault("node", node)
    return renamed


def _name(node: object) -> str:
    if isinstance(node, Enum):
        return str(node.value) if isinstance(node.value, str) else node.name.lower()
    if isinstance(node, tuple):
        return "-".join(map(_name, node))
    if isinstance(node, frozenset):
        return "-".join(sorted(map(_name, node)))
    if " at 0x" in str(node):
        cause = f"A {type(node).__name__} has no name that would be the same in every game."
        raise Mistake(cause, "Give it a __str__, or use networkx.relabel_nodes.")
    return str(node)
