"""Sets the table as a lesson describes it. What it puts out comes from its pile, and what it clears goes back."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rulewright.common.errors import Mistake, suggest
from rulewright.model.authoring.containers import Lineup, Tokens
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Go
from rulewright.model.authoring.state import Holder, Layout, layout_of
from rulewright.model.runtime.executor import check_invariants
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.teaching.values import as_held


def arranged(play: Play, fields: Mapping[str, Any], phase: str | Sequence[Any] | None) -> Play:
    """`phase` is a name, or a name and its arguments. With none, the phase that is waiting starts again."""
    model, play = play.model, play.copy()
    try:
        with play.arrange(None if phase is None else _go(model, phase)) as table:
            layout = layout_of(table)
            _set_out(model, layout, fields)
            model.set_cells([layout.cells[index] for index in range(len(layout.plan))])
            check_invariants(model)
    except Gap as gap:
        fix = "Give each field that a thing leaves, as well as the one that it goes to."
        raise Mistake(f"The table cannot be like this. {gap}", fix) from None
    return play


def _go(model: Model, phase: str | Sequence[Any]) -> Go:
    name, *given = [phase] if isinstance(phase, str) else list(phase) or [""]
    if not isinstance(name, str) or name not in model.game.phases:
        raise Mistake(f"There is no phase '{name}'.", suggest(name, model.game.phases))
    seats = {str(player): player for player in model.table.players}

    def argument(value: Any) -> Any:
        if isinstance(value, list):
            return tuple(map(argument, value))
        return seats.get(value, value) if isinstance(value, str) else value

    try:
        return model.game.phases[name](*map(argument, given))
    except TypeError:
        wanted = ", ".join([name, *model.game.phases[name].signature.parameters])
        raise Mistake(f"The phase '{name}' takes other arguments.", f"Write phase: [{wanted}].") from None


def _set_out(model: Model, layout: Layout, fields: Mapping[str, Any]) -> None:
    piles = _piles(model)
    owed: Counter[tuple[str, str]] = Counter()
    for path, value in fields.items():
        if path not in layout.shown:
            raise Mistake(f"The table has no field '{path}'.", suggest(path, layout.shown))
        holder, sources = layout.shown[path], _source_piles(layout, path, piles)
        owed.subtract((sources[thing], thing) for thing in _held(holder) if thing in sources)
        _put(holder, path, as_held(model, path, value))
        owed.update((sources[thing], thing) for thing in _held(holder) if thing in sources)
    # Things go back first, to make room.
    for (pile, thing), count in sorted(owed.items(), key=lambda each: each[1]):
        if pile not in fields:
            tokens = layout.shown[pile].get()
            for _ in range(abs(count)):
                (tokens.remove if count > 0 else tokens.add)(thing)


def _piles(model: Model) -> dict[str, set[str]]:
    """The bags that hold anything before set-up, and what."""
    shown = model.lay_out(list(model.starting_cells))[1].shown
    return {path: set(bag) for path, holder in shown.items() if isinstance(bag := holder.get(), Tokens) and bag}


def _source_piles(layout: Layout, path: str, piles: dict[str, set[str]]) -> dict[str, str]:
    """The pile of each thing that this field can hold. A pawn's space is not a card, though one has its name."""
    held = layout.shown[path].get()
    if isinstance(held, Tokens | Lineup):
        kinds = set(held.possible)
    else:
        kinds = set(next(cell.values for cell in layout.plan if cell.path == path)) - {None}
        kinds = kinds if kinds <= set().union(*piles.values()) else set()
    # Where two piles share a kind, the one most like this field is its source.
    alike = sorted(piles, key=lambda pile: -len(piles[pile] ^ kinds))
    return {thing: pile for pile in alike for thing in piles[pile] & kinds}


def _held(holder: Holder[Any]) -> Iterator[Any]:
    value = holder.describe()
    return iter(value if isinstance(value, list) else [value])


def _put(holder: Holder[Any], path: str, value: Any) -> None:
    held = holder.get()
    several = isinstance(held, Tokens | Lineup)
    values = value if isinstance(value, list) else [value]
    if several != isinstance(value, list) or any(isinstance(each, list | dict) for each in values):
        fix = "Give a list, as in [a, b]." if several else "Give one value."
        raise Mistake(f"'{path}' cannot be {value!r}.", fix)
    if not several:
        return holder.set(value)
    held.clear()
    for thing in values:
        (held.add if isinstance(held, Tokens) else held.append)(thing)
    return None
