"""The room that each space's label takes, and a scale for the board at which no two touch."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count, product

from rulewright.generators.diagrams.layout import CRAMPED, GOLDEN_ANGLE

# In pixels. There is room between two boxes for an arrow, or for a link to pass.
GAP = 26
SQUARE = 96


@dataclass(frozen=True)
class Box:
    """A point is a complex number, as in layout.py."""

    middle: complex
    width: float
    height: float

    def grown(self, margin: float) -> "Box":
        return Box(self.middle, self.width + 2 * margin, self.height + 2 * margin)

    def corners(self) -> list[complex]:
        """The top left is first, and the bottom right is last."""
        return [self.middle + complex(x * self.width, y * self.height) / 2 for x, y in product((-1, 1), repeat=2)]

    def holds(self, point: complex) -> bool:
        away = point - self.middle
        return abs(away.real) < self.width / 2 and abs(away.imag) < self.height / 2

    def crossing(self, start: complex, end: complex) -> tuple[float, float] | None:
        """How far along a line it enters the box and leaves it, from 0 to 1."""
        enters, leaves, away, step = 0.0, 1.0, start - self.middle, end - start
        for at, by, half in ((away.real, step.real, self.width / 2), (away.imag, step.imag, self.height / 2)):
            if by:
                first, second = sorted(((-half - at) / by, (half - at) / by))
                enters, leaves = max(enters, first), min(leaves, second)
            elif abs(at) >= half:
                return None
        return (enters, leaves) if enters < leaves else None


class BoxIndex:
    """Boxes by the squares of a grid that they come near, so that a large board is not searched whole."""

    def __init__(self) -> None:
        self._squares: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def add(self, box: Box) -> None:
        for square in _squares_under(box.grown(SQUARE / 2)):
            self._squares[square].append(box)

    def along(self, start: complex, end: complex) -> Iterator[Box]:
        """Those near a line, roughly in order from its start."""
        steps, seen = int(abs(end - start) / (SQUARE / 2)) + 1, set()
        for step in range(steps + 1):
            for box in self._squares.get(_square(start + (end - start) * step / steps), ()):
                if id(box) not in seen:
                    seen.add(id(box))
                    yield box

    def has_room_for(self, box: Box) -> bool:
        near = (other for square in _squares_under(box) for other in self._squares.get(square, ()))
        return all(_scale_to_part(box, other) <= 1.001 for other in near)


def spread(boxes: Mapping[str, Box], least_scale: float) -> tuple[dict[str, Box], float]:
    """Boxes whose middles are in board units, moved apart in pixels, and the pixels to a unit that this took."""
    scale, ordered = least_scale, sorted(boxes.values(), key=lambda box: box.middle.real)
    reach = max((box.width for box in ordered), default=0) + GAP
    for at, box in enumerate(ordered):
        for other in map(ordered.__getitem__, range(at + 1, len(ordered))):
            if (other.middle - box.middle).real * scale >= reach:
                break
            # No scale would part two spaces on one spot, so the later one is moved aside below.
            if abs(other.middle - box.middle) >= CRAMPED:
                scale = max(scale, _scale_to_part(box, other))
    index, placed = BoxIndex(), {}
    for name, box in boxes.items():
        spiral = (box.middle * scale + cmath.rect(4 * step, step * GOLDEN_ANGLE) for step in count())
        placed[name] = next(filter(index.has_room_for, (replace(box, middle=point) for point in spiral)))
        index.add(placed[name])
    return placed, scale


def _scale_to_part(one: Box, other: Box) -> float:
    away = one.middle - other.middle
    needs = ((one.width + other.width) / 2 + GAP, away.real), ((one.height + other.height) / 2 + GAP, away.imag)
    return min(need / abs(has) if has else math.inf for need, has in needs)


def _square(point: complex) -> tuple[int, int]:
    return math.floor(point.real / SQUARE), math.floor(point.imag / SQUARE)


def _squares_under(box: Box) -> Iterator[tuple[int, int]]:
    (left, top), *_, (right, bottom) = map(_square, box.corners())
    return product(range(left, right + 1), range(top, bottom + 1))
