"""Exact chances and expected length, for the games in which best play has one meaning."""

from collections.abc import Collection, Iterable
from functools import cache
from math import ceil, inf, log10

import numpy as np

from rulewright.common.errors import Mistake
from rulewright.common.progress import Progress
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.odds.markov_chain import ChainSolution, solve_chain
from rulewright.model.analysis.odds.value_iteration import best_play
from rulewright.model.analysis.search.explicit import ExplicitSearch
from rulewright.model.analysis.search.graph import FIRST_SEAT, Graph, Mask
from rulewright.model.analysis.search.graph_builder import decider
from rulewright.model.analysis.search.size_estimate import looks_larger, sample_prompts
from rulewright.model.analysis.secrets.check import check_secrets
from rulewright.model.analysis.set_ups import has_stand_ins
from rulewright.model.authoring.sides import Sides
from rulewright.model.authoring.state import NOBODY
from rulewright.model.authoring.tape import CHANCE, TEAM, Prompt, leaves_out
from rulewright.model.results import NEVER_ENDS, Odds, Playing
from rulewright.model.runtime.executor import starting
from rulewright.model.runtime.face_down import may_go_face_down
from rulewright.model.runtime.model import Model

# A search that gets this far pauses, to see whether it is worth going on.
FIRST_LOOK = 20_000
SAMPLE_GAMES = 10
# For seeing in sampled games whether any draw goes face down.
ANSWERS = 16_000
WIDEST_BOUND = 1e-6
SHARED = {"win", "loss", "draw"}
# To the first of two sides. A game that never ends is as good as a draw.
DRAWN = 0.5
BY_POLICY = "With --policy, odds follows the game's policy instead of seeking the best play."
WRITE_POLICY = "Write policy.py, and odds --policy will follow it instead of seeking the best play."


def odds(model: Model, budget: Budget, *, by_policy: bool = False) -> Odds:
    """Raises a Mistake that says why, where there are no exact odds to be had within the budget's `states`."""
    progress = budget.progress
    search = _searched(model, budget.states, by_policy, progress)
    playing = _kind_of_play(search, search.prompts.values(), search.endings, by_policy)
    graph = search.graph
    endings = {name: graph.mask(positions) for name, positions in search.endings.items()}
    if playing in ("chance-only", "policy"):
        found = solve_chain(graph, endings, progress)
    else:
        found = _solve_best_play(graph, endings, model.game.sides, playing == "zero-sum", progress)
    if found.error > WIDEST_BOUND or found.turns_error == inf:
        cause = f"The bounds on the odds close too slowly, and are still {found.error:.2g} apart."
        raise Mistake(cause, "Look for a loop that play leaves only by a tiny chance, and make it one roll.")
    together = set(search.endings) <= SHARED and set(search.endings) != {"draw"}
    usual = ["win", "loss"] if together else [*model.game.sides, "draw"]
    outcomes = dict.fromkeys(usual, 0.0) | dict(sorted(found.chances.items())) | {NEVER_ENDS: found.never_ends}
    return {
        "playing": playing,
        "scope": model.settings.scope or "full",
        "players": model.game.players,
        "set": dict(model.settings.set),
        "readings": dict(model.settings.readings),
        "states": len(search.positions),
        "stand_ins": has_stand_ins(model),
        # Rounded, so that saved odds come out the same on any machine.
        "outcomes": {name: round(chance, 12) for name, chance in outcomes.items()},
        "error_bound": _rounded_up(found.error + 1e-12),
        "expected_turns": found.turns and round(found.turns, 9),
        "turns_error_bound": None if found.turns_error is None else _rounded_up(found.turns_error + 1e-9),
    }


def _searched(model: Model, states: int, by_policy: bool, progress: Progress) -> ExplicitSearch:
    search = ExplicitSearch(model, starting(model), min(states, FIRST_LOOK), progress, by_policy=by_policy)
    flags = "--players, --scope" if model.game.players > model.game.counts[0] else "--scope"
    smaller = f"Make the game smaller with {flags} or --set, or raise the limit with --states."
    if not search.complete and not search.gaps:
        if not (by_policy and model.policy):
            _kind_of_play(search, *sample_prompts(model, SAMPLE_GAMES), by_policy)
        if states > FIRST_LOOK and looks_larger(model, states, by_policy):
            cause = f"The game is too large for exact odds: a quick look points to far more than {states:,} positions."
            raise Mistake(cause, smaller)
    if not search.gaps:
        search.extend(states, progress)
    if search.gaps:
        gap, _ = next(iter(search.gaps.values()))
        raise Mistake(f"The game has no odds, because its rules give out. {gap}", "Run verify, which shows how.")
    if not search.complete:
        raise Mistake(f"The game is too large for exact odds: it has more than {states:,} positions.", smaller)
    return search


