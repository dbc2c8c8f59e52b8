"""Measures each reading against the adopted one: how often they diverge, and the change in winning and in length."""

import math
from collections.abc import Collection, Iterator
from functools import partial

from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.checkpoint import Checkpoint
from rulewright.model.analysis.compare.disclosures import can_conceal
from rulewright.model.analysis.compare.divergence import Alternative
from rulewright.model.analysis.impact.paired_games import PairedGame, SkilledPlayer
from rulewright.model.analysis.impact.players import Players, usual_players
from rulewright.model.analysis.impact.statistics import Row, Tally
from rulewright.model.analysis.parallel.pool import Pool, batches
from rulewright.model.analysis.set_ups import has_stand_ins
from rulewright.model.results import Change, Impact
from rulewright.model.runtime.model import Model

BATCH = 25
ROUND = 4 * BATCH
# A policy that nearly always wins, or loses, under both readings says nothing about either.
LOPSIDED = 0.05
# This many pairs are first checked for readings that change only what a seat is shown.
TRIAL_PAIRS = 3


def measure_impacts(
    model: Model,
    alternatives: list[Alternative],
    budget: Budget,
    checkpoint: Checkpoint,
    showing: Collection[Alternative] = (),
    players: Players | None = None,
) -> dict[Alternative, Impact]:
    """Play rounds of pairs until each change in win rate is known as closely as the budget's `within` asks.

    `showing` are the alternatives that are known to change who sees what.
    """
    seed, tallies = budget.seed, {each: Tally(model.game.sides) for each in alternatives}
    players = players or usual_players(model, alternatives, budget)
    with_secrets = {*showing, *_only_showing(model, set(alternatives) - set(showing), seed)}
    # A check measures one reading again in the same set-up.
    played, name = 0, f"{model.settings}{sorted(players.adapted) or ''}"
    while sought := [each for each, it in tallies.items() if not (it.is_within(budget.within) or it.too_few_end)]:
        budget.progress(f"Weighing readings, {played:,} games in", len(tallies) - len(sought), len(tallies))
        play = partial(
            _play_round, model, players, sought, seed, range(played, played + ROUND), budget.pool, with_secrets
        )
        for each, rows in zip(sought, checkpoint.run_once(f"{name}/{played}", play), strict=True):
            tallies[each].add(rows)
        played += ROUND
    return {each: _impact(model, players, each.reading, tally) for each, tally in tallies.items()}


def _only_showing(model: Model, alternatives: set[Alternative], seed: int) -> Iterator[Alternative]:
    trials = TRIAL_PAIRS if alternatives and can_conceal(model) else 0
    pairs = [PairedGame(model, f"{seed}/{number}") for number in range(trials)]
    for each in sorted(alternatives):
        other, question = each.applied_to(model), each.question
        if any(not pair.fork(other, question)[0] and pair.shows_otherwise(other, question) for pair in pairs):
            yield each


def _play_round(
    model: Model,
    players: Players,
    sought: list[Alternative],
    seed: int,
    numbers: range,
    pool: Pool,
    with_secrets: set[Alternative],
) -> list[list[Row]]:
    """Each alternative's rows. If there are more workers than batches, the alternatives are shared out too."""
    shares = batches(numbers, BATCH)
    groups = batches(sought, math.ceil(len(sought) / max(pool.size // len(shares), 1)))
    tasks = [(model, players, group, seed, batch, with_secrets) for batch in shares for group in groups]
    parts = [rows for part in pool.run(_play, tasks) for rows in part]
    return [[row for rows in parts[at :: len(sought)] for row in rows] for at in range(len(sought))]


def _play(
    model: Model, players: Players, sought: list[Alternative], seed: int, numbers: range, with_secrets: set[Alternative]
) -> list[list[Row]]:
    others = [each.applied_to(model) for each in sought]
    rows: list[list[Row]] = [[] for _ in sought]
    player = players.skill and SkilledPlayer(model, players.skill)
    adapted = {
        each: SkilledPlayer(each.applied_to(model), players.adapted[each]) for each in sought if each in players.adapted
    }
    for number in numbers:
        pair = PairedGame(model, f"{seed}/{number}", player)
        for each, other, own in zip(sought, others, rows, strict=True):
            diverged, result = pair.fork(other, each.question)
            diverged = diverged or (each in with_secrets and pair.shows_otherwise(other, each.question))
            if each in adapted:
                # A player who knows the reading may play otherwise long before it comes up, so no fork will do.
                result = PairedGame(other, f"{seed}/{number}", adapted[each]).result
            own.append((diverged, pair.result, result))
    return rows


def _impact(model: Model, players: Players, reading: str, tally: Tally) -> Impact:
    win, seats = tally.win_rate(), [] if tally.too_few_end else tally.seats()
    impact: Impact = {
        "reading": reading,
        "policy": players.name,
        "scope": model.settings.scope or "full",
        "players": model.game.players,
        "set": dict(model.settings.set),
        "stand_ins": has_stand_ins(model),
        "games": tally.games,
        "unfinished": tally.games - len(tally.finished),
        "arises": round(tally.diverged / tally.games, 4),
        "winner": "first-player" if tally.is_a_contest else "team",
        "win_rate": None if all(map(is_lopsided, seats)) else win,
        "seats": seats,
        "other_winner": None if tally.too_few_end else round(tally.other_winner, 4),
        "turns": tally.turns(),
    }
    if model.game.teams:
        impact["sides"] = {name: list(seats) for name, seats in model.game.sides.items()}
    if impact["unfinished"]:
        impact["unended"] = tally.unended
    return impact


def is_lopsided(rate: Change) -> bool:
    rates = rate["adopted"], rate["other"]
    return max(rates) < LOPSIDED or min(rates) > 1 - LOPSIDED
