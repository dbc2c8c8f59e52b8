"""The values that a lesson gives for fields: checks them, and sets the table to match."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import Any

from rulewright.common.caching import per_object
from rulewright.common.errors import Mistake, suggest
from rulewright.model.authoring.containers import Lineup, Tokens
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Go
from rulewright.model.authoring.state import Holder, Layout, layout_of
from rulewright.model.authoring.tiling.tiles import Tiles
from rulewright.model.runtime.executor import check_invariants
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play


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
    """What is put out comes from its pile, and what is cleared goes back."""
    piles = _piles(model)
    owed: Counter[tuple[str, str]] = Counter()
    for path, value in fields.items():
        if path not in layout.shown:
            raise Mistake(f"The table has no field '{path}'.", suggest(path, layout.shown))
        holder, sources = layout.shown[path], _source_piles(layout, path, piles)
        owed.subtract((sources[thing], thing) for thing in _held(holder) if thing in sources)
        if isinstance(tiles := holder.get(), Tiles):
            _lay(tiles, value)
        else:
            _put(holder, path, _as_held(model, path, value))
        owed.update((sources[thing], thing) for thing in _held(holder) if thing in sources)
    # Things go back first, to make room.
    for (pile, thing), count in sorted(owed.items(), key=lambda each: each[1]):
        if pile not in fields:
            tokens = layout.shown[pile].get()
            for _ in range(abs(count)):
                (tokens.remove if count > 0 else tokens.add)(thing)


@per_object
def _piles(model: Model) -> dict[str, set[str]]:
    """The bags that hold anything before set-up, and what."""
    shown = model.lay_out(list(model.starting_cells))[1].shown
    return {path: set(bag) for path, holder in shown.items() if isinstance(bag := holder.get(), Tokens) and bag}


def _source_piles(layout: Layout, path: str, piles: dict[str, set[str]]) -> dict[str, str]:
    """The pile of each thing that this field can hold. A pawn's space is not a card, though one has its name."""
    held = layout.shown[path].get()
    if isinstance(held, Tokens | Lineup):
        kinds = set(held.possible)
    elif isinstance(held, Tiles):
        kinds = {*held.possible, *held.possible_pieces}
    else:
        kinds = set(next(cell.values for cell in layout.plan if cell.path == path)) - {None}
        kinds = kinds if kinds <= set().union(*piles.values()) else set()
    # Where two piles share a kind, the one most like this field is its source.
    alike = sorted(piles, key=lambda pile: -len(piles[pile] ^ kinds))
    return {thing: pile for pile in alike for thing in piles[pile] & kinds}


def _held(holder: Holder[Any]) -> Iterator[Any]:
    value = holder.describe()
    if isinstance(value, dict):
        return (name for tile, _, *pieces in value.values() for name in (tile, *pieces))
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


def _lay(tiles: Tiles, laid: Any) -> None:
    """`laid` gives each place a tile, or a list of the tile, its turn and the pieces on it."""
    if not isinstance(laid, dict) or any(each == [] or isinstance(each, dict) for each in laid.values()):
        raise Mistake(f"'{tiles.path}' cannot be {laid!r}.", "Give the tiles by place, as in {0/0: a, 1/0: [b, 2]}.")
    tiles.clear()
    for place, given in laid.items():
        tile, *rest = given if isinstance(given, list) else [given]
        tiles.lay(str(tile), place, *rest[:1])
        for piece in rest[1:]:
            tiles.put(str(piece), place)


def _as_held(model: Model, path: str, value: Any) -> Any:
    """The value, or each of a list, as this field would hold it. What it cannot hold is left as it is."""
    if isinstance(value, list):
        return [_as_held(model, path, each) for each in value]
    alike = [each for each in _possible(model, path) if is_same(each, value)]
    return value if value in alike or not alike else alike[0]


def is_same(held: Any, given: Any) -> bool:
    """YAML reads the card 7 as a number, so a number and its text are the same."""
    return bool(held == given) or ({type(held), type(given)} == {int, str} and str(held) == str(given))


def check_can_hold(model: Model, pattern: str, value: Any) -> None:
    """Raises a Mistake unless some field that fits the pattern can have this value."""
    if not (paths := [path for path in model.layout.shown if fnmatchcase(path, pattern)]):
        raise Mistake(f"The table has no field '{pattern}'.", suggest(pattern, model.layout.shown))
    shown = model.lay_out(list(model.starting_cells))[1].shown
    if tilings := [tiles for path in paths if isinstance(tiles := getattr(shown[path], "thing", None), Tiles)]:
        return _lay(tilings[0], value)
    several = isinstance(value, list)
    paths = [path for path in paths if isinstance(model.layout.shown[path].get(), Tokens | Lineup) == several]
    if not paths:
        fix = "Give one value." if several else f"Give a list, as in [{value}]."
        raise Mistake(f"'{pattern}' can never be {value!r}.", fix)
    possible = dict.fromkeys(each for path in paths for each in _possible(model, path))
    for given in value if several else [value]:
        if not any(is_same(each, given) for each in possible):
            cause = f"'{pattern}' can never {'hold' if several else 'be'} {given!r}."
            raise Mistake(cause, _valid_values(given, possible))
    return None


def _valid_values(given: Any, possible: Collection[Any]) -> str:
    if possible and all(type(each) is int for each in possible):
        return f"Give a number from {min(possible)} to {max(possible)}."
    spelt = ("null" if each is None else str(each).lower() if isinstance(each, bool) else each for each in possible)
    return suggest(str(given), list(map(str, spelt)))


@per_object
def _possible(model: Model, path: str) -> tuple[Any, ...]:
    return tuple(_values(model, path))


def _values(model: Model, path: str) -> Iterator[Any]:
    """As a view describes them, which for a player is by name."""
    cells = list(model.starting_cells)
    layout = model.lay_out(cells)[1]
    holder = layout.shown[path]
    if isinstance(held := holder.get(), Tokens | Lineup):
        yield from held.possible
        return
    at = next(at for at, cell in enumerate(layout.plan) if cell.path == path)
    for value in layout.plan[at].values:
        cells[at] = value
        yield holder.describe()
