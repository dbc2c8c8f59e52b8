"""Learns a game by playing it against itself, in rounds: some games, and then some training on them."""

import math
from collections.abc import Iterable, Sequence
from operator import getitem
from random import Random
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from rulewright.common.progress import Progress
from rulewright.model.analysis.learning.training import Actor, Choices, Critic, Floats, starts_of
from rulewright.model.authoring.phases import Go
from rulewright.model.authoring.state import TURN_CELL
from rulewright.model.authoring.tape import CHANCE, Prompt
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.costs import Costs
from rulewright.model.runtime.players.features import Features, Viewpoint
from rulewright.model.runtime.players.guide import Guide, Learned, network_work
from rulewright.model.runtime.players.network import Memo
from rulewright.model.runtime.players.simulator import Payoffs, Simulator, in_turn, payoffs_of
from rulewright.model.runtime.players.tree_search import LONGEST
from rulewright.model.runtime.playout import MOST_PHASES, at_random

# A round has so many choices. It also has between so many games, the fewer if there would not be enough rounds.
ROUND_CHOICES, FEWEST_GAMES, ROUND_GAMES, ROUNDS = 1_000, 4, 16, 30
# How far a result is passed back at each step, against the critic's own estimate: for the critic, and for the actor.
CRITIC_TRACE, ACTOR_TRACE = 0.9, 0.85
# A win is worth a little more for coming sooner.
DISCOUNT = 0.999
CRITIC_RATE, ACTOR_RATE = 0.004, 0.006
# Steps of training for a full round.
CRITIC_STEPS, ACTOR_STEPS = 50, 16
CRITIC_DECAY = 0.05
# The bonus for keeping options open, at the start and at the end.
ENTROPY, LAST_ENTROPY = 0.08, 0.015
# With secrets, mixing is a part of playing well. This bonus is shared among a game's choices, up to so much for each.
MIXING, MOST_MIXING = 0.4, 0.15
# How many times the work of making a choice it is to record it and train on it.
TRAINING = 2.5
USUAL_OPTIONS = 4


class _Terms:
    """Numbers each set of features that turns up in a round, so that a table is recorded as a list of numbers."""

    def __init__(self) -> None:
        self.features: list[Features] = [()]
        self.rows: list[list[int]] = []
        self._numbers = Memo(self._numbered)
        self._by_cell = Memo(lambda view: [Memo(self._numbering(view, at)) for at in view.cells])

    def add(self, viewpoint: Viewpoint, cells: Sequence[Any], more: Features) -> None:
        terms: Iterable[Any] = map(getitem, self._by_cell[viewpoint], viewpoint.read(cells))
        self.rows.append([self._numbers[more], *filter(None, terms)])

    def _numbering(self, viewpoint: Viewpoint, at: int) -> Any:
        return lambda value: self._numbered(viewpoint.of_cell(at, value))

    def _numbered(self, features: Features) -> int:
        if not features:
            return 0
        self.features.append(features)
        return len(self.features) - 1


class _Round:
    """The critic's moments are each choice, and the next prompt or phase after it, by when no luck has come in."""

    def __init__(self, simulator: Simulator, guide: Guide, costs: Costs, rng: Random) -> None:
        self._simulator, self._guide, self._costs, self._rng = simulator, guide, costs, rng
        self.moments, self.views = _Terms(), _Terms()
        # For each moment, whose turn it was. For each game, the number of moments by its end, and its result.
        self.turns: list[int] = []
        self.games: list[tuple[int, Payoffs]] = []
        # For each choice: its options' features, and its moment, its seat, the option taken and the chance of that.
        self.options: list[list[list[tuple[str, float]]]] = []
        self.made: list[tuple[int, int, int, float]] = []
        self._just_chose = False

    def play(self) -> None:
        simulator = self._simulator
        longest, self._just_chose = min(LONGEST * math.ceil(self._costs.phases) + 200, MOST_PHASES), False
        ending = simulator.play_on(simulator.start, self._decide, longest, self._after_choice)
        self.games.append((len(self.turns), payoffs_of(ending, simulator.model.game)))

    def _decide(self, prompt: Prompt) -> str:
        if prompt.actor != CHANCE:
            return in_turn(prompt, self._choose)
        self._after_choice()
        return at_random(prompt, self._rng)

    def _after_choice(self) -> None:
        if self._just_chose and isinstance(self._simulator.go, Go):
            self._note_moment()
            self._just_chose = False

    def _note_moment(self) -> None:
        simulator = self._simulator
        cells = simulator.model.cells
        viewpoint = self._guide.whole[cells[TURN_CELL]]
        self.moments.add(viewpoint, cells, viewpoint.of_point(simulator.go, simulator.answered))
        self.turns.append(viewpoint.seat)

    def _choose(self, choice: Prompt) -> str:
        simulator, guide = self._simulator, self._guide
        simulator.spent += self._costs.policy + TRAINING * network_work(simulator.model, len(choice.options))
        seat, described = simulator.seats[choice.actor], guide.options(choice)
        odds = guide.odds(choice, described)
        [taken] = self._rng.choices(range(len(odds)), odds)
        self.views.add(guide.seen[seat], simulator.model.cells, guide.seen[seat].of_prompt(choice))
        self.options.append(described)
        self.made.append((len(self.turns), -1 if seat is None else seat, taken, odds[taken]))
        self._note_moment()
        self._just_chose = True
        return choice.options[taken]


