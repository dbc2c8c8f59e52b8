"""What can be seen at the table at one point of a game, in a form that can be compared."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from rulewright.model.analysis.budget import SEARCH_PHASES
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Ending
from rulewright.model.authoring.tape import Event, Prompt, leaves_out
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, Playout, play_out

T = TypeVar("T")
# Where play comes to rest.
Stop = Prompt | Ending | Gap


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
    return Observation((stop.id, stop.actor), options, seen_by, tuple(model.cells))


def audience(seen_by: tuple[str, ...] | None, players: int) -> tuple[str, ...] | None:
    """The seats in sorted order, or None for everybody."""
    return tuple(sorted(set(seen_by or ()))) if leaves_out(seen_by, players) else None


def play_observed(
    model: Model, decide: Decide, look: Callable[[Model, Stop], T], events: list[Event] | None = None
) -> tuple[Playout, list[T]]:
    """A game, and what `look` gave before each answer and, if the game came to one, at its ending or gap."""
    seen: list[T] = []

    def observed(prompt: Prompt) -> str:
        seen.append(look(model, prompt))
        return decide(prompt)

    game = play_out(model, observed, events=events, most_phases=SEARCH_PHASES)
    if end := game.ending or game.gap:
        seen.append(look(model, end))
    return game, seen
