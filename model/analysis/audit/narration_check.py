"""Settles, for a search of every game, whether the readings' narration differs only in what each seat knows anyway."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from rulewright.model.analysis.audit.disclosures import disclosures
from rulewright.model.analysis.audit.narration import Moment, SeatView, told
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import Answer, Answered, Event
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.views import UNSEEN

MOST_SUSPECTS = 40


class Passage(NamedTuple):
    """Both readings' way from one prompt to the next. `number` is the search's own."""

    number: int
    cells_before: tuple[Any, ...]
    # What had happened in the waiting phase before the last answer.
    earlier: Sequence[Event]
    sides: tuple[Moment, Moment]


class Outcome(NamedTuple):
    """With no parting, the readings either tell the same or it could not be settled."""

    settled: bool
    parting: list[Answer] | None = None


def check_narration(
    models: tuple[Model, Model], passages: list[Passage], answers_to: Callable[[int], list[Answer]]
) -> Outcome:
    players = models[0].game.players
    differing = False
    for passage in passages:
        mine, theirs = (told(side.events, players) for side in passage.sides)
        differing |= mine != theirs
        has_other_audience = any(seats is not None for _, seats, _ in mine ^ theirs)
        if has_other_audience and disclosures(*models, answers := answers_to(passage.number), thorough=False):
            return Outcome(True, answers)
    observers = [SeatView(models[0], seat_name(seat)) for seat in range(players if differing else 0)]
    suspects = [number for each in observers for number in islice(_suspects(each, passages), MOST_SUSPECTS)]
    for number in sorted(set(suspects)):
        if disclosures(*models, answers := answers_to(number)):
            return Outcome(True, answers)
    return Outcome(not suspects)


def _suspects(observer: SeatView, passages: list[Passage]) -> Iterator[int]:
    """Pairs of passages that look alike to this seat under one reading, and not under the other.

    With none, it can work out what either reading tells from what the other does, and so learns nothing more.
    """
    first: dict[Hashable, tuple[Hashable, int]] = {}
    for number, before, earlier, sides in passages:
        known = observer.table(before), observer.told(map(_masked, earlier)), observer.situation(sides[0])
        heard = [observer.told(map(_masked, side.events)) for side in sides]
        for side in (0, 1):
            other, met_at = first.setdefault((side, known, heard[side]), (heard[1 - side], number))
            if other != heard[1 - side]:
                yield from (met_at, number)


def _masked(event: Event) -> Event:
    """Who sees a card can depend on where it is put later, so nobody is assumed to."""
    if isinstance(event, Answered) and event.prompt.bag:
        return Answered(replace(event.prompt, seen_by=None), UNSEEN)
    return event
