"""Forward reachability: the fixpoint of the image, with transitions learnt as the frontier needs them.

The transition relation is partitioned by the kind of token that moves. Transitions that move none form the control
partition. Breadth-first search, which applies every partition at each step, gives huge intermediate BDDs. Saturating
one partition at a time, with a control fixpoint after each step, keeps them near the size of the final one.
"""

import gc
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from oxidd.util import DDMemoryError

from rulewright.model.analysis.budget import Budget, Stopped
from rulewright.model.analysis.symbolic.capacity import Capacity, fits
from rulewright.model.analysis.symbolic.encoding import DomainTooSmall, Encoding, Set
from rulewright.model.analysis.symbolic.invariants import InvariantChecker
from rulewright.model.analysis.symbolic.learning.learner import Learner, Transition
from rulewright.model.analysis.symbolic.learning.runner import SymbolicRunner
from rulewright.model.analysis.symbolic.patience import Patience
from rulewright.model.analysis.symbolic.relations import Relation, UpdateEncoder
from rulewright.model.analysis.symbolic.variable_order import TokenKind, VariableOrder
from rulewright.model.runtime.executor import starting
from rulewright.model.runtime.model import Model

CONTROL = -1
FIRST_GC_NODES = 2**25
# One step of a fixpoint, from a frontier or with None from the whole set. It returns the new frontier.
FixpointStep = Callable[[Relation, Set | None], Set]


class SearchStage(NamedTuple):
    """The relations that a part of the search applied, and all that was reached at its end."""

    relations: list[Relation]
    reached: Set


