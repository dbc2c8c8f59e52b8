"""Four in a row against OpenSpiel's MCTS, with as many playouts for each move."""

import math
from random import Random

import pyspiel

from benchmarks.player.matches import Figure, rate
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.players.computer import point_of
from rulewright.model.runtime.players.costs import measure_costs
from rulewright.model.runtime.players.guide import Guide
from rulewright.model.runtime.players.simulator import Simulator, payoffs_of
from rulewright.model.runtime.players.tree_search import TreeSearch

# As in OpenSpiel's own example: its constant for exploring, one random rollout a leaf, and its solver on.
UCT_C, ROLLOUTS, MEGABYTES = 2.0, 1, 1_000


def against_open_spiel(model: Model, playouts: int, seeds: range) -> Figure:
    """Ours is the tree search alone, with nothing learned, no exact solver and no glance for a win."""
    game, costs, shares = pyspiel.load_game("connect_four"), measure_costs(model), []
    simulator = Simulator(model, costs.phase)
    guide = Guide(simulator.model, costs, None)
    for seed in seeds:
        evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, seed)
        bot = pyspiel.MCTSBot(game, evaluator, UCT_C, playouts, MEGABYTES, True, seed, False)
        state, play, rng = game.new_initial_state(), Play(model), Random(seed)
        while prompt := play.prompt:
            if play.turn == seed % 2:
                search = TreeSearch(simulator, guide, costs, prompt, rng)
                search.run([point_of(play)], math.inf, playouts)
                place = search.best(rng.choice(prompt.options))
            else:
                column = "abcdefg"[bot.step(state)]
                place = next(each for each in prompt.options if each[0] == column)
            play.answer(place)
            state.apply_action("abcdefg".index(place[0]))
        shares.append(payoffs_of(play.ending, model.game)[seed % 2])
    return rate(shares)
