"""Millions of positions, numbered as they are found and packed into a byte a cell, or more if their values are many.

They are stored end to end in one buffer and found through a hash table of their numbers, since a dict of bytes would
take four times the room.
"""

from array import array
from collections.abc import Hashable, Sequence
from operator import getitem, itemgetter
from struct import Struct, iter_unpack
from typing import Any

from rulewright.model.authoring.phases import Next
from rulewright.model.runtime.executor import Position
from rulewright.model.runtime.model import Model

FREE = -1
# A field with more values than this has them numbered as they come.
MOST_LISTED = 4_096


class Numbering(dict[Any, int]):
    """Gives each thing the next number when it is first looked up."""

    def __init__(self, *first: Hashable) -> None:
        super().__init__((thing, number) for number, thing in enumerate(first))
        self.met: list[Any] = list(first)

    def __missing__(self, thing: Hashable) -> int:
        self[thing] = number = len(self.met)
        self.met.append(thing)
        return number


class Positions(Sequence[Position]):
    def __init__(self, model: Model) -> None:
        # A value has one code in whichever cell, so that a table is coded in one call. True shares that of 1.
        plan, codes = model.layout.plan, Numbering(0, 1)
        self._values = [
            codes.met if cell.is_tiling or len(cell.values) > MOST_LISTED else {codes[it]: it for it in cell.values}
            for cell in plan
        ]
        listed = all(values is not codes.met for values in self._values)
        self._codes = dict(codes) if listed else codes
        size = "I" if not listed or len(codes) > 2**16 else "H" if len(codes) > 2**8 else "B"
        self._shape = Struct(f"={len(plan)}{size}I")
        self._width = self._shape.size
        self._next = Numbering()
        self._packed = bytearray()
        self._slots = array("i", [FREE]) * 64
        self._count = 0

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: int) -> Position:  # type: ignore[override]
        if not 0 <= number < self._count:
            raise IndexError(number)
        codes = self._shape.unpack_from(self._packed, number * self._width)
        return Position(self._next.met[codes[-1]], tuple(map(getitem, self._values, codes)))

    def pack(self, following: Next, cells: Sequence[Any]) -> bytes:
        codes = itemgetter(*cells)(self._codes) if len(cells) > 1 else (self._codes[cells[0]],)
        return self._shape.pack(*codes, self._next[following])

    def find(self, packed: bytes) -> int | None:
        slots = self._slots
        slot = hash(packed) % len(slots)
        while (number := slots[slot]) != FREE:
            if self._packed.startswith(packed, number * self._width):
                return number
            slot -= 1
        return None

    def add(self, packed: bytes) -> int:
        """Number a position that is new."""
        number = self._count
        if 2 * number > len(self._slots):
            self._slots = array("i", [FREE]) * (3 * len(self._slots))
            for known, (each,) in enumerate(iter_unpack(f"{self._width}s", self._packed)):
                self._enter(each, known)
        self._enter(packed, number)
        self._packed += packed
        self._count += 1
        return number

    def _enter(self, packed: bytes, number: int) -> None:
        """Linear probing, downwards: a negative index wraps round."""
        slots = self._slots
        slot = hash(packed) % len(slots)
        while slots[slot] != FREE:
            slot -= 1
        slots[slot] = number
