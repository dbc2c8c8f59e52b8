"""A searched game as arrays. A node is one decision, one chance event or an ending, and node 0 is the start."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Numbers = NDArray[np.signedinteger[Any]]
Values = NDArray[np.float64]

# Who answers at a node. Seats count on from FIRST_SEAT, and a phase that asks nothing is luck with one result.
LUCK, EVERYBODY, FIRST_SEAT = range(3)
NEVER = np.iinfo(np.int32).max


class Graph:
    """Edges are answers, sorted by source, each with its chance (1 for a choice) and whether it passes the turn."""

    def __init__(self, actors: Numbers, sources: Numbers, targets: Numbers, chances: Values, passes: Mask) -> None:
        self.actors, self.sources, self.targets, self.chances, self.passes = actors, sources, targets, chances, passes
        self.size = len(actors)
        self.degrees = np.bincount(sources, minlength=self.size)
        self.choices: Mask = (actors != LUCK) & (self.degrees > 1)
        self._firsts = _starts(self.degrees)

    def mask(self, nodes: Any) -> Mask:
        marked = np.zeros(self.size, np.bool_)
        marked[np.asarray(nodes, np.int64)] = True
        return marked

    def only(self, kept: Mask) -> "Graph":
        """The same nodes with fewer edges."""
        return Graph(self.actors, self.sources[kept], self.targets[kept], self.chances[kept], self.passes[kept])

    def leaving(self, nodes: Numbers) -> tuple[Numbers, Numbers]:
        """The edges out of these nodes, and where in that list each node's begin."""
        return _runs(self._firsts[nodes], self.degrees[nodes]), _starts(self.degrees[nodes])

    def layers(self) -> list[Numbers]:
        """The nodes that can be reached, by their distance."""
        seen = self.mask([0])
        layers: list[Numbers] = [np.array([0])]
        while True:
            onward = self.targets[self.leaving(layers[-1])[0]]
            layer = np.unique(onward[~seen[onward]])
            if not layer.size:
                return layers
            seen[layer] = True
            layers.append(layer)

    def distances(self, goals: Mask, unwilling: Mask | None = None) -> Numbers:
        """How far each node is from a goal, or NEVER. An `unwilling` node takes the longest way, or none if it can."""
        order, firsts, counts = self._entering
        needs = np.ones(self.size, np.int64) if unwilling is None else np.where(unwilling, self.degrees, 1)
        distances = np.full(self.size, NEVER, np.int32)
        nodes, distance = np.flatnonzero(goals), 0
        while nodes.size:
            distances[nodes] = distance
            nodes, edges = np.unique(self.sources[order[_runs(firsts[nodes], counts[nodes])]], return_counts=True)
            needs[nodes] -= edges
            nodes, distance = nodes[(needs[nodes] <= 0) & (distances[nodes] == NEVER)], distance + 1
        return distances

    def cut_off(self, goals: Mask) -> Mask:
        """The nodes from which no goal can be reached."""
        return np.asarray(self.distances(goals) == NEVER)

    def avoiding(self, goals: Mask) -> Mask:
        """The nodes from which players who work together can keep clear of the goals for ever, whatever their luck."""
        return np.asarray(self.distances(goals, unwilling=self.choices) == NEVER)

    def loop(self, within: Mask) -> list[int]:
        """A loop near the start that stays within some nodes, each of which must have an edge to another."""
        inner = self.only(within[self.sources] & within[self.targets])
        node, walked = int(within.argmax()), set()
        while node not in walked:
            walked.add(node)
            node = int(inner._onward(node).min())
        distances = inner.distances(inner.mask([node]))
        loop = [node]
        while len(loop) == 1 or loop[-1] != node:
            onward = inner._onward(loop[-1])
            loop.append(int(onward[distances[onward].argmin()]))
        return loop[:-1]

    def _onward(self, node: int) -> Numbers:
        return self.targets[self._firsts[node] : self._firsts[node] + self.degrees[node]]

    @cached_property
    def _entering(self) -> tuple[Numbers, Numbers, Numbers]:
        counts = np.bincount(self.targets, minlength=self.size)
        return np.argsort(self.targets).astype(np.int32), _starts(counts), counts


def _starts(lengths: Numbers) -> Numbers:
    return np.asarray(np.cumsum(lengths) - lengths)


def _runs(firsts: Numbers, lengths: Numbers) -> Numbers:
    """Each range(first, first + length), one after another."""
    return np.repeat(firsts - _starts(lengths), lengths) + np.arange(lengths.sum())
