"""Finds a model that contradicts itself about what is secret, as when one `private` or `secret` is forgotten.

A secret answer that always shows on the table is such a contradiction, and so is an open one that is always kept face
down. Each prompt is judged over several of its answers, since one match may be a coincidence.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from random import Random
from typing import Any

from rulewright.model.analysis.secrets.leaks import Leak
from rulewright.model.analysis.secrets.steps import Countdown, MacroStep, answered, imitate
from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.state import seat_names
from rulewright.model.authoring.tape import CHANCE, Answered, Applied, Event, leaves_out, name_of
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.moves import differing, moves
from rulewright.model.runtime.play import Play

# How many of a prompt's answers must agree before it is reported, and how many are examined at most.
FEWEST_TIMES, MOST_TIMES = 3, 24


@dataclass
class _Suspect:
    # The fields that have shown its answer, or have hidden it, every time.
    fields: set[str]
    first: MacroStep
    event: Answered
    times: int = 0


class DeclarationCheck:
    def __init__(self, model: Model, random: Random, countdown: Countdown) -> None:
        self._model, self._plan, self._random, self._countdown = model, model.layout.plan, random, countdown
        self._suspects: dict[tuple[str, bool], _Suspect] = {}
        self._concealed = {cell.place for cell in self._plan if cell.seen_by is not None}

    def note(self, before: Play, step: MacroStep) -> None:
        for at, event in enumerate(step.answers):
            is_secret = leaves_out(event.prompt.seen_by, self._model.game.players)
            others = [name for name in event.prompt.options if name not in (event.name, NONE)]
            suspect = self._suspects.get((event.prompt.id, is_secret))
            is_settled = suspect and (not suspect.fields or suspect.times >= MOST_TIMES)
            if is_settled or not (others and step.play.prompt and event.name != NONE):
                continue
            fields_of = self._fields_showing if is_secret else self._fields_hiding
            if (fields := fields_of(before, step, at, self._random.choice(others))) is not None:
                suspect = self._suspects.setdefault((event.prompt.id, is_secret), _Suspect(fields, step, event))
                suspect.fields &= fields
                suspect.times += 1

    def leak(self) -> Leak | None:
        for (_, is_secret), suspect in self._suspects.items():
            if suspect.fields and suspect.times >= FEWEST_TIMES:
                step, event = suspect.first, suspect.event
                at = next(at for at, each in enumerate(step.events, step.since) if each is event)
                return Leak(*_in_words(event, min(suspect.fields), is_secret), step.play.answers, at)
        return None

    def _fields_showing(self, before: Play, step: MacroStep, at: int, other: str) -> set[str] | None:
        """The public fields that differ if a secret answer is changed to `other`. None if this case is no evidence."""
        event, names = step.answers[at], [each.name for each in step.answers]
        if not _must_stay_secret(step, event):
            return None
        twin = imitate(before, [*names[:at], other, *names[at + 1 :]], (), self._random, self._countdown).play
        later = [name for _, _, name in twin.answers[len(before.answers) + at + 1 :]]
        if twin.prompt is None or later != names[at + 1 :]:
            return None
        changed = differing(step.play.cells, twin.cells)
        # A card that has been played already is no longer hidden anywhere.
        is_played = {self._plan[at].place for at in changed} & self._concealed == {event.prompt.bag}
        return set() if is_played else self._public(changed)

    def _fields_hiding(self, before: Play, step: MacroStep, at: int, other: str) -> set[str] | None:
        """The concealed fields that store an open answer. None if this case is no evidence."""
        event = step.answers[at]
        if not _is_open_by_default(step, event):
            return None
        mine, theirs = (answered(before, name, self._countdown).cells_after_phase for name in (event.name, other))
        moved, changed = moves(self._plan, before.cells, mine), differing(mine, theirs)
        sources = [move.cell for move in moved if move.change < 0 and move.thing in event.name.split(",")]
        from_hand = any(event.prompt.actor in seat_names(cell.seen_by) for cell in sources)
        if not from_hand and self._public(changed):
            return None
        # Goods or money that are taken openly are not secret, even if they then go behind a screen.
        in_bags = from_hand or (event.prompt.actor == CHANCE and not sources)
        kept = set(self._fields_holding(event.name, before, mine, in_bags))
        kept &= set(self._fields_holding(other, before, theirs, in_bags))
        marked = (at for at in changed if not (sources or isinstance(self._plan[at].values, range)))
        return kept | set(map(self._model.layout.field_of, marked))

    def _public(self, changed: Iterable[int]) -> set[str]:
        """The public fields among these cells. The size of a concealed hand is left out, since all may know it."""
        return {self._model.layout.field_of(at) for at in changed if self._plan[at].place not in self._concealed}

    def _fields_holding(self, name: str, before: Play, after: Sequence[Any], in_bags: bool) -> Iterator[str]:
        """The concealed fields that hold this answer afterwards, even if they held it before."""
        for at, (cell, old, new) in enumerate(zip(self._plan, before.cells, after, strict=True)):
            is_added = in_bags and cell.counts in name.split(",") and new > old
            if cell.seen_by is not None and (is_added if cell.counts else _is_named(new, name)):
                yield self._model.layout.field_of(at)


def _must_stay_secret(step: MacroStep, event: Answered) -> bool:
    """Whether this answer must stay secret. The last of several simultaneous choices may be shown at once."""
    if _declares(step, step.events):
        return False
    earlier = step.play.events[: step.since + step.events.index(event)]
    secrets = [each.prompt for each in earlier if isinstance(each, Answered) and each.prompt.seen_by is not None]
    chosen = [each for each in secrets if not each.bag]
    same_round = [*chosen[-1:], *(each for each in chosen if each.id == event.prompt.id)]
    return bool(event.prompt.bag) or all(each.seen_by == event.prompt.seen_by for each in same_round)


def _is_open_by_default(step: MacroStep, event: Answered) -> bool:
    prompt = event.prompt
    if prompt.seen_by is not None or prompt.declared or prompt.verb not in ("roll", "choose", "confirm"):
        return False
    later = step.events[step.events.index(event) + 1 :]
    return not _declares(step, takewhile(lambda each: not isinstance(each, Answered), later))


def _declares(step: MacroStep, events: Iterable[Event]) -> bool:
    """Whether one of these is a rule whose `seen_by` names every player."""
    named = (event.seen_by for event in events if isinstance(event, Applied) and event.seen_by is not None)
    return not all(leaves_out(seats, step.play.model.game.players) for seats in named)


def _is_named(value: Any, name: str) -> bool:
    return isinstance(value, str | int | tuple) and name_of(value) == name


def _in_words(event: Answered, field: str, is_secret: bool) -> tuple[str, str]:
    prompt = event.prompt
    if is_secret:
        cause = f"The secret answer to '{prompt.id}' shows in the public field '{field}' before others choose."
        openly = "seen_by=table.players" if prompt.actor == CHANCE else "secret=False"
        conceal = "Give that field private=True, or hidden=True if it is the table's."
        return cause, f"{conceal} If all may know the answer, write {openly}."
    if prompt.actor == CHANCE:
        cause = f"Everybody sees the roll '{prompt.id}', which is then kept face down in '{field}'."
        return cause, "Say who sees it: roll(..., seen_by=me). If all do, cite a rule with seen_by=table.players."
    cause = f"Everybody hears the answer to '{prompt.id}', which is then kept face down in '{field}'."
    return cause, "Ask it with secret=True, or with secret=False if all hear it."
