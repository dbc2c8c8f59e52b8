"""Every position that a game can reach, found one kind of token at a time.

Moves are sorted into stages by the kind that they shift, and those that shift none are the steering. Trying every move
at each step, as breadth-first search does, gives ragged sets whose diagrams are huge. Exhausting one stage at a time,
and all the steering after each step of it, keeps them nearly as neat as the set at the end.
"""

import gc
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from oxidd.util import DDMemoryError

from rulewright.common.progress import Progress, quietly
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.symbolic.capacity import Capacity, fits
from rulewright.model.analysis.symbolic.encoding import Coding, Outgrown, Set
from rulewright.model.analysis.symbolic.invariants import Sieve
from rulewright.model.analysis.symbolic.learning.learner import Learner, Move
from rulewright.model.analysis.symbolic.learning.runner import Workbench
from rulewright.model.analysis.symbolic.relations import Effects, Relation
from rulewright.model.analysis.symbolic.variable_order import Ordering
from rulewright.model.runtime.executor import starting
from rulewright.model.runtime.model import Model

STEERING = -1
FIRST_SWEEP = 2**25
# After so many runs of the game's code, each must have stood for this many positions.
TRIAL_RUNS, POSITIONS_A_RUN = 20_000, 20


class Leg(NamedTuple):
    """A stretch of the search: the moves that it made, and all that had been reached at its end."""

    relations: list[Relation]
    reached: Set


