"""The course of each link in a board's picture: through its given bends, and round every other space."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, pairwise

from rulewright.generators.diagrams.boxes import Box, BoxIndex

# In pixels: the nearest that a link's middle comes to another space, and how far from a corner it turns.
# Links that turn at one corner take the lanes in turn, so that they can be told apart.
CLEARANCE, LANES = 6, (9, 18, 13)
SIDE_BY_SIDE = 15
LOOP = 12
# A few seconds' work. A board that needs more is a tangle however it is drawn, and its other links go straight.
MOST_SIGHT_LINES = 150_000
# Over 1, the search heads for its goal, and does not try every equal way through a grid.
HASTE = 1.2


class Router:
    def __init__(self, boxes: Iterable[Box]) -> None:
        self._index = BoxIndex()
        for box in boxes:
            self._index.add(box)
        self._turns: Counter[tuple[Box, int]] = Counter()
        self._sight_lines = 0

    def route(self, start: Box, end: Box, via: Sequence[complex] = (), place: int = 0, among: int = 1) -> list[complex]:
        """Points from one box's edge to the other's. It is number `place` `among` the links that join the two."""
        if start == end and not via:
            return _loop(start, place)
        ends = (start, end)
        aside = 0j if via else _aside(start, end, place, among)
        bends = [bend for bend in via if not self._in_the_way(bend, bend, ends)]
        points = [start.middle + aside]
        for stop in (*bends, end.middle + aside):
            points += self._way(points[-1], stop, ends)
        return _outside(end, _outside(start, points)[::-1])[::-1]

    def _in_the_way(self, start: complex, end: complex, ends: tuple[Box, Box]) -> Box | None:
        others = (box for box in self._index.along(start, end) if box not in ends)
        return next((box for box in others if box.grown(CLEARANCE).crossing(start, end)), None)

    def _way(self, start: complex, goal: complex, ends: tuple[Box, Box]) -> list[complex]:
        """A* from corner to corner. `start` is left out."""
        order, reached = count(), set()
        queue: list[tuple[float, int, float, complex, tuple[tuple[Box, int], ...]]] = [(0, next(order), 0, start, ())]
        while queue and self._sight_lines < MOST_SIGHT_LINES:
            _, _, gone, here, turns = heapq.heappop(queue)
            if here in reached:
                continue
            reached.add(here)
            if not (blocker := self._in_the_way(here, goal, ends)):
                points = [self._corner(*turn) for turn in turns]
                self._turns.update(turns)
                return [*points, goal]
            for turn in self._corners_in_sight(here, blocker, ends):
                there = self._corner(*turn)
                far = gone + abs(there - here)
                heapq.heappush(queue, (far + HASTE * abs(goal - there), next(order), far, there, (*turns, turn)))
        return [goal]

    def _corners_in_sight(self, here: complex, blocker: Box, ends: tuple[Box, Box]) -> Iterator[tuple[Box, int]]:
        """Those of the box that is in the way, and of any box that is in the way of those."""
        boxes = [blocker]
        for box in boxes:
            for corner in range(4):
                self._sight_lines += 1
                if not (other := self._in_the_way(here, self._corner(box, corner), ends)):
                    yield box, corner
                elif other not in boxes:
                    boxes.append(other)

    def _corner(self, box: Box, corner: int) -> complex:
        return box.grown(LANES[self._turns[box, corner] % len(LANES)]).corners()[corner]


def _aside(start: Box, end: Box, place: int, among: int) -> complex:
    """How far a link is moved from the middle line. Links that go opposite ways agree on which side is which."""
    first, second = sorted((start.middle, end.middle), key=lambda point: (point.real, point.imag))
    room = min(start.width, start.height, end.width, end.height) - 6
    step = min(SIDE_BY_SIDE, room / max(among - 1, 1))
    return (second - first) / abs(second - first) * 1j * step * (place - (among - 1) / 2)


def _loop(box: Box, place: int) -> list[complex]:
    """Round a corner of the box."""
    corner = box.corners()[(2 + place) % 4]
    out = corner - box.middle
    x, y = LOOP * out.real / abs(out.real), LOOP * 1j * out.imag / abs(out.imag)
    return [corner + each for each in (-x, -x + y, x + y, x - y, -y)]


def _outside(box: Box, points: list[complex]) -> list[complex]:
    """Without the part at its start that lies in the box."""
    for at, (here, there) in enumerate(pairwise(points)):
        if not box.holds(there) and (crossing := box.crossing(here, there)):
            return [here + (there - here) * crossing[1], *points[at + 1 :]]
    return points
