"""Sets of positions as binary decision diagrams: which bits stand for which cell, and for what comes next."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import product
from operator import and_, contains, getitem
from typing import Any, NamedTuple, TypeAlias

from oxidd.bdd import BDDFunction, BDDManager

from rulewright.model.authoring.phases import Ending, Next
from rulewright.model.runtime.executor import Position

Set: TypeAlias = BDDFunction
# Some of a cell's values, as a bit for each in the order of its declaration.
Mask: TypeAlias = int
# Each bit has two variables side by side: as it is, and as it will be after a phase.
NOW, LATER = range(COPIES := 2)
NEXT_BITS = 24


class Slot(NamedTuple):
    """One bit of a cell: the next of its value's number, from the highest, or whether it holds a `thing`."""

    cell: int
    thing: str | None = None


class Plan(NamedTuple):
    # Those that each cell has room for.
    values: list[list[Any]]
    bits: list[Slot]
    # Each bag's size, with the counts that add up to it. Those that are `unspelt` get no bits.
    sizes: dict[int, list[int]]
    unspelt: set[int]


class Outgrown(BaseException):
    """A cell needs room for a value that was left out."""

    def __init__(self, cell: int) -> None:
        self.cell = cell


class Coding:
    """What comes next is numbered as it is met, and treated as one more cell, after the last."""

    def __init__(self, plan: Plan, manager: BDDManager) -> None:
        self.values, order, self._sizes, unspelt = plan
        self.sums = {size: counts for size, counts in self._sizes.items() if size in unspelt}
        self.numbers = [{value: number for number, value in enumerate(values)} for values in self.values]
        self.next_cell = len(self.values)
        self.nexts: list[Next] = []
        self._next_numbers: dict[Hashable, int] = {}
        # A bit is named by its NOW variable.
        self.bits: list[list[int]] = [[] for _ in range(self.next_cell + 1)]
        self.slot_of: dict[int, Slot] = {}
        for slot in order:
            self.bits[slot.cell].append(bit := COPIES * len(self.slot_of))
            self.slot_of[bit] = slot
        self.manager = manager
        self.manager.add_vars(COPIES * len(self.slot_of))
        self.anything, self.nothing = self.manager.true(), self.manager.false()
        self._among: dict[tuple[int, Mask], Set] = {}
        self._at: dict[tuple[Next, int], Set] = {}
        self._others: dict[frozenset[int], Set] = {}
        self._present: dict[tuple[int, Set], list[int]] = {}

    def number_of(self, following: Next) -> int:
        if following not in self._next_numbers:
            self._next_numbers[following] = len(self.nexts)
            self.nexts.append(following)
        return self._next_numbers[following]

    def is_spread(self, cell: int) -> bool:
        """Whether it has a bit for each thing that it can hold, all of them being off for None."""
        return bool(self.bits[cell] and self.slot_of[self.bits[cell][0]].thing)

    def spelling(self, cell: int, number: int) -> list[tuple[int, bool]]:
        """How each of a cell's bits stands when it has the value of that number."""
        bits = self.bits[cell]
        if self.is_spread(cell):
            return [(bit, self.slot_of[bit].thing == self.values[cell][number]) for bit in bits]
        return [(bit, bool(number >> place & 1)) for place, bit in enumerate(reversed(bits))]

    def cube(self, spelling: Iterable[tuple[int, bool]], copy: int = NOW) -> Set:
        var, not_var = self.manager.var, self.manager.not_var
        return self.intersection((var if on else not_var)(bit + copy) for bit, on in sorted(spelling, reverse=True))

    def variables(self, bits: Iterable[int], copy: int = NOW) -> Set:
        return self.cube(((bit, True) for bit in bits), copy)

    def among(self, cell: int, mask: Mask) -> Set:
        """The positions in which a cell has one of some values."""
        if (found := self._among.get((cell, mask))) is None:
            if cell in self.sums:
                found = self.union(each for total, each in self._totals(self.sums[cell]).items() if mask >> total & 1)
            elif not self.is_spread(cell):
                found = self.union(self.cube(self.spelling(cell, number)) for number in numbers_in(mask))
            else:
                held = [(bit, mask >> self.numbers[cell][self.slot_of[bit].thing] & 1) for bit in self.bits[cell]]
                # That at most one bit is on goes without saying, and would be costly to say.
                found = self.cube((bit, False) for bit, allowed in held if not allowed)
                if not mask & 1:
                    found &= self.union(self.manager.var(bit) for bit, allowed in held if allowed)
            self._among[cell, mask] = found
        return found

    def possible(self) -> Set:
        """The spellings that stand for a table: no field holds two things, and a bag's counts add up to its size."""
        right = [
            self.union(self.cube(self.spelling(cell, number)) for number in range(len(self.values[cell])))
            for cell in range(self.next_cell)
            if self.is_spread(cell)
        ]
        for size, counts in self._sizes.items():
            totals = [(total, each) for total, each in self._totals(counts).items() if total < len(self.values[size])]
            right.append(self.union(self.among(size, 1 << total) & each for total, each in totals))
        return self.intersection(right)

    def at(self, following: Next, copy: int = NOW) -> Set:
        if (following, copy) not in self._at:
            self._at[following, copy] = self.cube(self.spelling(self.next_cell, self.number_of(following)), copy)
        return self._at[following, copy]

    def ended(self, *but: str) -> Set:
        """The positions at which the game is over, unless with one of some outcomes."""
        return self.union(self.at(each) for each in self.nexts if isinstance(each, Ending) and each.outcome not in but)

    def only(self, position: Position) -> Set:
        return self.cube(self._spelt(position))

    def holds(self, positions: Set, position: Position) -> bool:
        fits = position.next in self._next_numbers and all(map(contains, self.numbers, position.cells))
        return fits and positions.eval(self._spelt(position))

    def project(self, positions: Set, cells: Collection[int]) -> Set:
        """Forget all but some cells."""
        if (key := frozenset(cells)) not in self._others:
            kept = key.union(*(self.sums.get(cell, ()) for cell in key))
            self._others[key] = self.variables(bit for bit, slot in self.slot_of.items() if slot.cell not in kept)
        return positions.exists(self._others[key])

    def just(self, positions: Set, slots: Collection[Slot]) -> Set:
        """Forget all but some bits."""
        return positions.exists(self.variables(bit for bit, slot in self.slot_of.items() if slot not in slots))

    def present(self, cell: int, positions: Set) -> list[int]:
        """The numbers of the values that a cell has in some positions."""
        key = cell, self.project(positions, (cell,))
        if key not in self._present:
            count = len(self.nexts if cell == self.next_cell else self.values[cell])
            if cell in self.sums:
                self._present[key] = [n for n in range(count) if (key[1] & self.among(cell, 1 << n)).satisfiable()]
            elif self.is_spread(cell):
                self._present[key] = [number for number in range(count) if key[1].eval(self.spelling(cell, number))]
            else:
                self._present[key] = list(_spelt_in(key[1], self.bits[cell]))
        return self._present[key]

    def each_value(self, cell: int, positions: Set) -> list[Mask]:
        return [1 << number for number in self.present(cell, positions)]

    def nexts_in(self, positions: Set) -> list[Next]:
        return [self.nexts[number] for number in self.present(self.next_cell, positions)]

    def any_of(self, positions: Set) -> Position:
        bits = positions.pick_cube() or []
        numbers = []
        for cell, own in enumerate(self.bits):
            if self.is_spread(cell):
                numbers.append(self.numbers[cell][next((self.slot_of[bit].thing for bit in own if bits[bit]), None)])
            else:
                numbers.append(sum(bool(bits[bit]) << place for place, bit in enumerate(reversed(own))))
        for cell, parts in self.sums.items():
            numbers[cell] = sum(numbers[part] for part in parts)
        return Position(self.nexts[numbers.pop()], tuple(map(getitem, self.values, numbers)))

    def count(self, positions: Set) -> int:
        bits = len(self.slot_of)
        return positions.sat_count(COPIES * bits) >> (COPIES - 1) * bits

    def union(self, sets: Iterable[Set]) -> Set:
        """In pairs, so that a large set is not walked once for each small one."""
        row = list(sets) or [self.nothing]
        while len(row) > 1:
            row = [row[at] | row[at + 1] if at + 1 < len(row) else row[at] for at in range(0, len(row), 2)]
        return row[0]

    def intersection(self, sets: Iterable[Set]) -> Set:
        return reduce(and_, sets, self.anything)

    def _totals(self, cells: list[int]) -> dict[int, Set]:
        """For each total, the positions in which some counts add up to it."""
        totals = {0: self.anything}
        for cell in sorted(cells, key=self.bits.__getitem__, reverse=True):
            more: dict[int, Set] = {}
            for (total, rest), count in product(totals.items(), self.values[cell]):
                more[total + count] = more.get(total + count, self.nothing) | self.among(cell, 1 << count) & rest
            totals = more
        return totals

    def _spelt(self, position: Position) -> list[tuple[int, bool]]:
        numbers = [*(known[value] for known, value in zip(self.numbers, position.cells, strict=True))]
        numbers.append(self.number_of(position.next))
        return [bit for cell, number in enumerate(numbers) for bit in self.spelling(cell, number)]


def numbers_in(mask: Mask) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def _spelt_in(diagram: Set, bits: Sequence[int], number: int = 0) -> Iterator[int]:
    if not diagram.satisfiable():
        return
    if not bits:
        yield number
        return
    on, off = (diagram.node_var() == bits[0] and diagram.cofactors()) or (diagram, diagram)
    yield from _spelt_in(off, bits[1:], 2 * number)
    yield from _spelt_in(on, bits[1:], 2 * number + 1)
