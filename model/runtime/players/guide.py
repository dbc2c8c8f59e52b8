"""Chooses at a glance, with no looking ahead: by what was learned, else by policy.py, else at random."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from rulewright.model.authoring.phases import Next
from rulewright.model.authoring.state import TURN_CELL
from rulewright.model.authoring.tape import Prompt
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.costs import Costs
from rulewright.model.runtime.players.features import ADVISED, viewpoints
from rulewright.model.runtime.players.network import Evaluator, Network
from rulewright.model.runtime.players.simulator import Payoffs, seat_numbers
from rulewright.model.runtime.players.solver import Solution
from rulewright.model.runtime.views import Advisor

# An option that is less likely than this, beside the likeliest, was only being tried out. It is not played in earnest.
# Mixing pays where there are secrets, and gives variety where there is no luck. Otherwise only near ties are mixed.
LEAST_LIKELY, NEARLY_TIED = 0.12, 0.8
# The work of running a network: in all, for each cell, and for each option.
NETWORK, NETWORK_CELL, NETWORK_OPTION = 15.0, 0.2, 4.0


class Learned(NamedTuple):
    # Scores a seat's options, from what that seat sees.
    actor: Network
    # Estimates each seat's share of a win, from the whole table. So it is given only tables that were dealt again.
    critic: Network | None

    def to_data(self) -> list[Any]:
        return [each and list(each) for each in self]

    @classmethod
    def from_data(cls, data: list[Any]) -> "Learned":
        actor, critic = data
        return cls(Network(*actor), critic and Network(*critic))


class Skill(NamedTuple):
    """What the player knows of a game before it plays. It is plain data, which can be sent to a worker."""

    costs: Costs
    solution: Solution | None = None
    learned: Learned | None = None
    # How many games it learned from.
    games: int = 0

    @property
    def method(self) -> Literal["exact", "learned", "none"]:
        return "exact" if self.solution is not None else "learned" if self.learned else "none"


def network_work(model: Model, options: int) -> float:
    return NETWORK + NETWORK_CELL * len(model.starting_cells) + NETWORK_OPTION * options


class Guide:
    """It reads the model's cells as they stand."""

    def __init__(self, model: Model, costs: Costs, learned: Learned | None) -> None:
        self._costs, self._least = costs, LEAST_LIKELY if costs.has_secrets or not costs.has_luck else NEARLY_TIED
        self._model, self._advisor, self._seats = model, Advisor(model), seat_numbers(model.game.players)
        self.seen, self.whole = viewpoints(model)
        self._outputs = [[(f"seat+{seat}", 1.0)] for seat in range(model.game.players)]
        self.learn(learned)

    def learn(self, learned: Learned | None) -> None:
        self.has_learned = learned is not None
        self.is_informed = self.has_learned or self._model.policy is not None
        if learned:
            self._actors = {seat: Evaluator(learned.actor, each) for seat, each in self.seen.items()}
        self._critics = [Evaluator(learned.critic, each) for each in self.whole] if learned and learned.critic else []
        self.can_estimate = bool(self._critics)

    def work(self, options: int) -> float:
        """That of one call of `odds`."""
        return self._costs.policy + network_work(self._model, options) * self.has_learned

    def options(self, prompt: Prompt) -> list[list[tuple[str, float]]]:
        """The features of each option. Which one policy.py would take is one of them."""
        described = self.seen[self._seats[prompt.actor]].of_options(prompt, self._model.cells)
        if advice := self._advisor.advise(prompt):
            described[prompt.options.index(advice)] += [(ADVISED, 1), (f"{prompt.id}:{ADVISED}", 1)]
        return described

    def odds(self, prompt: Prompt, described: list[list[tuple[str, float]]] | None = None) -> list[float]:
        """How likely it is to take each option of one player's choice."""
        if not self.has_learned:
            advice = self._advisor.advise(prompt)
            return [float(name == advice) if advice else 1 / len(prompt.options) for name in prompt.options]
        seat = self._seats[prompt.actor]
        actor = self._actors[seat]
        hidden = actor.hidden(self._model.cells, self.seen[seat].of_prompt(prompt))
        scores = actor.scores(hidden, described or self.options(prompt))
        most = max(scores)
        weights = [math.exp(score - most) for score in scores]
        total = sum(weights)
        return [weight / total for weight in weights]

    def earnest_odds(self, prompt: Prompt) -> list[float]:
        odds = self.odds(prompt)
        least = self._least * max(odds)
        return [each * (each >= least) for each in odds]

    def pick(self, prompt: Prompt, rng: Random) -> str:
        return rng.choices(prompt.options, self.earnest_odds(prompt))[0]

    def estimate(self, go: Next, answered: Sequence[tuple[Prompt, str]]) -> Payoffs:
        """What the table is worth to each seat. Only for a guide that `can_estimate`."""
        cells = self._model.cells
        turn = cells[TURN_CELL]
        critic = self._critics[turn]
        scores = critic.scores(critic.hidden(cells, self.whole[turn].of_point(go, answered)), self._outputs)
        return tuple(0.5 + 0.5 * math.tanh(scores[seat - turn] / 2) for seat in range(len(scores)))
