"""Replaces an impact's sampled win rates and length by exact ones, where the game is small enough to solve."""

import math
from typing import NamedTuple

import numpy as np

from rulewright.common.errors import Mistake
from rulewright.model.analysis.budget import Budget, Stopped
from rulewright.model.analysis.compare.divergence import Alternative
from rulewright.model.analysis.impact.impact import is_lopsided
from rulewright.model.analysis.impact.players import Players
from rulewright.model.analysis.odds.markov_chain import solve_chain
from rulewright.model.analysis.odds.odds import WIDEST_BOUND
from rulewright.model.analysis.search.explicit import ExplicitSearch
from rulewright.model.analysis.search.graph import CHANCE_NODE, FIRST_SEAT, Graph
from rulewright.model.analysis.search.size_estimate import SampledGames, has_few_collisions
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Next
from rulewright.model.authoring.sides import Sides, share_of_win, winning_seats
from rulewright.model.results import Change, Impact
from rulewright.model.runtime.executor import starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.guide import Skill

# A game with few positions can still have countless ways through one phase, such as a deal.
BRANCHES_A_POSITION = 50
SMALL = 2_000
# So many times the root of a number of positions is enough phases to see whether a game has far more.
SAMPLE_FACTOR = 30


class _Solution(NamedTuple):
    """Among the games that end: the chance of each outcome with each seat that may go first, and their length."""

    outcomes: dict[tuple[str, int], float]
    turns: float
    never_ends: float
    states: int


def made_exact(
    model: Model, sampled: dict[Alternative, Impact], budget: Budget, players: Players | None = None
) -> dict[Alternative, Impact]:
    """The players are those of the paired games. What has been learned is only ever sampled."""
    skill, adapted = (players.skill, players.adapted) if players else (None, {})
    if not (sampled and budget.exact_impact_states) or (players and players.name == "learned"):
        return sampled
    if not skill and _looks_too_large(model, budget.exact_impact_states):
        return sampled
    if not (adopted := _solve(model, budget, skill)):
        return sampled
    solved = {each: _solve(each.applied_to(model), budget, adapted.get(each)) for each in sampled}
    exact = {each: _exact(sampled[each], adopted, other, model.game.sides) for each, other in solved.items() if other}
    return sampled | exact


def _looks_too_large(model: Model, most: int) -> bool:
    """A game that looks small needs no longer look."""
    sizes, games = sorted({min(most, SMALL), most}), SampledGames(model, bool(model.policy))
    return all(has_few_collisions(games.with_phases(SAMPLE_FACTOR * math.isqrt(size)), size) for size in sizes)


class _BoundedSearch(ExplicitSearch):
    """It can stop in the middle of a phase."""

    def __init__(self, model: Model, budget: Budget, skill: Skill | None) -> None:
        self._branches, self._most = 0, budget.exact_impact_states
        by_policy, solution = bool(model.policy) and not skill, skill.solution if skill else None
        super().__init__(model, starting(model), self._most, budget.progress, by_policy=by_policy, solution=solution)

    def _arrive(self, result: Next | Gap) -> int:
        self._branches += 1
        found = len(self.positions)
        if found > self._most or self._branches > BRANCHES_A_POSITION * max(found, min(self._most, SMALL)):
            raise Stopped
        return super()._arrive(result)


def _solve(model: Model, budget: Budget, skill: Skill | None) -> _Solution | None:
    """None if the game is too large, never ends, or can reach a gap or a fault in its code, which verify reports."""
    try:
        search = _BoundedSearch(model, budget, skill)
    except (Stopped, Mistake):
        return None
    if search.gaps or not search.complete:
        return None
    graph, firsts = search.graph, _first_seats(search.graph)
    chain, offsets = _chain(graph, firsts)
    keys = {f"{name}/{first}": (name, first) for name in search.endings for first in offsets}
    nodes = {key: np.add.outer(offsets[first], search.endings[name]) for key, (name, first) in keys.items()}
    endings = {key: chain.mask(each.ravel()) for key, each in nodes.items()}
    found = solve_chain(chain, endings, budget.progress)
    if found.turns is None or found.error > WIDEST_BOUND or found.turns_error == math.inf:
        return None
    ended = math.fsum(found.chances.values())
    outcomes = {keys[key]: chance / ended for key, chance in found.chances.items()}
    return _Solution(outcomes, found.turns, found.never_ends, len(search.positions))


