"""Where two readings part: the first point at which the same answers give other options, odds, table or ending."""

from typing import Any, NamedTuple

from rulewright.model.analysis.explore import MOST_PHASES
from rulewright.model.model import Model
from rulewright.model.playout import Decide, Playout, play_out
from rulewright.model.tape import Prompt, Waiting


class Trace(NamedTuple):
    """A game, and what could be observed before each answer and, if it came to one, at its end."""

    game: Playout
    seen: list[tuple[Any, ...]]


def trace(model: Model, decide: Decide) -> Trace:
    seen: list[tuple[Any, ...]] = []

    def watched(prompt: Prompt) -> str:
        seen.append(at_prompt(model, prompt))
        return decide(prompt)

    game = play_out(model, watched, most_phases=MOST_PHASES)
    if game.ending or game.gap:
        seen.append(at_end(model, game))
    return Trace(game, seen)


def part(baseline: Trace, other: Model) -> Playout | None:
    """The baseline's game up to where `other` differs from it, or None if it never does."""
    answers, seen = baseline.game.answers, baseline.seen
    given = 0
    differs = False

    def decide(prompt: Prompt) -> str:
        nonlocal given, differs
        differs = given < len(seen) and seen[given] != at_prompt(other, prompt)
        if differs or given >= min(len(answers), len(seen)):
            raise Waiting(prompt)
        given += 1
        return answers[given - 1].name

    game = play_out(other, decide)
    if game.ending or game.gap:
        differs = given < len(seen) and seen[given] != at_end(other, game)
    return game if differs else None


def at_prompt(model: Model, prompt: Prompt) -> tuple[Any, ...]:
    # Options are compared as a set, and odds as shares: neither order nor scale shows at the table.
    total = sum(prompt.weights)
    odds = [weight / total for weight in prompt.weights] or [0.0] * len(prompt.options)
    return prompt.id, prompt.actor, dict(zip(prompt.options, odds, strict=True)), tuple(model.cells)


def at_end(model: Model, game: Playout) -> tuple[Any, ...]:
    return game.ending, game.gap and game.gap.kind, tuple(model.cells)
