"""Ways to measure the player, each giving a mean with its 95% interval."""

import shutil
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import rulewright
from rulewright.model.analysis.playtest import estimates
from rulewright.model.authoring.tape import CHANCE, Prompt
from rulewright.model.loading.folder import SHIPPED
from rulewright.model.playtest_results import Estimate
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.players.computer import point_of
from rulewright.model.runtime.players.guide import Guide, Skill
from rulewright.model.runtime.players.seating import seated
from rulewright.model.runtime.players.simulator import Point, Simulator, payoffs_of
from rulewright.model.runtime.players.solver import Solution, best_answers
from rulewright.model.runtime.playout import at_random, play_out

GAMES = Path(__file__).resolve().parent / "games"
DECK = GAMES.parents[2] / "tests/sketches/deck"


class Figure(NamedTuple):
    """In points out of 100."""

    mean: float
    low: float
    high: float
    games: int

    def __str__(self) -> str:
        return f"{self.mean:.1f} ({self.low:.1f} to {self.high:.1f}) in {self.games:,} games"


def rate(shares: Sequence[float]) -> Figure:
    """With Wilson's interval, which is a little too wide where there are draws."""
    return _in_points(estimates.share(sum(shares), len(shares)), len(shares))


def average(values: Sequence[float]) -> Figure:
    return _in_points(estimates.mean(Counter(values)), len(values))


def _in_points(estimate: Estimate, games: int) -> Figure:
    return Figure(100 * estimate["value"], 100 * estimate["low"], 100 * estimate["high"], games)


def without_policy(game: str, folder: Path, **settings: Any) -> Model:
    ignored = shutil.ignore_patterns("policy.py", "tests", "lessons", "evidence.json")
    return rulewright.load(
        shutil.copytree(SHIPPED / game, folder / game, ignore=ignored, dirs_exist_ok=True), **settings
    )


def wins(model: Model, skill: Skill | None, others: str, seeds: range, work: float = 0) -> Figure:
    """The player takes each seat in turn, with the solver off. `work` is for a whole game."""
    count, shares = model.game.players, []
    for seed in seeds:
        players = ["search" if seat == seed % count else others for seat in range(count)]
        game = play_out(model, seated(model, players, seed, skill, work=work, solves=False))
        shares.append(payoffs_of(game.ending, model.game)[seed % count])
    return rate(shares)


def loss_to_best_play(model: Model, skill: Skill, solution: Solution, seeds: range) -> Figure:
    """The chance of winning that the learned choices give away in a co-operative game."""
    simulator = Simulator(model, 0)
    guide, losses = Guide(simulator.model, skill.costs, skill.learned), []
    for seed in seeds:
        rng, lost = Random(seed), 0.0
        found: Any = simulator.start
        while isinstance(found, Point):
            point, found = found, simulator.step(found)
            if isinstance(found, Prompt):
                name = at_random(found, rng) if found.actor == CHANCE else guide.pick(found, rng)
                if worths := solution.get((point, found.actor)):
                    lost += max(worths.values()) - worths[name]
                found = point.after(name)
        losses.append(lost)
    return average(losses)


def endings_against_all_play(model: Model, skill: Skill, seat: int) -> set[str]:
    """Of a game with no luck, for each choice that the solved player may make and each that the other can."""
    assert skill.solution
    plays, met, outcomes = [Play(model)], set(), set()
    for play in plays:
        if play.ending:
            outcomes.add(play.ending.outcome)
        elif play.prompt and play.point not in met:
            met.add(play.point)
            best = best_answers(skill.solution, point_of(play), play.prompt)
            plays += [play.copy().answer(name) for name in (best if play.turn == seat else play.prompt.options)]
    return outcomes
