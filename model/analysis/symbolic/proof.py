"""Runs a symbolic search for `verify`, and keeps whatever it has shown if it is stopped."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from rulewright.common.errors import Mistake
from rulewright.model.analysis.budget import Budget, Stopped
from rulewright.model.analysis.conservation.inventory import Inventory, Miscount, Movements
from rulewright.model.analysis.search.explicit import Loop
from rulewright.model.analysis.search.sampled import STUCK
from rulewright.model.analysis.symbolic.conservation import movements_of
from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.envelope import Envelope
from rulewright.model.analysis.symbolic.liveness import hopeless, loop_within, stallable, stuck
from rulewright.model.analysis.symbolic.patience import Patience
from rulewright.model.analysis.symbolic.reachability import StateSpace, memory_limit
from rulewright.model.analysis.symbolic.witness import path_to
from rulewright.model.authoring.gaps import CAN_END, Gap
from rulewright.model.authoring.tape import Answer
from rulewright.model.runtime.executor import Position, branches, failed_invariant
from rulewright.model.runtime.model import Model

# A note changes no verdict, so each may take only this share of the time that the proofs took, or this many seconds.
NOTES_SHARE, NOTES_SECONDS = 0.05, 0.5


class _MaybeSpurious(Exception):
    """A counterexample lies in the envelope, but in no position that is known to be reachable."""


class Proof:
    """Unless it is `complete`, `stopped` says why, and only `faults` and `searched_forwards` are meaningful.

    `states` counts the positions that were checked, and `reached` those known to be reachable. If it is `patient`, the
    notes may take all the time that is left.
    """

    def __init__(
        self,
        model: Model,
        inventory: Inventory,
        budget: Budget,
        *,
        patience: Patience | None = None,
        patient: bool = False,
    ) -> None:
        self.model = model
        self.hopeless: list[Answer] | None = None
        self.loop: Loop | None = None
        # The notes that there was no time to look into.
        self.unsettled: list[str] = []
        with memory_limit(budget):
            self.space: StateSpace = Envelope(model, budget, patience)
        try:
            self._search(inventory)
        except (Mistake, _MaybeSpurious):
            if not self.space.widened:
                raise
            # The error may be in an unreachable position, so search again exactly.
            with memory_limit(budget):
                self.space = StateSpace(model, budget, patience)
            self._search(inventory)
        space = self.space
        self.reached = max(space.encoding.count(stage.reached) for stage in space.stages)
        self.states = space.encoding.count(space.reached) if self.searched_forwards else self.reached
        self.widened = space.widened
        self.fired = {*space.learner.marked("applies"), *space.learner.marked("refuses")}
        if self.complete:
            self._find_notes(budget, patient)
        else:
            # The searches that follow need the memory.
            del self.space, space
            gc.collect()

    @property
    def complete(self) -> bool:
        return not self.stopped

    def _search(self, inventory: Inventory) -> None:
        space, self.stopped = self.space, ""
        self.movements: Movements[Set] = Movements()
        # For each property that fails: what is wrong, and a game that shows it.
        self.faults: dict[str, tuple[str, list[Answer]]] = {}
        with self._stoppable():
            space.explore()
            self.movements = movements_of(space, inventory)
        with self._stoppable():
            self._find_faults(inventory)
        # Whether every property is settled except can-always-end, which often costs the most.
        self.searched_forwards = self.complete
        if self.complete:
            with self._stoppable():
                self.stuck = stuck(space)
                if found := self._path_to(self.stuck):
                    self.faults[CAN_END] = STUCK, found[0]

    @contextmanager
    def _stoppable(self) -> Iterator[None]:
        try:
            with memory_limit(self.space.budget):
                yield
        except Stopped as stop:
            self.stopped = self.stopped or str(stop)

    def _path_to(self, positions: Set) -> tuple[list[Answer], Position] | None:
        found = path_to(self.space, positions)
        if not found and self.complete and (self.space.reached & positions).satisfiable():
            raise _MaybeSpurious
        return found

    def _find_faults(self, inventory: Inventory) -> None:
        space = self.space
        sources = space.learner.gaps()
        for name, broken in space.invariants.violations.items():
            sources[name] = space.encoding.union(each.preimage(broken) for each in space.partitions.values())
        for name, positions in sources.items():
            self._record_fault(positions, partial(self._gap, name))
        for miscount, gap in inventory.faults(self.movements):
            self._record_fault(self.movements.miscounts[miscount], partial(_miscount, inventory, miscount, gap))

    def _record_fault(self, positions: Set, fault: Callable[[Position, Position | Gap], Gap | None]) -> None:
        """Records a witness: a path to one of these positions, and then the shortest branch that has the fault."""
        if found := self._path_to(positions):
            answers, here = found
            ways = [(given, fault(here, result)) for given, result in list(branches(self.model, here))]
            given, gap = min(((given, gap) for given, gap in ways if gap), key=lambda way: len(way[0]))
            self.faults[gap.violates] = str(gap), [*answers, *given]

    def _gap(self, name: str, _: Position, result: Position | Gap) -> Gap | None:
        if isinstance(result, Position):
            self.model.set_cells(result.cells)
        gap = result if isinstance(result, Gap) else failed_invariant(self.model)
        return gap if gap and gap.violates == name else None

    def _find_notes(self, budget: Budget, patient: bool) -> None:
        seconds = (budget.seconds - budget.spent) / 2 if patient else max(NOTES_SECONDS, NOTES_SHARE * budget.spent)
        self.unsettled = ["unwinnable", "stallable"]
        with suppress(Stopped, _MaybeSpurious), memory_limit(budget):
            self.space.budget = budget.share(seconds)
            found = self._path_to(hopeless(self.space, self.stuck))
            self.hopeless = found[0] if found else None
            self.unsettled.remove("unwinnable")
        if "unwinnable" in self.unsettled and not patient:
            # Deciding stallable costs even more.
            return
        with suppress(Stopped, _MaybeSpurious), memory_limit(budget):
            self.space.budget = budget.share(seconds)
            safe = stallable(self.space, self.stuck)
            found = self._path_to(safe)
            self.loop = loop_within(self.space, safe, *found) if found else None
            self.unsettled.remove("stallable")


def _miscount(inventory: Inventory, miscount: Miscount, gap: Gap, here: Position, result: Position | Gap) -> Gap | None:
    found = inventory.record_thing(miscount.thing, here, result, Movements()) if isinstance(result, Position) else ()
    return gap if miscount in found else None
