"""An envelope: an over-approximation of the reachable set, for when the exact BDD is too large.

Most of an exact BDD records correlations, such as that whoever stands on a space has just taken its token. Few proofs
need them. So the set is replaced by the product of its projections on to each kind of token, and widened until it is
closed under the transitions. A property that holds in all of it holds in play. A counterexample may be spurious, and
counts only if a path to it is found.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable
from contextlib import suppress
from dataclasses import dataclass, field

import networkx as nx

from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.reachability import StateSpace
from rulewright.model.analysis.symbolic.relations import Relation
from rulewright.model.authoring.phases import Next
from rulewright.model.runtime.moves import carried

# The exact set is given up at this many nodes, if it has this many positions per node. Fewer would mean that the kinds
# are far from independent, so that their product would be far too large.
MOST_EXACT_NODES, POSITIONS_PER_NODE = 300_000, 100_000


class _TooLarge(Exception):
    pass


class Envelope(StateSpace):
    """It is exact unless `widened`. Either way, `stages` hold only reachable positions."""

    def _begin(self) -> None:
        super()._begin()
        self._projections: _Projections | None = None
        # While widening: the set whose image under each relation has been taken.
        self._imaged: dict[Relation, Set] = {}
        # The last set whose nodes were counted, or None once it is decided whether to widen.
        self._measured = self.encoding.false if self.widespread else None

    def _explore(self) -> None:
        with suppress(_TooLarge):
            super()._explore()
            return
        self.widened = True
        self._widen()

    def _widen(self) -> None:
        self.job = "Widening the search"
        seen = [self.reached]
        for partition, kind in enumerate(self.kinds):
            # With the other kinds fixed, finding everywhere that one kind can go is cheap.
            if kind in self.widespread:
                self.reached = self.before_widespread
                self.saturate(partition, self._forward)
                seen.append(self.reached)
        self.reached, self._projections = self.stages[0].reached, _Projections(self)
        self.close_control(self._add_reached(self.encoding.union(seen), None), self._forward)
        for partition in self.round_robin(lambda: self.reached):
            self.saturate(partition, self._forward)
        self.runner.model.external_state.check()

    def _forward(self, relation: Relation, frontier: Set | None) -> Set:
        if frontier is None and self._projections is not None:
            # What a relation learns later applies to none of the earlier positions.
            frontier = self._imaged.get(relation, self.encoding.false).imp_strict(self.reached)
            self._imaged[relation] = self.reached
        elif frontier is None and self._measured not in (None, self.reached):
            self._measured = self.reached
            if (nodes := self.reached.node_count()) > MOST_EXACT_NODES:
                self._measured = None
                if self.encoding.count(self.reached) > POSITIONS_PER_NODE * nodes:
                    raise _TooLarge
        return super()._forward(relation, frontier)

    def _add_reached(self, frontier: Set, changed: Collection[int] | None) -> Set:
        if self._projections is None:
            return super()._add_reached(frontier, changed)
        if not (frontier := self.reached.imp_strict(frontier)).satisfiable():
            return frontier
        return super()._add_reached(self._projections.widen(frontier) | frontier, None)


class _Projections:
    """For each region of the phase graph: the projections on to each widespread kind, bag size, and the rest."""

    def __init__(self, space: StateSpace) -> None:
        self._space, encoding = space, space.encoding
        self._rest = set(encoding.slot_of.values()).difference(*(kind.slots for kind in space.widespread))
        self._well_formed = encoding.well_formed()
        empty, count = encoding.false, len(space.widespread)
        self._regions: dict[Hashable, _Region] = defaultdict(lambda: _Region(empty, [empty] * count, empty))

    def widen(self, positions: Set) -> Set:
        """Adds these positions to the projections, and returns their product."""
        encoding, widespread = self._space.encoding, self._space.widespread
        for key, nexts in self._by_region(positions).items():
            here, region = positions & encoding.union(map(encoding.at, nexts)), self._regions[key]
            region.rest |= encoding.project_bits(here, self._rest)
            if (new := region.product.imp_strict(here)).satisfiable():
                for at, kind in enumerate(widespread):
                    region.kinds[at] |= encoding.project_bits(new, kind.slots)
                for size in encoding.derived_cells:
                    region.largest[size] = max(region.largest.get(size, 0), *encoding.values_in(size, new))
                sizes = (encoding.among(size, 2 ** (most + 1) - 1) for size, most in region.largest.items())
                region.product = encoding.intersection([*region.kinds, *sizes, *self._well_formed])
        return encoding.union(region.rest & region.product for region in self._regions.values())

    def _by_region(self, positions: Set) -> dict[Hashable, list[Next]]:
        """A region is a strongly connected component of the phases, split by the tokens in their arguments."""
        space, encoding = self._space, self._space.encoding
        graph: nx.DiGraph[Next] = nx.DiGraph(list({(each.go, each.following) for each in space.learner.transitions}))
        graph.add_nodes_from(encoding.nexts)
        components = nx.strongly_connected_components(graph)
        number_of = encoding.next_numbers.__getitem__
        first = {each: number for scc in components for number in [min(map(number_of, scc))] for each in scc}
        widespread = {kind.name for kind in space.widespread}
        regions: dict[Hashable, list[Next]] = defaultdict(list)
        for each in encoding.nexts_in(positions):
            regions[first[each], *sorted(thing for _, thing in carried(each) if thing in widespread)].append(each)
        return regions


@dataclass
class _Region:
    rest: Set
    kinds: list[Set]
    # The product of the kinds' projections, within the bags' largest sizes.
    product: Set
    largest: dict[int, int] = field(default_factory=dict)
