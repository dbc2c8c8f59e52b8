"""Learns what a game's phases do, in whichever positions it is shown."""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rulewright.model.analysis.symbolic.encoding import Mask, Outgrown, Set
from rulewright.model.analysis.symbolic.learning.branching import Cells, Tree
from rulewright.model.analysis.symbolic.learning.candidates import Picker
from rulewright.model.analysis.symbolic.learning.runner import Workbench
from rulewright.model.authoring.gaps import PROPERTIES, Gap
from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.state import PASSES_TURN, SETS_TURN
from rulewright.model.runtime.executor import new_tape, run_phase
from rulewright.model.runtime.machine import Transitions
from rulewright.model.runtime.model import Model

# Answers that come one after another from luck, or else from the players, each as the number of its option.
Stretch = tuple[bool, tuple[int, ...]]
ANY_VALUE = -1


class Change(NamedTuple):
    """What a phase does to the table."""

    # Each cell that is set: the values that it may have had, where that spares some bits, and its new value's number.
    written: tuple[tuple[int, Mask, int], ...]
    added: tuple[tuple[int, int], ...]


class Move(NamedTuple):
    """Some ways through a phase that all have one result."""

    go: Go
    following: Next
    change: Change
    passes_turn: bool
    # Of the last stretch, only whose it is.
    stretches: tuple[Stretch, ...]


class _Marker(set[str]):
    """Stands in for a tape's set of rules or questions, to learn where each comes up."""

    def __init__(self, mark: Callable[[str], None]) -> None:
        self._mark = mark

    def add(self, name: str) -> None:
        self._mark(name)


class Learner:
    """A guard says all that a run has read, so it takes in positions that no game reaches too."""

    def __init__(self, model: Model, bench: Workbench, singled_out: Collection[str]) -> None:
        self._bench, self._coding = bench, bench.coding
        self.picker = Picker(
            bench.runs, bench.recorder, partial(self._note, ("gap", PROPERTIES["no-option"])), self._mark
        )
        self._tape = new_tape(bench.model, self.picker.roll)
        self._tape.picker = self.picker
        self._tape.fired, self._tape.consulted = (_Marker(partial(self._mark, each)) for each in ("applies", "asks"))
        self._transitions = Transitions(model)
        self.picker.singled_out = singled_out
        self._cramped = {
            at for at, cell in enumerate(model.layout.plan) if len(cell.values) > len(bench.coding.values[at])
        }
        self._reads: dict[str, dict[int | None, Cells]] = defaultdict(dict)
        self._trees: dict[Go, Tree] = {}
        self._go = model.start
        # The positions whose phases have nothing more to teach.
        self._known = self._coding.nothing
        self._fresh: dict[Move, list[Set]] = defaultdict(list)
        self._marks: dict[tuple[str, str], dict[Go, set[Set]]] = defaultdict(lambda: defaultdict(set))
        # Each with its guard.
        self.moves: dict[Move, Set] = {}

    def learn(self, positions: Set) -> dict[Move, Set]:
        """Gives the moves that are new, or that now have a wider guard."""
        coding = self._coding
        if not (unknown := self._known.imp_strict(positions)).satisfiable():
            return {}
        known = []
        for following in coding.nexts_in(unknown):
            here = coding.at(following)
            if isinstance(following, Go):
                self._go = following
                tree = self._trees.setdefault(following, Tree(self._reads[following.phase]))
                self._bench.learn(("phase", following.phase), tree, unknown & here, self._run)
                here &= tree.done(coding)
            known.append(here)
        self._known |= coding.union(known)
        fresh = {move: coding.union(guards) for move, guards in self._fresh.items()}
        self._fresh.clear()
        self.moves |= {move: guard | self.moves.get(move, coding.nothing) for move, guard in fresh.items()}
        return fresh

    def cells_read(self, phase: str) -> Cells:
        return Tree(self._reads[phase]).cells

    def marked(self, kind: str) -> list[str]:
        """The rules that were seen to apply, refuse or forbid; the questions asked; or the properties with a "gap"."""
        return [name for each, name in self._marks if each == kind]

    def where(self, kind: str, name: str) -> Set:
        """The positions from which the phase can come to that."""
        coding = self._coding
        return coding.union(
            coding.at(go) & coding.union(guards) for go, guards in self._marks.get((kind, name), {}).items()
        )

    def _run(self) -> None:
        go = self._go
        self.picker.answers.clear()
        try:
            following = run_phase(self._bench.model, go, self._tape)
        except Gap as gap:
            self._mark("gap", gap.violates)
            return
        self._transitions.check(go, following)
        passes = PASSES_TURN in self._tape.log or SETS_TURN in self._tape.log
        stretches = [(luck, tuple(way for _, way in run)) for luck, run in groupby(self.picker.answers, itemgetter(0))]
        stretches[-1:] = [(bool(stretches) and stretches[-1][0], ())]
        move = Move(go, following, self._change(), passes and isinstance(following, Go), tuple(stretches))
        self._fresh[move].append(self._bench.runs.guard)

    def _change(self) -> Change:
        coding, recorder = self._coding, self._bench.recorder
        written = []
        for cell, value in sorted(recorder.notes.written.items()):
            if value not in coding.numbers[cell]:
                raise Outgrown(cell)
            number, mask = coding.numbers[cell][value], recorder.mask(cell)
            if mask != 1 << number:
                written.append((cell, mask if coding.is_spread(cell) else ANY_VALUE, number))
        added = sorted((cell, more) for cell, more in recorder.notes.added.items() if more and cell not in coding.sums)
        for cell, more in added:
            if (
                more > 0
                and cell in self._cramped
                and recorder.like(cell, coding.numbers[cell].__contains__) not in coding.numbers[cell]
            ):
                raise Outgrown(cell)
        return Change(tuple(written), tuple(added))

    def _mark(self, kind: str, name: str) -> None:
        if not self._bench.runs.repeating:
            self._note((kind, name), self._bench.runs.guard)

    def _note(self, mark: tuple[str, str], guard: Set) -> None:
        if guard.satisfiable():
            self._marks[mark][self._go].add(guard)
