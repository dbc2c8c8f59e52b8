"""Looks for lost or duplicated components, by applying each transition to each distribution of one thing."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator
from itertools import starmap
from typing import Any

from rulewright.model.analysis.conservation.inventory import Inventory, InventoryCell, Movements
from rulewright.model.analysis.conservation.renaming import Exchange
from rulewright.model.analysis.symbolic.encoding import Encoding, Set
from rulewright.model.analysis.symbolic.learning.learner import ANY_VALUE, Transition, Update
from rulewright.model.analysis.symbolic.reachability import StateSpace
from rulewright.model.runtime.executor import Position, starting
from rulewright.model.runtime.moves import carried


def movements_of(space: StateSpace, inventory: Inventory) -> Movements[Set]:
    """Each miscount comes with positions from which the next phase can make it."""
    encoding, movements = space.encoding, Movements[Set]()
    classes = {thing: _representatives(space, inventory, thing, {}) for thing in inventory.things}
    if all(_is_conserved(space, inventory, thing, [each[0] for each in own]) for thing, own in classes.items()):
        return movements
    exchanges = {each: _narrowest_exchange(space, inventory, each) for each in space.learner.transitions}
    for thing in inventory.things:
        cells, names = inventory.cells[thing], inventory.names_of(thing)
        for transition, condition, renames in _representatives(space, inventory, thing, exchanges):
            space.check()
            positions = space.reached & condition
            projected = encoding.project(positions, [cell.at for cell in cells])
            for values, case in _cases(encoding, projected, names, cells):
                before = Position(transition.go, tuple(starmap(values.get, enumerate(space.model.starting_cells))))
                after = Position(transition.following, _updated(encoding, before.cells, transition.update))
                for miscount in inventory.record_thing(thing, before, after, movements, renames):
                    if miscount not in movements.miscounts:
                        movements.miscounts[miscount] = positions & case
    return movements


def _narrowest_exchange(space: StateSpace, inventory: Inventory, transition: Transition) -> Exchange:
    """Intersecting with the reached set is slow, so it is done only if the path condition allows a renaming."""
    condition = space.learner.transitions[transition]
    exchange = _exchange(space, transition, condition)
    if any(inventory.renames(thing, exchange) for thing in inventory.things):
        space.check()
        enabled = space.reached & space.encoding.at(transition.go) & condition
        written = [at for at, *_ in transition.update.written]
        return _exchange(space, transition, space.encoding.project(enabled, written))
    return exchange


def _exchange(space: StateSpace, transition: Transition, condition: Set) -> Exchange:
    """All that a transition may add or remove, in any of these positions."""
    encoding, plan = space.encoding, space.model.layout.plan
    gains: Counter[Hashable] = Counter(each for _, each in carried(transition.following))
    gains.subtract(each for _, each in carried(transition.go))
    gains.update({plan[at].counts: more for at, more in transition.update.added if plan[at].counts is not None})
    may_come: set[Hashable] = set()
    may_go: Counter[Hashable] = Counter()
    for at, _, number in transition.update.written:
        if (kind := plan[at].counts) is not None:
            may_come.add(kind)
            may_go[kind] += len(plan[at].values)
        elif not isinstance(plan[at].values, range):
            new, domain = encoding.values[at][number], enumerate(encoding.values[at])
            olds = [old for each, old in domain if (condition & encoding.among(at, 1 << each)).satisfiable()]
            gains[new] += new != plan[at].start
            gains.subtract(olds if len(olds) == 1 else ())
            may_go.update(olds if len(olds) > 1 else ())
    changed = [at for at, *_ in (*transition.update.written, *transition.update.added)]
    return Exchange({*+gains, *may_come}, {*(may_go - gains), *-gains}, changed)


def _representatives(
    space: StateSpace, inventory: Inventory, thing: str, exchanges: dict[Transition, Exchange]
) -> list[tuple[Transition, Set, frozenset[str]]]:
    """One transition for each distinct effect on the thing, with the positions in which any such is enabled.

    If `exchanges` are given, those that may rename the thing form classes of their own.
    """
    encoding, cells = space.encoding, {cell.at: cell.counts for cell in inventory.cells[thing]}
    names = inventory.names_of(thing)
    classes: dict[object, tuple[Transition, list[Set], frozenset[str]]] = {}
    for transition, condition in space.learner.transitions.items():
        written, added = transition.update
        own = Update(tuple(it for it in written if it[0] in cells), tuple(it for it in added if it[0] in cells))
        nexts = transition.go, transition.following
        named = tuple(tuple(place for place, each in carried(go) if each in names) for go in nexts)
        if own.written or own.added or any(named):
            held = [(at, old, new if cells[at] else encoding.values[at][new] in names) for at, old, new in own.written]
            renames = inventory.renames(thing, exchanges[transition]) if exchanges else frozenset()
            key = tuple(held), own.added, named, renames
            _, enabled, _ = classes.setdefault(key, (transition._replace(update=own), [], renames))
            enabled.append(encoding.at(transition.go) & condition)
    return [(first, encoding.union(enabled), renames) for first, enabled, renames in classes.values()]


def _is_conserved(space: StateSpace, inventory: Inventory, thing: str, transitions: list[Transition]) -> bool:
    """Whether each transition preserves the thing's count. If so, no position need be examined."""
    encoding, counts = space.encoding, {cell.at for cell in inventory.cells[thing] if cell.counts}
    names = inventory.names_of(thing)
    for transition in transitions:
        gain = sum(more for at, more in transition.update.added if at in counts)
        gain += sum(each in names for _, each in carried(transition.following))
        gain -= sum(each in names for _, each in carried(transition.go))
        for at, mask, new in transition.update.written:
            if at in counts or mask == ANY_VALUE:
                return False
            own = sum(1 << encoding.numbers[at][name] for name in names if name in encoding.numbers[at])
            if mask & own and mask & ~own:
                return False
            gain += (encoding.values[at][new] in names) - bool(mask & own)
        if gain:
            return False
    return inventory.places(thing, *starting(space.model)).total() == inventory.things[thing]


def _cases(
    encoding: Encoding, positions: Set, names: Collection[str], cells: list[InventoryCell]
) -> Iterator[tuple[dict[int, Any], Set]]:
    """Each distribution of the thing: sample values for its cells, and the positions that they represent."""
    if not cells:
        yield {}, positions
        return
    (at, _, counts), *rest = cells
    masks: dict[object, int] = defaultdict(int)
    for number in encoding.values_in(at, positions):
        masks[number if counts else encoding.values[at][number] in names] |= 1 << number
    for mask in masks.values():
        for values, case in _cases(encoding, positions & encoding.among(at, mask), names, rest):
            yield values | {at: encoding.values[at][mask.bit_length() - 1]}, case


def _updated(encoding: Encoding, cells: tuple[Any, ...], update: Update) -> tuple[Any, ...]:
    new = {at: encoding.values[at][number] for at, _, number in update.written}
    new |= {at: cells[at] + more for at, more in update.added}
    return tuple(new.get(at, value) for at, value in enumerate(cells))
