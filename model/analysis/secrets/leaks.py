"""A leak, and the line of the game's code at which it happens."""

import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rulewright.common.errors import Place
from rulewright.model.analysis.search.players import following
from rulewright.model.authoring.game import place_of
from rulewright.model.authoring.tape import Answer, Answered, Event, Prompt
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.playout import play_out


class Leak(NamedTuple):
    cause: str
    fix: str
    # A game that shows it, and the number of the event that does, or of the prompt at which the game waits.
    answers: Sequence[Answer]
    event: int
    # A sentence that names the other game, in which the seat is shown something else.
    twin: str = ""


def shown_too_soon(play: Play) -> Leak | None:
    """The leak of a draw that everybody was shown, because a player had to act before it was put face down."""
    if (at := play.shown_too_soon) is None:
        return None
    event = play.events[at]
    assert isinstance(event, Answered)
    cause = f"Everybody is shown the draw '{event.prompt.id}', which is only later put face down."
    return Leak(cause, "Say who sees it: draw(..., seen_by=me), or seen_by=table.players.", play.answers, at)


def place_of_event(model: Model, answers: Sequence[Answer], event: int) -> Place:
    """The line of the game's code that gives rise to an event."""
    places: dict[int, Place] = {}
    decide = following(answers)

    def note(at: int) -> None:
        for frame, line in traceback.walk_stack(None) if at == event else ():
            if (file := Path(frame.f_code.co_filename)).is_relative_to(model.contents.folder):
                places.setdefault(at, Place(file, line))

    class Events(list[Event]):
        def append(self, event: Event) -> None:
            note(len(self))
            super().append(event)

    def answer(prompt: Prompt) -> str:
        note(len(events))
        return decide(prompt)

    game = play_out(model, answer, events=(events := Events()))
    return places.get(event) or place_of(model.game.phases[game.phases[-1][0].phase].function)
