"""Keeps the ledger of components for a symbolic search, by trying each move on each way that one thing can lie."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rulewright.model.analysis.stock import Ledger, Stock, StockCell, carried
from rulewright.model.analysis.symbolic.coding import Coding, Set
from rulewright.model.analysis.symbolic.learning import ANY_VALUE, Change, Move
from rulewright.model.analysis.symbolic.space import Space
from rulewright.model.step import Position, starting


def ledger_of(space: Space, stock: Stock) -> Ledger[Set]:
    """Each slip comes with positions from which the next phase can make it."""
    coding, ledger = space.coding, Ledger[Set]()
    alike = {thing: _alike(space, stock, thing) for thing in stock.things}
    if all(_is_kept(space, stock, thing, [move for move, _ in moves]) for thing, moves in alike.items()):
        return ledger
    for thing, moves in alike.items():
        cells = stock.cells_of(thing)
        for move, guard in moves:
            space.check()
            positions = space.reached & guard
            for values, case in _cases(coding, coding.project(positions, [cell.at for cell in cells]), thing, cells):
                before = [values.get(at, start) for at, start in enumerate(space.model.starting_cells)]
                after = Position(move.following, _changed(coding, before, move.change))
                for slip in stock.enter(thing, Position(move.go, tuple(before)), after, ledger):
                    if slip not in ledger.slips:
                        ledger.slips[slip] = positions & case
    return ledger


def _alike(space: Space, stock: Stock, thing: str) -> list[tuple[Move, Set]]:
    """One move for each way in which the thing can be moved or named, with where any such move is made."""
    coding, cells = space.coding, {cell.at: cell.counts for cell in stock.cells_of(thing)}
    moves: dict[object, Move] = {}
    guards: dict[object, list[Set]] = defaultdict(list)
    for move, guard in space.learner.moves.items():
        written = tuple(each for each in move.change.written if each[0] in cells)
        added = tuple(each for each in move.change.added if each[0] in cells)
        named = tuple(tuple(place for place, each in carried(go) if each == thing) for go in (move.go, move.following))
        if written or added or any(named):
            holds = tuple(
                (at, mask, new if cells[at] else coding.values[at][new] == thing) for at, mask, new in written
            )
            moves.setdefault(key := (holds, added, named), move._replace(change=Change(written, added)))
            guards[key].append(coding.at(move.go) & guard)
    return [(move, coding.union(guards[key])) for key, move in moves.items()]


def _is_kept(space: Space, stock: Stock, thing: str, moves: list[Move]) -> bool:
    """Whether the moves alone show that there are always as many as in the box. That spares looking at positions."""
    coding, counts = space.coding, {cell.at for cell in stock.cells_of(thing) if cell.counts}
    for move in moves:
        gain = sum(more for at, more in move.change.added if at in counts)
        gain += sum(each == thing for _, each in carried(move.following))
        gain -= sum(each == thing for _, each in carried(move.go))
        for at, mask, new in move.change.written:
            if at in counts or mask == ANY_VALUE:
                return False
            own = 1 << coding.numbers[at][thing] if thing in coding.numbers[at] else 0
            if mask & own and mask != own:
                return False
            gain += (coding.values[at][new] == thing) - (mask == own)
        if gain:
            return False
    return stock.places(thing, *starting(space.model)).total() == stock.things[thing]


def _cases(coding: Coding, positions: Set, thing: str, cells: list[StockCell]) -> Iterator[tuple[dict[int, Any], Set]]:
    """Each way that the thing lies: values for its cells, and the positions that it stands for."""
    if not cells:
        yield {}, positions
        return
    (at, _, counts), *rest = cells
    masks: dict[object, int] = defaultdict(int)
    for number in coding.present(at, positions):
        masks[number if counts else coding.values[at][number] == thing] |= 1 << number
    for mask in masks.values():
        for values, case in _cases(coding, positions & coding.among(at, mask), thing, rest):
            yield values | {at: coding.values[at][mask.bit_length() - 1]}, case


def _changed(coding: Coding, cells: list[Any], change: Change) -> tuple[Any, ...]:
    new = {at: coding.values[at][number] for at, _, number in change.written}
    new |= {at: cells[at] + more for at, more in change.added}
    return tuple(new.get(at, value) for at, value in enumerate(cells))
