"""Verifies every set-up that is not pinned. The first gets the whole budget, and the rest share a part of it."""

import math
from collections.abc import Callable
from dataclasses import replace

from rulewright.common.progress import quietly
from rulewright.common.wording import set_up_in_words
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.set_ups import other_set_ups
from rulewright.model.analysis.verify.strategy import SMALL_GAME, Engine
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.results import Verification
from rulewright.model.runtime.model import Model

# The later set-ups together get these shares of the positions that the first may search, and of any limit on time.
POSITIONS_SHARE, SECONDS_SHARE = 0.04, 0.25
# And this share of its games: the smaller if it finished, since it then spent no time on games.
GAMES_SHARE, GAMES_SHARE_IF_FINISHED = 0.4, 0.125
# However many there are, each gets at least this much. If the first was too large to list, the rest are too.
FEWEST_POSITIONS, FEWEST_IF_LARGE, FEWEST_GAMES = 1_000, 100, 6
# With less time than this left for it, a set-up gets only the smallest search.
FEWEST_SECONDS = 1.0


def verify_all(
    model: Model, engine: Engine, budget: Budget, skipped: Callable[[str], object] = lambda _: None
) -> list[tuple[Model, Verification]]:
    """The fewest players and the default options come first. `skipped` is told of each set-up that is not tried."""
    others, states, games = other_set_ups(model, skipped), budget.states, budget.games
    first = verify(model, engine, replace(budget, seconds=budget.seconds * (1 - SECONDS_SHARE)) if others else budget)
    results = [(model, first)]
    is_small = first["complete"] and first["states"] <= SMALL_GAME
    positions = int(states * POSITIONS_SHARE) if is_small else 0
    fewest = min(states, FEWEST_POSITIONS if is_small else FEWEST_IF_LARGE)
    share = GAMES_SHARE_IF_FINISHED if first["complete"] else GAMES_SHARE
    each_games = max(int(games * share / max(len(others), 1)), min(games, FEWEST_GAMES))
    for done, other in enumerate(others):
        if budget.interrupted.is_set():
            skipped(f"It was interrupted, so {set_up_in_words(other.game.players, other.settings.set)} was not tried.")
            continue
        budget.progress("Trying other set-ups", done, len(others))
        seconds = (budget.seconds - budget.spent) / (len(others) - done)
        short_of_time = seconds < FEWEST_SECONDS
        own = replace(
            budget.share(seconds),
            seconds=max(seconds, FEWEST_SECONDS),
            states=min(fewest, FEWEST_IF_LARGE) if short_of_time else max(positions // (len(others) - done), fewest),
            games=min(each_games, 2) if short_of_time else each_games,
            # Only time that was asked for is spent on a symbolic search.
            symbolic_seconds=seconds if seconds < math.inf and not short_of_time and engine != "explicit" else 0,
            progress=quietly,
        )
        result = verify(other, "sampled" if engine == "sampled" else "auto", own)
        positions -= result["states"] if result["complete"] else max(positions // (len(others) - done), 0)
        results.append((other, result))
    return results
