"""What has moved between two states of the table, worked out from the cells, so it holds for any code."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import ne
from typing import Any, NamedTuple

from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.state import Cell
from rulewright.model.authoring.tiling.tiles import things_laid


class Move(NamedTuple):
    """A change in how many of a thing lie in the place that `cell` is part of."""

    thing: str
    cell: Cell
    change: int


def differing(one: Sequence[Any], other: Sequence[Any]) -> list[int]:
    return list(compress(count(), map(ne, one, other)))


def moves(plan: Sequence[Cell], before: Sequence[Any], after: Sequence[Any]) -> list[Move]:
    """Things are named by text. One that only shifts along its row has not moved."""
    changes: Counter[tuple[str, str]] = Counter()
    cells: dict[str, Cell] = {}
    for at in differing(before, after):
        cell = cells[plan[at].place] = plan[at]
        if cell.counts is not None:
            changes[cell.counts, cell.place] += after[at] - before[at]
        for value, change in ((before[at], -1), (after[at], 1)):
            for thing in things_laid(value) if cell.is_tiling else [value] if isinstance(value, str) else ():
                changes[thing, cell.place] += change
    return [Move(thing, cells[place], change) for (thing, place), change in changes.items() if change]


def carried(following: Next) -> list[tuple[str, Any]]:
    """The arguments of the phases that are waiting, each with its phase as its place."""
    waiting = (following, *following.after) if isinstance(following, Go) else ()
    return [(f"{go.phase}()", each) for go in waiting if go.arguments for each in _flat(go.arguments)]


def _flat(arguments: tuple[Any, ...]) -> Iterator[Any]:
    for each in arguments:
        yield from _flat(each) if isinstance(each, tuple) else [each]
