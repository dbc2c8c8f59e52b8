"""What the built-in player does before its first game: it solves the game if that is small, and otherwise learns it."""

from contextlib import suppress

from rulewright.common.errors import Mistake
from rulewright.common.progress import Progress, quietly
from rulewright.model.analysis.learning.self_play import learn
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.costs import Costs, measure_costs
from rulewright.model.runtime.players.guide import Skill
from rulewright.model.runtime.players.opponents import STRENGTHS, STRONGEST
from rulewright.model.runtime.players.simulator import Simulator
from rulewright.model.runtime.players.solver import Solution, solve

# For playtests; for the opponent of a person, who is waiting; and the most for trying to solve a game.
LEARNING_WORK, OPPONENT_WORK, SOLVING_WORK = 40_000_000, 4_000_000, 5_000_000
# The most games to learn from, likewise. A very short game needs no more, and should not keep anybody waiting.
MOST_GAMES, OPPONENT_GAMES = 40_000, 3_000


def prepare(
    model: Model,
    seed: int | str = 0,
    progress: Progress = quietly,
    *,
    work: float = LEARNING_WORK,
    games: int = MOST_GAMES,
    solves: bool = True,
) -> Skill:
    """It stops learning after so much `work` or so many `games`, whichever comes first."""
    costs = measure_costs(model)
    if not costs.choices:
        return Skill(costs)
    if solves and (solution := solution_of(model, costs, min(work, SOLVING_WORK))) is not None:
        return Skill(costs, solution)
    learned, played = learn(model, costs, seed, progress, work=work, most_games=games)
    return Skill(costs, learned=learned, games=played)


def solution_of(model: Model, costs: Costs, work: float) -> Solution | None:
    simulator = Simulator(model, costs.phase)
    return None if costs.has_secrets else solve(simulator, simulator.start, work)


def prepare_opponent(model: Model, progress: Progress = quietly) -> Skill | None:
    """None where the search does well enough unprepared: it has policy.py to guide it, or no luck to mislead it."""
    if model.policy or not ((costs := measure_costs(model)).has_luck or costs.has_secrets):
        return None
    # A fault in the game's code is reported when a real game meets it.
    with suppress(Mistake):
        solves = solution_of(model, costs, STRENGTHS[STRONGEST].work / 2) is not None
        return prepare(model, progress=progress, work=OPPONENT_WORK, games=OPPONENT_GAMES, solves=solves)
    return None
