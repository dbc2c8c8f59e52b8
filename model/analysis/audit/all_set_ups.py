"""Compares readings through every game of every set-up, and names the settings that a verdict holds for."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rulewright.common.errors import Mistake
from rulewright.common.progress import Progress
from rulewright.model.analysis.audit.comparer import Comparer
from rulewright.model.analysis.set_ups import set_ups
from rulewright.model.authoring.tape import Answer
from rulewright.model.results import VerdictSettings
from rulewright.model.runtime.model import Model


class Rival(NamedTuple):
    """A reading that is not the one in force."""

    question: str
    reading: str


@dataclass
class Agreement:
    """What searches of some set-ups found."""

    # The rivals that part, each with the set-up and the answers.
    parted: dict[Rival, tuple[Model, list[Answer]]] = field(default_factory=dict)
    # The rivals that part in none, each with the number of points that were compared.
    alike: dict[Rival, int] = field(default_factory=dict)
    consulted: set[Rival] = field(default_factory=set)


def compare_everywhere(models: Sequence[Model], rivals: list[Rival], most: int, progress: Progress) -> Agreement:
    """`most` is the number of points that may be compared one at a time, in each set-up."""
    found, sought = Agreement(alike=dict.fromkeys(rivals, 0)), list(rivals)
    # The most players first, since if any set-up is too large it is that.
    for done, model in enumerate(sorted(models, key=lambda model: -model.game.players)):
        comparer = Comparer(model, most)
        for rival in list(sought):
            progress("Comparing readings", done, len(models))
            result = comparer.compare(*rival)
            if result.parting is not None:
                found.parted[rival] = model, result.parting
                sought.remove(rival)
            elif not result.complete:
                # The game is too large, as it would be for every other rival.
                return Agreement(found.parted)
            if result.complete and result.settled and rival in found.alike:
                found.alike[rival] += result.states
            else:
                found.alike.pop(rival, None)
            found.consulted |= {rival} if result.consulted else set()
    return found


def other_set_ups(model: Model, searched: Sequence[Model], most: int) -> list[Model] | None:
    """Those that pinning the player count or an option left out. None if there are too many, or one does not load."""
    components = {name: value for name, value in model.given.set.items() if name not in model.options}
    if model.given.players is None and components == model.given.set:
        return []
    with suppress(Mistake):
        every = set_ups(model.set_up(replace(model.given, players=None, set=components)), most + 1)
        done = {repr((each.game.players, each.options)) for each in searched}
        if len(every) <= most:
            return [each for each in every if repr((each.game.players, each.options)) not in done]
    return None


def settings_of(models: Sequence[Model]) -> VerdictSettings:
    """What these set-ups of one game have between them."""
    first = models[0]
    options: dict[str, list[Any]] = {}
    for name, value in (each for model in models for each in model.options.items()):
        if value not in options.setdefault(name, []):
            options[name].append(value)
    return {
        "scope": first.settings.scope or "full",
        "players": sorted({model.game.players for model in models}),
        "options": options,
        "set": {name: value for name, value in first.given.set.items() if name not in options},
        "readings": dict(first.given.readings),
    }
