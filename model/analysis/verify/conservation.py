"""Notices a lost or duplicated component, with no invariant to go by.

A bag or row that starts full, such as a deck, says how many the box has of each thing in it. But a model may let a
spent card vanish, or use a bag as a notepad, and a field or a phase's argument may hold a thing or merely name it. So a
wrong count is only noted, and judged at the end by how the model was seen to move things everywhere else.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, Generic, NamedTuple, TypeVar, cast

import networkx as nx

from rulewright.model.analysis.verify.renaming import Exchange, Renaming, exchange_between
from rulewright.model.authoring.containers import Lineup, Tokens
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Next
from rulewright.model.runtime.executor import Position
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.moves import carried

LOST, DUPLICATED = "never-loses-a-component", "never-duplicates-a-component"
Where = TypeVar("Where")


class Slip(NamedTuple):
    """A phase that takes a count from right to wrong. `places` are those that a thing left, or that hold too many."""

    violates: str
    thing: str
    places: tuple[str, ...]
    # Where copies left several places at once: how many of those can have handed theirs on.
    excused: int = 0
    # Whether it may only have changed its name.
    renamed: bool = False


@dataclass
class Ledger(Generic[Where]):
    """What has been seen of how things move, with where each slip was first seen."""

    slips: dict[Slip, Where] = field(default_factory=dict)
    # The places that have gained anything at all; that have handed a thing on; and that have been handed one.
    used: set[str] = field(default_factory=set)
    givers: set[str] = field(default_factory=set)
    takers: set[str] = field(default_factory=set)

    def add(self, other: "Ledger[Where]") -> None:
        self.slips |= {slip: where for slip, where in other.slips.items() if slip not in self.slips}
        self.used |= other.used
        self.givers |= other.givers
        self.takers |= other.takers


class StockCell(NamedTuple):
    """One that can hold a thing. A bag's holds a count of it, and any other its name."""

    at: int
    place: str
    counts: bool


