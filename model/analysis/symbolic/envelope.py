"""A set that takes in every position that a game can reach, for when the exact one is too large.

Most of an exact diagram records history: whoever stands on a round space has just taken round Food, unless the pile was
bare or their hands were full. Few proofs need that. So the ways in which each kind has been seen to lie are put
together freely, and the set is widened until no move leads out of it. What holds all over it holds in play. A fault in
it may be in a position that no game reaches, and shows nothing until a way there is found.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field

import networkx as nx

from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.reachability import Space
from rulewright.model.analysis.symbolic.relations import Relation
from rulewright.model.authoring.phases import Next
from rulewright.model.runtime.moves import carried

# An exact set is given up at this many nodes, if each stands for so many positions. Fewer would mean that the tokens
# do not combine freely, and that an envelope would take in far too much.
LARGE, POSITIONS_A_NODE = 300_000, 100_000


class _TooLarge(Exception):
    pass


class Envelope(Space):
    """It is exact unless it was `widened`. Either way, `legs` hold only positions that some game reaches."""

    def _begin(self) -> None:
        super()._begin()
        self._parts: _Parts | None = None
        # The last set whose size was taken, until it is decided whether to widen.
        self._measured = self.coding.nothing if self.plenty else None

    def _explore(self) -> None:
        try:
            super()._explore()
        except _TooLarge:
            self.widened = True
        if self.widened:
            self._widen()

    def _widen(self) -> None:
        self.job = "Widening the search"
        seen = [self.reached]
        for stage, kind in enumerate(self.kinds):
            # While the others lie still, it costs next to nothing to see where one kind can go.
            if kind in self.plenty:
                self.reached = self.untouched
                self.exhaust(stage, self._onward)
                seen.append(self.reached)
        self.reached, self._parts = self.legs[0].reached, _Parts(self)
        self.steer(self.coding.union(self._admit(each, None) for each in seen), self._onward)
        for stage in self.turns(lambda: self.reached):
            self.exhaust(stage, self._onward)
        self.bench.model.external_state.check()

    def _onward(self, relation: Relation, found: Set | None) -> Set:
        if found is None and self._measured not in (None, self.reached):
            self._measured = self.reached
            if (nodes := self.reached.node_count()) > LARGE:
                self._measured = None
                if self.coding.count(self.reached) > POSITIONS_A_NODE * nodes:
                    raise _TooLarge
        return super()._onward(relation, found)

    def _admit(self, found: Set, changed: Collection[int] | None) -> Set:
        if self._parts is None:
            return super()._admit(found, changed)
        if not (found := self.reached.imp_strict(found)).satisfiable():
            return found
        return super()._admit(self._parts.taking_in(found) | found, None)


class _Parts:
    """What has been seen of each plentiful kind, of the bags' sizes, and of all the rest, in each stretch of a game."""

    def __init__(self, space: Space) -> None:
        self._space, coding = space, space.coding
        self._rest = set(coding.slot_of.values()).difference(*(kind.slots for kind in space.plenty))
        self._possible = coding.possible()
        self._stretches: dict[Hashable, _Stretch] = {}

    def taking_in(self, positions: Set) -> Set:
        """All that the parts make up, once these positions have been added."""
        coding, plenty = self._space.coding, self._space.plenty
        for key, nexts in self._sorted(positions).items():
            here = positions & coding.union(map(coding.at, nexts))
            unseen = _Stretch(coding.nothing, [coding.nothing] * len(plenty), coding.nothing)
            stretch = self._stretches.setdefault(key, unseen)
            stretch.rest |= coding.just(here, self._rest)
            if (strange := stretch.tokens.imp_strict(here)).satisfiable():
                stretch.kinds = [
                    seen | coding.just(strange, kind.slots) for seen, kind in zip(stretch.kinds, plenty, strict=True)
                ]
                for size in coding.sums:
                    stretch.fullest[size] = max(stretch.fullest.get(size, 0), *coding.present(size, strange))
                sizes = (coding.among(size, 2 ** (most + 1) - 1) for size, most in stretch.fullest.items())
                stretch.tokens = coding.intersection([*stretch.kinds, *sizes, self._possible])
        return coding.union(stretch.rest & stretch.tokens for stretch in self._stretches.values())

    def _sorted(self, positions: Set) -> dict[Hashable, list[Next]]:
        """Phases that lead round to each other go together, unless they differ in what things they are handed."""
        space, coding = self._space, self._space.coding
        onward: nx.DiGraph[Next] = nx.DiGraph(list({(move.go, move.following) for move in space.learner.moves}))
        onward.add_nodes_from(coding.nexts)
        loops = nx.strongly_connected_components(onward)
        first = {each: number for loop in loops for number in [min(map(coding.number_of, loop))] for each in loop}
        plenty = {kind.name for kind in space.plenty}
        stretches: dict[Hashable, list[Next]] = defaultdict(list)
        for each in coding.nexts_in(positions):
            stretches[first[each], *sorted(thing for _, thing in carried(each) if thing in plenty)].append(each)
        return stretches


@dataclass
class _Stretch:
    rest: Set
    kinds: list[Set]
    # The kinds put together.
    tokens: Set
    # The most that each bag has held.
    fullest: dict[int, int] = field(default_factory=dict)
