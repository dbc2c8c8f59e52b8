"""Counts components, to notice one that is lost or duplicated without the game declaring an invariant.

A bag or row that starts full, such as a deck, says how many copies the game has of each thing in it. But a model may
let a spent card vanish, or use a bag only to keep a count, and a field or a phase's argument may hold a thing or merely
name it. So a miscount is only recorded, and judged at the end by how the model was seen to move things elsewhere.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, Generic, NamedTuple, TypeVar, cast

import networkx as nx

from rulewright.model.analysis.conservation.renaming import Exchange, Renaming, exchange_between
from rulewright.model.authoring.containers import Lineup, Tokens
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Next
from rulewright.model.authoring.tiling.tiles import Laid, things_laid
from rulewright.model.runtime.executor import Position
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.moves import carried

LOST, DUPLICATED = "never-loses-a-component", "never-duplicates-a-component"
Where = TypeVar("Where")


class Miscount(NamedTuple):
    """A phase that takes a count from right to wrong. `places` are those that a thing left, or that hold too many."""

    violates: str
    thing: str
    places: tuple[str, ...]
    # Where copies left several places at once: how many of those can have handed theirs on.
    excused: int = 0
    # Whether it may only have changed its name.
    renamed: bool = False


@dataclass
class Movements(Generic[Where]):
    """How things have been seen to move, and where each miscount was first seen."""

    miscounts: dict[Miscount, Where] = field(default_factory=dict)
    # The places that have gained anything at all; that have handed a thing on; and that have been handed one.
    used: set[str] = field(default_factory=set)
    givers: set[str] = field(default_factory=set)
    takers: set[str] = field(default_factory=set)

    def add(self, other: "Movements[Where]") -> None:
        self.miscounts |= {each: where for each, where in other.miscounts.items() if each not in self.miscounts}
        self.used |= other.used
        self.givers |= other.givers
        self.takers |= other.takers


class InventoryCell(NamedTuple):
    """A cell that can hold a thing: a bag's cell holds a count of it, and any other holds its name."""

    at: int
    place: str
    counts: bool


