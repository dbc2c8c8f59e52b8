"""A macro-step: one answer and the draws that follow it. The players look at the table only between macro-steps."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from rulewright.model.analysis.budget import Stopped
from rulewright.model.authoring.tape import Answered, Event, is_drawing
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.playout import at_random


class Countdown:
    """The steps that are left to a search which counts its own."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self) -> None:
        if self.left <= 0:
            raise Stopped
        self.left -= 1


class MacroStep(NamedTuple):
    play: Play
    # The number of its first event.
    since: int

    @property
    def events(self) -> Sequence[Event]:
        return self.play.events[self.since :]

    @property
    def answers(self) -> list[Answered]:
        return [event for event in self.events if isinstance(event, Answered) and not event.forced]


def answered(play: Play, name: str, countdown: Countdown) -> Play:
    countdown.spend()
    return play.copy().answer(name)


def take_step(play: Play, decide: Callable[[Play], str], countdown: Countdown) -> MacroStep:
    since = len(play.events)
    while play.prompt and (len(play.events) == since or is_drawing(play.prompt)):
        play = answered(play, decide(play), countdown)
    return MacroStep(play, since)


def every_step(play: Play, countdown: Countdown) -> Iterator[MacroStep]:
    unfinished = [play]
    while unfinished:
        game = unfinished.pop()
        if game is not play and not is_drawing(game.prompt):
            yield MacroStep(game, len(play.events))
        elif game.prompt:
            unfinished += [answered(game, name, countdown) for name in game.prompt.options][::-1]


def imitate(play: Play, names: Iterable[str], swap: Collection[str], rng: Random, countdown: Countdown) -> MacroStep:
    """Takes a step with these answers. An illegal one is replaced by its partner in `swap`, or else at random."""
    unread = iter(names)

    def decide(game: Play) -> str:
        assert game.prompt
        name = next(unread, "")
        legal = (each for each in (name, *(swap if name in swap else ())) if each in game.prompt.options)
        return next(legal, None) or at_random(game.prompt, rng)

    return take_step(play, decide, countdown)
