"""Skips the generated tests that cannot kill a mutant.

Such a test replays one game. If every phase that the mutant infects still has the same outcome, so has the game.
Rerunning just those phases costs far less, and the tests have many of them in common.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from rulewright.model.analysis.mutation.probes import Probes
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.tape import Event, Prompt, Tape, Waiting
from rulewright.model.runtime.executor import Position, new_tape, run_from
from rulewright.model.runtime.model import Model


class PhaseRun(NamedTuple):
    model: Model
    position: Position
    answers: tuple[str, ...]


class PhaseScreen:
    def __init__(self, probes: Probes, cache_misses: Callable[[], int]) -> None:
        self._probes, self._cache_misses = probes, cache_misses
        self._numbers: dict[object, int] = {}
        self._runs: list[PhaseRun] = []
        # For the current test: the numbers of the phase runs that each mutant infects, in order.
        self.infecting_in: dict[int, dict[int, None]] = defaultdict(dict)
        self._unchanged: set[int] = set()

    def run_from(self, model: Model, position: Position, tape: Tape) -> Position | Gap | Prompt:
        """Replaces the executor's, and moves the infections within a phase from the probes to `infecting_in`."""
        probes, decide, answers = self._probes, tape.decide, []

        def recorded(prompt: Prompt) -> str:
            answers.append(decide(prompt))
            return answers[-1]

        misses, elsewhere = self._cache_misses(), probes.infecting
        probes.infecting, tape.decide = set(), recorded
        try:
            return run_from(model, position, tape)
        finally:
            infecting, probes.infecting, tape.decide = probes.infecting, elsewhere, decide
            if self._cache_misses() != misses:
                # A cached value reaches later phases without passing a probe, so the whole test must be run.
                elsewhere |= infecting
            elif infecting:
                number = self._number(PhaseRun(model, position, tuple(answers)))
                for mutant in infecting:
                    self.infecting_in[mutant][number] = None

    def changes_any(self, numbers: Iterable[int]) -> bool:
        """Whether the active mutant changes the outcome of one of these phase runs."""
        mutant = self._probes.active
        for number in (each for each in numbers if each not in self._unchanged):
            self._probes.active = None
            usual = self._outcome(self._runs[number])
            self._probes.active = mutant
            try:
                if self._outcome(self._runs[number]) != usual:
                    return True
            except Exception:
                return True
            self._unchanged.add(number)
        return False

    def _number(self, run: PhaseRun) -> int:
        key = id(run.model.game), tuple(run.model.readings.values()), *run[1:]
        if key not in self._numbers:
            self._numbers[key] = len(self._runs)
            self._runs.append(run)
        return self._numbers[key]

    def _outcome(self, run: PhaseRun) -> object:
        unread = list(reversed(run.answers))

        def decide(prompt: Prompt) -> str:
            if not unread:
                raise Waiting(prompt)
            return unread.pop()

        events: list[Event] = []
        tape = new_tape(run.model, decide, events)
        self._probes.steps = 0
        end = run_from(run.model, run.position, tape)
        # Compared as text, since a test's fingerprint tells 1 from True.
        return repr((end.kind if isinstance(end, Gap) else end, events, run.model.cells)), len(unread)
