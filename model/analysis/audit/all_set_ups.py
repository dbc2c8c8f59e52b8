"""Compares readings through every game of every set-up, and names the settings that a verdict holds for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from rulewright.common.errors import Mistake
from rulewright.common.progress import Progress
from rulewright.model.analysis.budget import FEWEST_FOR_SYMBOLIC, Budget, Stopped
from rulewright.model.analysis.compare.divergence import Alternative
from rulewright.model.analysis.compare.equivalence import Equivalence, check_equivalence
from rulewright.model.analysis.set_ups import set_ups
from rulewright.model.authoring.tape import Answer
from rulewright.model.results import VerdictSettings
from rulewright.model.runtime.model import Model


@dataclass
class Agreement:
    """What searches of some set-ups found."""

    # The alternatives that diverge, each with the set-up and the answers.
    diverged: dict[Alternative, tuple[Model, list[Answer]]] = field(default_factory=dict)
    # Those that diverge in none, each with the number of points that were compared.
    alike: dict[Alternative, int] = field(default_factory=dict)
    consulted: set[Alternative] = field(default_factory=set)


def _comparisons(model: Model, alternatives: list[Alternative], most: int) -> Iterator[Equivalence]:
    """Compares each in one set-up: explicitly up to `most` points, and symbolically once one has needed more."""
    for done, alternative in enumerate(alternatives):
        result = check_equivalence(model, *alternative, most)
        if not result.complete and result.divergence is None and most >= FEWEST_FOR_SYMBOLIC:
            yield from _symbolic_comparisons(model, alternatives[done:], Budget.for_symbolic(most))
            return
        yield result


def _symbolic_comparisons(model: Model, alternatives: list[Alternative], budget: Budget) -> Iterator[Equivalence]:
    from rulewright.model.analysis.symbolic.equivalence import compare_symbolically
    from rulewright.model.analysis.symbolic.reachability import StateSpace, memory_limit

    try:
        with memory_limit(budget):
            (space := StateSpace(model, budget)).explore()
            yield from (compare_symbolically(space, *each) for each in alternatives)
    except Stopped:
        yield Equivalence(0, False, False)


def compare_everywhere(
    models: Sequence[Model], alternatives: list[Alternative], most: int, progress: Progress
) -> Agreement:
    """`most` is the number of points that may be compared one at a time, in each set-up."""
    found, sought = Agreement(alike=dict.fromkeys(alternatives, 0)), list(alternatives)
    # The most players first, since that set-up is the likeliest to be too large.
    for done, model in enumerate(sorted(models, key=lambda model: -model.game.players)):
        results = _comparisons(model, list(sought), most)
        for alternative in list(sought):
            progress("Comparing readings", done, len(models))
            result = next(results)
            if result.divergence is not None:
                found.diverged[alternative] = model, result.divergence
                sought.remove(alternative)
            elif not result.complete:
                # The game is too large, as it would be for every other alternative.
                return Agreement(found.diverged)
            if result.complete and result.settled and alternative in found.alike:
                found.alike[alternative] += result.states
            else:
                found.alike.pop(alternative, None)
            found.consulted |= {alternative} if result.consulted else set()
    return found


def excluded_set_ups(model: Model, searched: Sequence[Model], most: int) -> list[Model] | None:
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
    """The player counts and options of these set-ups, gathered together."""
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
