"""Breadth-first search: the order in which nodes are expanded, and the shortest path to each."""

from array import array
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

Node = TypeVar("Node")


class BreadthFirst(Generic[Node]):
    """Iterating gives each of `nodes` in turn. They start with the root, and the caller appends each one's children.

    The caller stores the nodes, so that it can pack them. A loop that breaks off can be resumed, at the same node.
    """

    def __init__(self, nodes: Sequence[Node]) -> None:
        self._nodes, self._parents = nodes, array("i", [-1])
        # How many nodes are finished, which is the number of the current one.
        self.expanded = 0

    def __iter__(self) -> Iterator[Node]:
        nodes, parents = self._nodes, self._parents
        while self.expanded < len(parents):
            yield nodes[self.expanded]
            parents.fromlist([self.expanded] * (len(nodes) - len(parents)))
            self.expanded += 1

    def path_to(self, number: int) -> list[Node]:
        """From the root to this node, with both included."""
        path = []
        while number >= 0:
            path.append(self._nodes[number])
            number = self._parents[number]
        return path[::-1]
