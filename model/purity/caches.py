"""The `functools.cache`, `lru_cache` and `cached_property` that a game's code gets.

They keep a result only if it was computed from the arguments alone. One that came from the table or from a verb is
computed again, so a cache never changes what a game does.
"""

import dataclasses
import functools
import sys
from collections.abc import Callable, Collection, Hashable, Iterator
from enum import Enum
from types import FrameType, FunctionType
from typing import Any, cast

from rulewright.model.authoring import phases, those
from rulewright.model.authoring.game import LOADING
from rulewright.model.authoring.state import Part
from rulewright.model.authoring.tape import RUNNING, Tape
from rulewright.model.purity import seeding, sorted_sets, state_copies
from rulewright.model.purity.sorted_sets import SortedFrozenSet
from rulewright.model.purity.state_copies import PLAIN, StateCopies

# The toolkit's modules that never read a cell. A call into any other counts as a read of the table.
# A search adds the module of any helper that it puts into a game's code.
CELL_FREE_MODULES = {
    __name__,
    *(module.__name__ for module in (phases, seeding, sorted_sets, state_copies, those)),
    "rulewright.model.authoring.board",
    "rulewright.model.purity.libraries",
}
# What the verbs that ask or cite take from the tape. `reading` takes none of them.
_ACTION_ATTRIBUTES = {"ask", "picker", "fired"}
_ABSENT = object()


class _Counts:
    """A call during which neither of these rose was pure."""

    # Reads of the table or of the tape.
    reads = 0
    # Rules cited, choices, rolls and draws.
    actions = 0


_COUNTS = _Counts()


class _CountingTape:
    """Passes everything on to the real tape, and counts the uses."""

    def __init__(self, tape: Tape) -> None:
        vars(self)["_tape"] = tape

    def __getattr__(self, name: str) -> Any:
        _COUNTS.reads += 1
        _COUNTS.actions += name in _ACTION_ATTRIBUTES
        return getattr(self._tape, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._tape, name, value)


def _count_reads(frame: FrameType, event: str, _: object) -> None:
    if event == "call":
        module = frame.f_globals.get("__name__", "")
        if module.startswith("rulewright.model.") and module not in CELL_FREE_MODULES:
            _COUNTS.reads += 1
            sys.setprofile(None)


class _PurityCheck:
    """Finds whether a block is pure. Its calls are traced, unless it is `sealed`: unable to reach the table."""

    __slots__ = ("_actions", "_reads", "_sealed", "_token", "_tracing", "acted", "pure")

    def __init__(self, sealed: bool) -> None:
        self._sealed = sealed

    def __enter__(self) -> "_PurityCheck":
        self._reads, self._actions, tape = _COUNTS.reads, _COUNTS.actions, RUNNING.get()
        self._token = RUNNING.set(cast(Tape, _CountingTape(tape))) if isinstance(tape, Tape) else None
        self._tracing = not self._sealed and sys.getprofile() is None
        if self._tracing:
            sys.setprofile(_count_reads)
        elif not self._sealed and sys.getprofile() is not _count_reads:
            # A profiler is running, so nothing can be traced.
            _COUNTS.reads += 1
        return self

    def __exit__(self, *_: object) -> None:
        if self._tracing:
            sys.setprofile(None)
        if self._token:
            RUNNING.reset(self._token)
        self.pure, self.acted = _COUNTS.reads == self._reads, _COUNTS.actions != self._actions


def _is_data(value: Any) -> bool:
    """Whether it is immutable, leads to no table, and equals only values that are like it throughout."""
    kind = type(value)
    if kind in PLAIN or isinstance(value, Enum):
        return True
    if kind is SortedFrozenSet or kind is frozenset:
        return PLAIN.issuperset(map(type, frozenset.__iter__(value))) or all(map(_is_data, frozenset.__iter__(value)))
    if isinstance(value, tuple):
        return all(map(_is_data, value))
    if dataclasses.is_dataclass(kind) and kind.__dataclass_params__.frozen:  # type: ignore[attr-defined]
        return all(field.compare and _is_data(getattr(value, field.name)) for field in dataclasses.fields(kind))
    return False


