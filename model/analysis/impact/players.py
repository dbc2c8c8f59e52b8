"""Who makes the choices in the paired games."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.compare.divergence import Alternative
from rulewright.model.analysis.learning.preparing import SOLVING_WORK, prepare, solution_of
from rulewright.model.results import Played
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.costs import measure_costs
from rulewright.model.runtime.players.guide import Skill
from rulewright.model.runtime.players.seating import seated
from rulewright.model.runtime.players.simulator import Payoffs, payoffs_of
from rulewright.model.runtime.playout import play_out

# How many times a budget's `learning` may go on trying to solve the game under one reading, up to SOLVING_WORK.
SOLVING = 2
# What was learned is tried against policy.py in so many games.
TRIAL_GAMES = 120
# No more games are learned from than this many for each unit of work, so that a tiny game is soon done with.
GAMES_BY_WORK = 0.0005


@dataclass(frozen=True)
class Players:
    name: Played
    # With none, they follow policy.py, or else choose at random.
    skill: Skill | None = None
    # For each reading that they play by another skill, one that was made under that reading.
    adapted: Mapping[Alternative, Skill] = field(default_factory=dict)


def usual_players(model: Model, alternatives: Sequence[Alternative], budget: Budget) -> Players:
    if model.policy:
        return Players("policy.py")
    if not (alternatives and budget.learning and measure_costs(model).choices):
        return Players("random")
    return best_players(model, alternatives, budget) or Players("learned", learned_skill(model, budget))


def best_players(model: Model, alternatives: Sequence[Alternative], budget: Budget) -> Players | None:
    """None unless the game is solved under the adopted readings and under each of these."""
    skills = []
    for each in (model, *(alternative.applied_to(model) for alternative in alternatives)):
        costs = measure_costs(each)
        if (solution := solution_of(each, costs, min(SOLVING * budget.learning, SOLVING_WORK))) is None:
            return None
        skills.append(Skill(costs, solution))
    return Players("best-play", skills[0], dict(zip(alternatives, skills[1:], strict=True)))


def learned_skill(model: Model, budget: Budget) -> Skill:
    """It starts from policy.py, if there is one. A little learning can do harm, and then that policy is kept."""
    games = int(GAMES_BY_WORK * budget.learning)
    skill = prepare(model, budget.seed, budget.progress, work=budget.learning, games=games, solves=False)
    return skill._replace(learned=None) if model.policy and not _beats_policy(model, skill, budget.seed) else skill


def _beats_policy(model: Model, skill: Skill, seed: int) -> bool:
    """In one seat after another among rivals who follow the policy, or in every seat if all win together."""
    seats = range(model.game.players)

    def result(number: int, learners: Collection[int]) -> Payoffs:
        players = ["search" if seat in learners else "policy" for seat in seats]
        decide = seated(model, players, f"{seed}/trial/{number}", skill, work=0)
        return payoffs_of(play_out(model, decide).ending, model.game)

    usual = [result(number, ()) for number in range(TRIAL_GAMES)]
    is_a_contest, gain = any(len(set(each)) > 1 for each in usual), 0.0
    for number, before in enumerate(usual):
        seat = number % len(seats)
        gain += result(number, [seat] if is_a_contest else seats)[seat] - before[seat]
    return gain > 0
