"""What a game tells the players between two prompts, in a form that can be compared."""

import json
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from rulewright.model.analysis.audit.observation import audience
from rulewright.model.analysis.budget import SEARCH_PHASES
from rulewright.model.authoring.tape import Answered, Applied, Event, Prompt
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, play_out
from rulewright.model.runtime.views import View

# A rule's or a prompt's id, its audience, and the rest of what it tells.
Summary = tuple[str, tuple[str, ...] | None, str]
# Stands for the audience of a draw that names none, which depends on where the card is put.
UNDECLARED = ("undeclared",)


class Moment(NamedTuple):
    """A game that is waiting or over. Its events begin with the last answer."""

    events: Sequence[Event]
    cells: tuple[Any, ...]
    # The prompt that is waiting, or else how the game ended.
    next: Prompt | Hashable


def replayed(model: Model, decide: Decide) -> list[Moment]:
    """A game before each answer, and after its last."""
    events: list[Event] = []
    moments: list[Moment] = []

    def watched(prompt: Prompt) -> str:
        moments.append(Moment([*events, *asking(prompt)], tuple(model.cells), prompt))
        events.clear()
        return decide(prompt)

    game = play_out(model, watched, events=events, most_phases=SEARCH_PHASES)
    if game.ending or game.gap:
        moments.append(Moment(events, tuple(model.cells), game.ending or (game.gap and game.gap.kind)))
    return moments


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


def told(events: Iterable[Event], players: int) -> frozenset[Summary]:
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

    def told(self, events: Iterable[Event]) -> frozenset[Summary]:
        return told(self.view.events(events), 0)

    def situation(self, moment: Moment) -> Hashable:
        """The table, and what comes next."""
        following = moment.next
        if isinstance(following, Prompt):
            following = following.id, following.actor, frozenset(self.view.prompt(following).options)
        return self.table(moment.cells), following

    def observe(self, moment: Moment) -> Hashable:
        return self.situation(moment), self.told(moment.events)
