"""Sifts out the positions in which an invariant fails."""

import copy
from collections.abc import Collection, Iterator
from dataclasses import replace

from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.learning.branching import Tree
from rulewright.model.analysis.symbolic.learning.runner import Workbench
from rulewright.model.authoring.gaps import Gap
from rulewright.model.runtime.executor import check_invariants, read_only_tape
from rulewright.model.runtime.model import Model


class _Invariant:
    """One that is stated for each of some things is several, since each then reads little."""

    def __init__(self, bench: Workbench, model: Model) -> None:
        self._bench, self._model, self._onlooker = bench, model, read_only_tape(model)
        self.name = model.game.invariants[0].name
        self.tree = Tree()
        self._fails = bench.coding.nothing

    def failing(self, positions: Set) -> Set:
        coding = self._bench.coding
        if (unknown := self.tree.done(coding).imp_strict(positions)).satisfiable():
            self._bench.learn(("invariant", self.name), self.tree, unknown, self._run)
        return positions & self._fails

    def _run(self) -> None:
        try:
            check_invariants(self._model, self._onlooker)
        except Gap:
            self._fails |= self._bench.runs.guard


class Sieve:
    def __init__(self, bench: Workbench) -> None:
        self._invariants = [_Invariant(bench, model) for model in _one_each(bench.model)]
        self._all_broken = self._nothing = bench.coding.nothing
        # By the first invariant that fails there.
        self.broken: dict[str, Set] = {}

    def sound(self, positions: Set, changed: Collection[int] | None) -> Set:
        """`changed` is the cells in which they may differ from positions that are known to be sound."""
        positions = self._all_broken.imp_strict(positions)
        for invariant in self._invariants:
            if changed is not None and invariant.tree.root and invariant.tree.cells.isdisjoint(changed):
                continue
            if (broken := invariant.failing(positions)).satisfiable():
                self.broken[invariant.name] = self.broken.get(invariant.name, self._nothing) | broken
                self._all_broken |= broken
                positions = broken.imp_strict(positions)
        return positions


def _one_each(model: Model) -> Iterator[Model]:
    """The same game, once for each invariant and thing, with no other to check."""
    for invariant in model.game.invariants:
        for each in [None] if invariant.each is None else zip(invariant.each, strict=True):
            alone = copy.copy(model)
            alone.game = copy.copy(model.game)
            alone.game.invariants = [replace(invariant, each=each)]
            yield alone
