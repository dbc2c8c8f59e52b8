"""Who makes the choices in the paired games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.compare.divergence import Alternative
from rulewright.model.analysis.learning.preparing import prepare, solution_of
from rulewright.model.results import Played
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.costs import measure_costs
from rulewright.model.runtime.players.guide import Skill

# The share of a budget's `learning` that may go on trying to solve the game under one reading.
SOLVING = 0.3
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
        if (solution := solution_of(each, costs, SOLVING * budget.learning)) is None:
            return None
        skills.append(Skill(costs, solution))
    return Players("best-play", skills[0], dict(zip(alternatives, skills[1:], strict=True)))


def learned_skill(model: Model, budget: Budget) -> Skill:
    """It starts from policy.py, if there is one."""
    games = int(GAMES_BY_WORK * budget.learning)
    return prepare(model, budget.seed, budget.progress, work=budget.learning, games=games, solves=False)
