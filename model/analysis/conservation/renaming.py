"""Guesses when a thing that seems lost has only taken another name, as a tile does that is turned.

A guess only ever excuses a miscount. With `game.same_thing` nothing is guessed, and the thing is counted.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from rulewright.model.authoring.state import Cell
from rulewright.model.authoring.tiling.tiles import things_laid
from rulewright.model.runtime.executor import Position
from rulewright.model.runtime.moves import carried, differing


class Exchange(NamedTuple):
    """What a phase did to the whole table: the names of which there are more, or fewer, and the cells that changed."""

    more: Collection[Hashable]
    fewer: Collection[Hashable]
    changed: Collection[int]


def exchange_between(plan: Sequence[Cell], before: Position, after: Position) -> Exchange:
    gains: Counter[Hashable] = Counter(each for _, each in carried(after.next))
    gains.subtract(each for _, each in carried(before.next))
    changed = differing(before.cells, after.cells)
    for at in changed:
        old, new = before.cells[at], after.cells[at]
        if (kind := plan[at].counts) is not None:
            gains[kind] += new - old
        elif plan[at].is_tiling:
            gains.update(things_laid(new))
            gains.subtract(things_laid(old))
        else:
            gains[old] -= 1
            # A field that goes back to how it began has been emptied.
            gains[new] += new != plan[at].start
    return Exchange(+gains, -gains, changed)


class Renaming:
    """`kinds` has each name of a counted thing, with how many kinds there are where that thing starts."""

    def __init__(self, plan: Sequence[Cell], kinds: Mapping[str, int]) -> None:
        self._plan, self._kinds = plan, kinds
        self._names: dict[str, set[Hashable]] = defaultdict(set)
        # A tile keeps its name in a tiling, however it is turned.
        for cell in (cell for cell in plan if not cell.is_tiling):
            self._names[cell.place].update(_names_in(cell))
        self._can_be_empty = {cell.place for cell in plan if cell.counts is not None or cell.start is None}
        self._can_become = cache(self._guess)

    def explains_loss(self, names: Collection[str], exchange: Exchange) -> bool:
        """Whether something came from nowhere that can be the thing of these names, or its entry in a map changed."""
        if any(part in names for at in exchange.changed for part in self._plan[at].place.split(".")[1:]):
            return True
        return any(self._can_become(name, new) for name in names for new in exchange.more if new not in names)

    def explains_gain(self, names: Collection[str], exchange: Exchange) -> bool:
        gone = [old for old in exchange.fewer if isinstance(old, str) and old in self._kinds and old not in names]
        return any(self._can_become(old, name) for old in gone for name in names)

    def _guess(self, old: str, new: Hashable) -> bool:
        if isinstance(new, tuple):
            return any(part == old or self._can_become(old, part) for part in new)
        if not isinstance(new, str):
            return False
        homes = {place: names for place, names in self._names.items() if new in names}
        if new in self._kinds:
            # Another counted thing. That is a fault, unless its place also takes names that are not counted.
            return any(old in names and not names <= self._kinds.keys() for names in homes.values())
        if new.startswith(old) or new.endswith(old) or any(old in names for names in homes.values()):
            return True
        # A place with fewer names than there are kinds, such as a purse, cannot hold a new name for each kind.
        return any(
            place in self._can_be_empty and len(names) >= max(self._kinds[old], 2) for place, names in homes.items()
        )


def _names_in(cell: Cell) -> Iterable[Any]:
    if cell.counts is not None:
        return [cell.counts]
    return () if isinstance(cell.values, range) else (each for each in cell.values if isinstance(each, str))
