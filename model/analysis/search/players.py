"""Players for searches: one that is random with a bias, and two that replay given answers."""

import math
from collections import defaultdict
from collections.abc import Iterable
from random import Random

from rulewright.model.authoring.tape import CHANCE, Answer, Prompt, Waiting
from rulewright.model.runtime.executor import Position
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, play_out
from rulewright.model.runtime.views import Advisor

# The chance, at each prompt, that a biased player draws anew how often it ignores the policy.
REDRAW_CHANCE = 0.03


def biased_player(model: Model, rng: Random) -> Decide:
    """A random player with its own weight for each option, dice included. Every game that it plays is legal.

    Fair games all look alike. Biased ones empty piles and reach rare endings.
    """
    advisor = Advisor(model)
    bias = rng.choice((0.0, 1.5, 3.0))
    weights: dict[str, float] = defaultdict(lambda: math.exp(rng.gauss(0, bias)))
    # How often the policy is ignored at each prompt. It is redrawn now and then, so that one game can follow the
    # policy to a late position and then play at random from there.
    ignoring: dict[str, float] = defaultdict(lambda: rng.choice((0.0, 0.0, 0.0, 0.1, 0.5, 1.0)))

    def decide(prompt: Prompt) -> str:
        if rng.random() < REDRAW_CHANCE:
            ignoring.clear()
        asks_policy = prompt.actor != CHANCE and rng.random() >= ignoring[prompt.id]
        if asks_policy and (advice := advisor.advise(prompt)):
            return advice
        return rng.choices(prompt.options, [weights[name] for name in prompt.options])[0]

    return decide


def following(answers: Iterable[Answer]) -> Decide:
    """Give these answers, skipping those that no longer fit, and stop when they run out."""
    unread = iter(answers)

    def decide(prompt: Prompt) -> str:
        for answer in unread:
            if answer.prompt == prompt.id and answer.actor == prompt.actor and answer.name in prompt.options:
                return answer.name
        raise Waiting(prompt)

    return decide


def continuing(answers: Iterable[Answer], beyond: Decide) -> Decide:
    """Follow these answers to their end, and then let `beyond` decide."""
    so_far = following(answers)

    def decide(prompt: Prompt) -> str:
        try:
            return so_far(prompt)
        except Waiting:
            return beyond(prompt)

    return decide


def visited(model: Model, decide: Decide, phases: int) -> list[Position]:
    """The position after each of the first so many phases of this player's game."""
    found: list[Position] = []
    play_out(model, decide, watch=lambda _, to: found.append(Position(to, tuple(model.cells))), most_phases=phases)
    return found
