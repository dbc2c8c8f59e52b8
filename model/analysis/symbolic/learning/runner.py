"""Runs a phase or an invariant on symbolic cells, counts the runs, and explains what made them too many."""

import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import FrameType

from rulewright.common.errors import Mistake, Place
from rulewright.model.analysis.budget import Stopped
from rulewright.model.analysis.conservation.inventory import quoted
from rulewright.model.analysis.symbolic.encoding import Encoding, Set
from rulewright.model.analysis.symbolic.learning.branching import ExecutionTree, PathExplorer
from rulewright.model.analysis.symbolic.learning.recording import RecordedTokens, Recorder
from rulewright.model.analysis.symbolic.learning.rewrite_reads import LazyReads, rewriting_reads
from rulewright.model.authoring.containers import Tokens
from rulewright.model.authoring.errors import ImpurePhaseError
from rulewright.model.authoring.game import place_of
from rulewright.model.contents.snapshot import snapshot_of
from rulewright.model.runtime.model import Model

RUNS_PER_CHECK = 64
ADVICE = {
    "phase": "Split it into phases that each look at less: move one token a phase, and choose from a bag or Those.",
    "invariant": "State it for one kind at a time, with @game.invariant(each=...).",
}


class SymbolicRunner:
    """`model` is a copy of the game whose cells are the recorder. `check` is called often, and may raise Stopped."""

    def __init__(self, model: Model, encoding: Encoding, most_runs: int, check: Callable[[], None]) -> None:
        self.encoding, self._most_runs, self._check = encoding, most_runs, check
        self.paths = PathExplorer(encoding, self._forked)
        self.recorder = Recorder(encoding, self.paths)
        self.model = _symbolic_copy(model, self.recorder)
        # How often each phase and invariant has been run.
        self.tally: Counter[tuple[str, str]] = Counter()
        self._subject = ("", "")
        self._causes: Counter[tuple[tuple[str, str], str, Place]] = Counter()

    def explore(self, subject: tuple[str, str], tree: ExecutionTree, positions: Set, run: Callable[[], None]) -> None:
        """`subject` is "phase" or "invariant", and its name."""

        def counted() -> None:
            self.tally[subject] += 1
            if self.tally[subject] % RUNS_PER_CHECK == 0:
                if self.tally.total() > self._most_runs:
                    raise self.too_costly()
                self._check()
            self.recorder.clear()
            run()

        self._subject = subject
        try:
            self.paths.explore(tree, positions, counted)
        except ImpurePhaseError as error:
            self.model.external_state.check()
            raise Mistake(f"The {subject[0]} '{subject[1]}' {error.what}.", error.fix, self._place(subject)) from None

    def too_costly(self) -> Stopped:
        """Names what has been run most, and the line whose reads caused most of those runs."""
        [(subject, runs)] = self.tally.most_common(1)
        causes = [(field, place) for (of, field, place), _ in self._causes.most_common() if of == subject]
        cause = f"The {subject[0]} '{subject[1]}' is too costly to learn: {runs:,} runs were not enough."
        if causes:
            fields = list(dict.fromkeys(field for field, _ in causes))[:3]
            cause += f" Most came of reading {quoted(fields, 'and')}, above all at {causes[0][1]}."
        return Stopped(f"{cause} {ADVICE[subject[0]]}")

    def _forked(self, cell: int, more: int) -> None:
        # Walking the stack is slow, so after the first runs only a sample is attributed.
        if (runs := self.tally[self._subject]) < 64 or runs % 16 == 0:
            frame: FrameType | None = sys._getframe()
            while frame and not snapshot_of(frame.f_globals):
                frame = frame.f_back
            if frame:
                field = self.model.layout.field_of(cell)
                self._causes[self._subject, field, Place(Path(frame.f_code.co_filename), frame.f_lineno)] += more

    def _place(self, subject: tuple[str, str]) -> Place:
        game = self.model.game
        functions = {("invariant", each.name): each.holds for each in game.invariants}
        return place_of(functions.get(subject) or game.phases[subject[1]].function)


def _symbolic_copy(model: Model, recorder: Recorder) -> Model:
    reads = LazyReads(recorder)
    with rewriting_reads(reads):
        copy = Model(model.contents, model.given)
    copy.table, copy.layout = copy.lay_out(recorder)
    for at, planned in enumerate(copy.layout.plan):
        if planned.seen_by:
            recorder.private[at] = partial(copy.layout.peeked.update, planned.seen_by)
    for holder in copy.layout.shown.values():
        if (cell := getattr(holder, "index", None)) is not None:
            reads.cells[id(holder)] = cell
        elif type(bag := holder.get()) is Tokens:
            bag.__class__ = RecordedTokens
            vars(bag)["recorder"] = recorder
    return copy
