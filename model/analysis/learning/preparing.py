"""What the built-in player does before its first game: it solves the game if that is small, and otherwise learns it."""

from rulewright.common.progress import Progress, quietly
from rulewright.model.analysis.learning.self_play import learn
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.costs import measure_costs
from rulewright.model.runtime.players.guide import Skill
from rulewright.model.runtime.players.simulator import Simulator
from rulewright.model.runtime.players.solver import solve

LEARNING_WORK = 40_000_000
SOLVING_WORK = 4_000_000


def prepare(
    model: Model, seed: int | str = 0, progress: Progress = quietly, *, work: float = LEARNING_WORK, solves: bool = True
) -> Skill:
    costs = measure_costs(model)
    if solves and not costs.has_secrets:
        simulator = Simulator(model, costs.phase)
        if (solution := solve(simulator, simulator.start, min(work, SOLVING_WORK) if costs.choices else 0)) is not None:
            return Skill(costs, solution)
    if not costs.choices:
        return Skill(costs)
    learned, games = learn(model, costs, work, seed, progress)
    return Skill(costs, learned=learned, games=games)
