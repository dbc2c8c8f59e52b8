"""Tracks components for a symbolic search, by trying each move on each way that one thing can lie."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator
from typing import Any

from rulewright.model.analysis.conservation.inventory import Inventory, InventoryCell, Movements
from rulewright.model.analysis.conservation.renaming import Exchange
from rulewright.model.analysis.symbolic.encoding import Coding, Set
from rulewright.model.analysis.symbolic.learning.learner import ANY_VALUE, Change, Move
from rulewright.model.analysis.symbolic.reachability import Space
from rulewright.model.runtime.executor import Position, starting
from rulewright.model.runtime.moves import carried


def movements_of(space: Space, inventory: Inventory) -> Movements[Set]:
    """Each miscount comes with positions from which the next phase can make it."""
    coding, movements = space.coding, Movements[Set]()
    alike = {thing: _alike(space, inventory, thing, {}) for thing in inventory.things}
    if all(_is_kept(space, inventory, thing, [move for move, *_ in moves]) for thing, moves in alike.items()):
        return movements
    exchanges = {
        move: _narrowest_exchange(space, inventory, move, guard) for move, guard in space.learner.moves.items()
    }
    for thing in inventory.things:
        cells, names = inventory.cells_of(thing), inventory.names_of(thing)
        for move, guard, renames in _alike(space, inventory, thing, exchanges):
            space.check()
            positions = space.reached & guard
            for values, case in _cases(coding, coding.project(positions, [cell.at for cell in cells]), names, cells):
                before = [values.get(at, start) for at, start in enumerate(space.model.starting_cells)]
                after = Position(move.following, _changed(coding, before, move.change))
                for miscount in inventory.record_thing(
                    thing, Position(move.go, tuple(before)), after, movements, renames
                ):
                    if miscount not in movements.miscounts:
                        movements.miscounts[miscount] = positions & case
    return movements


def _narrowest_exchange(space: Space, inventory: Inventory, move: Move, guard: Set) -> Exchange:
    """Looking at the positions that are reached is slow, so it is done only where the guard leaves a doubt."""
    exchange = _exchange(space, move, guard)
    if any(inventory.renames(thing, exchange) for thing in inventory.things):
        space.check()
        written = [at for at, *_ in move.change.written]
        return _exchange(space, move, space.coding.project(space.reached & space.coding.at(move.go) & guard, written))
    return exchange


def _exchange(space: Space, move: Move, guard: Set) -> Exchange:
    """All that a move may do, in any of these positions."""
    coding, plan = space.coding, space.model.layout.plan
    gains: Counter[Hashable] = Counter(each for _, each in carried(move.following))
    gains.subtract(each for _, each in carried(move.go))
    gains.update({plan[at].counts: more for at, more in move.change.added if plan[at].counts is not None})
    may_come: set[Hashable] = set()
    may_go: Counter[Hashable] = Counter()
    for at, _, number in move.change.written:
        if (kind := plan[at].counts) is not None:
            may_come.add(kind)
            may_go[kind] += len(plan[at].values)
        elif not isinstance(plan[at].values, range):
            new, numbers = coding.values[at][number], range(len(coding.values[at]))
            olds = [coding.values[at][each] for each in numbers if (guard & coding.among(at, 1 << each)).satisfiable()]
            gains[new] += new != plan[at].start
            gains.subtract(olds if len(olds) == 1 else ())
            may_go.update(olds if len(olds) > 1 else ())
    changed = [at for at, *_ in (*move.change.written, *move.change.added)]
    return Exchange({*+gains, *may_come}, {*(may_go - gains), *-gains}, changed)


def _alike(
    space: Space, inventory: Inventory, thing: str, exchanges: dict[Move, Exchange]
) -> list[tuple[Move, Set, frozenset[str]]]:
    """One move for each way in which the thing can be moved or named, with where any such move is made.

    Those that may rename it are kept apart, if their `exchanges` are given.
    """
    coding, cells = space.coding, {cell.at: cell.counts for cell in inventory.cells_of(thing)}
    names = inventory.names_of(thing)
    moves: dict[object, tuple[Move, frozenset[str]]] = {}
    guards: dict[object, list[Set]] = defaultdict(list)
    for move, guard in space.learner.moves.items():
        written = tuple(each for each in move.change.written if each[0] in cells)
        added = tuple(each for each in move.change.added if each[0] in cells)
        named = tuple(tuple(place for place, each in carried(go) if each in names) for go in (move.go, move.following))
        if written or added or any(named):
            holds = tuple(
                (at, mask, new if cells[at] else coding.values[at][new] in names) for at, mask, new in written
            )
            renames = inventory.renames(thing, exchanges[move]) if exchanges else frozenset()
            moves.setdefault(
                key := (holds, added, named, renames), (move._replace(change=Change(written, added)), renames)
            )
            guards[key].append(coding.at(move.go) & guard)
    return [(move, coding.union(guards[key]), renames) for key, (move, renames) in moves.items()]


def _is_kept(space: Space, inventory: Inventory, thing: str, moves: list[Move]) -> bool:
    """Whether the moves alone show that there are always as many as in the box. That spares looking at positions."""
    coding, counts = space.coding, {cell.at for cell in inventory.cells_of(thing) if cell.counts}
    names = inventory.names_of(thing)
    for move in moves:
        gain = sum(more for at, more in move.change.added if at in counts)
        gain += sum(each in names for _, each in carried(move.following))
        gain -= sum(each in names for _, each in carried(move.go))
        for at, mask, new in move.change.written:
            if at in counts or mask == ANY_VALUE:
                return False
            own = sum(1 << coding.numbers[at][name] for name in names if name in coding.numbers[at])
            if mask & own and mask & ~own:
                return False
            gain += (coding.values[at][new] in names) - bool(mask & own)
        if gain:
            return False
    return inventory.places(thing, *starting(space.model)).total() == inventory.things[thing]


def _cases(
    coding: Coding, positions: Set, names: Collection[str], cells: list[InventoryCell]
) -> Iterator[tuple[dict[int, Any], Set]]:
    """Each way that the thing lies: values for its cells, and the positions that it stands for."""
    if not cells:
        yield {}, positions
        return
    (at, _, counts), *rest = cells
    masks: dict[object, int] = defaultdict(int)
    for number in coding.present(at, positions):
        masks[number if counts else coding.values[at][number] in names] |= 1 << number
    for mask in masks.values():
        for values, case in _cases(coding, positions & coding.among(at, mask), names, rest):
            yield values | {at: coding.values[at][mask.bit_length() - 1]}, case


def _changed(coding: Coding, cells: list[Any], change: Change) -> tuple[Any, ...]:
    new = {at: coding.values[at][number] for at, _, number in change.written}
    new |= {at: cells[at] + more for at, more in change.added}
    return tuple(new.get(at, value) for at, value in enumerate(cells))
