"""Rectangles on a page."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import TypeVar

from rulewright.rulebook.grouping import group_by

MOST_CUTS = 30
MOST_CELLS = 300_000
# A row and a column.
Cell = tuple[int, int]


@dataclass(eq=False, slots=True)
class Box:
    """In points, with y growing downwards."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return (self.right - self.left) * (self.bottom - self.top)

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def shares_x(self, other: "Box") -> bool:
        return self.left < other.right and other.left < self.right

    def shares_y(self, other: "Box") -> bool:
        shared = min(self.bottom, other.bottom) - max(self.top, other.top)
        return shared > 0.4 * min(self.bottom - self.top, other.bottom - other.top)

    def holds(self, other: "Box") -> bool:
        """Whether the other's middle is in this one."""
        return self.top <= other.y <= self.bottom and self.left <= other.x <= self.right

    def within(self, other: "Box") -> "Box | None":
        """The part of it that is in the other."""
        left, right = max(self.left, other.left), min(self.right, other.right)
        top, bottom = max(self.top, other.top), min(self.bottom, other.bottom)
        return Box(left, top, right, bottom) if left <= right and top <= bottom else None

    def overlap(self, other: "Box") -> float:
        if other.top > self.bottom or other.bottom < self.top:
            return 0
        return shared.area if (shared := self.within(other)) else 0

    def distance(self, other: "Box") -> float:
        """Along the axis on which they are further apart. Nothing if they touch."""
        return max(
            self.left - other.right, other.left - self.right, self.top - other.bottom, other.top - self.bottom, 0
        )

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def turned(self, quarters: int) -> "Box":
        box = self
        for _ in range(quarters % 4):
            box = Box(-box.bottom, box.left, -box.top, box.right)
        return box


B = TypeVar("B", bound=Box)
T = TypeVar("T")


def bounding_box(*groups: Iterable[Box]) -> Box:
    edges = ((box.left, box.top, box.right, box.bottom) for group in groups for box in group)
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def split_at_gaps(items: Iterable[T], span: Callable[[T], tuple[float, float]]) -> list[list[T]]:
    """The groups that blank space parts along one axis."""
    groups: list[list[T]] = []
    reach = 0.0
    for (start, end), item in sorted(((span(item), item) for item in items), key=lambda each: each[0]):
        if not groups or start > reach:
            groups.append([])
            reach = end
        groups[-1].append(item)
        reach = max(reach, end)
    return groups


def clusters(boxes: list[B], gap: float, cuts: int = MOST_CUTS) -> list[list[B]]:
    """The groups that no straight lane wider than `gap` parts."""
    if len(boxes) < 2 or not cuts:
        return [boxes] if boxes else []
    parts = split_at_gaps(boxes, lambda box: (box.top, box.bottom + gap))
    if len(parts) == 1:
        parts = split_at_gaps(boxes, lambda box: (box.left, box.right + gap))
    return [cluster for part in parts for cluster in clusters(part, gap, cuts - 1)] if len(parts) > 1 else parts


def connected(cells: set[Cell]) -> Iterator[list[Cell]]:
    """The groups of a grid's cells that touch. It empties the set."""
    while cells:
        part = [cells.pop()]
        for y, x in part:
            near = cells & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            cells -= near
            part += near
        yield part


def islands(boxes: list[B]) -> list[list[B]]:
    """The groups of boxes that touch or nearly do, whatever winds between the groups."""
    whole = bounding_box(boxes)
    # Cells are coarser where that is needed to bound the work.
    side = max(2, (sum(box.area for box in boxes) / MOST_CELLS) ** 0.5, max(whole.width, whole.height) / 600)

    def cells(box: Box) -> Iterator[Cell]:
        spans = (box.top, box.bottom), (box.left, box.right)
        rows, columns = (range(int(start // side), int(end // side) + 1) for start, end in spans)
        return product(rows, columns)

    parts = connected({cell for box in boxes for cell in cells(box)})
    island = {cell: at for at, part in enumerate(parts) for cell in part}
    return list(group_by(boxes, lambda box: island[next(cells(box))]).values())
