"""Fits plain data to a type. It also runs in the browser, so a game gets the same values there as in its tests."""

import dataclasses
import functools
import types
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints, is_typeddict

from rulewright.common.errors import Mistake, suggest
from rulewright.formats import csv_values

Keys = tuple[str | int, ...]

WORDS_FOR_TYPES: dict[Any, str] = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "a set of `name: value` lines",
    types.NoneType: "nothing",
}
LISTS: dict[Any, type] = {list: list, Sequence: list, tuple: tuple, set: set, frozenset: frozenset}


class DataError(Mistake):
    """A fault in data that does not know its file. `keys` lead to the part at fault."""

    keys: Keys = ()

    def of(self, *keys: str | int) -> "DataError":
        self.keys = keys
        return self


class Fields(NamedTuple):
    shapes: dict[str, Any]
    required: frozenset[str]


@functools.lru_cache(maxsize=512)
def fields_of(shape: Any) -> Fields | None:
    """Those of a TypedDict, a dataclass or a NamedTuple."""
    if is_typeddict(shape):
        return Fields(get_type_hints(shape), shape.__required_keys__)
    if dataclasses.is_dataclass(shape):
        given, hints = [each for each in dataclasses.fields(shape) if each.init], get_type_hints(shape)
        needed = (each.name for each in given if each.default is each.default_factory is dataclasses.MISSING)
        return Fields({each.name: hints[each.name] for each in given}, frozenset(needed))
    if hasattr(shape, "_field_defaults"):
        return Fields(get_type_hints(shape), frozenset(shape._fields) - shape._field_defaults.keys())
    return None


def alternatives(shape: Any) -> tuple[Any, ...]:
    return get_args(shape) if get_origin(shape) in (Union, types.UnionType) else (shape,)


@functools.lru_cache(maxsize=512)
def written_as(shape: Any) -> type:
    """The kind of plain data from which a shape is made."""
    origin = get_origin(shape) or shape
    if origin is Literal:
        return type(get_args(shape)[0])
    if origin is Mapping or fields_of(origin):
        return dict
    if origin in LISTS or origin in WORDS_FOR_TYPES:
        return list if origin in LISTS else origin
    fix = "Use text, numbers and truth values, in lists, dicts, TypedDicts or dataclasses."
    raise Mistake(f"Nothing in a file can be read as {getattr(shape, '__name__', shape)}.", fix)


def fit(value: Any, shape: Any, keys: Keys = (), *, from_cells: bool = False) -> Any:
    """The value as that type. `from_cells` lets text stand for numbers and the like, as it must in a CSV file."""
    if shape is Any or shape is object or (type(value) is shape and shape in WORDS_FOR_TYPES):
        return value
    if from_cells and isinstance(value, str):
        return _cell(value, shape, keys)
    if shape is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    kind = list if isinstance(value, tuple) else type(value)
    for wanted in (kind, float) if kind is int else (kind,):
        for each in alternatives(shape):
            if written_as(each) is wanted:
                return _fit(value, each, keys, from_cells)
    raise _wrong_kind(value, shape, keys)


def check_name(name: object, known: Collection[object], what: str, *keys: str | int) -> None:
    if name not in known:
        raise DataError(f"There is no {what} '{name}'.", suggest(name, known)).of(*keys)


