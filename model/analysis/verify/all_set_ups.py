"""Verifies every set-up that is not pinned. The first gets the whole budget, and the rest share a part of it."""

import math
from collections.abc import Callable
from dataclasses import replace

from rulewright.common.errors import Mistake
from rulewright.common.progress import quietly
from rulewright.common.wording import set_up_in_words
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.set_ups import all_set_ups, not_loading
from rulewright.model.analysis.verify.strategy import FEW, Engine
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.authoring.game import RequirementError
from rulewright.model.contents.contents import Settings
from rulewright.model.results import Verification
from rulewright.model.runtime.model import Model

# The later set-ups together get these shares of the positions that the first may search, and of any limit on time.
POSITIONS_SHARE, SECONDS_SHARE = 0.04, 0.25
# And this share of its games: the smaller if it finished, since it then spent no time on games.
GAMES_SHARE, GAMES_SHARE_IF_FINISHED = 0.4, 0.125
# However many there are, each gets at least this much. If the first was too large to list, the rest are too.
FEWEST_POSITIONS, FEWEST_IF_LARGE, FEWEST_GAMES = 1_000, 100, 6
# With less time than this left for it, a set-up gets only a glance.
FEWEST_SECONDS = 1.0


def verify_all(
    model: Model, engine: Engine, budget: Budget, skipped: Callable[[str], object] = lambda _: None
) -> list[tuple[Model, Verification]]:
    """The fewest players and the default options come first. `skipped` is told of each set-up that is not tried."""
    others, states, games = other_set_ups(model, skipped), budget.states, budget.games
    first = verify(model, engine, replace(budget, seconds=budget.seconds * (1 - SECONDS_SHARE)) if others else budget)
    results = [(model, first)]
    is_small = first["complete"] and first["states"] <= FEW
    positions = int(states * POSITIONS_SHARE) if is_small else 0
    fewest = min(states, FEWEST_POSITIONS if is_small else FEWEST_IF_LARGE)
    share = GAMES_SHARE_IF_FINISHED if first["complete"] else GAMES_SHARE
    each_games = max(int(games * share / max(len(others), 1)), min(games, FEWEST_GAMES))
    for done, other in enumerate(others):
        if budget.interrupted.is_set():
            skipped(f"It was interrupted, so {_named(other.settings)} was not tried.")
            continue
        budget.progress("Trying other set-ups", done, len(others))
        seconds = (budget.seconds - budget.spent) / (len(others) - done)
        in_a_hurry = seconds < FEWEST_SECONDS
        own = replace(
            budget.share(seconds),
            seconds=max(seconds, FEWEST_SECONDS),
            states=min(fewest, FEWEST_IF_LARGE) if in_a_hurry else max(positions // (len(others) - done), fewest),
            games=min(each_games, 2) if in_a_hurry else each_games,
            # Only time that was asked for is spent on a symbolic search.
            symbolic_seconds=seconds if seconds < math.inf and not in_a_hurry and engine != "explicit" else 0,
            progress=quietly,
        )
        result = verify(other, "sampled" if engine == "sampled" else "auto", own)
        positions -= result["states"] if result["complete"] else max(positions // (len(others) - done), 0)
        results.append((other, result))
    return results


def other_set_ups(model: Model, skipped: Callable[[str], object]) -> list[Model]:
    """A set-up that does not load is a fault, unless a scope, a value or `require` on two options rules it out."""
    given = model.given
    if given.scope and model.contents.scopes[given.scope].get("opening"):
        # Its answers are those of one set-up.
        return []

    def refused(settings: Settings, mistake: Mistake) -> None:
        excluded = isinstance(mistake, RequirementError) and len(settings.set) > 1
        if not (given.scope or given.set or excluded):
            raise not_loading(settings, mistake) from mistake
        skipped(f"With {_named(settings)} the game does not load, so that was not tried. {mistake}")

    return [each for each in all_set_ups(model, refused) if each.settings != model.settings]


def _named(settings: Settings) -> str:
    return set_up_in_words(settings.players or 0, settings.set)