def _first_seats(graph: Graph) -> list[int]:
    """Those that can make the first decision. The team is -1, and a game with none counts as the first seat's."""
    before = np.concatenate(graph.only(graph.actors[graph.sources] == CHANCE_NODE).layers())
    seats = {int(actor) - FIRST_SEAT for actor in np.unique(graph.actors[before]) if actor != CHANCE_NODE}
    return sorted(seats | {0} if graph.terminal[before].any() else seats)


def _chain(graph: Graph, firsts: list[int]) -> tuple[Graph, dict[int, list[int]]]:
    """The game with every choice left to chance. If several seats may go first, it has a copy of itself for each.

    The first decision leads into that seat's copy. Also gives, by seat, the numbers at which its copies' nodes begin.
    """
    actors = graph.actors[graph.sources]
    odds = np.where(actors == CHANCE_NODE, graph.chances, 1 / graph.degrees[graph.sources])
    offsets = {seat: [at * graph.size] for at, seat in enumerate(firsts, int(len(firsts) > 1))}
    targets = [graph.targets]
    if len(firsts) > 1:
        targets = [graph.targets + sum(start * (actors == FIRST_SEAT + seat) for seat, [start] in offsets.items())]
        targets += [graph.targets + start for [start] in offsets.values()]
        offsets.setdefault(0, []).append(0)
    degrees, odds, turns = (np.tile(each, len(targets)) for each in (graph.degrees, odds, graph.turns))
    by_chance = np.full(len(degrees), CHANCE_NODE, np.int8)
    return Graph(by_chance, degrees, np.concatenate(targets), odds, turns, graph.effects), offsets


def _exact(sampled: Impact, adopted: _Solution, other: _Solution, sides: Sides) -> Impact:
    players, every = sampled["players"], adopted.outcomes | other.outcomes
    is_a_contest = any(0 < len(winning_seats(name, sides)) < players for name, _ in every)
    if is_a_contest and any(first < 0 for _, first in every):
        return sampled

    def rate(seat: int | None) -> Change:
        """Of a seat, or of whoever goes first."""
        own, others = (
            math.fsum(
                chance * _share(name, first if seat is None else seat, sides, is_a_contest)
                for (name, first), chance in each.outcomes.items()
            )
            for each in (adopted, other)
        )
        return _change(own, others)

    seats = [rate(seat) for seat in range(players)]
    never_ends = _change(adopted.never_ends, other.never_ends)
    return {
        **sampled,
        "winner": "first-player" if is_a_contest else "team",
        "win_rate": None if all(map(is_lopsided, seats)) else rate(None),
        "seats": seats,
        "turns": _change(adopted.turns, other.turns),
        "exact": {"states": max(adopted.states, other.states), "never_ends": never_ends},
    }


def _share(outcome: str, seat: int, sides: Sides, is_a_contest: bool) -> float:
    """Opponents split a shared win or a draw. For a team, or somebody alone, a draw is no win."""
    winners = winning_seats(outcome, sides)
    if not is_a_contest:
        return float(bool(winners))
    return share_of_win(seat, winners, outcome == "draw", sides)


def _change(adopted: float, other: float) -> Change:
    # Adding zero turns -0.0 into 0.0.
    change = round(other - adopted, 7) + 0.0
    return {"adopted": round(adopted, 7), "other": round(other, 7), "change": change, "low": change, "high": change}
