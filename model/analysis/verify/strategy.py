"""Which searches `verify` runs, in what order, and for how long."""

import math
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from rulewright.model.analysis.budget import Budget, Stopped
from rulewright.model.analysis.conservation.inventory import Inventory
from rulewright.model.analysis.search.explicit import ExplicitSearch
from rulewright.model.analysis.search.sampled import Sample, sample
from rulewright.model.analysis.search.size_estimate import looks_larger
from rulewright.model.analysis.symbolic.patience import Patience
from rulewright.model.runtime.executor import starting
from rulewright.model.runtime.model import Model

if TYPE_CHECKING:
    from rulewright.model.analysis.symbolic.proof import Proof

Engine = Literal["auto", "explicit", "symbolic", "sampled"]
# A game with no more positions than this is best searched one position at a time, which gives the shortest witnesses.
SMALL_GAME = 10_000
# If fewer than this share of those are still to be expanded, the game may well have no more than this many.
NEARLY_DONE, FAIRLY_SMALL_GAME = 0.2, 30_000
# After a symbolic search is stopped, an explicit search of this many positions still gives a bounded verdict.
FALLBACK_POSITIONS = 500
# With `auto`, each search may use this share of the time that is left, so that a weaker verdict is still possible.
SHARE = 0.6


class Engines:
    """Each of `search`, `proof` and `played` is None unless it was run."""

    def __init__(self, model: Model, budget: Budget) -> None:
        self.model, self._budget = model, budget
        self.inventory = Inventory(model)
        self.search: ExplicitSearch | None = None
        self.proof: Proof | None = None
        self.played: Sample | None = None
        # Why each search that met a limit stopped.
        self.stopped: list[str] = []

    @property
    def complete(self) -> bool:
        return any(each.complete for each in (self.search, self.proof) if each)

    def run(self, engine: Engine) -> None:
        budget = self._budget
        if engine == "explicit":
            self._search(budget.states, budget)
            may_go_on = budget.exact_states > budget.states and not (self.complete or self.stopped)
            if may_go_on and not looks_larger(self.model, budget.exact_states):
                self._search(budget.exact_states, budget)
        elif engine == "symbolic":
            self._prove(budget, None)
            self._search(FALLBACK_POSITIONS, Budget(gigabytes=math.inf))
        elif engine == "auto":
            self._take_turns()
        if engine in ("auto", "sampled"):
            self._sample()

    def decisive(self) -> tuple[str, int]:
        """The engine on which the verdicts rest, and how many positions it saw."""
        searched = len(self.search.positions) if self.search else 0
        if self.played:
            return "sampled", len(self.played.positions)
        if self.proof and self.proof.states >= searched and (self.proof.complete or not self.complete):
            return "symbolic", self.proof.states
        return "explicit", searched

    def _take_turns(self) -> None:
        """A symbolic search that starts badly lets the explicit one go first, and tries again if that cannot finish."""
        budget = self._budget
        self._search(min(budget.states, SMALL_GAME), self._share())
        if self.search and self.search.waiting < NEARLY_DONE * len(self.search.positions):
            self._search(min(budget.states, FAIRLY_SMALL_GAME), self._share())
        first = Patience(self.model, budget, first=True)
        if budget.symbolic_seconds:
            self._prove(self._share(budget.symbolic_seconds), first)
        self._search(budget.states, self._share())
        if first.behind:
            self._prove(self._share(budget.symbolic_seconds), Patience(self.model, budget, first=False))

    def _share(self, most: float = math.inf) -> Budget:
        return self._budget.share(min(most, SHARE * (self._budget.seconds - self._budget.spent)))

    def _search(self, most: int, budget: Budget) -> None:
        def progress(job: str, done: int, total: int) -> None:
            if done > FALLBACK_POSITIONS:
                budget.check()
            self._budget.progress(job, done, total)

        new_search = partial(ExplicitSearch, self.model, starting(self.model), inventory=self.inventory)
        if not self.complete:
            self.search = self.search or new_search(0)
            try:
                self.search.extend(most, progress)
            except Stopped as stop:
                self._note_stop("The explicit search", stop)
            except MemoryError:
                # A position may be half stored, so none of it can be trusted.
                self.search = None
                self._note_stop("The explicit search", budget.out_of_memory(by_system=True))
        if not (self.complete or self.search):
            self.search = new_search(min(most, FALLBACK_POSITIONS))

    def _prove(self, budget: Budget, patience: Patience | None) -> None:
        from rulewright.model.analysis.symbolic.proof import Proof  # A small game never needs it.

        if not self.complete:
            patient = self._budget.seconds < math.inf
            try:
                self.proof = Proof(self.model, self.inventory, budget, patience=patience, patient=patient)
                stopped = self.proof.stopped
            except Stopped as stop:  # There was no room even to begin.
                stopped = str(stop)
            if stopped and not (patience and patience.behind):
                self._note_stop("The symbolic search", stopped)

    def _sample(self) -> None:
        def progress(job: str, done: int, total: int) -> None:
            self._budget.progress(job, done, total)
            if done < total:
                self._budget.check_time()

        if self.complete or (self.search and self._budget.interrupted.is_set()):
            return
        self.played = sample(self.model, replace(self._budget, progress=progress))
        if self.played.stopped:
            self._note_stop("Sampling", self.played.stopped)
        if self.search:
            # A bag that a short search never saw used may well be used later in a game.
            self.search.movements.used |= self.played.movements.used

    def _note_stop(self, search: str, why: object) -> None:
        if (said := f"{search} stopped. {why}") not in self.stopped:
            self.stopped.append(said)
