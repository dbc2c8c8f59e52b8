"""Drives some numbers on the table as far as they will go, for what happens only when a supply runs out.

It is a beam search: each turn is played many ways, and the best few go on to the next.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from rulewright.model.analysis.budget import SEARCH_PHASES
from rulewright.model.analysis.coverage.counters import Gauges
from rulewright.model.analysis.coverage.landmarks import step
from rulewright.model.analysis.search.players import biased_player, continuing
from rulewright.model.authoring.phases import Go
from rulewright.model.authoring.state import TURN_CELL
from rulewright.model.authoring.tape import Answer
from rulewright.model.runtime.executor import Position, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, at_random

TURNS, WAYS, KEPT = 8, 24, 4
# A turn is cut off here, since in some games it never passes.
LONGEST_TURN = 60


class Climb(NamedTuple):
    # A rule or a question, on meeting which the climb stops.
    towards: str
    # Each gauge, with 1 to raise it or -1 to lower it. Of several, only whether there is any counts.
    gauges: dict[str, int]


class _Foothold(NamedTuple):
    height: int
    at: Position
    answers: tuple[Answer, ...]


class _Arrived(Exception):
    """What was sought has come up."""


def climb(model: Model, answers: Sequence[Answer], plan: Climb, random: Random) -> Sequence[Answer]:
    """From a few turns before these answers end: a game that meets what is sought, or else the one that got highest."""
    climber = _Climber(model, plan, random)
    with suppress(_Arrived):
        turns, decide = [climber.peak], continuing(answers, biased_player(model, random))
        while len(turns[-1].answers) < len(answers) and len(turns) < SEARCH_PHASES:
            if not (way := climber.turn(turns[-1], decide)):
                break
            turns.append(way[-1])
        beam = [random.choice(turns[-TURNS:])]
        for _ in range(TURNS):
            beam = beam and climber.best_turns(beam)
    return climber.peak.answers


class _Climber:
    def __init__(self, model: Model, plan: Climb, random: Random) -> None:
        self.model, self.plan, self.random = model, plan, random
        self.gauges = Gauges(model)
        self.peak = self._foothold(starting(model), ())

    def best_turns(self, beam: list[_Foothold]) -> list[_Foothold]:
        """A turn that has gained something is also finished in other ways."""
        starts, ends = list(beam), []
        for _ in range(WAYS):
            start = max(self.random.choices(starts, k=2), key=_height)
            blindly = self.random.random() < 0.7
            player = partial(at_random, random=self.random) if blindly else biased_player(self.model, self.random)
            way = self.turn(start, player)
            starts += [each for each in way[:-1] if each.height > start.height][:1]
            ends += way[-1:]
        return sorted(ends, key=_height, reverse=True)[:KEPT]

    def turn(self, start: _Foothold, decide: Decide) -> list[_Foothold]:
        """The position after each phase until the turn has passed. Empty if the game is over first."""
        way = [start]
        while len(way) <= LONGEST_TURN and way[-1].at.cells[TURN_CELL] == start.at.cells[TURN_CELL]:
            taken = step(self.model, way[-1].at, decide)
            answers = (*way[-1].answers, *taken.answers)
            if self.plan.towards in taken.consulted or self.plan.towards in taken.fired:
                self.peak = self.peak._replace(answers=answers)
                raise _Arrived
            if taken.result is None or not isinstance(taken.result.next, Go):
                return []
            way.append(self._foothold(taken.result, answers))
            self.peak = max(way[-1], self.peak, key=_height)
        return way[1:]

    def _foothold(self, at: Position, answers: tuple[Answer, ...]) -> _Foothold:
        read = [sign * self.gauges.read(gauge, at.cells) for gauge, sign in self.plan.gauges.items()]
        return _Foothold(read[0] if len(read) == 1 else sum(map(bool, read)), at, answers)


def _height(foothold: _Foothold) -> int:
    return foothold.height
