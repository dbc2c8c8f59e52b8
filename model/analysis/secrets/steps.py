"""A step runs from one moment at which the players look at the table to the next: an answer, and the draws after it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from rulewright.model.analysis.budget import Countdown
from rulewright.model.authoring.tape import Answered, Event, is_drawing
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.playout import at_random

Decide = Callable[[Play], str]


class Step(NamedTuple):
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


def take_step(play: Play, decide: Decide, countdown: Countdown) -> Step:
    since = len(play.events)
    while play.prompt and (len(play.events) == since or is_drawing(play.prompt)):
        play = answered(play, decide(play), countdown)
    return Step(play, since)


def every_step(play: Play, countdown: Countdown) -> Iterator[Step]:
    unfinished = [play]
    while unfinished:
        game = unfinished.pop()
        if game is not play and not is_drawing(game.prompt):
            yield Step(game, len(play.events))
        elif game.prompt:
            unfinished += [answered(game, name, countdown) for name in game.prompt.options][::-1]


def like(names: Iterable[str], swap: Collection[str], random: Random) -> Decide:
    """Gives these answers as far as they fit. One that does not is changed, for its partner if it is in `swap`."""
    unread = iter(names)

    def decide(play: Play) -> str:
        assert play.prompt
        name = next(unread, "")
        fitting = (each for each in (name, *(swap if name in swap else ())) if each in play.prompt.options)
        return next(fitting, None) or at_random(play.prompt, random)

    return decide
