"""The board: a networkx directed multigraph of spaces, and the distances and walks on it."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from enum import Enum
from typing import Any, NamedTuple

import networkx as nx

from rulewright.common.errors import Mistake, suggest


class _ShortestPaths(NamedTuple):
    """For each space that can be reached from one: how far away it is, and the space before it on the way."""

    away: dict[str, int]
    before: dict[str, str]


class Board:
    """The spaces of a board and the links between them. A board never changes during play.

    `graph` is any networkx graph, and an undirected edge can be walked both ways. `stand_in=True` marks the board
    as invented. A node that is not text is given a name, such as "7" or "2-3". `board[space]` gives a space's
    attributes.

    - A node can have a `kind`, a `label` and a `position` (x, y). It can also have a `post` (x, y), which is a spot
      beside the space, for a figure that stands off the path and watches that space.
    - An edge can have a `kind`, which is "path" by default, and `via`, the points at which it is drawn to bend.

    In the methods, `avoiding` lists spaces that a route may neither cross nor end on, and `by` allows only one kind
    of link.

        >>> import networkx as nx
        >>> ring = Board(nx.cycle_graph(["a", "b", "c", "d", "e"]))
        >>> ring.route("a", "c", avoiding=["b"])
        ['a', 'e', 'd', 'c']
    """

    def __init__(self, graph: "nx.Graph[Any]", *, stand_in: bool = False) -> None:
        whole: nx.MultiDiGraph[str] = nx.MultiDiGraph(_named(graph).to_directed())
        for space in whole:
            whole.nodes[space].setdefault("kind", "space")
        for _, _, link in whole.edges(data=True):
            link.setdefault("kind", "path")
        self.graph: nx.MultiDiGraph[str] = nx.freeze(whole)
        self.stand_in = stand_in
        self._subgraphs: dict[tuple[frozenset[str], str | None], nx.DiGraph[str]] = {}
        self._paths_from: dict[tuple[str | None, ...], _ShortestPaths] = {}
        # The distances from each space, with nothing avoided and by any link.
        self._away: dict[str, dict[str, int]] = {}
        self._walks: dict[tuple[str, int, frozenset[str], str | None], list[tuple[str, ...]]] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self.graph)

    def __contains__(self, space: object) -> bool:
        return space in self.graph

    def __getitem__(self, space: str) -> dict[str, Any]:
        """What is printed on a space."""
        self._check(space)
        return self.graph.nodes[space]

    def spaces(self, kind: str) -> list[str]:
        """Return the spaces of one `kind`."""
        return [space for space in self if self[space]["kind"] == kind]

    def neighbours(self, space: str, *, by: str | None = None) -> list[str]:
        """Return the spaces that are one link away from `space`."""
        self._check(space)
        links = self.graph[space].items()
        return [there for there, ways in links if by is None or any(way["kind"] == by for way in ways.values())]

    def route(self, start: str, end: str, *, avoiding: Collection[str] = (), by: str | None = None) -> list[str]:
        """Return a shortest route from `start` to `end`, both included, or an empty list if there is none."""
        away, before = self._shortest_paths(start, avoiding, by)
        if end not in away:
            self._check(end)
            return []
        way = [end]
        while way[-1] != start:
            way.append(before[way[-1]])
        return way[::-1]

    def distance(self, start: str, end: str, *, avoiding: Collection[str] = (), by: str | None = None) -> float:
        """Return the fewest steps from `start` to `end`, or infinity if there is no route."""
        # Games ask this most of all, so it looks in the cache without a further call.
        if avoiding or by is not None:
            away = (self._paths_from.get((start, by, *avoiding)) or self._shortest_paths(start, avoiding, by)).away
        elif start in self._away:
            away = self._away[start]
        else:
            away = self._away[start] = self._shortest_paths(start, (), None).away
        if (steps := away.get(end)) is None:
            self._check(end)
            return float("inf")
        return steps

    def nearest(
        self, start: str, among: Iterable[str], *, avoiding: Collection[str] = (), by: str | None = None
    ) -> list[str]:
        """Return those of the spaces in `among` that are closest to `start`. Ties are for your rules to settle."""
        away = {space: self.distance(start, space, avoiding=avoiding, by=by) for space in among}
        least = min(away.values(), default=0)
        return [space for space in away if away[space] == least != float("inf")]

    def walks(
        self, start: str, most: int, *, avoiding: Collection[str] = (), by: str | None = None
    ) -> list[tuple[str, ...]]:
        """Return every route of one to `most` steps that enters no space twice. Each begins with `start`."""
        key = (start, most, frozenset(avoiding), by)
        if key not in self._walks:
            graph = self._subgraph(start, avoiding, by)
            ways = nx.all_simple_paths(graph, start, set(graph) - {start}, cutoff=most)
            self._walks[key] = [tuple(way) for way in ways]
        return list(self._walks[key])

    def _shortest_paths(self, start: str, avoiding: Collection[str], by: str | None) -> _ShortestPaths:
        key = (start, by, *avoiding)
        if (paths := self._paths_from.get(key)) is None:
            links = nx.bfs_edges(self._subgraph(start, avoiding, by), start)
            before, away = {space: last for last, space in links}, {start: 0}
            for space, last in before.items():
                away[space] = away[last] + 1
            paths = self._paths_from[key] = _ShortestPaths(away, before)
        return paths

    def _check(self, space: str) -> None:
        if space not in self.graph:
            raise Mistake(f"The board has no space {space!r}.", suggest(space, self))

    def _subgraph(self, start: str, avoiding: Collection[str], by: str | None) -> "nx.DiGraph[str]":
        for space in (start, *avoiding):
            self._check(space)
        key = (frozenset(avoiding), by)
        if key not in self._subgraphs:
            links = ((a, b, link["kind"]) for a, b, link in self.graph.edges(data=True))
            graph = self._subgraphs[key] = nx.DiGraph()
            graph.add_nodes_from(self.graph)
            graph.add_edges_from((a, b) for a, b, kind in links if b not in avoiding and by in (None, kind))
        return self._subgraphs[key]


def _named(graph: "nx.Graph[Any]") -> "nx.Graph[str]":
    """A record spells spaces as text, so 7 becomes "7" and (2, 3) "2-3". Each keeps what it was, as `node`."""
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
