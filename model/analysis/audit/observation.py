"""What can be seen at the table at one point of a game, in a form that can be compared."""

from typing import Any

from rulewright.model.authoring.tape import Prompt, leaves_out
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Playout

Sight = tuple[Any, ...]
# That of a game that goes round with nobody asked anything.
SILENCE: Sight = ()


def at_prompt(model: Model, prompt: Prompt) -> Sight:
    # Options are compared as a set, and odds as shares: neither order nor scale shows at the table.
    total = sum(prompt.weights)
    odds = [weight / total for weight in prompt.weights] or [0.0] * len(prompt.options)
    options = dict(zip(prompt.options, odds, strict=True))
    return prompt.id, prompt.actor, options, declared_audience(model, prompt), tuple(model.cells)


def declared_audience(model: Model, prompt: Prompt) -> tuple[str, ...] | None:
    """That of a choice or a roll. A draw's can depend on where the card is put, so disclosures.py compares those."""
    return None if prompt.seen_by is None or prompt.bag else audience(prompt.seen_by, model.game.players)


def audience(seen_by: tuple[str, ...] | None, players: int) -> tuple[str, ...] | None:
    """In one spelling, which is None for everybody."""
    return tuple(sorted(set(seen_by or ()))) if leaves_out(seen_by, players) else None


def at_end(model: Model, game: Playout) -> Sight:
    return game.ending, game.gap and game.gap.kind, tuple(model.cells)