class Inventory:
    """The things that a game starts with, and the cells in which each can be."""

    def __init__(self, model: Model) -> None:
        self.cells: dict[str, list[InventoryCell]] = defaultdict(list)
        # Each bag, row and tiling, with its starting size and its capacity.
        self._sizes: dict[str, tuple[int, int | None]] = {}
        self._tilings = {at: cell.path for at, cell in enumerate(model.layout.plan) if cell.is_tiling}
        # For the names that `game.same_thing` joins: the one that stands for them all.
        joined = nx.Graph([(names[0], name) for names in model.game.aliases for name in names])
        self._names = {min(group): frozenset(group) for group in nx.connected_components(joined)}
        self._thing_of = {name: thing for thing, names in self._names.items() for name in names}
        self._plan = model.layout.plan
        self._index_cells(model)
        self._full = {place for place, (size, capacity) in self._sizes.items() if size == capacity}
        start = {thing: self.places(thing, model.start, model.starting_cells) for thing in self.cells}
        # The things that are counted, and the copies of each.
        self.things = {thing: self._held(places) for thing, places in start.items() if self._full & places.keys()}
        self._watched = {cell.at: thing if cell.counts else None for thing in self.things for cell in self.cells[thing]}
        self._watched_values = itemgetter(0, *self._watched)
        kinds = Counter(place for thing in self.things for place in start[thing])
        among = {thing: max(kinds[place] for place in start[thing]) for thing in self.things}
        self._renaming = Renaming(self._plan, {name: among[each] for each in among for name in self.names_of(each)})

    def names_of(self, thing: str) -> Collection[str]:
        return self._names.get(thing, (thing,))

    def renames(self, thing: str, exchange: Exchange) -> frozenset[str]:
        """The properties whose violation in this exchange could be explained by the thing changing its name."""
        names, renaming = self.names_of(thing), self._renaming
        explained = {LOST: renaming.explains_loss(names, exchange), DUPLICATED: renaming.explains_gain(names, exchange)}
        return frozenset(name for name in explained if explained[name])

    def record(
        self, before: Position, following: Next, cells: Sequence[Any], seen: Movements[Any]
    ) -> Iterator[Miscount]:
        """Add a phase's moves to what has been `seen`, and yield its miscounts."""
        if not self.things:
            return
        touched = [thing for go in (before.next, following) for _, thing in carried(go)]
        if self._watched_values(before.cells) != self._watched_values(cells):
            for at, thing in self._watched.items():
                if before.cells[at] == cells[at]:
                    continue
                if at in self._tilings:
                    touched += things_laid(tuple(sorted(set(before.cells[at]) ^ set(cells[at]))))
                else:
                    touched += [thing] if thing else [before.cells[at], cells[at]]
        for thing in dict.fromkeys(self._thing_of.get(each, each) for each in touched):
            if thing in self.things:
                yield from self.record_thing(thing, before, Position(following, tuple(cells)), seen)

    def record_thing(
        self, thing: str, before: Position, after: Position, seen: Movements[Any], renames: frozenset[str] | None = None
    ) -> list[Miscount]:
        """The same, for one thing. If only this thing's cells are filled in, the caller must give `renames`."""
        miscounts = list(self._miscounts(thing, self.places(thing, *before), self.places(thing, *after), seen))
        if miscounts and renames is None:
            renames = self.renames(thing, exchange_between(self._plan, before, after))
        return [miscount._replace(renamed=miscount.violates in (renames or ())) for miscount in miscounts]

    def faults(self, seen: Movements[Any]) -> list[tuple[Miscount, Gap]]:
        """For each property, the first miscount that cannot have been intended."""
        first: dict[str, tuple[Miscount, Gap]] = {}
        for miscount in (each for each in seen.miscounts if not each.renamed):
            if message := (self._loss if miscount.violates == LOST else self._duplicate)(miscount, seen):
                first.setdefault(miscount.violates, (miscount, Gap(miscount.violates, message)))
        return list(first.values())

    def _miscounts(
        self, thing: str, before: Counter[str], after: Counter[str], seen: Movements[Any]
    ) -> Iterator[Miscount]:
        copies, left, reached = self.things[thing], before - after, after - before
        held_before, held_after = self._held(before), self._held(after)
        seen.used.update(reached)
        if held_before == held_after and self._held(left):
            seen.givers.update(left.keys() & self._sizes.keys())
            seen.takers.update(reached.keys() & self._sizes.keys())
        elif before.total() == after.total() and max(held_before, held_after) <= copies:
            seen.givers.update(left if any(not place.endswith("()") for place in reached) else ())
            seen.takers.update(reached)
        if held_before <= copies < held_after:
            yield Miscount(DUPLICATED, thing, tuple(place for place in after if place in self._sizes))
        if after.total() < copies <= before.total():
            places = self._suspects(left, held_before - held_after, copies - after.total())
            arrived = reached.total() - sum(count for place, count in left.items() if place not in places)
            yield Miscount(LOST, thing, places, max(min(arrived, len(places) - 1), 0))

    def _suspects(self, left: Counter[str], fewer_held: int, missing: int) -> tuple[str, ...]:
        """Of the places that a thing left: the bags and rows, the fields, or both, whichever the shortfall is in."""
        if 0 < fewer_held < missing:
            return tuple(left)
        return tuple(place for place in left if (place in self._sizes) == (fewer_held > 0))

    def _loss(self, miscount: Miscount, seen: Movements[Any]) -> str | None:
        """A real loss if that place hands things on at other times, or if a bag that could take it is never used."""
        idle = {place for place, (size, _) in self._sizes.items() if not size} - seen.used
        givers = [place for place in miscount.places if place in seen.givers]
        if len(givers) <= miscount.excused and idle.isdisjoint(cell.place for cell in self.cells[miscount.thing]):
            return None
        blamed = quoted(miscount.places, "or") if miscount.excused else quoted(givers or miscount.places, "and")
        thing = miscount.thing
        advice = (
            f'If it leaves the game, give it a bag to go to. A field counts only if it holds the text "{thing}". '
            f'If it takes another name, say so with game.same_thing("{thing}", ...).'
        )
        return f"'{thing}' leaves {blamed}, and arrives nowhere. {advice}"

    def _duplicate(self, miscount: Miscount, seen: Movements[Any]) -> str | None:
        """A real duplicate unless a place that holds it only keeps a count: this game moves things, but never there."""
        moved = seen.givers | seen.takers
        if moved and not moved.union(self._full, self._tilings.values()).issuperset(miscount.places):
            return None
        return f"There are more of '{miscount.thing}' in {quoted(miscount.places, 'and')} than the game began with."

    def _index_cells(self, model: Model) -> None:
        """A bag's or a row's cells follow that of its size, and are not shown by their own paths."""
        holder = None
        for at, cell in enumerate(model.layout.plan):
            if shown := model.layout.shown.get(cell.path):
                held = getattr(shown, "thing", None)
                holder = held if isinstance(held, Tokens | Lineup) else None
            if cell.is_tiling:
                self._sizes[cell.path] = len(cast(Laid, cell.start)), None
            if shown and holder is not None:
                self._sizes[cell.path] = cast(int, cell.start), holder.capacity
            elif isinstance(holder, Tokens):
                kind = cell.path.removeprefix(f"{holder.path}.")
                self.cells[self._thing_of.get(kind, kind)].append(InventoryCell(at, holder.path, True))
            elif not isinstance(cell.values, range):
                names = (each for each in cell.values if isinstance(each, str))
                for thing in dict.fromkeys(self._thing_of.get(name, name) for name in names):
                    self.cells[thing].append(InventoryCell(at, cell.path if holder is None else holder.path, False))

    def places(self, thing: str, following: Next, cells: Sequence[Any]) -> Counter[str]:
        """How many of a thing each place holds or names."""
        names = self.names_of(thing)
        places = Counter([place for place, each in carried(following) if each in names])
        for at, place, counts in self.cells[thing]:
            if at in self._tilings:
                count = sum(each in names for each in things_laid(cells[at]))
            else:
                count = cells[at] if counts else int(cells[at] in names)
            if count:
                places[place] += count
        return places

    def _held(self, places: Counter[str]) -> int:
        return sum(count for place, count in places.items() if place in self._sizes)