def _fit(value: Any, shape: Any, keys: Keys, from_cells: bool) -> Any:
    origin, inner = get_origin(shape) or shape, get_args(shape)
    if origin is Literal:
        check_name(value, inner, _name(keys), *keys)
        return value
    if fields := fields_of(origin):
        return origin(**_filled(value, fields, keys, from_cells))
    if isinstance(value, dict):
        names, values = inner or (Any, Any)
        # A key is always written as text.
        fitted = {
            fit(key, names, (*keys, key), from_cells=True): fit(each, values, (*keys, key), from_cells=from_cells)
            for key, each in value.items()
        }
        if len(fitted) < len(value):
            raise DataError(f"'{_name(keys)}' has two keys for the same number.", "Keep one of the two.").of(*keys)
        return fitted
    if origin not in LISTS:
        return float(value) if origin is float else value
    fixed = origin is tuple and inner and inner[-1] is not ...
    if fixed and len(inner) != len(value):
        cause = f"'{_name(keys)}': expected a list of length {len(inner)}, got {len(value)}."
        raise DataError(cause, "Correct the value.").of(*keys)
    shapes = inner if fixed else [inner[0] if inner else Any] * len(value)
    return LISTS[origin](fit(each, shapes[at], (*keys, at), from_cells=from_cells) for at, each in enumerate(value))


def _filled(value: dict[str, Any], fields: Fields, keys: Keys, from_cells: bool) -> dict[str, Any]:
    filled = {}
    for key, inner in value.items():
        if key not in fields.shapes:
            fix = "If it is the rest of some text, put that in quotes: a comma ends it." if inner is None else ""
            cause = f"There is no key '{key}'."
            raise DataError(cause, suggest(key, fields.shapes, fix if " " in key else "")).of(*keys, key)
        if inner is not None or not may_be_bare(key, fields):
            filled[key] = fit(inner, fields.shapes[key], (*keys, key), from_cells=from_cells)
    if missing := sorted(fields.required - value.keys()):
        raise DataError(f"'{missing[0]}' is missing here.", f"Add `{missing[0]}:`.").of(*keys)
    return filled


def may_be_bare(key: str, fields: Fields) -> bool:
    """An optional heading with nothing under it, as when its lines are commented out, counts as left out."""
    shape = fields.shapes[key]
    return key not in fields.required and (get_origin(shape) in (list, dict) or is_typeddict(shape))


def _cell(text: str, shape: Any, keys: Keys) -> Any:
    kinds = {written_as(each): each for each in reversed(alternatives(shape))}
    if not text and types.NoneType in kinds:
        return None
    if list in kinds:
        return _fit(csv_values.items(text), kinds[list], keys, from_cells=True)
    try:
        if get_origin(shape) is Literal:
            named = (each for each in get_args(shape) if csv_values.heading(str(each)) == csv_values.heading(text))
            return fit(next(named, text), shape, keys)
        if str in kinds:
            # Text and numbers in one column, as in the ranks of playing cards.
            plain = csv_values.plain_number(text)
            return fit(plain if type(plain) in kinds or (plain is not None and float in kinds) else text, shape, keys)
        if int in kinds or float in kinds:
            return fit(csv_values.number(text), shape, keys)
        return fit(csv_values.truth(text) if bool in kinds else text, shape, keys)
    except csv_values.CellError as error:
        raise DataError(f"'{_name(keys)}': {error.cause}", error.fix).of(*keys) from None


def _name(keys: Keys) -> str:
    return next((key for key in reversed(keys) if isinstance(key, str)), "The file")


def _wrong_kind(value: Any, shape: Any, keys: Keys) -> DataError:
    kinds = list(dict.fromkeys(map(written_as, alternatives(shape))))
    if value is None:
        fix = "Give it a value. Text that starts with #, or has a comma and is inside { }, needs quotes."
    elif str in kinds:
        fix = "Put it in quotes."
    elif bool in kinds:
        fix = "Write true or false."
    elif isinstance(value, str) and {int, float} & set(kinds):
        fix = "Write it in plain digits, as in 12 or 1.5, with no quotes and no 0 in front."
    elif list in kinds:
        fix = "Put it in [square brackets], or start each entry with a dash."
    else:
        fix = "Correct the value."
    wanted, found = " or ".join(WORDS_FOR_TYPES[each] for each in kinds), WORDS_FOR_TYPES.get(type(value), "a list")
    return DataError(f"'{_name(keys)}': expected {wanted}, got {found}.", fix).of(*keys)
