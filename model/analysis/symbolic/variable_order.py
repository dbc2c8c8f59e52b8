"""Decides which bits stand for the table, and puts them in an order that keeps the diagrams small.

A diagram is as wide, at any point, as the number of things that must be remembered there. A kind's tokens add up to
what came in the box, so each kind's counts stay together, and only the bags' sizes need be carried from one kind to the
next. What is no count, such as where the pawns stand, steers play and comes first.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from rulewright.common.errors import Mistake
from rulewright.model.analysis.search.players import biased_player
from rulewright.model.analysis.symbolic.encoding import NEXT_BITS, Plan, Slot
from rulewright.model.authoring.containers import Tokens
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import play_out, policy_player

SCOUTING_GAMES, SCOUTING_PHASES = 9, 400
# Fields that hold one thing each get a bit among each kind's counts, unless there are more than this many to a kind.
# Then remembering which are taken would cost more than remembering how many of each kind they hold.
HOLDERS_A_KIND = 1.5


class Kind(NamedTuple):
    name: str
    slots: list[Slot]
    # How many bags and fields are declared to hold it, and the cells that count it in the players' own bags.
    places: int
    held: list[int]


class Ordering:
    """It guesses from a few games that some values never occur, and leaves those out unless the cell is `roomy`."""

    def __init__(self, model: Model) -> None:
        self._model, shown = model, model.layout.shown.values()
        self._bags = [bag for holder in shown if type(bag := getattr(holder, "thing", None)) is Tokens and bag.possible]
        self._homes: dict[str, list[Tokens]] = defaultdict(list)
        for bag in self._bags:
            for name in bag.possible:
                self._homes[name].append(bag)
        self._seen = _scout(model) if self._bags else []
        self._holders = list(self._find_holders())

    def plan(self, roomy: Collection[int]) -> tuple[Plan, list[Kind]]:
        """With the kinds from the top down."""
        values = [list(cell.values) for cell in self._model.layout.plan]
        # Each wrong guess means a fresh start, so two about one field are enough to give up the rest.
        wrong = Counter(map(self._model.layout.field_of, roomy))
        for at, likely in self._guesses():
            values[at] = values[at] if at in roomy or wrong[self._model.layout.field_of(at)] > 1 else likely
        kinds = self._kinds(values)
        # Most phases ask how full a player's hand is, so that is kept near the top. Other sizes are added up.
        wide = [bag for bag in self._bags if self._is_held(bag) and 2 * len(bag.possible) > len(kinds) > 2]
        sizes = {bag.cell_of(None): list(map(bag.cell_of, bag.possible)) for bag in self._bags}
        sums = {bag.cell_of(None): sizes[bag.cell_of(None)] for bag in self._bags if bag not in wide}
        counts = [*(Slot(bag.cell_of(None)) for bag in wide), *(slot for kind in kinds for slot in kind.slots)]
        slots = [*self._steering({*sums, *(slot.cell for slot in counts)}), *counts]
        bits = [slot for slot in slots for _ in range(1 if slot.thing else (len(values[slot.cell]) - 1).bit_length())]
        return Plan(values, [Slot(len(values))] * NEXT_BITS + bits, sizes, set(sums)), kinds

    def _kinds(self, values: list[list[Any]]) -> list[Kind]:
        """Those with few places first, and those that share their bags side by side."""
        plan = self._model.layout.plan
        kinds = []
        for name, bags in sorted(self._homes.items(), key=lambda each: list(self._homes.values()).index(each[1])):
            # The bag that they start in comes last, since by then its count is known.
            counts = sorted((bag.cell_of(name) for bag in bags), key=lambda at: bool(plan[at].start))
            slots = [*(Slot(at, name) for at in self._holders if name in values[at]), *map(Slot, counts)]
            places = len(bags) + sum(name in plan[at].values for at in self._holders)
            kinds.append(Kind(name, slots, places, [bag.cell_of(name) for bag in bags if self._is_held(bag)]))
        return sorted(kinds, key=lambda kind: kind.places)

    def _is_held(self, bag: Tokens) -> bool:
        return bag.path.partition(".")[0] in map(str, self._model.layout.seats)

    def _guesses(self) -> Iterator[tuple[int, list[Any]]]:
        start: tuple[Any, ...] = self._model.starting_cells
        for name, bags in self._homes.items():
            seen = [max(self._seen[bag.cell_of(name)]) for bag in bags]
            copies = max(1, sum(start[bag.cell_of(name)] for bag in bags), *seen)
            for bag in bags:
                most = min(copies, max(self._seen[bag.cell_of(None)]) or copies)
                yield bag.cell_of(name), list(range(min(2 ** most.bit_length(), bag.capacity + 1)))
        for at in self._holders:
            if len(things := self._seen[at] - {None}) == 1:
                yield at, [None, *things]

    def _find_holders(self) -> Iterator[int]:
        alike: dict[tuple[Any, ...], list[int]] = defaultdict(list)
        for at, cell in enumerate(self._model.layout.plan):
            empty, *things = [0] if isinstance(cell.values, range) else cell.values
            if empty is None and things and all(thing in self._homes for thing in things):
                alike[tuple(things)].append(at)
        for names, cells in alike.items():
            if sum(len(self._seen[at] - {None}) > 1 for at in cells) <= HOLDERS_A_KIND * len(names):
                yield from cells

    def _steering(self, counted: set[int]) -> list[Slot]:
        """In the order of their declaration, but with fields of one name together, since they often share a supply."""
        fields: dict[str, list[Slot]] = defaultdict(list)
        for at in range(len(self._model.layout.plan)):
            if at not in counted:
                fields[self._model.layout.field_of(at)].append(Slot(at))
        return [slot for slots in fields.values() for slot in slots]


def _scout(model: Model) -> list[set[Any]]:
    """What each cell holds in a few games. A wrong guess costs time, and changes no result."""
    tables = {model.starting_cells}
    for number in range(SCOUTING_GAMES):
        player = (biased_player if number % 3 == 2 else policy_player)(model, Random(number))
        # The search will meet it too, and report it, unless a broken invariant stops play first.
        with suppress(Mistake):
            play_out(model, player, watch=lambda *_: tables.add(tuple(model.cells)), most_phases=SCOUTING_PHASES)
    return [set(values) for values in zip(*tables, strict=True)]
