"""Copies everything mutable that some objects hold, to find out later whether any of it has changed.

Each container is copied one level deep, so a single comparison of two lists shows that nothing has.
"""

import sys
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, MutableMapping, MutableSequence, MutableSet
from contextlib import suppress
from functools import cached_property, partial
from random import Random, SystemRandom
from types import CellType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from rulewright.model.authoring.game import Game
from rulewright.model.authoring.phases import Phase
from rulewright.model.authoring.rulings import Ruling
from rulewright.model.purity.call_graph import closure_of, defaults_of

PLAIN = {str, int, bool, float, bytes, range, type(None)}
_CONTAINERS = (OrderedDict, dict, list, set, deque, bytearray)
_ABSENT = object()


class Reference(NamedTuple):
    """An object, the name by which the code reaches it, and through how many subscripts."""

    name: str
    thing: Any
    depth: int = 0


class StateChange(NamedTuple):
    name: str
    # For a defaultdict that has only gained defaults: how many subscripts lead from the name to one of them.
    default_depth: int | None = None


class StateCopies:
    """`package` is that of the game's modules. A library's own objects are looked into only where they hold data."""

    def __init__(self, package: str) -> None:
        self._package = package
        self.clear()

    def clear(self) -> None:
        self._roots: list[Reference] = []
        self._live: list[Any] = []
        self._copies: list[Any] = []
        # For each of those: how it is reached, and whose attributes it holds, if anybody's.
        self._origins: list[tuple[Reference, object]] = []
        # What cannot be compared as it is: how to read it, and what was read.
        self._getters: list[tuple[str, Callable[[], object], object]] = []
        self.visited: dict[int, Reference] = {}
        self.functions: dict[str, list[FunctionType]] = defaultdict(list)
        self.size = 0

    def add(self, name: str, thing: object) -> None:
        self._roots.append(root := Reference(name, thing))
        left = deque([root])
        while left:
            held = left.popleft()
            if self.is_our_code(held.thing):
                self.functions[held.name].append(held.thing)
            if id(held.thing) not in self.visited:
                self.visited[id(held.thing)] = held
                left.extend(each for each in self._within(held) if type(each.thing) not in PLAIN)

    def refresh(self) -> None:
        roots = self._roots
        self.clear()
        for root in roots:
            self.add(root.name, root.thing)

    def is_unchanged(self) -> bool:
        # Comparing two different NumPy arrays raises ValueError.
        with suppress(ValueError):
            return self._live == self._copies and all(read() == was for _, read, was in self._getters)
        return False

    def changes(self) -> Iterator[StateChange]:
        """What a cached property has added is no change."""
        yield from (StateChange(name) for name, read, was in self._getters if _differ(read(), was))
        for ((name, _, depth), owner), live, kept in zip(self._origins, self._live, self._copies, strict=True):
            if owner is not None:
                keys = (key for key in {**kept, **live} if live.get(key, _ABSENT) is not kept.get(key, _ABSENT))
                yield from (StateChange(key) for key in keys if not _is_set_lazily(owner, key))
            elif isinstance(live, CellType):
                yield from [StateChange(name)] if live.cell_contents is not kept.cell_contents else []
            elif _differ(live, kept):
                yield StateChange(name, depth + 1 if _has_only_gained_defaults(live, kept) else None)

    def _within(self, held: Reference) -> Iterator[Reference]:
        """Keep a copy of it if it can change, and give what it holds."""
        name, thing, depth = held
        if type(thing).__module__.startswith("rulewright.") and not isinstance(thing, set | frozenset | tuple | dict):
            yield from self._within_toolkit_object(held)
            return
        if not PLAIN.issuperset(map(type, items := self._items(held))):
            yield from (Reference(name, each, depth + 1) for each in items)
        if isinstance(thing, CellType):
            with suppress(ValueError):
                self._keep(held, thing, CellType(thing.cell_contents))
                yield Reference(name, thing.cell_contents)
        elif isinstance(thing, FunctionType):
            yield from self._within_function(held)
        elif isinstance(thing, ModuleType):
            yield from self._attributes(held) if self.is_ours(thing.__name__) else ()
        elif self._is_our_object(thing) or isinstance(thing, SimpleNamespace):
            yield from [Reference(name, type(thing)), *self._attributes(held), *self._slots(held)]
            yield from (Reference(name, base) for base in getattr(thing, "__bases__", ()))
        else:
            yield from self._within_library_object(held)

    def _items(self, held: Reference) -> list[Any]:
        """The items of a container of any kind. A mutable one is also copied."""
        thing = held.thing
        if isinstance(thing, _CONTAINERS):
            kind: Any = next(kind for kind in _CONTAINERS if isinstance(thing, kind))
            self._keep(held, thing, kind(thing))
        elif isinstance(thing, MutableMapping):
            self._keep_getter(held.name, lambda: dict(thing))
        elif isinstance(thing, MutableSequence | MutableSet):
            self._keep_getter(held.name, lambda: list(thing))
        elif not isinstance(thing, tuple | frozenset | Mapping):
            return []
        if isinstance(thing, set | frozenset):
            return list(frozenset(thing))
        return [*thing.values(), *thing] if isinstance(thing, Mapping) else list(thing)

    def _within_function(self, held: Reference) -> Iterator[Reference]:
        name, function, _ = held
        cells = list(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
        if self.is_our_code(function):
            yield from (Reference(*each) for each in (*cells, *defaults_of(function).items()))
            yield from self._attributes(held)
        elif function.__globals__.get("__name__") == "rulewright.model.purity.caches":
            yield from (Reference(name, each) for each in wrapped(function))
            self._keep(held, vars(function), dict(vars(function)), function)
        elif self.is_ours(function.__module__) or any(map(self.is_our_code, closure_of(function).values())):
            # A library's decorator, which may keep a memo.
            yield from (Reference(name, cell) for _, cell in cells)
            yield from (Reference(name, each.thing) for each in self._attributes(held) if each.name != "_clear_cache")

    def _within_library_object(self, held: Reference) -> Iterator[Reference]:
        name, thing, _ = held
        if isinstance(thing, Random) and not isinstance(thing, SystemRandom):
            self._keep_getter(name, thing.getstate)
        elif hasattr(type(thing), "tobytes"):
            self._keep_getter(name, thing.tobytes)
        elif (graphs := sys.modules.get("networkx")) and isinstance(thing, graphs.Graph):
            yield from (Reference(name, each) for each in (thing.graph, thing._node, thing._adj))
        elif callable(thing) and any(map(self.is_our_code, getattr(thing, "__dict__", {}).values())):
            # A library's decorator again.
            yield from (Reference(name, each.thing) for each in self._attributes(held))
            if hasattr(thing, "cache_info"):
                self._keep_getter(name, thing.cache_info)
        yield from (Reference(name, each) for each in wrapped(thing))

    def _within_toolkit_object(self, held: Reference) -> Iterator[Reference]:
        name, thing, _ = held
        board = sys.modules.get("rulewright.model.authoring.board")
        if isinstance(thing, Game | Phase) or (board and isinstance(thing, board.Board)):
            # A game can hang attributes of its own on these.
            named = (each for each in self._attributes(held) if each.name not in ("phases", "rulings"))
            public = (each for each in named if not each.name.startswith("_"))
            yield from (Reference(name, each.thing) if each.name in _NAMED_BY_OWNER else each for each in public)
        yield from (Reference(name, each) for each in wrapped(thing))

    def _attributes(self, held: Reference) -> list[Reference]:
        """What Python calls by itself, such as __init__, is reached through the name of its owner."""
        attributes = getattr(held.thing, "__dict__", {})
        self._keep(held, attributes, dict(attributes), held.thing)
        named = ((key, each) for key, each in attributes.items() if callable(each) or not _is_dunder(key))
        return [Reference(held.name if _is_dunder(key) else key, each) for key, each in named]

    def _slots(self, held: Reference) -> Iterator[Reference]:
        for owner in type(held.thing).__mro__:
            for name in vars(owner).get("__slots__", ()) if self.is_ours(owner.__module__) else ():
                self._keep_getter(name, partial(_boxed, held.thing, name))
                yield Reference(name, getattr(held.thing, name, None))

    def _keep(self, held: Reference, live: Any, kept: Any, owner: object = None) -> None:
        self._live.append(live)
        self._copies.append(kept)
        self._origins.append((held, owner))
        self.size += 1 if isinstance(kept, CellType) else 1 + len(kept)

    def _keep_getter(self, name: str, read: Callable[[], Any]) -> None:
        self._getters.append((name, read, was := read()))
        self.size += 1 + len(was) // (64 if isinstance(was, bytes) else 1)

    def is_ours(self, module: object) -> bool:
        return f"{module}.".startswith(f"{self._package}.")

    def is_our_code(self, thing: object) -> bool:
        return isinstance(thing, FunctionType) and self.is_ours(thing.__globals__.get("__name__"))

    def _is_our_object(self, thing: object) -> bool:
        return self.is_ours((thing if isinstance(thing, type) else type(thing)).__module__)


# Attributes of a Game, Phase or Board that the code reaches through their owner's name.
_NAMED_BY_OWNER = {"function", "things", "printed", "graph"}


def wrapped(thing: Any) -> list[object]:
    """The game's objects inside a wrapper of Python's or the toolkit's, such as a partial or a phase."""
    if isinstance(thing, Phase):
        return [thing.function]
    if isinstance(thing, Ruling):
        return [thing.function, *thing.other_functions().values()]
    if isinstance(thing, property):
        return [thing.fget, thing.fset]
    if isinstance(thing, partial):
        return [thing.func, thing.args, thing.keywords]
    if isinstance(thing, cached_property):
        return [thing.func]
    if isinstance(thing, MethodType):
        return [thing.__func__, thing.__self__]
    if isinstance(thing, classmethod | staticmethod) or (callable(thing) and hasattr(thing, "__wrapped__")):
        return [thing.__wrapped__]
    return []


def _boxed(owner: object, slot: str) -> list[object]:
    """Lists compare their items by identity first."""
    return [getattr(owner, slot, _ABSENT)]


def _differ(one: object, other: object) -> bool:
    with suppress(ValueError):
        return bool(one != other)
    return True


def _has_only_gained_defaults(live: object, kept: dict[Any, Any]) -> bool:
    if not isinstance(live, defaultdict) or live.default_factory is None or not live.keys() >= kept.keys():
        return False
    return not _differ(live, dict.fromkeys(live, live.default_factory()) | kept)


def _is_dunder(attribute: str) -> bool:
    return attribute.startswith("_") and attribute.endswith("_")


def _is_set_lazily(owner: object, attribute: str) -> bool:
    return _is_dunder(attribute) or isinstance(getattr(type(owner), attribute, None), cached_property)
