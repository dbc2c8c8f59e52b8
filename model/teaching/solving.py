"""Finds every way to meet a step's goal, so that the page can accept any of them with no Python."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from rulewright.model.play import Play
from rulewright.model.playout import at_random
from rulewright.model.tape import Prompt
from rulewright.model.teaching.lesson import ROLL, Moment
from rulewright.rulebook.mistakes import Mistake

# The ways multiply with each decision, and the page holds them all.
MOST_DECISIONS = 3
MOST_TAPS = 10
MOST_TRIED = 4_000


class Luck:
    """Chance as a lesson fixes it, by prompt id. Where that cannot be, it is drawn, the same way in every build."""

    def __init__(self, fixed: Mapping[str, Sequence[str | int]], start: Play) -> None:
        self._fixed = {prompt: [str(name) for name in names] for prompt, names in fixed.items()}
        self._given = len(start.answers)
        self._used: set[tuple[str, str]] = set()

    def result(self, play: Play, prompt: Prompt) -> str:
        before = sum(answer.prompt == prompt.id for answer in play.answers[self._given :])
        for name in self._fixed.get(prompt.id, [])[before:]:
            if name in prompt.options:
                self._used.add((prompt.id, name))
                return name
        return at_random(prompt, Random(f"{prompt.id}/{len(play.answers)}"))

    def settled(self, play: Play) -> Play:
        """Nobody need tap to turn a token over."""
        while play.prompt and play.prompt.verb == "draw":
            play.answer(self.result(play, play.prompt))
        return play

    def unused(self) -> Iterator[tuple[str, str]]:
        fixed = ((prompt, name) for prompt, names in self._fixed.items() for name in names)
        return (each for each in fixed if each not in self._used)


@dataclass
class Solver:
    """A step is over within a few decisions, and by the end of the turn in which the first of them is made."""

    met: Callable[[Play], bool]
    luck: Luck
    # If given, the goal is also to try something that this rule forbids.
    refused_by: str = ""
    decisions: int = MOST_DECISIONS
    # Whether a way that runs out of decisions counts as meeting the goal.
    lenient: bool = False
    most_tried: int = MOST_TRIED
    tried: int = 0

    def solve(self, start: Moment) -> Moment | None:
        return self._grow(start, 0, 0, None)

    def _grow(self, here: Moment, taps: int, decided: int, turn: int | None) -> Moment | None:
        play, prompt = here.play, here.play.prompt
        if self._is_met(here, taps):
            return here
        if prompt is None or taps == MOST_TAPS or turn not in (None, play.turn):
            return here if self.lenient else None
        choosing = not prompt.weights
        if choosing and decided == self.decisions:
            return here if self.lenient else None
        for answer in prompt.options if choosing else [ROLL]:
            there = Moment(self._after(play, answer or self.luck.result(play, prompt)), len(play.events))
            if found := self._grow(there, taps + 1, decided + choosing, play.turn if choosing else turn):
                here.onward[answer] = found
        return here if here.onward else None

    def _is_met(self, here: Moment, taps: int) -> bool:
        if not self.refused_by:
            return taps > 0 and self.met(here.play)
        if here.play.prompt and self.met(here.play):
            here.refused = tuple(name for name, by in here.play.prompt.refusals.items() if self.refused_by in by)
        return bool(here.refused)

    def _after(self, play: Play, answer: str) -> Play:
        self.tried += 1
        if self.tried > self.most_tried:
            cause = f"There are more than {self.most_tried:,} moves to try from here."
            raise Mistake(cause, "Start the step nearer its goal, or lower its `decisions`.")
        return self.luck.settled(play.copy().answer(answer))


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
