"""Finds every way to meet a step's goal, so that the page can accept any of them with no Python."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from rulewright.common.errors import Mistake
from rulewright.model.authoring.guards import NONE
from rulewright.model.runtime.play import Play, Refused
from rulewright.model.teaching.chance import FixedChance
from rulewright.model.teaching.lesson import ROLL, Moment
from rulewright.model.teaching.seating import answerers

# The ways multiply with each decision, and the page holds them all.
MOST_DECISIONS = 3
MOST_TAPS = 10
MOST_TRIED = 4_000


class TooManyMoves(Mistake):
    """A step has more ways through it than a page can hold."""


class Stop(Enum):
    """Why a way goes no further."""

    OVER = auto()
    TURN = auto()
    OTHERS = auto()
    TAPS = auto()
    DECISIONS = auto()


@dataclass
class Solver:
    """A step is over within a few decisions, and by the end of the turn in which the first of them is made.

    With a `seat`, turns do not matter: it goes on until somebody else must answer, and the `replies` have run out.
    """

    met: Callable[[Play], bool]
    chance: FixedChance
    # If given, the goal is also to try something that this rule forbids.
    refused_by: str = ""
    decisions: int = MOST_DECISIONS
    # Whether a way that runs out of decisions counts as meeting the goal.
    lenient: bool = False
    most_tried: int = MOST_TRIED
    seat: str | None = None
    replies: Sequence[str] = ()
    # By number, the replies that some way has given, and why each was refused, if it ever was.
    replied: set[int] = field(default_factory=set)
    bad_replies: dict[int, Refused] = field(default_factory=dict)
    # Where each way that missed the goal came to a stop.
    dead_ends: list[tuple[Play, Stop]] = field(default_factory=list)
    _tried: int = 0

    def solve(self, start: Moment) -> Moment | None:
        return self._grow(start, 0, 0, None, 0)

    def _grow(self, here: Moment, taps: int, decided: int, turn: int | None, replied: int) -> Moment | None:
        play, prompt = here.play, here.play.prompt
        if self._is_met(here, taps):
            return here
        if stop := self._stop(play, taps, decided, turn):
            self.dead_ends.append((play, stop))
            return here if self.lenient else None
        assert prompt
        choosing = not prompt.weights
        # A seated learner steps in for nobody else.
        options = [name for name in prompt.options if prompt.verb != "offer" or name in (self.seat or name, NONE)]
        for answer in options if choosing else [ROLL]:
            after, given = self._replied(self._after(play, answer or self.chance.result(play, prompt)), replied)
            there = Moment(after, len(play.events))
            if found := self._grow(there, taps + 1, decided + choosing, play.turn if choosing else turn, given):
                here.onward[answer] = found
        return here if here.onward else None

    def _stop(self, play: Play, taps: int, decided: int, turn: int | None) -> Stop | None:
        if play.prompt is None:
            return Stop.OVER
        if self.seat and self.seat not in answerers(play):
            return Stop.OTHERS
        if not self.seat and turn not in (None, play.turn):
            return Stop.TURN
        if taps == MOST_TAPS:
            return Stop.TAPS
        return Stop.DECISIONS if decided == self.decisions and not play.prompt.weights else None

    def _is_met(self, here: Moment, taps: int) -> bool:
        if not self.refused_by:
            return taps > 0 and self.met(here.play)
        if here.play.prompt and self.met(here.play):
            here.refused = tuple(name for name, by in here.play.prompt.refusals.items() if self.refused_by in by)
        return bool(here.refused)

    def _replied(self, play: Play, given: int) -> tuple[Play, int]:
        """The others answer until it is the learner's move again. `given` counts the replies that have gone."""
        while play.prompt and self.seat not in answerers(play) and given < len(self.replies):
            try:
                play = self._after(play, self.replies[given])
            except Refused as refusal:
                self.bad_replies.setdefault(given, refusal)
                break
            self.replied.add(given)
            given += 1
        return play, given

    def _after(self, play: Play, answer: str) -> Play:
        self._tried += 1
        if self._tried > self.most_tried:
            cause = f"There are more than {self.most_tried:,} moves to try from here."
            raise TooManyMoves(cause, "Start the step nearer its goal, or lower its `decisions`.")
        return self.chance.settled(play.copy().answer(answer))


def ways(start: Moment) -> Iterator[list[tuple[str, Moment]]]:
    """Each way to the goal, as its answers with where they lead."""
    if not start.onward:
        yield []
    for answer, later in start.onward.items():
        yield from ([(answer, later), *rest] for rest in ways(later))


def prefer(start: Moment, way: list[tuple[str, Moment]]) -> None:
    """Make this the lesson's own way."""
    here = start
    for answer, later in way:
        here.onward = {answer: later} | here.onward
        here = later
