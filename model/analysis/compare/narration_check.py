"""After an exhaustive comparison: whether the readings' narration differs only in what each seat already knows."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from rulewright.model.analysis.compare.disclosures import disclosures
from rulewright.model.analysis.compare.narration import Narration, SeatView, summaries
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import Answer, Answered, Event
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.views import UNSEEN

MOST_SUSPECTS = 40


class PairedStep(NamedTuple):
    """Play from one prompt to the next under both readings. `number` is that of the search's node."""

    number: int
    cells_before: tuple[Any, ...]
    # What had happened in the waiting phase before the last answer.
    earlier: Sequence[Event]
    sides: tuple[Narration, Narration]


def check_narration(
    models: tuple[Model, Model], steps: list[PairedStep], answers_to: Callable[[int], list[Answer]]
) -> tuple[bool, list[Answer] | None]:
    """Whether the question is settled, and if a seat is shown something else, the answers after which it is."""
    players = models[0].game.players
    differing = False
    for step in steps:
        mine, theirs = (summaries(side.events, players) for side in step.sides)
        differing |= mine != theirs
        has_other_audience = any(seats is not None for _, seats, _ in mine ^ theirs)
        if has_other_audience and disclosures(*models, answers := answers_to(step.number), thorough=False):
            return True, answers
    observers = [SeatView(models[0], seat_name(seat)) for seat in range(players if differing else 0)]
    suspects = [number for each in observers for number in islice(_suspects(each, steps), MOST_SUSPECTS)]
    for number in sorted(set(suspects)):
        if disclosures(*models, answers := answers_to(number)):
            return True, answers
    return not suspects, None


def _suspects(observer: SeatView, steps: list[PairedStep]) -> Iterator[int]:
    """Pairs of steps that look alike to this seat under one reading, and not under the other.

    If there are none, it can work out what either reading tells from what the other does, and so learns nothing more.
    """
    first: dict[Hashable, tuple[Hashable, int]] = {}
    for number, before, earlier, sides in steps:
        known = observer.table(before), observer.summaries(map(_masked, earlier)), observer.situation(sides[0])
        heard = [observer.summaries(map(_masked, side.events)) for side in sides]
        for side in (0, 1):
            other, met_at = first.setdefault((side, known, heard[side]), (heard[1 - side], number))
            if other != heard[1 - side]:
                yield from (met_at, number)


def _masked(event: Event) -> Event:
    """Who sees a card can depend on where it is put later, so nobody is assumed to."""
    if isinstance(event, Answered) and event.prompt.bag:
        return Answered(replace(event.prompt, seen_by=None), UNSEEN)
    return event
