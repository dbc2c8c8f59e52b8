"""Transition relations, which give the image or preimage of a set of positions under one phase."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from oxidd.util import BooleanOperator

from rulewright.model.analysis.symbolic.encoding import PRIMED, Encoding, Set, numbers_in
from rulewright.model.analysis.symbolic.learning.learner import ANY_VALUE, Transition, Update
from rulewright.model.authoring.phases import Go, Next

Bits = frozenset[int]


class UpdateEncoder:
    """Encodes updates of cells as constraints on the primed variables."""

    def __init__(self, encoding: Encoding) -> None:
        self.encoding = encoding
        self.encode, self.unchanged, self._adding = cache(self._encode), cache(self._unchanged), cache(self._add)

    def _encode(self, update: Update) -> tuple[Bits, Set]:
        """The bits that may change, and their values afterwards."""
        encoding = self.encoding
        literals = []
        for cell, mask, number in update.written:
            olds = [[]] if mask == ANY_VALUE else [encoding.literals(cell, old) for old in numbers_in(mask)]
            literals += [bit for bit in encoding.literals(cell, number) if any(bit not in old for old in olds)]
        counts = [encoding.next_cell, *(cell for cell, _ in update.added)]
        bits = frozenset([*(bit for bit, _ in literals), *(bit for cell in counts for bit in encoding.bits[cell])])
        additions = [self._adding(*each) for each in update.added]
        return bits, encoding.intersection([encoding.cube(literals, PRIMED), *additions])

    def _add(self, cell: int, more: int) -> Set:
        encoding, count = self.encoding, len(self.encoding.values[cell])
        return encoding.union(
            encoding.among(cell, 1 << old) & encoding.cube(encoding.literals(cell, old + more), PRIMED)
            for old in range(max(0, -more), min(count, count - more))
        )

    def _unchanged(self, bits: Bits) -> Set:
        """The frame condition: these bits keep their values."""
        var = self.encoding.manager.var
        return self.encoding.intersection(var(bit).equiv(var(bit + PRIMED)) for bit in sorted(bits, reverse=True))


class Relation:
    """A union of transitions, over only the bits that they read or change."""

    def __init__(self, updates: UpdateEncoder) -> None:
        self._updates, self._encoding = updates, updates.encoding
        self._pairs = self._encoding.false
        self._set_bits(frozenset())

    def add(self, transitions: Iterable[tuple[Transition, Set]]) -> None:
        updates, encoding = self._updates, self._encoding
        groups: dict[tuple[Bits, Go, Next], list[Set]] = defaultdict(list)
        for transition, condition in transitions:
            bits, primed = updates.encode(transition.update)
            groups[bits, transition.go, transition.following].append(condition & primed)
        if more := frozenset().union(*(bits for bits, *_ in groups)) - self._bits:
            self._pairs &= updates.unchanged(more)
            self._set_bits(self._bits | more)
        at = encoding.at
        self._pairs |= encoding.union(
            encoding.union(pairs) & updates.unchanged(self._bits - bits) & (at(go) & at(following, PRIMED))
            for (bits, go, following), pairs in groups.items()
        )

    def image(self, positions: Set) -> Set:
        return positions.apply_exists(BooleanOperator.AND, self._pairs, self._current).substitute(self._to_current)

    def preimage(self, positions: Set) -> Set:
        return positions.substitute(self._to_primed).apply_exists(BooleanOperator.AND, self._pairs, self._primed)

    def _set_bits(self, bits: Bits) -> None:
        encoding, var = self._encoding, self._encoding.manager.var
        self._bits = bits
        cells = {encoding.slot_of[bit].cell for bit in bits}
        self.changed_cells = cells | {size for size, own in encoding.derived_cells.items() if not cells.isdisjoint(own)}
        self._current, self._primed = encoding.variables(bits), encoding.variables(bits, PRIMED)
        self._to_current = Set.make_substitution((bit + PRIMED, var(bit)) for bit in bits)
        self._to_primed = Set.make_substitution((bit, var(bit + PRIMED)) for bit in bits)
