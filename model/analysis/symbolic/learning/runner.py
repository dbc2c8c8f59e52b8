"""Where a game's code is run on an unknown table, and where the cost of that is counted."""

import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import FrameType

from rulewright.common.errors import Mistake, Place
from rulewright.model.analysis.budget import Stopped
from rulewright.model.analysis.conservation.inventory import quoted
from rulewright.model.analysis.symbolic.encoding import Coding, Set
from rulewright.model.analysis.symbolic.learning.branching import Runs, Tree
from rulewright.model.analysis.symbolic.learning.recording import RecordedTokens, Recorder
from rulewright.model.analysis.symbolic.learning.rewrite_reads import Peeks, peeking
from rulewright.model.authoring.containers import Tokens
from rulewright.model.authoring.game import place_of
from rulewright.model.authoring.state import NOBODY
from rulewright.model.authoring.tape import ImpurePhaseError
from rulewright.model.contents.snapshot import snapshot_of
from rulewright.model.runtime.model import Model

RUNS_A_CHECK = 64
ADVICE = {
    "phase": "Split it into phases that each look at less: move one token a phase, and choose from a bag or Those.",
    "invariant": "State it for one kind at a time, with @game.invariant(each=...).",
}


class Workbench:
    """`model` is the game on a table that the recorder stands in for. `check` is called often, and may stop it."""

    def __init__(self, model: Model, coding: Coding, most_runs: int, check: Callable[[], None]) -> None:
        self.coding, self._most_runs, self._check = coding, most_runs, check
        self.runs = Runs(coding, self._forked)
        self.recorder = Recorder(coding, self.runs)
        self.model = _recorded(model, self.recorder)
        # How often each phase and invariant has been run.
        self.tally: Counter[tuple[str, str]] = Counter()
        self._subject = ("", "")
        self._causes: Counter[tuple[tuple[str, str], str, Place]] = Counter()

    def learn(self, subject: tuple[str, str], tree: Tree, positions: Set, run: Callable[[], None]) -> None:
        """`subject` is "phase" or "invariant", and its name."""

        def counted() -> None:
            self.tally[subject] += 1
            if self.tally[subject] % RUNS_A_CHECK == 0:
                if self.tally.total() > self._most_runs:
                    raise self.too_costly()
                self._check()
            self.recorder.clear()
            run()

        self._subject = subject
        try:
            self.runs.learn(tree, positions, counted)
        except ImpurePhaseError as error:
            self.model.external_state.check()
            raise Mistake(f"The {subject[0]} '{subject[1]}' {error.what}.", error.fix, self._place(subject)) from None

    def too_costly(self) -> Stopped:
        """Names what has been run most, and the line whose reading of the table called for most of those runs."""
        [(subject, runs)] = self.tally.most_common(1)
        causes = [(field, place) for (of, field, place), _ in self._causes.most_common() if of == subject]
        cause = f"The {subject[0]} '{subject[1]}' is too costly to learn: {runs:,} runs were not enough."
        if causes:
            fields = list(dict.fromkeys(field for field, _ in causes))[:3]
            cause += f" Most came of reading {quoted(fields, 'and')}, above all at {causes[0][1]}."
        return Stopped(f"{cause} {ADVICE[subject[0]]}")

    def _forked(self, cell: int, more: int) -> None:
        # The later runs are the many, and a sample of them will do.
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


def _recorded(model: Model, recorder: Recorder) -> Model:
    peeks = Peeks(recorder)
    with peeking(peeks):
        twin = Model(model.contents, model.given)
    twin.table, twin.layout = twin.lay_out(recorder)
    for at, planned in enumerate(twin.layout.plan):
        if planned.seen_by not in (None, NOBODY):
            recorder.private[at] = partial(twin.layout.peeked.add, planned.seen_by)
    for holder in twin.layout.shown.values():
        if (cell := getattr(holder, "index", None)) is not None:
            peeks.cells[id(holder)] = cell
        elif type(bag := holder.get()) is Tokens:
            bag.__class__ = RecordedTokens
            vars(bag)["recorder"] = recorder
    return twin