class StateSpace:
    """With no `patience`, it goes on until it meets a limit of the budget. For `isolated`, see SymbolicPicker."""

    def __init__(
        self, model: Model, budget: Budget, patience: Patience | None = None, isolated: Collection[str] = ()
    ) -> None:
        if tiling := next((cell.path for cell in model.layout.plan if cell.is_tiling), None):
            raise Stopped(f"It must list the values of each field, and the map '{tiling}' can grow in too many ways.")
        self.model, self.budget, self._isolated = model, budget, isolated
        self._patience, self._is_explored = patience, False
        self._order, self._full_domain = VariableOrder(model), set[int]()
        self.job = "Learning the phases"
        self._begin()

    def explore(self) -> None:
        """If this raises Stopped, `reached` holds what had been reached by then."""
        while True:
            try:
                self._explore()
                self._is_explored = True
                return
            except DomainTooSmall as error:
                self._full_domain.add(error.cell)
            self._begin()
            # Reference cycles hold the BDDs of the previous attempt.
            gc.collect()

    def _begin(self) -> None:
        spec, self.kinds = self._order.spec(self._full_domain)
        self._capacity = Capacity(self.budget, len(spec.bits))
        self.encoding = Encoding(spec, self._capacity.manager())
        self._gc_at = min(FIRST_GC_NODES, self._capacity.nodes // 2)
        # The kinds with the most places. They are searched last, since the others (such as keys) enable their moves.
        self.widespread = [kind for kind in self.kinds if kind.places == self.kinds[-1].places]
        self.kinds = [*(kind for kind in self.kinds[::-1] if kind not in self.widespread), *self.widespread]
        self._partition_of_slot = {slot: partition for partition, kind in enumerate(self.kinds) for slot in kind.slots}
        self.updates = UpdateEncoder(self.encoding)
        self.runner = SymbolicRunner(self.model, self.encoding, self.budget.runs, self.check)
        self.learner, self.invariants = Learner(self.model, self.runner, self._isolated), InvariantChecker(self.runner)
        self.partitions = {CONTROL: Relation(self.updates)}
        self.reached = self.encoding.singleton(starting(self.model))
        self.stages = [SearchStage([], self.reached)]
        # All that is reached before any widespread kind has moved.
        self.before_widespread = self.reached
        # Whether `reached` is an over-approximation. Only an Envelope sets it.
        self.widened = False

    def _explore(self) -> None:
        self._learn(start := self.reached)
        # No invariant need hold before set-up, so all of them are checked after it.
        relations = list(self.partitions.values())
        try:
            first = self._add_reached(self.encoding.union(each.image(start) for each in relations), None)
        finally:
            self.stages.append(SearchStage(relations, self.reached))
        with self._stage(CONTROL):
            self.close_control(first, self._forward)
        self._explore_with_empty_hands()
        for partition in self.round_robin(lambda: self.reached):
            with self._stage(partition):
                self.saturate(partition, self._forward)
        self.runner.model.external_state.check()

    def gaps(self) -> Set:
        """The positions from which the next phase can come to a gap in the rules."""
        return self.reached & self.encoding.union(self.learner.gaps().values())

    def hands_as_begun(self, kinds: Iterable[TokenKind]) -> Set:
        """The positions in which each hand holds as many of these kinds as it did before set-up."""
        encoding, start = self.encoding, self.model.starting_cells
        cells = (cell for kind in kinds for cell in kind.in_hands)
        return encoding.intersection(encoding.among(cell, 1 << encoding.numbers[cell][start[cell]]) for cell in cells)

    def relations_of(self, transitions: Iterable[tuple[Transition, Set]]) -> list[Relation]:
        """A partitioned relation for these transitions alone."""
        partitions: dict[int, Relation] = {}
        self._add_to(transitions, partitions)
        return list(partitions.values())

    def partition_of(self, transition: Transition) -> int:
        slots = (self.encoding.slot_of[bit] for bit in self.updates.encode(transition.update)[0])
        return max(self._partition_of_slot.get(slot, CONTROL) for slot in slots)

    def check(self) -> None:
        """Enforces the budget, reports progress, and frees dead nodes when there are many."""
        self.budget.check_time()
        self.budget.progress(self.job, int(self.budget.spent), int(min(self.budget.seconds, self.budget.spent + 60)))
        manager = self.encoding.manager
        self._capacity.check(nodes := manager.approx_num_inner_nodes())
        if self._patience:
            self._patience.note(nodes, self.runner.tally.total())
            if not self._is_explored:
                self._patience.review(lambda: self.encoding.count(self.reached), self.runner.too_costly, self.widened)
        if nodes > self._gc_at:
            manager.gc()
            if (live := manager.num_inner_nodes()) > 0.7 * self._capacity.nodes:
                raise self._capacity.exceeded()
            self._gc_at = max(self._gc_at, min(3 * live, (live + self._capacity.nodes) // 2))

    def _explore_with_empty_hands(self) -> None:
        """Saturates each kind in turn, but continues only from positions in which every hand is as it began.

        Tokens in hands multiply the sizes of the BDDs, and the later fixpoint finds those positions again cheaply.
        """
        self.before_widespread = first = self.reached
        for partition, kind in enumerate(self.kinds):
            with self._stage(partition):
                self.saturate(partition, self._forward)
            if kind not in self.widespread:
                self.before_widespread = self.reached
            else:
                self.reached &= first | self.hands_as_begun([kind])

    def round_robin(self, state: Callable[[], Set]) -> Iterator[int]:
        """Yields each partition for the caller to saturate, until none of them changes `state()`."""
        fixed_at: dict[int, Set] = {}
        while waiting := [each for each in sorted(self.partitions.keys() - {CONTROL}) if fixed_at.get(each) != state()]:
            for partition in waiting:
                yield partition
                fixed_at[partition] = state()

    def saturate(self, partition: int, step: FixpointStep) -> None:
        while partition in self.partitions and (frontier := step(self.partitions[partition], None)).satisfiable():
            self.close_control(frontier, step)

    def close_control(self, frontier: Set, step: FixpointStep) -> None:
        """Applies the control partition until it finds nothing new."""
        while frontier.satisfiable():
            frontier = step(self.partitions[CONTROL], frontier)

    def _forward(self, relation: Relation, frontier: Set | None) -> Set:
        """With no frontier it takes the image of the whole reached set, most of which is in the operation cache."""
        self.check()
        return self._add_reached(relation.image(self.reached if frontier is None else frontier), relation.changed_cells)

    def _add_reached(self, frontier: Set, changed: Collection[int] | None) -> Set:
        frontier = self.invariants.satisfying(self.reached.imp_strict(frontier), changed)
        self.reached |= frontier
        self._learn(frontier)
        return frontier

    def _learn(self, positions: Set) -> None:
        self._add_to(self.learner.learn(positions).items(), self.partitions)

    def _add_to(self, transitions: Iterable[tuple[Transition, Set]], partitions: dict[int, Relation]) -> None:
        groups = defaultdict(list)
        for transition, condition in transitions:
            groups[self.partition_of(transition)].append((transition, condition))
        for partition, own in groups.items():
            if partition not in partitions:
                partitions[partition] = Relation(self.updates)
            partitions[partition].add(own)

    @contextmanager
    def _stage(self, partition: int) -> Iterator[None]:
        before = self.reached
        self.job = f"Searching, stage {len(self.stages)}"
        try:
            yield
        finally:
            if self.reached != before:
                self.stages.append(SearchStage([self.partitions[each] for each in {CONTROL, partition}], self.reached))


@contextmanager
def memory_limit(budget: Budget) -> Iterator[None]:
    """Turns running out of nodes or of memory into Stopped."""
    try:
        yield
    except MemoryError as error:
        by_system = not isinstance(error, DDMemoryError) or not fits(budget)
        raise budget.out_of_memory(by_system=by_system) from None
