"""Runs a symbolic search for `verify`, and keeps whatever it has shown if it is stopped."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from rulewright.common.errors import Mistake
from rulewright.common.progress import Progress
from rulewright.model.analysis.budget import Budget, Stopped
from rulewright.model.analysis.conservation.inventory import Inventory, Miscount, Movements
from rulewright.model.analysis.search.explicit import Loop
from rulewright.model.analysis.search.sampled import STUCK
from rulewright.model.analysis.symbolic.conservation import movements_of
from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.envelope import Envelope
from rulewright.model.analysis.symbolic.liveness import hopeless, loop_within, stallable, stuck
from rulewright.model.analysis.symbolic.reachability import Space, within
from rulewright.model.analysis.symbolic.witness import way_to
from rulewright.model.authoring.gaps import CAN_END, Gap
from rulewright.model.authoring.tape import Answer
from rulewright.model.runtime.executor import Position, branches, failed_invariant
from rulewright.model.runtime.model import Model

# A note changes no verdict, so each may take only this share of the time that the proofs took, or this many seconds.
NOTES_SHARE, NOTES_SECONDS = 0.05, 0.5


class _Unshown(Exception):
    """Something holds in an envelope, but in no position that a game is known to reach."""


class Proof:
    """Unless it is `complete`, `stopped` says why, and only its faults and `searched_forwards` count.

    It covers so many `states`, of which so many are known to be `reached`. If it is `patient`, its notes may take all
    the time that is left.
    """

    def __init__(
        self,
        model: Model,
        inventory: Inventory,
        budget: Budget,
        progress: Progress,
        *,
        must_pay: bool,
        patient: bool = False,
    ) -> None:
        self.model = model
        self.hopeless: list[Answer] | None = None
        self.loop: Loop | None = None
        # The notes that there was no time to look into.
        self.unsettled: list[str] = []
        with within(budget):
            self.space: Space = Envelope(model, budget, progress, must_pay=must_pay)
        try:
            self._search(inventory)
        except (Mistake, _Unshown):
            if not self.space.widened:
                raise
            # It may have gone wrong only where no game goes.
            with within(budget):
                self.space = Space(model, budget, progress, must_pay=must_pay)
            self._search(inventory)
        space = self.space
        self.reached = max(space.coding.count(leg.reached) for leg in space.legs)
        self.states = space.coding.count(space.reached) if self.searched_forwards else self.reached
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
        # Whether everything is settled but that the game can always end, which is often the costliest.
        self.searched_forwards = self.complete
        if self.complete:
            with self._stoppable():
                self.stuck = stuck(space)
                if found := self._way_to(self.stuck):
                    self.faults[CAN_END] = STUCK, found[0]

    @contextmanager
    def _stoppable(self) -> Iterator[None]:
        try:
            with within(self.space.budget):
                yield
        except Stopped as stop:
            self.stopped = self.stopped or str(stop)

    def _way_to(self, positions: Set) -> tuple[list[Answer], Position] | None:
        space = self.space
        found = way_to(space, positions)
        if not found and self.complete and (space.reached & positions).satisfiable():
            raise _Unshown
        return found

    def _find_faults(self, inventory: Inventory) -> None:
        space = self.space
        sources = {name: space.learner.where("gap", name) for name in space.learner.marked("gap")}
        for name, broken in space.sieve.broken.items():
            sources[name] = space.coding.union(relation.before(broken) for relation in space.stages.values())
        for name, positions in sources.items():
            self._show(positions, partial(self._gap, name))
        for miscount, gap in inventory.faults(self.movements):
            self._show(self.movements.miscounts[miscount], partial(_miscount, inventory, miscount, gap))

    def _show(self, positions: Set, fault: Callable[[Position, Position | Gap], Gap | None]) -> None:
        """Go to one of some positions, and on through the next phase by a way that has the fault."""
        if found := self._way_to(positions):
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
        with suppress(Stopped, _Unshown), within(budget):
            self.space.budget = budget.share(seconds)
            found = self._way_to(hopeless(self.space, self.stuck))
            self.hopeless = found[0] if found else None
            self.unsettled.remove("unwinnable")
        if "unwinnable" in self.unsettled and not patient:
            # The other costs more.
            return
        with suppress(Stopped, _Unshown), within(budget):
            self.space.budget = budget.share(seconds)
            safe = stallable(self.space, self.stuck)
            found = self._way_to(safe)
            self.loop = loop_within(self.space, safe, *found) if found else None
            self.unsettled.remove("stallable")


def _miscount(inventory: Inventory, miscount: Miscount, gap: Gap, here: Position, result: Position | Gap) -> Gap | None:
    found = inventory.record_thing(miscount.thing, here, result, Movements()) if isinstance(result, Position) else ()
    return gap if miscount in found else None
