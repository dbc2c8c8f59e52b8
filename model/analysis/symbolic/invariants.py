"""Checks the invariants on a set of positions, by running each of them symbolically."""

import copy
from collections.abc import Collection, Iterator
from dataclasses import replace

from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.learning.branching import ExecutionTree
from rulewright.model.analysis.symbolic.learning.runner import SymbolicRunner
from rulewright.model.authoring.gaps import Gap
from rulewright.model.runtime.executor import check_invariants, read_only_tape
from rulewright.model.runtime.model import Model


class _Invariant:
    """One that is declared with `each` gets an instance for each thing, since each then reads few cells."""

    def __init__(self, runner: SymbolicRunner, model: Model) -> None:
        self._runner, self._model, self._tape = runner, model, read_only_tape(model)
        self.name = model.game.invariants[0].name
        self.tree = ExecutionTree()
        self._fails = runner.encoding.false

    def failing(self, positions: Set) -> Set:
        encoding = self._runner.encoding
        if (unknown := self.tree.explored(encoding).imp_strict(positions)).satisfiable():
            self._runner.explore(("invariant", self.name), self.tree, unknown, self._run)
        return positions & self._fails

    def _run(self) -> None:
        try:
            check_invariants(self._model, self._tape)
        except Gap:
            self._fails |= self._runner.paths.condition


class InvariantChecker:
    def __init__(self, runner: SymbolicRunner) -> None:
        self._invariants = [_Invariant(runner, model) for model in _single_invariant_models(runner.model)]
        self._all_violations = self._empty = runner.encoding.false
        # Violating positions, under the name of the first invariant that fails there.
        self.violations: dict[str, Set] = {}

    def satisfying(self, positions: Set, changed: Collection[int] | None) -> Set:
        """Those that violate none. They differ from positions already checked only in `changed`, if that is given."""
        positions = self._all_violations.imp_strict(positions)
        for invariant in self._invariants:
            if changed is not None and invariant.tree.root and invariant.tree.cells.isdisjoint(changed):
                continue
            if (failing := invariant.failing(positions)).satisfiable():
                self.violations[invariant.name] = self.violations.get(invariant.name, self._empty) | failing
                self._all_violations |= failing
                positions = failing.imp_strict(positions)
        return positions


def _single_invariant_models(model: Model) -> Iterator[Model]:
    """Copies of the model, each with only one invariant for one thing."""
    for invariant in model.game.invariants:
        for each in [None] if invariant.each is None else zip(invariant.each, strict=True):
            alone = copy.copy(model)
            alone.game = copy.copy(model.game)
            alone.game.invariants = [replace(invariant, each=each)]
            yield alone
