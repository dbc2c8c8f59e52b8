"""The values that a lesson gives for fields. YAML reads the card 7 as a number, so they are compared as text."""

from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase
from typing import Any

from rulewright.common.errors import Mistake, suggest
from rulewright.model.authoring.containers import Lineup, Tokens
from rulewright.model.runtime.model import Model


def as_held(model: Model, path: str, value: Any) -> Any:
    """The value, or each of a list, as this field would hold it. What it cannot hold is left as it is."""
    if isinstance(value, list):
        return [as_held(model, path, each) for each in value]
    alike = [each for each in _possible(model, path) if is_same(each, value)]
    return value if value in alike or not alike else alike[0]


def is_same(held: Any, given: Any) -> bool:
    return bool(held == given) or ({type(held), type(given)} == {int, str} and str(held) == str(given))


def check_can_hold(model: Model, pattern: str, value: Any) -> None:
    """Raises a Mistake unless some field that fits the pattern can have this value."""
    if not (paths := [path for path in model.layout.shown if fnmatchcase(path, pattern)]):
        raise Mistake(f"The table has no field '{pattern}'.", suggest(pattern, model.layout.shown))
    several = isinstance(value, list)
    if not (
        paths := [path for path in paths if isinstance(model.layout.shown[path].get(), Tokens | Lineup) == several]
    ):
        fix = "Give one value." if several else f"Give a list, as in [{value}]."
        raise Mistake(f"'{pattern}' can never be {value!r}.", fix)
    possible = dict.fromkeys(each for path in paths for each in _possible(model, path))
    for given in value if several else [value]:
        if not any(is_same(each, given) for each in possible):
            raise Mistake(
                f"'{pattern}' can never {'hold' if several else 'be'} {given!r}.", _valid_values(given, possible)
            )


def _valid_values(given: Any, possible: Collection[Any]) -> str:
    if possible and all(type(each) is int for each in possible):
        return f"Give a number from {min(possible)} to {max(possible)}."
    spelt = ("null" if each is None else str(each).lower() if isinstance(each, bool) else each for each in possible)
    return suggest(str(given), list(map(str, spelt)))


def _possible(model: Model, path: str) -> Iterator[Any]:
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
