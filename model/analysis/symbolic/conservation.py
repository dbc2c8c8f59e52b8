"""Keeps the ledger of components for a symbolic search, by trying each move on each way that one thing can lie."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator
from typing import Any

from rulewright.model.analysis.symbolic.encoding import Coding, Set
from rulewright.model.analysis.symbolic.learning.learner import ANY_VALUE, Change, Move
from rulewright.model.analysis.symbolic.reachability import Space
from rulewright.model.analysis.verify.conservation import Ledger, Stock, StockCell
from rulewright.model.analysis.verify.renaming import Exchange
from rulewright.model.runtime.executor import Position, starting
from rulewright.model.runtime.moves import carried


def ledger_of(space: Space, stock: Stock) -> Ledger[Set]:
    """Each slip comes with positions from which the next phase can make it."""
    coding, ledger = space.coding, Ledger[Set]()
    alike = {thing: _alike(space, stock, thing, {}) for thing in stock.things}
    if all(_is_kept(space, stock, thing, [move for move, *_ in moves]) for thing, moves in alike.items()):
        return ledger
    exchanges = {move: _narrowest_exchange(space, stock, move, guard) for move, guard in space.learner.moves.items()}
    for thing in stock.things:
        cells, names = stock.cells_of(thing), stock.names_of(thing)
        for move, guard, renames in _alike(space, stock, thing, exchanges):
            space.check()
            positions = space.reached & guard
            for values, case in _cases(coding, coding.project(positions, [cell.at for cell in cells]), names, cells):
                before = [values.get(at, start) for at, start in enumerate(space.model.starting_cells)]
                after = Position(move.following, _changed(coding, before, move.change))
                for slip in stock.enter(thing, Position(move.go, tuple(before)), after, ledger, renames):
                    if slip not in ledger.slips:
                        ledger.slips[slip] = positions & case
    return ledger


def _narrowest_exchange(space: Space, stock: Stock, move: Move, guard: Set) -> Exchange:
    """Looking at the positions that are reached is slow, so it is done only where the guard leaves a doubt."""
    exchange = _exchange(space, move, guard)
    if any(stock.renames(thing, exchange) for thing in stock.things):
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
    space: Space, stock: Stock, thing: str, exchanges: dict[Move, Exchange]
) -> list[tuple[Move, Set, frozenset[str]]]:
    """One move for each way in which the thing can be moved or named, with where any such move is made.

    Those that may rename it are kept apart, if their `exchanges` are given.
    """
    coding, cells = space.coding, {cell.at: cell.counts for cell in stock.cells_of(thing)}
    names = stock.names_of(thing)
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
            renames = stock.renames(thing, exchanges[move]) if exchanges else frozenset()
            moves.setdefault(
                key := (holds, added, named, renames), (move._replace(change=Change(written, added)), renames)
            )
            guards[key].append(coding.at(move.go) & guard)
    return [(move, coding.union(guards[key]), renames) for key, (move, renames) in moves.items()]


def _is_kept(space: Space, stock: Stock, thing: str, moves: list[Move]) -> bool:
    """Whether the moves alone show that there are always as many as in the box. That spares looking at positions."""
    coding, counts = space.coding, {cell.at for cell in stock.cells_of(thing) if cell.counts}
    names = stock.names_of(thing)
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
    return stock.places(thing, *starting(space.model)).total() == stock.things[thing]


def _cases(
    coding: Coding, positions: Set, names: Collection[str], cells: list[StockCell]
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
