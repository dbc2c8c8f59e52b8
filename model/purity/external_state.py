"""Notices a game's code keeping state outside the table, where no search, record or undo would see it."""

import sys
import weakref
from collections.abc import Collection, Iterator
from copy import copy
from types import FunctionType, ModuleType
from typing import Any

from rulewright.common.errors import Mistake, Place
from rulewright.model.authoring.game import Game, place_of
from rulewright.model.authoring.state import Fixed, Part
from rulewright.model.purity.caches import CachedResults, results_of
from rulewright.model.purity.call_graph import names_in, reached
from rulewright.model.purity.mentions import Mention, mentions
from rulewright.model.purity.nondeterminism import POLICY, impurity, refuse_nondeterminism
from rulewright.model.purity.state_copies import StateChange, StateCopies, wrapped

FIX = "Make it a field of the table or an argument of a phase. If it is only a memo, remove it or use functools.cache."
COPY_FIX = "Change a copy of it, or return a tuple."
# Each of the first phases is followed by a check. After that, checks are spaced to compare so many values per phase.
FIRST_RUNS, VALUES_PER_RUN = 16, 4
# In that spacing, an answer in a person's game counts as this many phases.
RUNS_PER_ANSWER = 100


class ExternalState:
    """The globals, closures, class attributes, default arguments and cached results of a game's code."""

    def __init__(self, game: Game, policy: object, package: str) -> None:
        starts: dict[str, object] = {f"The phase '{name}'": phase.function for name, phase in game.phases.items()}
        starts |= {f"The invariant '{each.name}'": each.holds for each in game.invariants}
        for ruling in game.rulings:
            starts |= ruling.other_functions()
        self._copies = StateCopies(package)
        for name, module in list(sys.modules.items()):
            if self._copies.is_ours(name):
                self._copies.add("", module)
        found = {title: self._own_functions(start) for title, start in (starts | {POLICY: policy}).items()}
        self._starts = {title: functions[0] for title, functions in found.items() if functions}
        self._mentions: list[Mention] = []
        for title, function in reached(self._starts, self._copies.functions):
            refuse_nondeterminism(title, function)
            self._mentions += self._mentions_in(function)
        self._caches = self._find_caches()
        self._mentioned = {each.name for each in self._mentions}
        # A change that is soon undone could fall between checks, so a game that seems to make one is always checked.
        self._is_suspect = any(map(self._seems_to_change, self._mentions))
        self._tables: list[_StrayAttributes] = []
        # How many more phases may run before the next check.
        self.unchecked = 0
        self._checks = 0

    def watch(self, table: Part) -> None:
        """For as long as this table lasts, see that nothing but its fields is kept on it."""
        lasting = (each for each in self._tables if each.table() is not None)
        self._tables = [*lasting, _StrayAttributes(table, self._mentioned)]

    def check(self, last: str = "") -> None:
        """Raise a Mistake if anything has changed. `last` is the phase that has just run: the likeliest cause."""
        self._checks += 1
        size = self._copies.size + sum(each.copies.size for each in self._caches)
        size += sum(each.size for each in self._tables)
        self.unchecked = 0 if self._is_suspect or self._checks < FIRST_RUNS else size // VALUES_PER_RUN
        for name in (name for table in self._tables for name in table.changes()):
            raise self._blame(name, last, f"keeps '{name}' on the table, where it is not a field", FIX)
        for cache in self._caches:
            if self._changed(cache.copies):
                raise self._blame(cache.name, last, f"changes what '{cache.name}' has cached", COPY_FIX)
        if changed := self._changed(self._copies):
            raise self._blame(changed, last, f"changes '{changed}', which is not on the table", FIX)

    def check_soon(self, at_once: bool) -> None:
        """After an answer. A small game is checked each time, and a large one after every few."""
        self.unchecked -= RUNS_PER_ANSWER
        if at_once or self.unchecked < 0:
            self.check()

    def _changed(self, copies: StateCopies) -> str | None:
        if not copies.is_unchanged():
            for change in copies.changes():
                if self._is_observable(change):
                    return change.name
            copies.refresh()
        return None

    def _is_observable(self, change: StateChange) -> bool:
        """Reading a defaultdict adds to it. That is no change if the code only ever reads it by key."""
        if change.default_depth is None:
            return True
        uses = [each for each in self._mentions if each.name == change.name and each.kind != "text"]
        return any(each.writes or (each.subscripts < change.default_depth and not each.called) for each in uses)

    def _find_caches(self) -> list[CachedResults]:
        caches, constants = [], dict(self._copies.visited)
        for held in constants.values():
            if cache := results_of(held.thing):
                caches.append(cache)
                cache.name, cache.constants = held.name, constants
                # What the game did with a result while it loaded is the same on every run.
                cache.copies.refresh()
        return caches

    def _mentions_in(self, function: FunctionType) -> list[Mention]:
        """Less those of a library's modules, since `nx.reverse(graph)` changes no module."""
        modules = {name for name in names_in(function) if self._is_library(function.__globals__.get(name))}
        return [each for each in mentions(function) if not (each.kind == "variable" and each.name in modules)]

    def _is_library(self, value: object) -> bool:
        return isinstance(value, ModuleType) and not self._copies.is_ours(value.__name__)

    def _seems_to_change(self, mention: Mention) -> bool:
        if mention.called:
            return mention.writes and any(cache.name == mention.name for cache in self._caches)
        return mention.writes and mention.kind == "variable"

    def _blame(self, name: str, last: str, what: str, fix: str) -> Mistake:
        """The error, at a line that seems to make the change, or else at one that mentions the name."""
        suspects: list[tuple[str, Place, bool]] = []
        titles = sorted(self._starts, key=lambda title: title != f"The phase '{last}'")
        for title in titles:
            for _, function in reached({title: self._starts[title]}, self._copies.functions, self._starts.values()):
                uses = sorted(mentions(function), key=lambda each: each.kind == "text")
                suspects += [(title, each.place, each.writes) for each in uses if each.name == name]
        unknown = ("The game's code", place_of(self._starts[titles[0]]), False)
        title, place, _ = max(suspects, key=lambda suspect: suspect[2], default=unknown)
        return impurity(title, what, fix, place)

    def _own_functions(self, thing: Any) -> list[FunctionType]:
        """The game's own code behind a decorator, a partial or a method."""
        if self._copies.is_our_code(thing):
            return [thing]
        return [function for each in wrapped(thing) for function in self._own_functions(each)]


