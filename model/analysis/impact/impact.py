"""Weighs each reading against the adopted one: how often they part, and what that does to winning and to length."""

import math
from collections.abc import Collection
from functools import partial

from rulewright.model.analysis.audit.disclosures import can_conceal
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.checkpoint import Notebook
from rulewright.model.analysis.impact.paired_games import Pair
from rulewright.model.analysis.impact.statistics import Row, Tally, row_of
from rulewright.model.analysis.parallel.pool import Pool, batches
from rulewright.model.analysis.set_ups import has_stand_ins
from rulewright.model.results import Change, Impact
from rulewright.model.runtime.model import Model

BATCH = 25
ROUND = 4 * BATCH
# A policy that nearly always wins, or loses, under both readings says nothing about either.
LOPSIDED = 0.05
# So many pairs are first examined for a reading that shows a seat something else and changes nothing more.
TRIAL_PAIRS = 3

# A question, and one of its readings.
Rival = tuple[str, str]


def weigh(
    model: Model, rivals: list[Rival], budget: Budget, notebook: Notebook, showing: Collection[Rival] = ()
) -> dict[Rival, Impact]:
    """Play rounds of pairs until each change in win rate is known as closely as the budget's `within` asks.

    `showing` are the rivals that are known to change who sees what.
    """
    within, seed = budget.within, budget.seed
    tallies = {rival: Tally(model.game.players) for rival in rivals}
    listened = [rival for rival in rivals if rival in showing] + _showing(model, set(rivals) - set(showing), seed)
    played = 0
    while sought := [rival for rival in rivals if not (tallies[rival].is_within(within) or tallies[rival].few_end)]:
        budget.progress(f"Weighing readings, {played:,} games in", len(rivals) - len(sought), len(rivals))
        play = partial(_play_round, model, sought, seed, range(played, played + ROUND), budget.pool, listened)
        for rival, rows in zip(sought, notebook.recall(f"{model.settings}/{played}", play), strict=True):
            tallies[rival].add(rows)
        played += ROUND
    return {rival: _impact(model, rival[1], tally) for rival, tally in tallies.items()}


def _showing(model: Model, rivals: set[Rival], seed: int) -> list[Rival]:
    pairs = [Pair(model, f"{seed}/{number}") for number in range(TRIAL_PAIRS if rivals and can_conceal(model) else 0)]

    def only_shows(pair: Pair, rival: Rival) -> bool:
        other = model.reading(dict([rival]))
        return not pair.twin(other, rival[0])[0] and pair.shows_otherwise(other, rival[0])

    return [rival for rival in sorted(rivals) if any(only_shows(pair, rival) for pair in pairs)]


def _play_round(
    model: Model, rivals: list[Rival], seed: int, numbers: range, pool: Pool, listened: list[Rival]
) -> list[list[Row]]:
    """Each rival's rows. Spare workers share out the rivals."""
    shares = batches(numbers, BATCH)
    groups = batches(rivals, math.ceil(len(rivals) / max(pool.size // len(shares), 1)))
    tasks = [(model, group, seed, batch, listened) for batch in shares for group in groups]
    parts = [rows for part in pool.run(_play, tasks) for rows in part]
    return [[row for rows in parts[at :: len(rivals)] for row in rows] for at in range(len(rivals))]


def _play(model: Model, rivals: list[Rival], seed: int, numbers: range, listened: list[Rival]) -> list[list[Row]]:
    others = [model.reading(dict([rival])) for rival in rivals]
    rows: list[list[Row]] = [[] for _ in rivals]
    for number in numbers:
        pair = Pair(model, f"{seed}/{number}")
        for rival, other, own in zip(rivals, others, rows, strict=True):
            parted, twin = pair.twin(other, rival[0])
            parted = parted or (rival in listened and pair.shows_otherwise(other, rival[0]))
            own.append(row_of(parted, pair.result, twin, model.game.players))
    return rows


def _impact(model: Model, reading: str, tally: Tally) -> Impact:
    win, seats = tally.win_rate(), [] if tally.few_end else tally.seats()
    impact: Impact = {
        "reading": reading,
        "policy": "policy.py" if model.policy else "random",
        "scope": model.settings.scope or "full",
        "players": model.game.players,
        "set": dict(model.settings.set),
        "stand_ins": has_stand_ins(model),
        "games": tally.games,
        "unfinished": tally.games - len(tally.finished),
        "arises": round(tally.parted / tally.games, 4),
        "winner": "first-player" if tally.is_a_contest else "team",
        "win_rate": None if all(map(_is_lopsided, seats)) else win,
        "seats": seats,
        "other_winner": None if tally.few_end else round(tally.other_winner, 4),
        "turns": tally.turns(),
    }
    if impact["unfinished"]:
        impact["unended"] = tally.unended
    return impact


def _is_lopsided(rate: Change) -> bool:
    rates = rate["adopted"], rate["other"]
    return max(rates) < LOPSIDED or min(rates) > 1 - LOPSIDED
