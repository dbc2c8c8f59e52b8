"""Notices a game's code keeping state outside the table, where no search, record or undo would see it.

All that the loaded code can change is copied one level deep, so a single comparison tells that nothing has changed.
"""

import sys
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from functools import cached_property, partial
from random import Random, SystemRandom
from types import CellType, FunctionType, MethodType, SimpleNamespace
from typing import Any, cast

from rulewright.model.game import Game, place_of
from rulewright.model.luck import POLICY, impure, refuse_luck
from rulewright.model.phases import Phase
from rulewright.model.reach import defaults_of, mentions, names_in, reached
from rulewright.rulebook.mistakes import Mistake, Place

FIX = "Make it a field of the table or an argument of a phase. For a cache, use functools.cache."
# The first runs are each followed by a look. After that, one run pays for the comparing of this many values.
FIRST_RUNS, VALUES_A_RUN = 16, 4
_PLAIN = {str, int, bool, float, bytes, range, type(None)}
_CHANGERS = {
    *("append", "appendleft", "extend", "insert", "pop", "popleft", "popitem", "remove", "discard", "clear", "add"),
    *("update", "setdefault", "subtract", "sort", "reverse", "rotate"),
}
_ABSENT = object()


class Outside:
    """The globals, closures, class attributes and default arguments of a game's code."""

    def __init__(self, game: Game, policy: object, package: str) -> None:
        self._package = package
        deciding = _unwrapped(policy)
        self._starts = cast(
            dict[str, FunctionType],
            {f"The phase '{name}'": phase.function for name, phase in game.phases.items()}
            | {f"The invariant '{each.name}'": each.holds for each in game.invariants if self._is_ours(each.holds)}
            | ({POLICY: deciding[0]} if deciding else {}),
        )
        # A game's modules are its package's attributes, and theirs if they are packages too.
        self._modules = [module for name, module in list(sys.modules.items()) if self._is_our_module(name)]
        self._survey()
        refuse_luck(self._starts, self._functions)
        # How many more phases may run before the next look.
        self.unchecked = 0
        self._looks = 0

    def check(self, last: str = "") -> None:
        """Raise a Mistake if anything has changed. `last` is the phase that has just run, and so the first suspect."""
        self._looks += 1
        self.unchecked = 0 if self._looks < FIRST_RUNS else self._size // VALUES_A_RUN
        # An array that has been put in another's place does not say whether it is equal.
        with suppress(ValueError):
            if self._live == self._copies and all(each.getstate() == state for _, each, state in self._dice):
                return
        for name in self._changed():
            raise self._blame(name, last)
        self._survey()

    def _survey(self) -> None:
        # Each thing that can change, a copy of it, and what the code calls it, or whose attributes it holds.
        self._live: list[Any] = []
        self._copies: list[Any] = []
        self._names: list[tuple[str, object]] = []
        self._dice: list[tuple[str, Random, object]] = []
        self._functions: dict[str, list[FunctionType]] = defaultdict(list)
        self._size = 0
        met: dict[int, object] = {}
        left = deque(each for module in self._modules for each in self._attributes("", module))
        while left:
            name, thing = left.popleft()
            if isinstance(thing, FunctionType) and self._is_ours(thing):
                self._functions[name].append(thing)
            if id(thing) not in met:
                met[id(thing)] = thing
                left.extend(each for each in self._within(name, thing) if type(each[1]) not in _PLAIN)

    def _within(self, name: str, thing: Any) -> Iterable[tuple[str, object]]:
        """Keep a copy of it if it can change, and give what it holds, each with the name that leads there."""
        if isinstance(thing, (list, set, dict, deque, bytearray)):
            self._keep(name, thing, copy(thing))
        if isinstance(thing, (list, set, dict, deque, tuple, frozenset)):
            held = thing.values() if isinstance(thing, dict) else thing
            return () if _PLAIN.issuperset(map(type, held)) else [(name, each) for each in held]
        if isinstance(thing, CellType):
            with suppress(ValueError):
                self._keep(name, thing, CellType(thing.cell_contents))
                return [(name, thing.cell_contents)]
        if isinstance(thing, Random) and not isinstance(thing, SystemRandom):
            self._dice.append((name, thing, thing.getstate()))
        if isinstance(thing, FunctionType) and self._is_ours(thing):
            cells = zip(thing.__code__.co_freevars, thing.__closure__ or (), strict=True)
            return [*cells, *defaults_of(thing).items(), *self._attributes(name, thing)]
        if self._is_ours(thing if isinstance(thing, type) else type(thing)) or isinstance(thing, SimpleNamespace):
            return [(name, type(thing)), *self._attributes(name, thing)]
        return [(name, each) for each in _wrapped(thing)]

    def _attributes(self, name: str, owner: object) -> list[tuple[str, object]]:
        """What Python calls by itself, such as __init__, is reached through the name of its owner."""
        attributes = getattr(owner, "__dict__", {})
        self._keep(name, attributes, dict(attributes), owner)
        named = ((key, each) for key, each in attributes.items() if callable(each) or not _is_pythons(key))
        return [(name if _is_pythons(key) else key, each) for key, each in named]

    def _keep(self, name: str, live: Any, kept: Any, owner: object = None) -> None:
        self._live.append(live)
        self._copies.append(kept)
        self._names.append((name, owner))
        self._size += 1 if isinstance(kept, CellType) else 1 + len(kept)

    def _changed(self) -> Iterator[str]:
        """What a cached property or the reading of a defaultdict has added is no change."""
        yield from (name for name, each, state in self._dice if each.getstate() != state)
        for (name, owner), live, kept in zip(self._names, self._live, self._copies, strict=True):
            if owner is not None:
                keys = (key for key in {**kept, **live} if live.get(key, _ABSENT) is not kept.get(key, _ABSENT))
                yield from (key for key in keys if not _fills_itself(owner, key))
            elif isinstance(live, CellType):
                yield from [name] if live.cell_contents is not kept.cell_contents else []
            elif isinstance(live, defaultdict) and live.default_factory:
                yield from [name] if live != dict.fromkeys(live, live.default_factory()) | kept else []
            elif live != kept:
                yield name

    def _blame(self, name: str, last: str) -> Mistake:
        """At a line that looks like the change, or else at one that names the thing."""
        suspects: list[tuple[str, Place, bool]] = []
        titles = sorted(self._starts, key=lambda title: title != f"The phase '{last}'")
        for title in titles:
            for function in reached(self._starts[title], self._functions, {*self._starts.values()}):
                for place, steps in mentions(function, name) if name in names_in(function) else ():
                    writes = any(
                        step.opname.startswith(("STORE", "DELETE")) for step in steps if step.opname != "STORE_FAST"
                    )
                    suspects.append((title, place, writes or any(step.argval in _CHANGERS for step in steps[1:2])))
        nobody = ("The game's code", place_of(self._starts[titles[0]]), False)
        title, place, _ = max(suspects, key=lambda suspect: suspect[2], default=nobody)
        return impure(title, f"changes '{name}', which is not on the table", FIX, place)

    def _is_ours(self, definition: object) -> bool:
        return self._is_our_module(str(getattr(definition, "__module__", "")))

    def _is_our_module(self, module: str) -> bool:
        return module.startswith(f"{self._package}.")


