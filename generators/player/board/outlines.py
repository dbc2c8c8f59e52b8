"""Spaces that touch: recognises a lattice of hexes or squares, and finds the borders between regions."""

import cmath
import math
import statistics
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from rulewright.model.authoring.tiling.lattice import STEPS

# A point is a complex number here, so that turning is one multiplication.
Points = Mapping[str, complex]
Pair = frozenset[str]
Side = tuple[complex, complex]

# How far from its place in a lattice a space may be, as a share of the step from one to the next.
SLACK = 0.12
# Of the links, and of the pairs of spaces that touch, the share that must be both.
LEAST_AGREEMENT = 0.8
# Links a space, by the number of sides. Fewer make a track, or the corners of a honeycomb.
LEAST_LINKS = {4: 1.25, 6: 1.5}
# Outlines that come this close, in board units, touch.
TOUCH = 3


class Lattice(NamedTuple):
    # Each space's exact middle, the corners of every space from its middle, and the pairs that share a side.
    points: dict[str, complex]
    corners: list[complex]
    touching: set[Pair]

    def is_walked_by(self, links: Collection[Pair]) -> bool:
        """Whether it is a field of cells to cross in any direction, and not a track that lies on a grid."""
        both, spaces = len(self.touching.intersection(links)), len(self.points)
        agrees = both >= LEAST_AGREEMENT * max(len(links), len(self.touching))
        return agrees and both >= LEAST_LINKS[len(self.corners)] * spaces


def lattice_of(points: Points, links: Collection[Pair], sides: int) -> Lattice | None:
    """The lattice of cells with 4 or 6 sides on which the points lie, if there is one. It may be turned any way."""
    steps = [points[a] - points[b] for a, b in map(sorted, links)] or _steps_from_first(points)
    if not (steps := [step for step in steps if step]):
        return None
    length = statistics.median_low(map(abs, steps))
    steps = [step for step in steps if abs(abs(step) / length - 1) < SLACK]
    turn = cmath.rect(1, 2 * math.pi / sides)
    ideal = cmath.rect(length, cmath.phase(sum(step**sides for step in steps)) / sides)
    # Rounded positions make cells a little wide or tall, which adds up across a large board.
    across, down = (_mean_along(each, steps) for each in (ideal, ideal * turn))
    origin, area = next(iter(points.values())), (across.conjugate() * down).imag
    cells: dict[tuple[int, int], str] = {}
    exact = {}
    for space, point in points.items():
        x = round(((point - origin).conjugate() * down).imag / area)
        y = round((across.conjugate() * (point - origin)).imag / area)
        exact[space] = origin + x * across + y * down
        if abs(exact[space] - point) > SLACK * length or cells.setdefault((x, y), space) != space:
            return None
    around = STEPS["hex" if sides == 6 else "square"]
    near = ((space, cells.get((x + dx, y + dy))) for (x, y), space in cells.items() for dx, dy in around)
    ways = [dx * across + dy * down for dx, dy in around]
    corners = [(ways[at - 1] + way) / (sides / 2) for at, way in enumerate(ways)]
    return Lattice(exact, corners, {frozenset((space, other)) for space, other in near if other is not None})


def _steps_from_first(points: Points) -> list[complex]:
    """With no links to go by, the steps from some spaces to their nearest."""
    every = list(points.values())
    return [min((other - each for other in every if other != each), key=abs, default=0j) for each in every[:20]]


def _mean_along(ideal: complex, steps: list[complex]) -> complex:
    along = [way for step in steps for way in (step, -step) if abs(way / ideal - 1) < 2 * SLACK]
    return sum(along) / len(along) if along else ideal


def shared_sides(outlines: Mapping[str, list[complex]]) -> Iterator[tuple[Side, list[str]]]:
    """Each side once, with the one or two spaces that have it."""
    sides: dict[frozenset[complex], tuple[Side, list[str]]] = {}
    for space, corners in outlines.items():
        for side in zip(corners, corners[1:] + corners[:1], strict=True):
            # Offset, so that a corner at a round number is not rounded both ways.
            ends = frozenset(complex(round(end.real + 0.137), round(end.imag + 0.137)) for end in side)
            sides.setdefault(ends, (side, []))[1].append(space)
    return iter(sides.values())


def touching_outlines(outlines: Mapping[str, list[complex]], pairs: Collection[Pair]) -> set[Pair]:
    """Those of the pairs in which a corner of one lies on a side of the other."""

    def reaches(one: str, other: str) -> bool:
        corners = outlines[other]
        sides = list(zip(corners, corners[1:] + corners[:1], strict=True))
        return any(_distance(corner, side) <= TOUCH for corner in outlines[one] for side in sides)

    both = (sorted(pair) for pair in pairs if outlines.keys() >= pair)
    return {frozenset((a, b)) for a, b in both if reaches(a, b) or reaches(b, a)}


def _distance(point: complex, side: Side) -> float:
    start, end = side
    along = ((point - start) / (end - start)).real if end != start else 0
    return abs(start + (end - start) * max(0, min(along, 1)) - point)
