"""Drives some numbers on the table as far as they will go, for what happens only when a supply runs out.

It is a beam search: each turn is played many ways, and the best few go on to the next.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from operator import attrgetter
from random import Random
from typing import NamedTuple

from rulewright.model.analysis.budget import SEARCH_PHASES
from rulewright.model.analysis.coverage.landmarks import Counters, observe_phase
from rulewright.model.analysis.search.players import biased_player, continuing
from rulewright.model.authoring.phases import Go
from rulewright.model.authoring.state import TURN_CELL
from rulewright.model.authoring.tape import Answer
from rulewright.model.runtime.executor import Position, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, at_random

TURNS, TRIES, BEAM_WIDTH = 8, 24, 4
# A turn is cut off here, since in some games it never passes.
LONGEST_TURN = 60


class BeamGoal(NamedTuple):
    # A rule or a question, on meeting which the search stops.
    towards: str
    # Each counter, with 1 to raise it or -1 to lower it. With several, the score is how many are not zero.
    counters: dict[str, int]


class _Candidate(NamedTuple):
    score: int
    at: Position
    answers: tuple[Answer, ...]


class _Found(Exception):
    """What was sought has come up."""


def beam_search(model: Model, answers: Sequence[Answer], goal: BeamGoal, random: Random) -> Sequence[Answer]:
    """From a few turns before these answers end: a game that meets what is sought, or else the best-scoring one."""
    search = _BeamSearch(model, goal, random)
    with suppress(_Found):
        turns, decide = [search.best], continuing(answers, biased_player(model, random))
        while len(turns[-1].answers) < len(answers) and len(turns) < SEARCH_PHASES:
            if not (turn := search.play_turn(turns[-1], decide)):
                break
            turns.append(turn[-1])
        beam = [random.choice(turns[-TURNS:])]
        for _ in range(TURNS):
            beam = beam and search.best_turns(beam)
    return search.best.answers


class _BeamSearch:
    def __init__(self, model: Model, goal: BeamGoal, random: Random) -> None:
        self.model, self.goal, self.random = model, goal, random
        self.counters = Counters(model)
        self.best = self._candidate(starting(model), ())

    def best_turns(self, beam: list[_Candidate]) -> list[_Candidate]:
        """A turn that has gained something is also finished in other ways."""
        starts, ends = list(beam), []
        for _ in range(TRIES):
            start = max(self.random.choices(starts, k=2), key=attrgetter("score"))
            blindly = self.random.random() < 0.7
            player = partial(at_random, rng=self.random) if blindly else biased_player(self.model, self.random)
            turn = self.play_turn(start, player)
            starts += [each for each in turn[:-1] if each.score > start.score][:1]
            ends += turn[-1:]
        return sorted(ends, key=attrgetter("score"), reverse=True)[:BEAM_WIDTH]

    def play_turn(self, start: _Candidate, decide: Decide) -> list[_Candidate]:
        """The position after each phase until the turn has passed. Empty if the game is over first."""
        turn = [start]
        while len(turn) <= LONGEST_TURN and turn[-1].at.cells[TURN_CELL] == start.at.cells[TURN_CELL]:
            phase = observe_phase(self.model, turn[-1].at, decide)
            answers = (*turn[-1].answers, *phase.answers)
            if self.goal.towards in phase.consulted or self.goal.towards in phase.fired:
                self.best = self.best._replace(answers=answers)
                raise _Found
            if phase.result is None or not isinstance(phase.result.next, Go):
                return []
            turn.append(self._candidate(phase.result, answers))
            self.best = max(turn[-1], self.best, key=attrgetter("score"))
        return turn[1:]

    def _candidate(self, at: Position, answers: tuple[Answer, ...]) -> _Candidate:
        read = [sign * self.counters.read(counter, at.cells) for counter, sign in self.goal.counters.items()]
        return _Candidate(read[0] if len(read) == 1 else sum(map(bool, read)), at, answers)