def _wrapped(thing: Any) -> list[object]:
    """What something of Python's or the toolkit's holds on a game's behalf."""
    if isinstance(thing, Phase):
        return [thing.function]
    if isinstance(thing, property):
        return [thing.fget, thing.fset]
    if isinstance(thing, partial):
        return [thing.func, thing.args, thing.keywords]
    if isinstance(thing, cached_property):
        return [thing.func]
    if isinstance(thing, MethodType):
        return [thing.__func__, thing.__self__]
    if isinstance(thing, Game):
        return [thing.things, thing.printed]
    if (board := sys.modules.get("rulewright.model.board")) and isinstance(thing, board.Board):
        return [printed for _, printed in thing.graph.nodes(data=True)]
    if isinstance(thing, Mapping):
        return list(thing.values())
    return [thing.__wrapped__] if callable(thing) and hasattr(thing, "__wrapped__") else []


def _unwrapped(thing: object) -> list[FunctionType]:
    if isinstance(thing, FunctionType):
        return [thing]
    return [function for each in _wrapped(thing) for function in _unwrapped(each)]


def _is_pythons(attribute: str) -> bool:
    return attribute.startswith("_") and attribute.endswith("_")


def _fills_itself(owner: object, attribute: str) -> bool:
    return _is_pythons(attribute) or isinstance(getattr(type(owner), attribute, None), cached_property)