class CachedResults:
    """What one cache has handed out that a caller could change. ExternalState watches it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.name = getattr(function, "__name__", "cache")
        self.copies = StateCopies(getattr(function, "__module__", "").partition(".")[0])
        # The ids of the objects that the game made as it loaded. ExternalState sees that they never change.
        self.constants: Collection[int] = ()

    def watch(self, result: object) -> None:
        if type(result) not in PLAIN and not _is_data(result):
            self.copies.add(self.name, result)

    def forget(self) -> None:
        if self.copies.is_unchanged():
            self.copies.clear()

    def is_constant(self, value: object) -> bool:
        if id(value) in self.constants or _is_data(value):
            return True
        return isinstance(value, tuple) and all(map(self.is_constant, value))


def _is_safe_key(value: Any) -> bool:
    """Whether equal arguments are sure to give equal results, if no cell is read."""
    if isinstance(value, Part):
        return False
    if isinstance(value, tuple | frozenset):
        return all(map(_is_safe_key, value))
    if dataclasses.is_dataclass(type(value)) and not _equals_only_itself(value):
        return all(field.compare and _is_safe_key(getattr(value, field.name)) for field in dataclasses.fields(value))
    return _is_data(value) or _equals_only_itself(value)


def _equals_only_itself(value: object) -> bool:
    return cast(object, type(value).__hash__) is object.__hash__


def _cached(function: Callable[..., Any], maxsize: int | None, typed: bool) -> Callable[..., Any]:
    # One that is made during play may close over the table.
    made_while_loading = LOADING.get() is not None
    results = CachedResults(function)
    kept: dict[Hashable, Any] = {}
    # Results that came from the table last until the outermost call returns, which keeps a recursion quick.
    temporary: dict[Hashable, Any] = {}
    depth = hits = misses = 0

    def cached(*args: Any, **kwargs: Any) -> Any:
        nonlocal depth, hits, misses
        key = (*args, _ABSENT, *kwargs.items()) if kwargs else args
        # As in Python's own cache, f(1) and f(True) are different calls.
        if len(key) == 1:
            key += (_ABSENT, type(key[0]))
        elif typed:
            key += (_ABSENT, *map(type, (*args, *kwargs.values())))
        if (result := kept.get(key, _ABSENT)) is not _ABSENT:
            hits += 1
            return result
        if temporary and key in temporary:
            _COUNTS.reads += 1
            return temporary[key]
        misses += 1
        given = (*args, *kwargs.values())
        is_constant = results.is_constant(given)
        may_keep = is_constant or _is_safe_key(given)
        depth += 1
        try:
            with _PurityCheck(sealed=(is_constant and made_while_loading) or not may_keep) as check:
                result = function(*args, **kwargs)
        finally:
            depth -= 1
            if not depth:
                temporary.clear()
        if check.acted or isinstance(result, Iterator):
            return result
        if may_keep and check.pure:
            if maxsize is not None and len(kept) >= maxsize:
                cache_clear()
            kept[key] = result
            if made_while_loading:
                results.watch(result)
        elif depth:
            temporary[key] = result
        return result

    def cache_clear() -> None:
        kept.clear()
        results.forget()

    functools.update_wrapper(cached, function)
    vars(cached).update(
        cache_clear=cache_clear,
        cache_info=lambda: functools._CacheInfo(hits, misses, maxsize, len(kept)),
        cache_parameters=lambda: {"maxsize": maxsize, "typed": typed},
        _rulewright_results=results,
    )
    return cached


def cache(function: Callable[..., Any], /) -> Callable[..., Any]:
    return _cached(function, None, typed=False)


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Callable[..., Any]:
    """A full cache is emptied completely, so it is made larger than was asked for."""
    if callable(maxsize):
        return lru_cache(typed=typed)(maxsize)  # type: ignore[no-any-return]
    return lambda function: _cached(function, maxsize if maxsize is None else max(maxsize, 128) * 64, typed)


class CachedProperty(functools.cached_property[Any]):
    def __init__(self, function: Callable[[Any], Any]) -> None:
        super().__init__(function)
        self._rulewright_results = CachedResults(function)

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        if instance is None:
            return self
        if isinstance(instance, Part):
            return self.func(instance)
        results = self._rulewright_results
        is_shared = id(instance) in results.constants
        with _PurityCheck(sealed=is_shared or LOADING.get() is not None) as check:
            result = self.func(instance)
        if check.pure and not (is_shared and isinstance(result, Iterator)):
            vars(instance)[self.attrname] = result
            if is_shared:
                results.watch(result)
        return result


def results_of(thing: object) -> CachedResults | None:
    """None unless `thing` is a cached function or property."""
    is_cache = isinstance(thing, CachedProperty) or (isinstance(thing, FunctionType) and thing.__globals__ is globals())
    return vars(thing).get("_rulewright_results") if is_cache else None


def uncached(function: Any) -> Any:
    return results.function if (results := results_of(function)) else function
