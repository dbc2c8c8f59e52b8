"""Finds the point in one game at which two models diverge.

They do where the same answers give other options, odds, table or ending, or show a seat something else.
"""

import copy
from collections.abc import Callable
from operator import ne
from typing import NamedTuple

from rulewright.common.errors import Mistake
from rulewright.model.analysis.budget import SEARCH_PHASES
from rulewright.model.analysis.compare.disclosures import can_conceal, first_disclosure
from rulewright.model.analysis.compare.equivalence import falls_silent
from rulewright.model.analysis.compare.observation import SILENCE, Observation, observe, play_observed
from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.tape import Answer, Prompt, Waiting
from rulewright.model.runtime.executor import Position, new_tape, run_from, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, Playout, play_out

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

    def __init__(self, model: Model, decide: Decide) -> None:
        self.model = model
        # Before each phase: the position, and the questions that the phase then consults.
        self._starts, readings = [starting(model)], _NotedReadings(model.readings)
        self._consulted = [readings.noted]

        def between(_: Go, following: Next) -> None:
            self._starts.append(Position(following, tuple(model.cells)))
            readings.noted = set()
            self._consulted.append(readings.noted)

        (noting := copy.copy(model)).readings = readings
        self.game, self._seen = play_observed(noting, decide, observe, watch=between)
        # An endless loop counts as an end, since the other model may not loop.
        if _goes_round(model, self.game):
            self._seen.append(SILENCE)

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
        if not self._plays_alike(other, most) and (given := self._first_difference(other, differ, most)) is not None:
            return answers[:given]
        if with_secrets and (can_conceal(self.model) or can_conceal(other)):
            disclosed = first_disclosure(self.model, other, answers)
            return None if disclosed is None else answers[:disclosed]
        return None

    def _plays_alike(self, other: Model, most: int | None) -> bool:
        """True only if that is quick to show, by running again the phases that consult a question read apart."""
        game, model = self.game, self.model
        if other.game is not model.game or starting(other) != self._starts[0] or len(game.phases) >= SEARCH_PHASES:
            return False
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
                    return False
                if [after] != self._starts[number + 1 : number + 2] or given != last:
                    return False
        return True

    def _first_difference(
        self, other: Model, differ: Callable[[Observation, Observation], bool], most: int | None
    ) -> int | None:
        """After how many answers it comes."""
        answers, seen = self.game.answers[:most], self._seen[:most]
        given, differs = 0, False

        def decide(prompt: Prompt) -> str:
            nonlocal given, differs
            differs = given < len(seen) and differ(seen[given], observe(other, prompt))
            if differs or given >= min(len(answers), len(seen)):
                raise Waiting(prompt)
            given += 1
            return answers[given - 1].name

        game = play_out(other, decide)
        if end := game.ending or game.gap:
            differs = given < len(seen) and differ(seen[given], observe(other, end))
        elif not differs and given < len(seen) and _goes_round(other, game):
            differs = differ(seen[given], SILENCE)
        return given if differs else None


def _goes_round(model: Model, game: Playout) -> bool:
    """Whether the game was cut off in an endless loop in which nobody is asked anything."""
    is_quiet = len(game.phases) >= SEARCH_PHASES and game.phases[-QUIET_PHASES][1] == len(game.answers)
    return is_quiet and not (game.ending or game.gap) and falls_silent(model, game.answers)
