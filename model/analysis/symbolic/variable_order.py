"""Chooses the BDD variables for a table, and an order that keeps the BDDs small.

A BDD's width at a level grows with what it must remember about the variables above. Control fields, which are all but
the counts of tokens, come first. Each kind's counts add up to the number in the box, so they stay adjacent, and only
the bags' sizes must be remembered from one kind to the next.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from rulewright.common.errors import Mistake
from rulewright.model.analysis.search.players import biased_player
from rulewright.model.analysis.symbolic.encoding import NEXT_BITS, EncodingSpec, Slot
from rulewright.model.authoring.containers import Tokens
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import play_out, policy_player

SAMPLED_GAMES, SAMPLED_PHASES = 9, 400
# A field that holds one token is one-hot encoded, with a bit among each kind's counts. With more such fields per kind
# than this, remembering which are taken would cost more than remembering how many of each kind they hold.
ONE_HOT_CELLS_PER_KIND = 1.5


class TokenKind(NamedTuple):
    name: str
    slots: list[Slot]
    # How many bags and fields can hold it, and the cells that count it in the players' hands.
    places: int
    in_hands: list[int]


class VariableOrder:
    """To save bits, it guesses from a few sampled games that some values never occur, and leaves those out."""

    def __init__(self, model: Model) -> None:
        self._model, shown = model, model.layout.shown.values()
        self._bags = [bag for holder in shown if type(bag := getattr(holder, "thing", None)) is Tokens and bag.possible]
        self._bags_of: dict[str, list[Tokens]] = defaultdict(list)
        for bag in self._bags:
            for name in bag.possible:
                self._bags_of[name].append(bag)
        self._seen = _sample_values(model) if self._bags else []
        self._one_hot = list(self._one_hot_cells())

    def spec(self, full_domain: Collection[int]) -> tuple[EncodingSpec, list[TokenKind]]:
        """Also returns the kinds in variable order. No guess is made about the cells in `full_domain`."""
        values = [list(cell.values) for cell in self._model.layout.plan]
        # Each wrong guess restarts the search, so after two about one field the rest are dropped too.
        wrong = Counter(map(self._model.layout.field_of, full_domain))
        for at, likely in self._guessed_domains():
            if at not in full_domain and wrong[self._model.layout.field_of(at)] < 2:
                values[at] = likely
        kinds = self._kinds(values)
        # Most phases read the size of a player's hand, so that gets bits above the counts. Other sizes are derived.
        hands = [bag for bag in self._bags if self._is_hand(bag) and 2 * len(bag.possible) > len(kinds) > 2]
        sizes = {bag.cell_of(None): list(map(bag.cell_of, bag.possible)) for bag in self._bags}
        derived = {bag.cell_of(None) for bag in self._bags if bag not in hands}
        counts = [*(Slot(bag.cell_of(None)) for bag in hands), *(slot for kind in kinds for slot in kind.slots)]
        slots = [*self._control_slots({*derived, *(slot.cell for slot in counts)}), *counts]
        bits = [slot for slot in slots for _ in range(1 if slot.thing else (len(values[slot.cell]) - 1).bit_length())]
        return EncodingSpec(values, [Slot(len(values))] * NEXT_BITS + bits, sizes, derived), kinds

    def _kinds(self, values: list[list[Any]]) -> list[TokenKind]:
        """Kinds with few places come first, and kinds that share their bags are adjacent."""
        plan = self._model.layout.plan
        kinds = []
        for name, bags in sorted(self._bags_of.items(), key=lambda each: list(self._bags_of.values()).index(each[1])):
            # The bag that they start in comes last, since the counts above it determine its own.
            counts = sorted((bag.cell_of(name) for bag in bags), key=lambda at: bool(plan[at].start))
            slots = [*(Slot(at, name) for at in self._one_hot if name in values[at]), *map(Slot, counts)]
            places = len(bags) + sum(name in plan[at].values for at in self._one_hot)
            kinds.append(TokenKind(name, slots, places, [bag.cell_of(name) for bag in bags if self._is_hand(bag)]))
        return sorted(kinds, key=lambda kind: kind.places)

    def _is_hand(self, bag: Tokens) -> bool:
        return bag.path.partition(".")[0] in map(str, self._model.layout.seats)

    def _guessed_domains(self) -> Iterator[tuple[int, list[Any]]]:
        start: tuple[Any, ...] = self._model.starting_cells
        for name, bags in self._bags_of.items():
            seen = [max(self._seen[bag.cell_of(name)]) for bag in bags]
            copies = max(1, sum(start[bag.cell_of(name)] for bag in bags), *seen)
            for bag in bags:
                most = min(copies, max(self._seen[bag.cell_of(None)]) or copies)
                yield bag.cell_of(name), list(range(min(2 ** most.bit_length(), bag.capacity + 1)))
        for at in self._one_hot:
            if len(things := self._seen[at] - {None}) == 1:
                yield at, [None, *things]

    def _one_hot_cells(self) -> Iterator[int]:
        by_domain: dict[tuple[Any, ...], list[int]] = defaultdict(list)
        for at, cell in enumerate(self._model.layout.plan):
            empty, *things = [0] if isinstance(cell.values, range) else cell.values
            if empty is None and things and all(thing in self._bags_of for thing in things):
                by_domain[tuple(things)].append(at)
        for names, cells in by_domain.items():
            if sum(len(self._seen[at] - {None}) > 1 for at in cells) <= ONE_HOT_CELLS_PER_KIND * len(names):
                yield from cells

    def _control_slots(self, counted: set[int]) -> list[Slot]:
        """In declaration order, but with fields of one name adjacent, since they often share a supply."""
        fields: dict[str, list[Slot]] = defaultdict(list)
        for at in range(len(self._model.layout.plan)):
            if at not in counted:
                fields[self._model.layout.field_of(at)].append(Slot(at))
        return [slot for slots in fields.values() for slot in slots]


def _sample_values(model: Model) -> list[set[Any]]:
    """The values that each cell takes in a few games. A wrong guess costs time, and changes no result."""
    tables = {model.starting_cells}
    for number in range(SAMPLED_GAMES):
        player = (biased_player if number % 3 == 2 else policy_player)(model, Random(number))
        # The search itself reports the error, unless a broken invariant stops play first.
        with suppress(Mistake):
            play_out(model, player, watch=lambda *_: tables.add(tuple(model.cells)), most_phases=SAMPLED_PHASES)
    return [set(values) for values in zip(*tables, strict=True)]
