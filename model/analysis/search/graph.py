"""A searched game as arrays. A node is one decision, one chance event or an ending, and node 0 is the start."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulewright.model.analysis.turns import TurnEffect

Mask = NDArray[np.bool_]
Numbers = NDArray[np.signedinteger[Any]]
Values = NDArray[np.float64]

# Who answers at a node. Seats count on from FIRST_SEAT, and a phase that asks nothing is a chance node with one edge.
CHANCE_NODE, TEAM_NODE, FIRST_SEAT = range(3)
NEVER = np.iinfo(np.int32).max
# Nodes are worked on in this many chunks, so that scratch arrays stay small beside it.
CHUNKS, SMALLEST_CHUNK = 32, 4_096


@dataclass(eq=False)
class Graph:
    """Edges are answers, sorted by source, each with its target and what it does to the count of turns.

    `turns` has each edge's index into `effects`.
    `odds` has the chances of the edges that leave chance nodes, and of no others.
    """

    actors: Numbers
    degrees: Numbers
    targets: Numbers
    odds: Values
    turns: Numbers
    effects: list[TurnEffect]

    def __post_init__(self) -> None:
        self.size = len(self.actors)
        self.choices: Mask = (self.actors != CHANCE_NODE) & (self.degrees > 1)
        # The endings, with the gaps and whatever was not expanded, since anything might follow those.
        self.terminal: Mask = self.degrees == 0

    @property
    def passes(self) -> Mask:
        """The edges that hand the turn on."""
        return np.asarray(np.array([effect.hands_on for effect in self.effects])[self.turns])

    @cached_property
    def sources(self) -> Numbers:
        return np.repeat(np.arange(self.size, dtype=np.int32), self.degrees)

    @cached_property
    def chances(self) -> Values:
        """Each edge's chance, which is 1 for a choice."""
        chances = np.ones(len(self.targets))
        chances[self._chance_edges()] = self.odds
        return chances

    def mask(self, nodes: Any) -> Mask:
        marked = np.zeros(self.size, np.bool_)
        marked[np.asarray(nodes, np.int64)] = True
        return marked

    def only(self, kept: Mask) -> "Graph":
        """The same nodes with fewer edges."""
        degrees, odds = _counts(self.sources[kept], self.size), self.odds[kept[self._chance_edges()]]
        return Graph(self.actors, degrees, self.targets[kept], odds, self.turns[kept], self.effects)

    def leaving(self, nodes: Numbers) -> tuple[Numbers, Numbers]:
        """The edges out of these nodes, and where in that list each node's begin."""
        return _ranges(self._firsts[nodes], self.degrees[nodes]), _starts(self.degrees[nodes])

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
        sources, firsts, counts = self._entering
        needs = np.ones(self.size, np.int32) if unwilling is None else np.where(unwilling, self.degrees, 1)
        distances = np.full(self.size, NEVER, np.int32)
        nodes, distance = np.flatnonzero(goals), 0
        while nodes.size:
            distances[nodes] = distance
            reached = []
            for chunk in self._chunks(nodes):
                before, edges = np.unique(sources[_ranges(firsts[chunk], counts[chunk])], return_counts=True)
                waiting = (needs[before] > 0) & (distances[before] == NEVER)
                needs[before] -= edges
                reached.append(before[waiting & (needs[before] <= 0)])
            nodes, distance = np.concatenate(reached), distance + 1
        return distances

    def cannot_reach(self, goals: Mask) -> Mask:
        """The nodes from which no goal can be reached."""
        return np.asarray(self.distances(goals) == NEVER)

    def can_avoid(self, goals: Mask) -> Mask:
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

    def _chance_edges(self) -> Mask:
        return np.repeat(self.actors == CHANCE_NODE, self.degrees)

    def _chunks(self, nodes: Numbers) -> list[Numbers]:
        size = max(self.size // CHUNKS, SMALLEST_CHUNK)
        return [nodes[start : start + size] for start in range(0, len(nodes), size)]

    @cached_property
    def _firsts(self) -> Numbers:
        return _starts(self.degrees)

    @cached_property
    def _entering(self) -> tuple[Numbers, Numbers, Numbers]:
        """The edges' sources, sorted by target. Then where each target's begin, and how many it has."""
        counts = _counts(self.targets, self.size)
        return self.sources[np.argsort(self.targets)], _starts(counts), counts


def _counts(nodes: Numbers, size: int) -> Numbers:
    return np.bincount(nodes, minlength=size).astype(np.int32)


def _starts(lengths: Numbers) -> Numbers:
    return np.asarray(np.cumsum(lengths, dtype=lengths.dtype) - lengths)


def _ranges(firsts: Numbers, lengths: Numbers) -> Numbers:
    """Each range(first, first + length), one after another."""
    return np.repeat(firsts - _starts(lengths), lengths) + np.arange(lengths.sum())
