"""Where two readings part: the same answers give other options, odds, table or ending, or show a seat more."""

from collections.abc import Sequence
from typing import NamedTuple

from rulewright.model.analysis.audit.disclosures import can_conceal, first_disclosure
from rulewright.model.analysis.audit.equivalence import falls_silent
from rulewright.model.analysis.audit.observation import SILENCE, Sight, at_end, at_prompt
from rulewright.model.analysis.budget import SEARCH_PHASES
from rulewright.model.analysis.search.players import following
from rulewright.model.authoring.tape import Answer, Prompt, Waiting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, Playout, play_out

# A game that was cut off is looked at for silence if nobody was asked anything in this many of its last phases.
QUIET_PHASES = 20


class Trace(NamedTuple):
    """A game, and what could be observed before each answer and, if it came to one, at its end."""

    game: Playout
    seen: list[Sight]


def trace(model: Model, decide: Decide) -> Trace:
    """A game in which nobody is ever asked anything again has come to a kind of end, and another reading may not."""
    seen: list[Sight] = []

    def watched(prompt: Prompt) -> str:
        seen.append(at_prompt(model, prompt))
        return decide(prompt)

    game = play_out(model, watched, most_phases=SEARCH_PHASES)
    is_quiet = len(game.phases) == SEARCH_PHASES and game.phases[-QUIET_PHASES][1] == len(game.answers)
    if game.ending or game.gap:
        seen.append(at_end(model, game))
    elif is_quiet and falls_silent(model, game.answers):
        seen.append(SILENCE)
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


def part_by_secrets(model: Model, other: Model, answers: Sequence[Answer]) -> Playout | None:
    """The same, for what draws, rules and facts show to each seat. It costs far more than `part`."""
    given = first_disclosure(model, other, answers)
    return None if given is None else play_out(other, following(answers[:given]))


def part_in_any_way(model: Model, other: Model, decide: Decide) -> Playout | None:
    baseline = trace(model, decide)
    if game := part(baseline, other):
        return game
    return part_by_secrets(model, other, baseline.game.answers) if can_conceal(model) else None
