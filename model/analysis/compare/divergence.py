"""Finds the point in one game at which two models diverge.

They do where the same answers give other options, odds, table or ending, or show a seat something else.
"""

import copy
from bisect import bisect
from collections.abc import Callable, Sequence
from itertools import takewhile
from operator import eq, itemgetter, ne
from typing import NamedTuple

from rulewright.common.errors import Mistake
from rulewright.model.analysis.budget import SEARCH_PHASES
from rulewright.model.analysis.compare.disclosures import can_conceal, first_disclosure
from rulewright.model.analysis.compare.equivalence import falls_silent
from rulewright.model.analysis.compare.observation import SILENCE, Observation, observe, play_observed
from rulewright.model.analysis.search.players import following
from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.tape import Answer, Prompt, Waiting, new_tuple
from rulewright.model.runtime.executor import Position, new_tape, run_from, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, Midway, Playout, play_out

# A game that was cut off is checked for an endless loop if nobody was asked anything in this many of its last phases.
QUIET_PHASES = 20


class Alternative(NamedTuple):
    """A reading that is not the one in force."""

    question: str
    reading: str

    def applied_to(self, model: Model) -> Model:
        return model.reading({self.question: self.reading})


def alternatives(model: Model) -> list[Alternative]:
    every = (Alternative(question, name) for question, names in model.questions.items() for name in names)
    return [each for each in every if each.reading != model.readings[each.question]]


class _NotedReadings(dict[str, str]):
    """Notes each question whose reading is asked for."""

    def __init__(self, readings: dict[str, str]) -> None:
        super().__init__(readings)
        self.noted: set[str] = set()

    def __getitem__(self, question: str) -> str:
        self.noted.add(question)
        return super().__getitem__(question)


class Baseline:
    """One game of a model, with all that could be observed in it. Other models are compared with it."""

    def __init__(self, model: Model, decide: Decide, like: "Baseline | None" = None, shared: int = 0) -> None:
        """The first `shared` phases are those of the game `like`, and `decide` answers from there on."""
        self.model = model
        midway = like._before(shared) if like else Midway(starting(model))
        # Before each phase: the position, and the questions that the phase then consults.
        self._starts: list[Position] = [*(like._starts[:shared] if like else ()), midway.position]
        readings = _NotedReadings(model.readings)
        self._consulted: list[set[str]] = [*(like._consulted[:shared] if like else ()), readings.noted]

        def between(_: Go, to: Next) -> None:
            self._starts.append(new_tuple(Position, (to, tuple(model.cells))))
            readings.noted = set()
            self._consulted.append(readings.noted)

        (noting := copy.copy(model)).readings = readings
        self.game, seen = play_observed(noting, decide, observe, watch=between, midway=midway)
        self._seen: list[Observation] = like._seen[: len(midway.answers)] + seen if like else seen
        # An endless loop counts as an end, since the other model may not loop.
        if _goes_round(model, self.game):
            self._seen.append(SILENCE)

    def replayed(self, answers: Sequence[Answer]) -> "Baseline":
        """The game that is played by `following` these answers. It is run only from where it leaves this one."""
        alike = sum(takewhile(bool, map(eq, answers, self.game.answers)))
        shared = bisect(self.game.phases, alike, key=itemgetter(1)) - 1
        return Baseline(self.model, following(answers[self.game.phases[shared][1] :]), self, shared)

    def divergence(
        self,
        other: Model,
        differ: Callable[[Observation, Observation], bool] = ne,
        *,
        with_secrets: bool = True,
        most: int | None = None,
    ) -> list[Answer] | None:
        """The answers after which `other` first differs from this game, or None if it does not in the first `most`.

        `with_secrets`, what draws, rules and facts show to each seat is compared too. That costs far more.
        """
        answers = self.game.answers[:most]
        parting = self._parting(other, most)
        if parting and (given := self._first_difference(other, parting, differ, most)) is not None:
            return answers[:given]
        if with_secrets and (can_conceal(self.model) or can_conceal(other)):
            disclosed = first_disclosure(self.model, other, answers)
            return None if disclosed is None else answers[:disclosed]
        return None

    def _before(self, number: int) -> Midway:
        """The game as the phase with this number began."""
        phases = self.game.phases
        return Midway(self._starts[number], self.game.answers[: phases[number][1]], phases[:number])

    def _parting(self, other: Model, most: int | None) -> Midway | None:
        """How far `other` is sure to play alike, or None if it does throughout.

        Only the phases that consult a question read apart are run again.
        """
        game, model = self.game, self.model
        if other.game is not model.game or starting(other) != self._starts[0] or len(game.phases) >= SEARCH_PHASES:
            return Midway(starting(other))
        apart = {question for question, reading in other.readings.items() if reading != model.readings[question]}
        given = 0

        def decide(prompt: Prompt) -> str:
            nonlocal given
            if given >= len(game.answers) or observe(other, prompt) != self._seen[given]:
                raise Waiting(prompt)
            given += 1
            return game.answers[given - 1].name

        tape = new_tape(other, decide)
        for number, (_, first) in enumerate(game.phases):
            if most is not None and first > most:
                break
            if not apart.isdisjoint(self._consulted[number]):
                given, last = first, game.phases[number + 1][1] if number + 1 < len(game.phases) else len(game.answers)
                try:
                    after = run_from(other, self._starts[number], tape)
                except Mistake:
                    return self._before(number)
                if [after] != self._starts[number + 1 : number + 2] or given != last:
                    return self._before(number)
        return None

    def _first_difference(
        self, other: Model, midway: Midway, differ: Callable[[Observation, Observation], bool], most: int | None
    ) -> int | None:
        """After how many answers it comes."""
        answers, seen = self.game.answers[:most], self._seen[:most]
        given, differs = len(midway.answers), False

        def decide(prompt: Prompt) -> str:
            nonlocal given, differs
            differs = given < len(seen) and differ(seen[given], observe(other, prompt))
            if differs or given >= min(len(answers), len(seen)):
                raise Waiting(prompt)
            given += 1
            return answers[given - 1].name

        game = play_out(other, decide, midway=midway)
        if end := game.ending or game.gap:
            differs = given < len(seen) and differ(seen[given], observe(other, end))
        elif not differs and given < len(seen) and _goes_round(other, game):
            differs = differ(seen[given], SILENCE)
        return given if differs else None


def _goes_round(model: Model, game: Playout) -> bool:
    """Whether the game was cut off in an endless loop in which nobody is asked anything."""
    is_quiet = len(game.phases) >= SEARCH_PHASES and game.phases[-QUIET_PHASES][1] == len(game.answers)
    return is_quiet and not (game.ending or game.gap) and falls_silent(model, game.answers)
