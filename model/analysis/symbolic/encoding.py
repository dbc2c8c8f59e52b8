"""Encodes sets of positions as BDDs: the variables of each cell, and of the phase that comes next."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import product
from operator import and_, contains, getitem
from typing import Any, NamedTuple, TypeAlias

from oxidd.bdd import BDDFunction, BDDManager

from rulewright.model.analysis.search.positions import Numbering
from rulewright.model.authoring.phases import Ending, Next
from rulewright.model.runtime.executor import Position

Set: TypeAlias = BDDFunction
# A subset of a cell's values: bit n is set if it includes the value numbered n.
Mask: TypeAlias = int
# Each state bit has two adjacent variables, for its value before a phase and after it.
CURRENT, PRIMED = range(COPIES := 2)
NEXT_BITS = 24


class Slot(NamedTuple):
    """What a state bit encodes: a binary digit of a cell's value, highest first, or that the cell holds `thing`."""

    cell: int
    thing: str | None = None


class EncodingSpec(NamedTuple):
    # Each cell's domain. A value's number is its index here.
    values: list[list[Any]]
    bits: list[Slot]
    # For the cell of each bag's size, the cells of its counts. A derived cell is their sum, and has no bits.
    sizes: dict[int, list[int]]
    derived_cells: set[int]


class DomainTooSmall(BaseException):
    """A cell takes a value that was left out of its domain, so the search must restart with a new encoding."""

    def __init__(self, cell: int) -> None:
        self.cell = cell