class _StrayAttributes:
    """Notices an attribute that is kept on a player, part, bag or row and is no field, as by `vars(self)[name] = ...`.

    `mentioned` has the names and strings that appear in the game's code.
    """

    def __init__(self, table: Part, mentioned: Collection[str]) -> None:
        self.table, self._mentioned = weakref.ref(table), mentioned
        owners = list(_owners(table))
        self._live = [vars(each) for each in owners]
        self._sizes = list(map(len, self._live))
        # The toolkit itself may add to a bag, but never to a part.
        self._known = [(isinstance(each, Part), dict(vars(each))) for each in owners]
        # What a part's own __init__ has put there.
        self._own = [
            (vars(part), name, copy(value) if isinstance(value, list | dict | set) else value)
            for part in owners
            if isinstance(part, Part)
            for name, value in vars(part).items()
            if name in mentioned and name not in part._fields
        ]
        self.size = len(owners)

    def changes(self) -> Iterator[str]:
        yield from (name for attributes, name, was in self._own if [attributes.get(name)] != [was])
        if list(map(len, self._live)) != self._sizes:
            for live, (is_part, known) in zip(self._live, self._known, strict=True):
                yield from (name for name in live if name not in known and (is_part or name in self._mentioned))


def _owners(thing: Any) -> Iterator[object]:
    """A part or container, and each one within it."""
    if isinstance(thing, tuple):
        inner = list(thing)
    else:
        yield thing
        inner = [each.thing for each in getattr(thing, "_holders", {}).values() if isinstance(each, Fixed)]
    for each in inner:
        yield from _owners(each)
