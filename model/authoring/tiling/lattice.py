"""The places of an endless lattice of squares or hexagons. A place is named "x/y", with x to the right and y down."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from rulewright.common.errors import Mistake

Shape = Literal["square", "hex"]
CENTRE = "0/0"
# The step across each side, clockwise. A square's first side is its top. A hexagon has a point at the top, its first
# side is the upper right, and each row lies half a hexagon further right than the one above (axial coordinates).
STEPS: dict[Shape, tuple[tuple[int, int], ...]] = {
    "square": ((0, -1), (1, 0), (0, 1), (-1, 0)),
    "hex": ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)),
}
MOST_CACHED = 2**14
_PLACE = re.compile(r"(0|-?[1-9][0-9]*)/(0|-?[1-9][0-9]*)")


def is_place(name: object) -> bool:
    return isinstance(name, str) and _PLACE.fullmatch(name) is not None


def check_place(name: object) -> None:
    if not is_place(name):
        raise Mistake(f"{name!r} is not a place for a tile.", 'Write it as "x/y", such as "0/0" or "2/-1".')


@lru_cache(MOST_CACHED)
def coordinates(place: str) -> tuple[int, int]:
    check_place(place)
    x, y = place.split("/")
    return int(x), int(y)


@lru_cache(MOST_CACHED)
def reading_order(place: str) -> tuple[int, int]:
    """A key that sorts places row by row from the top, and each row from the left."""
    x, y = coordinates(place)
    return y, x


@lru_cache(MOST_CACHED)
def around(shape: Shape, place: str) -> tuple[str, ...]:
    """The place across each side."""
    x, y = coordinates(place)
    return tuple(f"{x + right}/{y + down}" for right, down in STEPS[shape])


def free_places(shape: Shape, laid: Collection[str]) -> list[str]:
    """The empty places that touch a laid one. With nothing laid, the centre."""
    touching = {there for place in laid for there in around(shape, place)}.difference(laid)
    return sorted(touching, key=reading_order) if laid else [CENTRE]


def distance(shape: Shape, start: str, end: str) -> int:
    (x, y), (to_x, to_y) = coordinates(start), coordinates(end)
    right, down = to_x - x, to_y - y
    return abs(right) + abs(down) if shape == "square" else max(abs(right), abs(down), abs(right + down))
