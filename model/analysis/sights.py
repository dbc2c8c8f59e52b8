"""What can be seen at the table at one point of a game, in a form that can be compared."""

from typing import Any

from rulewright.model.model import Model
from rulewright.model.playout import Playout
from rulewright.model.tape import Prompt

Sight = tuple[Any, ...]
# That of a game that goes round with nobody asked anything.
SILENCE: Sight = ()


def at_prompt(model: Model, prompt: Prompt) -> Sight:
    # Options are compared as a set, and odds as shares: neither order nor scale shows at the table.
    total = sum(prompt.weights)
    odds = [weight / total for weight in prompt.weights] or [0.0] * len(prompt.options)
    return prompt.id, prompt.actor, dict(zip(prompt.options, odds, strict=True)), tuple(model.cells)


def at_end(model: Model, game: Playout) -> Sight:
    return game.ending, game.gap and game.gap.kind, tuple(model.cells)
