"""Millions of positions, numbered as they are found and packed into a byte a cell."""

from collections.abc import Hashable, Sequence
from operator import getitem
from typing import Any

from rulewright.model.model import Model
from rulewright.model.phases import Next
from rulewright.model.step import Position


class Positions:
    def __init__(self, model: Model) -> None:
        plan = model.layout.plan
        # A table with a field too wide for a byte is kept as it is.
        self._values = [list(cell.values) for cell in plan] if all(len(cell.values) <= 256 for cell in plan) else []
        self._codes = [{value: code for code, value in enumerate(values)} for values in self._values]
        # Each Next is kept once, with the numbers of the tables that it has been met with.
        self._numbers: dict[Next, tuple[Next, dict[Hashable, int]]] = {}
        self._next: list[Next] = []
        self._tables: list[Any] = []

    def __len__(self) -> int:
        return len(self._next)

    def __getitem__(self, number: int) -> Position:
        table = self._tables[number]
        return Position(self._next[number], tuple(map(getitem, self._values, table)) if self._codes else table)

    def find(self, following: Next, cells: Sequence[Any]) -> int | None:
        known = self._numbers.get(following)
        return known[1].get(self._packed(cells)) if known else None

    def add(self, following: Next, cells: Sequence[Any]) -> int:
        following, numbers = self._numbers.setdefault(following, (following, {}))
        table = self._packed(cells)
        numbers[table] = number = len(self._next)
        self._next.append(following)
        self._tables.append(table)
        return number

    def _packed(self, cells: Sequence[Any]) -> Hashable:
        return bytes(map(getitem, self._codes, cells)) if self._codes else tuple(cells)