class Stock:
    def __init__(self, model: Model) -> None:
        self._cells: dict[str, list[StockCell]] = defaultdict(list)
        # Each bag and row, with how many things it starts with and how many it holds.
        self._sizes: dict[str, tuple[int, int]] = {}
        # For the names that `game.same_thing` joins: the one that stands for them all.
        joined = nx.Graph([(names[0], name) for names in model.game.aliases for name in names])
        self._names = {min(group): frozenset(group) for group in nx.connected_components(joined)}
        self._thing_of = {name: thing for thing, names in self._names.items() for name in names}
        self._plan = model.layout.plan
        self._survey(model)
        self._full = {place for place, (size, capacity) in self._sizes.items() if size == capacity}
        start = {thing: self.places(thing, model.start, model.starting_cells) for thing in self._cells}
        # The things that are counted, and the copies of each.
        self.things = {thing: self._held(places) for thing, places in start.items() if self._full & places.keys()}
        self._watched = {
            cell.at: thing if cell.counts else None for thing in self.things for cell in self._cells[thing]
        }
        self._glance = itemgetter(0, *self._watched)
        kinds = Counter(place for thing in self.things for place in start[thing])
        among = {thing: max(kinds[place] for place in start[thing]) for thing in self.things}
        self._renaming = Renaming(self._plan, {name: among[each] for each in among for name in self.names_of(each)})

    def names_of(self, thing: str) -> Collection[str]:
        return self._names.get(thing, (thing,))

    def renames(self, thing: str, exchange: Exchange) -> frozenset[str]:
        """The properties that a phase which does this may only seem to violate."""
        names, renaming = self.names_of(thing), self._renaming
        explained = {LOST: renaming.explains_loss(names, exchange), DUPLICATED: renaming.explains_gain(names, exchange)}
        return frozenset(name for name in explained if explained[name])

    def note(self, before: Position, following: Next, cells: Sequence[Any], ledger: Ledger[Any]) -> Iterator[Slip]:
        """Enter a phase's moves in the ledger, and yield its slips."""
        if not self.things:
            return
        touched = [thing for go in (before.next, following) for _, thing in carried(go)]
        if self._glance(before.cells) != self._glance(cells):
            for at, thing in self._watched.items():
                if before.cells[at] != cells[at]:
                    touched += [thing] if thing else [before.cells[at], cells[at]]
        for thing in dict.fromkeys(self._thing_of.get(each, each) for each in touched):
            if thing in self.things:
                yield from self.enter(thing, before, Position(following, tuple(cells)), ledger)

    def enter(
        self, thing: str, before: Position, after: Position, ledger: Ledger[Any], renames: frozenset[str] | None = None
    ) -> list[Slip]:
        """The same, for one thing. Whoever gives only this thing's cells must work out `renames` for the rest."""
        slips = list(self._enter(thing, self.places(thing, *before), self.places(thing, *after), ledger))
        if slips and renames is None:
            renames = self.renames(thing, exchange_between(self._plan, before, after))
        return [slip._replace(renamed=slip.violates in (renames or ())) for slip in slips]

    def cells_of(self, thing: str) -> list[StockCell]:
        return self._cells[thing]

    def faults(self, ledger: Ledger[Any]) -> list[tuple[Slip, Gap]]:
        """The first slip of each kind that cannot have been meant."""
        first: dict[str, tuple[Slip, Gap]] = {}
        for slip in (slip for slip in ledger.slips if not slip.renamed):
            if message := (self._loss if slip.violates == LOST else self._duplicate)(slip, ledger):
                first.setdefault(slip.violates, (slip, Gap(slip.violates, message)))
        return list(first.values())

    def _enter(self, thing: str, before: Counter[str], after: Counter[str], ledger: Ledger[Any]) -> Iterator[Slip]:
        copies, left, reached = self.things[thing], before - after, after - before
        held_before, held_after = self._held(before), self._held(after)
        ledger.used.update(reached)
        if held_before == held_after and self._held(left):
            ledger.givers.update(left.keys() & self._sizes.keys())
            ledger.takers.update(reached.keys() & self._sizes.keys())
        elif before.total() == after.total() and max(held_before, held_after) <= copies:
            ledger.givers.update(left if any(not place.endswith("()") for place in reached) else ())
            ledger.takers.update(reached)
        if held_before <= copies < held_after:
            yield Slip(DUPLICATED, thing, tuple(place for place in after if place in self._sizes))
        if after.total() < copies <= before.total():
            places = self._suspects(left, held_before - held_after, copies - after.total())
            arrived = reached.total() - sum(count for place, count in left.items() if place not in places)
            yield Slip(LOST, thing, places, max(min(arrived, len(places) - 1), 0))

    def _suspects(self, left: Counter[str], fewer_held: int, missing: int) -> tuple[str, ...]:
        """Of the places that a thing left: the bags and rows, the fields, or both, as the shortfall lies."""
        if 0 < fewer_held < missing:
            return tuple(left)
        return tuple(place for place in left if (place in self._sizes) == (fewer_held > 0))

    def _loss(self, slip: Slip, ledger: Ledger[Any]) -> str | None:
        """It is one if that place hands things on at other times, or if a bag that could take it is never used."""
        idle = {place for place, (size, _) in self._sizes.items() if not size} - ledger.used
        givers = [place for place in slip.places if place in ledger.givers]
        if len(givers) <= slip.excused and idle.isdisjoint(cell.place for cell in self._cells[slip.thing]):
            return None
        blamed = listed(slip.places, "or") if slip.excused else listed(givers or slip.places, "and")
        advice = (
            f'If it leaves the game, give it a bag to go to. A field counts only if it holds the text "{slip.thing}". '
            f'If it takes another name, say so with game.same_thing("{slip.thing}", ...).'
        )
        return f"'{slip.thing}' leaves {blamed}, and arrives nowhere. {advice}"

    def _duplicate(self, slip: Slip, ledger: Ledger[Any]) -> str | None:
        """It is one unless a place that holds it is a notepad: things are moved in this game, but never there."""
        moved = ledger.givers | ledger.takers
        if moved and not (moved | self._full).issuperset(slip.places):
            return None
        return f"There are more of '{slip.thing}' in {listed(slip.places, 'and')} than the game began with."

    def _survey(self, model: Model) -> None:
        """A bag's or a row's cells follow that of its size, and are not shown by their own paths."""
        holder = None
        for at, cell in enumerate(model.layout.plan):
            if shown := model.layout.shown.get(cell.path):
                held = getattr(shown, "thing", None)
                holder = held if isinstance(held, Tokens | Lineup) else None
            if shown and holder is not None:
                self._sizes[cell.path] = cast(int, cell.start), holder.capacity
            elif isinstance(holder, Tokens):
                kind = cell.path.removeprefix(f"{holder.path}.")
                self._cells[self._thing_of.get(kind, kind)].append(StockCell(at, holder.path, True))
            elif not isinstance(cell.values, range):
                names = (each for each in cell.values if isinstance(each, str))
                for thing in dict.fromkeys(self._thing_of.get(name, name) for name in names):
                    self._cells[thing].append(StockCell(at, cell.path if holder is None else holder.path, False))

    def places(self, thing: str, following: Next, cells: Sequence[Any]) -> Counter[str]:
        """How many of a thing each place holds or names."""
        names = self.names_of(thing)
        places = Counter([place for place, each in carried(following) if each in names])
        for at, place, counts in self._cells[thing]:
            if count := cells[at] if counts else int(cells[at] in names):
                places[place] += count
        return places

    def _held(self, places: Counter[str]) -> int:
        return sum(count for place, count in places.items() if place in self._sizes)


def listed(places: Sequence[str], joint: str) -> str:
    return f" {joint} ".join(f"'{place}'" for place in places)


def not_counted(ledgers: Iterable[Ledger[Any]]) -> dict[str, str]:
    """What the two checks on components let pass, so that a verdict claims no more than was checked."""
    slips = [slip for ledger in ledgers for slip in ledger.slips]
    said: dict[str, list[str]] = {LOST: [], DUPLICATED: []}
    if left := sorted({place for slip in slips if slip.violates == LOST and not slip.renamed for place in slip.places}):
        said[LOST].append(f"Whatever leaves {listed(left, 'or')} is taken to leave the game.")
    moved = {place for ledger in ledgers for place in ledger.givers | ledger.takers}
    copies = {place for slip in slips if slip.violates == DUPLICATED and not slip.renamed for place in slip.places}
    if notes := sorted(copies - moved or copies):
        said[DUPLICATED].append(
            f"Extra copies in {listed(notes, 'or')} are taken to be notes, since nothing is seen to move there. "
            "If that is a real pile, remove each thing from where it was."
        )
    for name, sentences in said.items():
        if thing := min((slip.thing for slip in slips if slip.violates == name and slip.renamed), default=None):
            sentences.append(
                f"Things that seem to change their names, such as '{thing}', are not counted then. "
                f'To count them, declare game.same_thing("{thing}", ...).'
            )
    return {name: " ".join(sentences) for name, sentences in said.items() if sentences}