def learn(
    model: Model, costs: Costs, seed: int | str, progress: Progress, *, work: float, most_games: int
) -> tuple[Learned, int]:
    """Also gives the number of games that were played."""
    rng, simulator = Random(f"{seed}/learning"), Simulator(model, costs.phase)
    generator = np.random.default_rng(rng.getrandbits(64))
    # It starts from policy.py, if any, and departs from it a few times in a game, however long that is.
    actor, critic = Actor(1 + 0.75 * math.log(max(costs.choices, 1)), generator), Critic(model.game.players, generator)
    guide = Guide(simulator.model, costs, None)
    games, done, affordable = 0, 0.0, work / work_of_a_game(model, costs)
    round_games = min(max(affordable / ROUNDS, FEWEST_GAMES), ROUND_GAMES), max(most_games / ROUNDS, ROUND_GAMES)
    mixing = min(MIXING / max(costs.choices, 1), MOST_MIXING) * costs.has_secrets
    # On a busy machine, BLAS's threads make products of such small matrices fifty times slower.
    with threadpool_limits(1):
        while done < 1:
            progress("Learning to play", math.ceil(100 * done), 100)
            guide.learn(Learned(actor.network(), critic.network()))
            played = _Round(simulator, guide, costs, rng)
            while simulator.spent < work and _needs_more(played, *round_games):
                played.play()
            games += len(played.games)
            if played.made:
                _train(played, actor, critic, done, ENTROPY + done * (LAST_ENTROPY - ENTROPY) + (2 - done) * mixing)
            done = max(simulator.spent / work, games / most_games)
    return Learned(actor.network(), critic.network()), games


def work_of_a_game(model: Model, costs: Costs) -> float:
    """About what it takes to play one and learn from it."""
    return costs.phases * costs.phase + costs.choices * (costs.policy + TRAINING * network_work(model, USUAL_OPTIONS))


def _needs_more(played: _Round, fewest_games: float, most_games: float) -> bool:
    games = len(played.games)
    return games < fewest_games or (games < most_games and len(played.made) < ROUND_CHOICES)


def _train(played: _Round, actor: Actor, critic: Critic, done: float, entropy: float) -> None:
    table = critic.table(played.moments.features, played.moments.rows)
    players, every = len(played.games[0][1]), np.arange(len(table))[:, None]
    # The critic counts seats from whoever has the turn.
    seats = (np.arange(players) + np.array(played.turns)[:, None]) % players
    values = np.zeros((len(table), players), np.float32)
    values[every, seats] = critic.estimates(table)
    slowing, fullness = 1.05 - done, min(len(played.made) / ROUND_CHOICES, 1) ** 0.5
    targets = _returns(values, played.games, CRITIC_TRACE)[every, seats]
    critic.fit(table, targets, CRITIC_RATE * slowing, math.ceil(CRITIC_STEPS * fullness), CRITIC_DECAY)
    moments, choosers, taken, odds = map(np.array, zip(*played.made, strict=True))
    gains = (_returns(values, played.games, ACTOR_TRACE) - values)[moments]
    advantages = np.column_stack([gains, gains.mean(axis=1)])[np.arange(len(moments)), choosers]
    advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-4)
    options = actor.outputs.numbered([option for described in played.options for option in described])
    views = actor.table(played.views.features, played.views.rows)
    choices = Choices(views, starts_of(played.options), options, taken, odds, advantages)
    actor.fit(choices, ACTOR_RATE * slowing, ACTOR_STEPS, entropy)


def _returns(values: Floats, games: list[tuple[int, Payoffs]], trace: float) -> Floats:
    """The lambda-return from each moment: a blend of the later estimates and the result."""
    returns = np.zeros_like(values)
    for seat, estimates in enumerate(values.T.tolist()):
        column, first = [0.0] * len(estimates), 0
        for end, result in games:
            onward = result[seat]
            for at in range(end - 1, first - 1, -1):
                column[at] = onward
                onward = DISCOUNT * (trace * onward + (1 - trace) * estimates[at])
            first = end
        returns[:, seat] = column
    return returns
