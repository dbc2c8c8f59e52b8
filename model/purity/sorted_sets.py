"""The sets that a game's code gets. They iterate, pop and print in sorted order, whatever the hashes are."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum
from itertools import pairwise
from numbers import Number
from operator import is_, itemgetter
from types import GeneratorType, MethodType
from typing import Any, TypeVar

from rulewright.common.errors import Mistake
from rulewright.formats.typed_data import LISTS
from rulewright.model.authoring.state import Fixed, Part, Player

T = TypeVar("T")
# How many objects deep an object's attributes are compared. Objects may refer to each other in a circle.
DEEPEST = 2
_TEXT, _WHOLE = {str}, {int}


def sort_key(thing: Any, depth: int = DEEPEST) -> tuple[Any, ...]:
    """Orders values of any types, by what they hold and never by their address or hash."""
    if isinstance(thing, str):
        return (2, thing)
    if isinstance(thing, int | float | Number):
        return (1, thing)
    if thing is None:
        return (0,)
    if isinstance(thing, tuple | list):
        return (3, tuple([sort_key(each, depth) for each in thing]))
    if isinstance(thing, set | frozenset):
        return (4, tuple(sorted(sort_key(each, depth) for each in _unordered(thing))))
    if isinstance(thing, Player):
        return (5, thing.seat)
    return (6, type(thing).__qualname__, sort_key(_contents(thing) if depth else None, depth - 1))


def _unordered(things: set[T] | frozenset[T]) -> Iterator[T]:
    return set.__iter__(things) if isinstance(things, set) else frozenset.__iter__(things)


def _contents(thing: Any) -> object:
    """What tells an object from others of its class."""
    if isinstance(thing, Enum):
        return [list(type(thing).__members__).index(thing.name)] if thing in tuple(type(thing)) else [-1, thing.value]
    if isinstance(thing, MethodType):
        return thing.__name__, thing.__self__
    if path := _path(thing):
        return path
    if isinstance(thing, bytes | range):
        return repr(thing)
    if isinstance(thing, Mapping):
        return list(thing.items())
    if dataclasses.is_dataclass(thing) and not isinstance(thing, type):
        return [getattr(thing, field.name) for field in dataclasses.fields(thing) if field.compare]
    if isinstance(name := getattr(thing, "__qualname__", None), str):
        return name, getattr(getattr(thing, "__code__", None), "co_firstlineno", 0)
    slots = [name for owner in type(thing).__mro__ for name in vars(owner).get("__slots__", ())]
    # A cached property is there only once it has been asked for.
    own = [name for name in getattr(thing, "__dict__", ()) if not hasattr(getattr(type(thing), name, None), "__get__")]
    return [getattr(thing, name, None) for name in (*own, *slots) if not name.startswith("__")]


def _path(thing: Any) -> str | None:
    """Where something lies on the table, found without reading any cell."""
    if isinstance(thing, Part) or (type(thing).__module__.startswith("rulewright.") and hasattr(thing, "_holders")):
        return next(filter(None, map(_path, thing._holders.values())), None)
    if isinstance(thing, Fixed):
        return _path(thing.thing)
    return getattr(thing, "path", None) if type(thing).__module__.startswith("rulewright.") else None


def in_order(things: Iterable[T]) -> list[T]:
    listed: list[Any] = list(things)
    if len(listed) < 2:
        return listed
    if (types := set(map(type, listed))) in (_TEXT, _WHOLE):
        listed.sort()
        return listed
    if types == {tuple} and {type(each) for row in listed for each in row} in (_TEXT, _WHOLE):
        return sorted(listed)
    keyed = sorted(zip(map(sort_key, listed), listed, strict=True), key=itemgetter(0))
    for (key, thing), (following, _) in pairwise(keyed):
        if key == following:
            cause = f"This set has no fixed order: nothing tells two of its {type(thing).__name__} objects apart."
            raise Mistake(cause, "Keep them in a list, or give each a name of its own.")
    return [thing for _, thing in keyed]


class _MatchesBuiltIn(type):
    """So that `isinstance(x, set)` in a game is true of Python's own sets too."""

    def __instancecheck__(cls, thing: object) -> bool:
        return isinstance(thing, cls.__base__) if cls in _SORTED.values() else super().__instancecheck__(thing)  # type: ignore[arg-type]


class SortedSet(set[Any], metaclass=_MatchesBuiltIn):
    __slots__ = ()

    def __iter__(self) -> Iterator[Any]:
        return iter(in_order(set.__iter__(self)))

    def __repr__(self) -> str:
        return f"{{{', '.join(map(repr, self))}}}" if self else "set()"

    def pop(self) -> Any:
        for first in self:
            self.remove(first)
            return first
        raise KeyError("pop from an empty set")


class SortedFrozenSet(frozenset[Any], metaclass=_MatchesBuiltIn):
    __slots__ = ()

    def __iter__(self) -> Iterator[Any]:
        return iter(in_order(frozenset.__iter__(self)))

    def __repr__(self) -> str:
        return f"frozenset({{{', '.join(map(repr, self))}}})" if self else "frozenset()"


_SORTED: dict[type, type] = {set: SortedSet, frozenset: SortedFrozenSet}


def sorted_set(value: Any) -> Any:
    """The value itself, unless it is one of Python's own sets."""
    return _SORTED[type(value)](value) if type(value) in _SORTED else value


def sorted_sets(value: Any, depth: int = 3) -> Any:
    """The same for the sets within a list, tuple, dict or generator. Only what holds a set is copied."""
    kind = type(value)
    if kind in _SORTED:
        return _SORTED[kind](map(sorted_sets, value))
    if kind is GeneratorType:
        return (sorted_sets(each) for each in value)
    if kind not in (list, tuple, dict) or not depth:
        return value
    before = list(value.values() if kind is dict else value)
    after = [sorted_sets(each, depth - 1) for each in before]
    if all(map(is_, before, after)):
        return value
    return dict(zip(value, after, strict=True)) if kind is dict else kind(after)


def _giving_sorted(native: Callable[..., Any]) -> Callable[..., Any]:
    def operate(*operands: Any) -> Any:
        result = native(*operands)
        return result if result is NotImplemented else _SORTED[type(result)](result)

    return operate


# Python gives each of these results the base class.
for _native, _kind in _SORTED.items():
    _kind.__name__ = _native.__name__
    for _name in ("and", "or", "sub", "xor", "rand", "ror", "rsub", "rxor"):
        setattr(_kind, f"__{_name}__", _giving_sorted(getattr(_native, f"__{_name}__")))
    for _name in ("copy", "union", "intersection", "difference", "symmetric_difference"):
        setattr(_kind, _name, _giving_sorted(getattr(_native, _name)))
    # A component may be asked for as `set[str]` or as `typing.Set[str]`.
    LISTS[_native] = LISTS[_kind] = _kind
