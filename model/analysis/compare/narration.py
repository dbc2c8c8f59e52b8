"""What a game tells the players between two prompts, in a form that can be compared."""

import json
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from rulewright.model.analysis.compare.observation import Stop, audience, play_observed
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.tape import Answered, Applied, Event, Prompt
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide
from rulewright.model.runtime.views import View

# A rule's or a prompt's id, its audience, and the rest of what it tells.
Summary = tuple[str, tuple[str, ...] | None, str]
# Stands for the audience of a draw that names none, which depends on where the card is put.
UNDECLARED = ("undeclared",)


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
        narration = Narration(told, tuple(model.cells), stop.kind if isinstance(stop, Gap) else stop)
        events.clear()
        return narration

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
    return (
        prompt.id,
        UNDECLARED if is_undeclared else audience(prompt.seen_by, players),
        json.dumps(rest, sort_keys=True),
    )


def summaries(events: Iterable[Event], players: int) -> frozenset[Summary]:
    """Equal for two runs of events only if they tell every seat the same."""
    counts = Counter(filter(None, (summary(event, players) for event in events)))
    return frozenset((name, seats, f"{count} x {rest}") for (name, seats, rest), count in counts.items())


class SeatView:
    """Reduces a game to what one seat is shown of it."""

    def __init__(self, model: Model, seat: str) -> None:
        self.view = View(model, list(model.starting_cells), seat)
        number = self.view.me.seat if self.view.me else None
        self._visible = [at for at, cell in enumerate(model.layout.plan) if cell.seen_by in (None, number)]

    def table(self, cells: Sequence[Any]) -> tuple[Any, ...]:
        return tuple(cells[at] for at in self._visible)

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
