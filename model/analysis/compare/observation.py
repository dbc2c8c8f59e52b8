"""What the players see at the table and are told between two prompts, in a form that can be compared."""

import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from rulewright.model.analysis.budget import SEARCH_PHASES
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Ending, Go, Next
from rulewright.model.authoring.tape import Answered, Applied, Event, Prompt, leaves_out, new_tuple
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, Midway, Playout, play_out
from rulewright.model.runtime.views import View

T = TypeVar("T")
# Where play comes to rest.
Stop = Prompt | Ending | Gap
# A rule's or a prompt's id, its audience, and the rest of what it tells.
Summary = tuple[str, tuple[str, ...] | None, str]
# Stands for the audience of a draw that names none, which depends on where the card is put.
UNDECLARED = ("undeclared",)


class Observation(NamedTuple):
    # A prompt's id and actor, an ending, or the kind of a gap.
    next: tuple[str, str] | Ending | str | None
    # Each option's chance, which is zero for a player's choice. Neither their order nor their scale is observable.
    options: dict[str, float]
    # Who sees the answer to a choice or a roll. A draw's audience can depend on what follows: see disclosures.py.
    seen_by: tuple[str, ...] | None
    cells: tuple[Any, ...]


# That of a game that loops for ever with nobody asked anything.
SILENCE = Observation(None, {}, None, ())


def observe(model: Model, stop: Stop) -> Observation:
    if not isinstance(stop, Prompt):
        return Observation(stop.kind if isinstance(stop, Gap) else stop, {}, None, tuple(model.cells))
    if total := sum(stop.weights):
        options = {name: weight / total for name, weight in zip(stop.options, stop.weights, strict=True)}
    else:
        options = dict.fromkeys(stop.options, 0.0)
    seen_by = None if stop.seen_by is None or stop.bag else audience(stop.seen_by, model.game.players)
    return new_tuple(Observation, ((stop.id, stop.actor), options, seen_by, tuple(model.cells)))


def audience(seen_by: tuple[str, ...] | None, players: int) -> tuple[str, ...] | None:
    """The seats in sorted order, or None for everybody."""
    return tuple(sorted(set(seen_by or ()))) if leaves_out(seen_by, players) else None


def play_observed(
    model: Model,
    decide: Decide,
    look: Callable[[Model, Stop], T],
    events: list[Event] | None = None,
    watch: Callable[[Go, Next], object] | None = None,
    midway: Midway | None = None,
) -> tuple[Playout, list[T]]:
    """A game, and what `look` gave before each answer and, if the game came to one, at its ending or gap."""
    seen: list[T] = []

    def observed(prompt: Prompt) -> str:
        seen.append(look(model, prompt))
        return decide(prompt)

    game = play_out(
        model, observed, events=events, watch=watch, most_phases=SEARCH_PHASES, midway=midway, with_firsts=True
    )
    if end := game.ending or game.gap:
        seen.append(look(model, end))
    return game, seen


class Narration(NamedTuple):
    """The events from the last answer up to a prompt or the game's end, and the table then."""

    events: Sequence[Event]
    cells: tuple[Any, ...]
    # The prompt that is waiting, or else how the game ended.
    next: Prompt | Hashable


def narrate(model: Model, decide: Decide) -> list[Narration]:
    """A game's narration before each answer, and after its last."""
    events: list[Event] = []

    def look(model: Model, stop: Stop) -> Narration:
        told = [*events, *asking(stop if isinstance(stop, Prompt) else None)]
        events.clear()
        return Narration(told, tuple(model.cells), stop.kind if isinstance(stop, Gap) else stop)

    return play_observed(model, decide, look, events)[1]


def asking(prompt: Prompt | None) -> list[Event]:
    """A waiting prompt shows its facts at once, so it counts as told. A draw's audience is not known yet."""
    return [Answered(prompt, "")] if prompt and not prompt.bag else []


def summary(event: Event, players: int) -> Summary | None:
    """None for a ruling, which only names the reading in force. With no `players`, audiences are left out."""
    if isinstance(event, Applied):
        return event.rule, audience(event.seen_by, players), json.dumps(event.facts, sort_keys=True)
    if not isinstance(event, Answered):
        return None
    prompt = event.prompt
    about = {name: facts for name, facts in prompt.about.items() if facts}
    rest = event.name, sorted(prompt.options), prompt.private, prompt.facts, about, prompt.refusals
    is_undeclared = players and prompt.bag and prompt.seen_by is None
    seats = UNDECLARED if is_undeclared else audience(prompt.seen_by, players)
    return prompt.id, seats, json.dumps(rest, sort_keys=True)


def summaries(events: Iterable[Event], players: int) -> frozenset[Summary]:
    """Equal for two runs of events only if they tell every seat the same."""
    counts = Counter(filter(None, (summary(event, players) for event in events)))
    return frozenset((name, seats, f"{count} x {rest}") for (name, seats, rest), count in counts.items())


class SeatView:
    """Reduces a game to what one seat is shown of it."""

    def __init__(self, model: Model, seat: str) -> None:
        self.seat, self.view = seat, View(model, list(model.starting_cells), seat)
        number = self.view.me.seat if self.view.me else None
        # Picks out the cells that it can see.
        self.table = itemgetter(*(at for at, cell in enumerate(model.layout.plan) if cell.is_seen_by(number)))

    def summaries(self, events: Iterable[Event]) -> frozenset[Summary]:
        return summaries(self.view.events(events), 0)

    def situation(self, narration: Narration) -> Hashable:
        """The table, and what comes next."""
        following = narration.next
        if isinstance(following, Prompt):
            following = following.id, following.actor, frozenset(self.view.prompt(following).options)
        return self.table(narration.cells), following

    def observe(self, narration: Narration) -> Hashable:
        return self.situation(narration), self.summaries(narration.events)