def quoted(places: Sequence[str], joint: str) -> str:
    return f" {joint} ".join(f"'{place}'" for place in places)


def exemptions_in_words(searches: Collection[Movements[Any]]) -> dict[str, str]:
    """What the two checks on components let pass, so that a verdict claims no more than was checked."""
    miscounts = [each for found in searches for each in found.miscounts]
    said: dict[str, list[str]] = {LOST: [], DUPLICATED: []}
    if left := sorted({at for each in miscounts if each.violates == LOST and not each.renamed for at in each.places}):
        said[LOST].append(f"Whatever leaves {quoted(left, 'or')} is taken to leave the game.")
    moved = {place for each in searches for place in each.givers | each.takers}
    copies = {place for each in miscounts if each.violates == DUPLICATED and not each.renamed for place in each.places}
    if notes := sorted(copies - moved or copies):
        said[DUPLICATED].append(
            f"Extra copies in {quoted(notes, 'or')} are taken to be notes, since nothing is seen to move there. "
            "If that is a real pile, remove each thing from where it was."
        )
    for name, sentences in said.items():
        if thing := min((each.thing for each in miscounts if each.violates == name and each.renamed), default=None):
            sentences.append(
                f"Things that seem to change their names, such as '{thing}', are not counted then. "
                f'To count them, declare game.same_thing("{thing}", ...).'
            )
    return {name: " ".join(sentences) for name, sentences in said.items() if sentences}