class Encoding:
    """The next phase or ending is encoded as an extra cell, `next_cell`, whose values are numbered as they are met."""

    def __init__(self, spec: EncodingSpec, manager: BDDManager) -> None:
        self.values, order, self._sizes, derived = spec
        self.derived_cells = {size: counts for size, counts in self._sizes.items() if size in derived}
        self.numbers = [{value: number for number, value in enumerate(values)} for values in self.values]
        self.next_cell = len(self.values)
        self.next_numbers = Numbering()
        self.nexts: list[Next] = self.next_numbers.met
        # A bit is named by its CURRENT variable.
        self.bits: list[list[int]] = [[] for _ in range(self.next_cell + 1)]
        self.slot_of: dict[int, Slot] = {}
        for slot in order:
            self.bits[slot.cell].append(bit := COPIES * len(self.slot_of))
            self.slot_of[bit] = slot
        self.manager = manager
        self.manager.add_vars(COPIES * len(self.slot_of))
        self.true, self.false = self.manager.true(), self.manager.false()
        self.among, self.at = cache(self._among), cache(self._at)
        self._quantified: dict[frozenset[int], Set] = {}
        self._values_in: dict[tuple[int, Set], list[int]] = {}

    def is_one_hot(self, cell: int) -> bool:
        """Whether the cell has one bit for each thing that it can hold. With all of them off it holds None."""
        return bool(self.bits[cell] and self.slot_of[self.bits[cell][0]].thing)

    def literals(self, cell: int, number: int) -> list[tuple[int, bool]]:
        """The value of each of a cell's bits, when it holds the value with this number."""
        bits = self.bits[cell]
        if self.is_one_hot(cell):
            return [(bit, self.slot_of[bit].thing == self.values[cell][number]) for bit in bits]
        return [(bit, bool(number >> place & 1)) for place, bit in enumerate(reversed(bits))]

    def cube(self, literals: Iterable[tuple[int, bool]], copy: int = CURRENT) -> Set:
        var, not_var = self.manager.var, self.manager.not_var
        return self.intersection((var if on else not_var)(bit + copy) for bit, on in sorted(literals, reverse=True))

    def variables(self, bits: Iterable[int], copy: int = CURRENT) -> Set:
        return self.cube(((bit, True) for bit in bits), copy)

    def _among(self, cell: int, mask: Mask) -> Set:
        """The positions in which a cell has one of some values."""
        if cell in self.derived_cells:
            totals = self._totals(self.derived_cells[cell])
            return self.union(each for total, each in totals.items() if mask >> total & 1)
        if not self.is_one_hot(cell):
            return self.union(self.cube(self.literals(cell, number)) for number in numbers_in(mask))
        held = [(bit, mask >> self.numbers[cell][self.slot_of[bit].thing] & 1) for bit in self.bits[cell]]
        # 'At most one bit is on' is left out: it holds in every real position, and would enlarge the BDD.
        found = self.cube((bit, False) for bit, allowed in held if not allowed)
        return found if mask & 1 else found & self.union(self.manager.var(bit) for bit, allowed in held if allowed)

    def well_formed(self) -> list[Set]:
        """What makes an assignment a table: no field holds two things, and a bag's counts add up to its size.

        Their intersection doubles with each one-hot field, so apply them one by one, to a set that rules most out.
        """
        constraints = [
            self.union(self.cube(self.literals(cell, number)) for number in range(len(self.values[cell])))
            for cell in range(self.next_cell)
            if self.is_one_hot(cell)
        ]
        for size, counts in self._sizes.items():
            totals = [(total, each) for total, each in self._totals(counts).items() if total < len(self.values[size])]
            constraints.append(self.union(self.among(size, 1 << total) & each for total, each in totals))
        return constraints

    def _at(self, following: Next, copy: int = CURRENT) -> Set:
        return self.cube(self.literals(self.next_cell, self.next_numbers[following]), copy)

    def ended(self, *excluded: str) -> Set:
        """The positions in which the game is over, with any outcome but the excluded ones."""
        return self.union(self.at(end) for end in self.nexts if isinstance(end, Ending) and end.outcome not in excluded)

    def singleton(self, position: Position) -> Set:
        return self.cube(self._assignment(position))

    def includes(self, positions: Set, position: Position) -> bool:
        fits = position.next in self.next_numbers and all(map(contains, self.numbers, position.cells))
        return fits and positions.eval(self._assignment(position))

    def project(self, positions: Set, cells: Collection[int]) -> Set:
        """Existentially quantifies all other cells."""
        if (key := frozenset(cells)) not in self._quantified:
            kept = key.union(*(self.derived_cells.get(cell, ()) for cell in key))
            self._quantified[key] = self.variables(bit for bit, slot in self.slot_of.items() if slot.cell not in kept)
        return positions.exists(self._quantified[key])

    def project_bits(self, positions: Set, slots: Collection[Slot]) -> Set:
        """Existentially quantifies all other bits."""
        return positions.exists(self.variables(bit for bit, slot in self.slot_of.items() if slot not in slots))

    def values_in(self, cell: int, positions: Set) -> list[int]:
        """The numbers of the values that a cell has in some positions."""
        key = cell, self.project(positions, (cell,))
        if key not in self._values_in:
            count = len(self.nexts if cell == self.next_cell else self.values[cell])
            if cell in self.derived_cells:
                self._values_in[key] = [n for n in range(count) if (key[1] & self.among(cell, 1 << n)).satisfiable()]
            elif self.is_one_hot(cell):
                self._values_in[key] = [number for number in range(count) if key[1].eval(self.literals(cell, number))]
            else:
                self._values_in[key] = list(_decode(key[1], self.bits[cell]))
        return self._values_in[key]

    def nexts_in(self, positions: Set) -> list[Next]:
        return [self.nexts[number] for number in self.values_in(self.next_cell, positions)]

    def pick_position(self, positions: Set) -> Position:
        bits = positions.pick_cube() or []
        numbers = []
        for cell, own in enumerate(self.bits):
            if self.is_one_hot(cell):
                numbers.append(self.numbers[cell][next((self.slot_of[bit].thing for bit in own if bits[bit]), None)])
            else:
                numbers.append(sum(bool(bits[bit]) << place for place, bit in enumerate(reversed(own))))
        for cell, parts in self.derived_cells.items():
            numbers[cell] = sum(numbers[part] for part in parts)
        return Position(self.nexts[numbers.pop()], tuple(map(getitem, self.values, numbers)))

    def count(self, positions: Set) -> int:
        bits = len(self.slot_of)
        return positions.sat_count(COPIES * bits) >> (COPIES - 1) * bits

    def union(self, sets: Iterable[Set]) -> Set:
        """Joins them pairwise, so that a large BDD is not traversed once for each small one."""
        row = list(sets) or [self.false]
        while len(row) > 1:
            row = [row[at] | row[at + 1] if at + 1 < len(row) else row[at] for at in range(0, len(row), 2)]
        return row[0]

    def intersection(self, sets: Iterable[Set]) -> Set:
        return reduce(and_, sets, self.true)

    def _totals(self, cells: list[int]) -> dict[int, Set]:
        """For each total, the positions in which some counts add up to it."""
        totals = {0: self.true}
        for cell in sorted(cells, key=self.bits.__getitem__, reverse=True):
            more: dict[int, Set] = {}
            for (total, rest), count in product(totals.items(), self.values[cell]):
                more[total + count] = more.get(total + count, self.false) | self.among(cell, 1 << count) & rest
            totals = more
        return totals

    def _assignment(self, position: Position) -> list[tuple[int, bool]]:
        numbers = [*map(getitem, self.numbers, position.cells), self.next_numbers[position.next]]
        return [bit for cell, number in enumerate(numbers) for bit in self.literals(cell, number)]


def numbers_in(mask: Mask) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def _decode(diagram: Set, bits: Sequence[int], number: int = 0) -> Iterator[int]:
    if not diagram.satisfiable():
        return
    if not bits:
        yield number
        return
    on, off = (diagram.node_var() == bits[0] and diagram.cofactors()) or (diagram, diagram)
    yield from _decode(off, bits[1:], 2 * number)
    yield from _decode(on, bits[1:], 2 * number + 1)