class Space:
    """If it `must_pay`, it stops as soon as it is plain that searching one position at a time would do better.

    For `singled_out`, see Picker.
    """

    def __init__(
        self,
        model: Model,
        budget: Budget,
        progress: Progress = quietly,
        *,
        must_pay: bool = False,
        singled_out: Collection[str] = (),
    ) -> None:
        self.model, self.budget, self._progress, self._singled_out = model, budget, progress, singled_out
        self._pay_at = TRIAL_RUNS if must_pay else math.inf
        self._ordering, self._roomy = Ordering(model), set[int]()
        self.job = "Learning the phases"
        self._begin()

    def explore(self) -> None:
        """If this is Stopped, `reached` holds what was reached by then."""
        while True:
            try:
                return self._explore()
            except Outgrown as outgrown:
                self._roomy.add(outgrown.cell)
            self._begin()
            # The last try's diagrams are held by cycles.
            gc.collect()

    def _begin(self) -> None:
        plan, self.kinds = self._ordering.plan(self._roomy)
        self._capacity = Capacity(self.budget, len(plan.bits))
        self.coding = Coding(plan, self._capacity.manager())
        self._sweep_at = min(FIRST_SWEEP, self._capacity.nodes // 2)
        # Kinds with few places, such as keys, open the way for these.
        self.plenty = [kind for kind in self.kinds if kind.places == self.kinds[-1].places]
        self.kinds = [*(kind for kind in self.kinds[::-1] if kind not in self.plenty), *self.plenty]
        self._stage_of_slot = {slot: stage for stage, kind in enumerate(self.kinds) for slot in kind.slots}
        self.effects = Effects(self.coding)
        self.bench = Workbench(self.model, self.coding, self.budget.runs, self.check)
        self.learner, self.sieve = Learner(self.model, self.bench, self._singled_out), Sieve(self.bench)
        self.stages = {STEERING: Relation(self.effects)}
        self.reached = self.coding.only(starting(self.model))
        self.legs = [Leg([], self.reached)]
        # All that is reached before any of the plentiful kinds has moved.
        self.untouched = self.reached
        # See Envelope.
        self.widened = False

    def _explore(self) -> None:
        self._learn(start := self.reached)
        # No invariant need hold before set-up, so all of them are checked after it.
        relations = list(self.stages.values())
        try:
            first = self._admit(self.coding.union(each.after(start) for each in relations), None)
        finally:
            self.legs.append(Leg(relations, self.reached))
        with self._leg(STEERING):
            self.steer(first, self._onward)
        self._lay_by()
        for stage in self.turns(lambda: self.reached):
            with self._leg(stage):
                self.exhaust(stage, self._onward)
        self.bench.model.external_state.check()

    def gaps(self) -> Set:
        """The positions from which the next phase can come to a gap in the rules."""
        return self.reached & self.coding.union(self.learner.where("gap", name) for name in self.learner.marked("gap"))

    def relations(self, moves: Iterable[tuple[Move, Set]]) -> list[Relation]:
        """For some of the moves alone."""
        stages: dict[int, Relation] = {}
        self._sort(moves, stages)
        return list(stages.values())

    def stage_of(self, move: Move) -> int:
        slots = (self.coding.slot_of[bit] for bit in self.effects.of(move.change)[0])
        return max(self._stage_of_slot.get(slot, STEERING) for slot in slots)

    def check(self) -> None:
        self.budget.check_time()
        self._progress(self.job, int(self.budget.spent), int(min(self.budget.seconds, self.budget.spent + 60)))
        if (runs := self.bench.tally.total()) > self._pay_at:
            self._pay_at *= 2
            if self.coding.count(self.reached) < POSITIONS_A_RUN * runs:
                raise self.bench.too_costly()
        manager = self.coding.manager
        self._capacity.check(nodes := manager.approx_num_inner_nodes())
        if nodes > self._sweep_at:
            manager.gc()
            if (live := manager.num_inner_nodes()) > 0.7 * self._capacity.nodes:
                raise self._capacity.exceeded()
            self._sweep_at = max(self._sweep_at, min(3 * live, (live + self._capacity.nodes) // 2))

    def _lay_by(self) -> None:
        """Move each kind everywhere that it can go, but go on only from where no player is left holding any.

        What players hold multiplies the sets, and is easily picked up again at the end.
        """
        coding, first = self.coding, self.reached
        start = [numbers[value] for numbers, value in zip(coding.numbers, self.model.starting_cells, strict=True)]
        self.untouched = first
        for stage, kind in enumerate(self.kinds):
            with self._leg(stage):
                self.exhaust(stage, self._onward)
            if kind not in self.plenty:
                self.untouched = self.reached
            else:
                self.reached &= first | coding.intersection(coding.among(cell, 1 << start[cell]) for cell in kind.held)

    def turns(self, state: Callable[[], Set]) -> Iterator[int]:
        """Each stage in turn, to be exhausted, until none changes the state."""
        exhausted_at: dict[int, Set] = {}
        while True:
            waiting = [each for each in sorted(self.stages) if each != STEERING and exhausted_at.get(each) != state()]
            if not waiting:
                return
            for stage in waiting:
                yield stage
                exhausted_at[stage] = state()

    def exhaust(self, stage: int, step: Callable[[Relation, Set | None], Set]) -> None:
        while stage in self.stages and (found := step(self.stages[stage], None)).satisfiable():
            self.steer(found, step)

    def steer(self, found: Set, step: Callable[[Relation, Set | None], Set]) -> None:
        while found.satisfiable():
            found = step(self.stages[STEERING], found)

    def _onward(self, relation: Relation, found: Set | None) -> Set:
        """One step from what was just found, or with None from all that is reached, whose parts the cache knows."""
        self.check()
        return self._admit(relation.after(self.reached if found is None else found), relation.cells)

    def _admit(self, found: Set, changed: Collection[int] | None) -> Set:
        found = self.sieve.sound(self.reached.imp_strict(found), changed)
        self.reached |= found
        self._learn(found)
        return found

    def _learn(self, positions: Set) -> None:
        self._sort(self.learner.learn(positions).items(), self.stages)

    def _sort(self, moves: Iterable[tuple[Move, Set]], stages: dict[int, Relation]) -> None:
        sorted_moves = defaultdict(list)
        for move, guard in moves:
            sorted_moves[self.stage_of(move)].append((move, guard))
        for stage, own in sorted_moves.items():
            if stage not in stages:
                stages[stage] = Relation(self.effects)
            stages[stage].add(own)

    @contextmanager
    def _leg(self, stage: int) -> Iterator[None]:
        before = self.reached
        self.job = f"Searching, leg {len(self.legs)}"
        try:
            yield
        finally:
            if self.reached != before:
                self.legs.append(Leg([self.stages[each] for each in {STEERING, stage}], self.reached))


@contextmanager
def within(budget: Budget) -> Iterator[None]:
    """Running out of nodes is a limit like any other."""
    try:
        yield
    except MemoryError as error:
        by_system = not isinstance(error, DDMemoryError) or not fits(budget)
        raise budget.out_of_memory(by_system=by_system) from None