def _kind_of_play(
    search: ExplicitSearch, prompts: Iterable[Prompt], outcomes: Collection[str], by_policy: bool
) -> Playing:
    """What kind of game has these prompts and outcomes. Raises a Mistake if it is none that can be solved."""
    model, real = search.model, [prompt for prompt in prompts if len(prompt.options) > 1]
    choices = [prompt for prompt in real if prompt.actor != CHANCE]
    players, otherwise = model.game.players, BY_POLICY if model.policy else WRITE_POLICY
    if by_policy and choices:
        raise Mistake(f"There is no policy to answer '{choices[0].id}'.", "Write policy.py, with `decide` in it.")
    if not choices:
        return "policy" if by_policy and model.policy else "chance-only"
    meets_a_secret = cache(lambda: (found := check_secrets(model, ANSWERS)) and (found.leak or found.met_a_secret))
    # If every answer is seen by all, then anybody can work out what lies face down.
    for prompt in real:
        if leaves_out(prompt.seen_by, players):
            cause = f"Exact odds need open information, but the answer to '{prompt.id}' is hidden from a player."
            raise Mistake(cause, otherwise)
        if may_go_face_down(model.layout.plan, prompt) and (_is_ever_concealed(search, prompt.bag) or meets_a_secret()):
            cause = f"Exact odds need open information, but the draw '{prompt.id}' may end up face down."
            raise Mistake(cause, f"If everybody sees it, give it seen_by=table.players. {otherwise}")
    jointly = [prompt for prompt in choices if decider(prompt) == TEAM]
    sides = model.game.sides
    always_drawn = len(sides) == 2 and set(outcomes) == {"draw"} and not jointly
    if len(sides) == 1 or (set(outcomes) <= SHARED and not always_drawn):
        return "co-operative"
    if (rivals := len(sides)) > 2:
        cause = f"With {rivals} rivals there is no one best play, since a player who cannot win may decide who does."
        raise Mistake(cause, "Try --players 2." if 2 in model.game.counts else otherwise)
    if outcome := min(set(outcomes) - set(_payoffs(sides)), default=None):
        cause = (
            f"The game is neither co-operative nor zero-sum: one player can win, but it can end in a joint {outcome}."
        )
        raise Mistake(cause, otherwise)
    if jointly:
        raise Mistake(f"Rivals answer '{jointly[0].id}' together, so it has no best answer.", "Ask one at a time.")
    return "zero-sum"


def _is_ever_concealed(search: ExplicitSearch, bag: str) -> bool:
    """Whether a hand or a concealed field that can hold this bag's things ever changes. Sampling could miss that."""
    plan = search.model.layout.plan
    things = {cell.counts for cell in plan if cell.place == bag} - {None}
    holders = [
        at
        for at, cell in enumerate(plan)
        if cell.seen_by is not None and cell.place != bag and not (cell.seen_by == NOBODY and cell.counts)
        if cell.counts in things or not (isinstance(cell.values, range) or things.isdisjoint(cell.values))
    ]
    return bool(holders) and any(each.cells[at] != plan[at].start for each in search.positions for at in holders)


def _payoffs(sides: Sides) -> dict[str, float]:
    first, second = sides
    return {first: 1.0, second: 0.0, "draw": DRAWN, f"{first}+{second}": DRAWN}


def _solve_best_play(
    graph: Graph, endings: dict[str, Mask], sides: Sides, rivals: bool, progress: Progress
) -> ChainSolution:
    """The odds under the best play that was found. Its error also covers how far that could be from perfect."""
    worth = {name: _payoffs(sides)[name] if rivals else float(name in ("win", *sides)) for name in endings}
    endless = DRAWN if rivals else 0.0
    payoffs = np.zeros(graph.size)
    for name, nodes in endings.items():
        payoffs[nodes] = worth[name]
    second = [FIRST_SEAT + seat for seat in list(sides.values())[-1]]
    best = best_play(graph, payoffs, endless, np.isin(graph.actors, second) & rivals, progress)
    found = solve_chain(best.graph, endings, progress)
    earned = endless * found.never_ends + sum(worth[name] * chance for name, chance in found.chances.items())
    return found._replace(error=found.error + max(best.high - earned, earned - best.low, 0.0))


def _rounded_up(bound: float) -> float:
    return float(f"1e{ceil(log10(bound))}")
