"""Moves joined into relations, which take a whole set of positions one phase on or back."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from oxidd.util import BooleanOperator

from rulewright.model.analysis.symbolic.encoding import LATER, Coding, Set, numbers_in
from rulewright.model.analysis.symbolic.learning.learner import ANY_VALUE, Change, Move
from rulewright.model.authoring.phases import Go, Next

Bits = frozenset[int]


class Effects:
    """Puts changes in terms of bits."""

    def __init__(self, coding: Coding) -> None:
        self.coding = coding
        self.of, self.keeping, self._adding = cache(self._of), cache(self._keeping), cache(self._add)

    def _of(self, change: Change) -> tuple[Bits, Set]:
        """The bits that may change, and how they stand afterwards."""
        coding = self.coding
        spelt = []
        for cell, mask, number in change.written:
            olds = [[]] if mask == ANY_VALUE else [coding.spelling(cell, old) for old in numbers_in(mask)]
            spelt += [bit for bit in coding.spelling(cell, number) if any(bit not in old for old in olds)]
        counts = [coding.next_cell, *(cell for cell, _ in change.added)]
        bits = frozenset([*(bit for bit, _ in spelt), *(bit for cell in counts for bit in coding.bits[cell])])
        return bits, coding.intersection([coding.cube(spelt, LATER), *(self._adding(*each) for each in change.added)])

    def _add(self, cell: int, more: int) -> Set:
        coding, count = self.coding, len(self.coding.values[cell])
        return coding.union(
            coding.among(cell, 1 << old) & coding.cube(coding.spelling(cell, old + more), LATER)
            for old in range(max(0, -more), min(count, count - more))
        )

    def _keeping(self, bits: Bits) -> Set:
        var = self.coding.manager.var
        return self.coding.intersection(var(bit).equiv(var(bit + LATER)) for bit in sorted(bits, reverse=True))


class Relation:
    """Pairs of positions. It mentions only the bits that its moves read or change."""

    def __init__(self, effects: Effects) -> None:
        self._effects, self._coding = effects, effects.coding
        self._pairs = self._coding.nothing
        self._widen(frozenset())

    def add(self, moves: Iterable[tuple[Move, Set]]) -> None:
        effects, coding = self._effects, self._coding
        alike: dict[tuple[Bits, Go, Next], list[Set]] = defaultdict(list)
        for move, guard in moves:
            bits, after = effects.of(move.change)
            alike[bits, move.go, move.following].append(guard & after)
        if more := frozenset().union(*(bits for bits, *_ in alike)) - self._bits:
            self._pairs &= effects.keeping(more)
            self._widen(self._bits | more)
        self._pairs |= coding.union(
            coding.union(pairs) & effects.keeping(self._bits - bits) & (coding.at(go) & coding.at(following, LATER))
            for (bits, go, following), pairs in alike.items()
        )

    def after(self, positions: Set) -> Set:
        return positions.apply_exists(BooleanOperator.AND, self._pairs, self._now).substitute(self._to_now)

    def before(self, positions: Set) -> Set:
        return positions.substitute(self._to_later).apply_exists(BooleanOperator.AND, self._pairs, self._later)

    def _widen(self, bits: Bits) -> None:
        coding, var = self._coding, self._coding.manager.var
        self._bits = bits
        # Those that its moves may change.
        self.cells = {coding.slot_of[bit].cell for bit in bits}
        self.cells |= {total for total, parts in coding.sums.items() if not self.cells.isdisjoint(parts)}
        self._now, self._later = coding.variables(bits), coding.variables(bits, LATER)
        self._to_now = Set.make_substitution((bit + LATER, var(bit)) for bit in bits)
        self._to_later = Set.make_substitution((bit, var(bit + LATER)) for bit in bits)
