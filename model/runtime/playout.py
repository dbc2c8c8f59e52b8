"""Whole games at full speed: answers come straight from a function, so no phase is run twice."""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from random import Random
from typing import NamedTuple

from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Ending, Go, Next
from rulewright.model.authoring.tape import CHANCE, Answer, Event, Prompt, Waiting
from rulewright.model.runtime.executor import Position, new_tape, run_phase, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.views import Advisor

Decide = Callable[[Prompt], str]
MOST_PHASES = 5_000


@dataclass
class Playout:
    """How far a game got. With no ending and no gap, it ran out of answers or reached `most_phases`."""

    answers: list[Answer] = field(default_factory=list)
    # Each phase that was begun, and how many answers had been given by then.
    phases: list[tuple[Go, int]] = field(default_factory=list)
    consulted: set[str] = field(default_factory=set)
    fired: set[str] = field(default_factory=set)
    # Only `with_firsts`: for each of those, how many answers had been given when the phase that met it was over.
    firsts: dict[str, int] = field(default_factory=dict)
    ending: Ending | None = None
    gap: Gap | None = None


class Midway(NamedTuple):
    """A game between two phases, with the answers and phases of the `Playout` that led there."""

    position: Position
    answers: Sequence[Answer] = ()
    phases: Sequence[tuple[Go, int]] = ()


def play_out(
    model: Model,
    decide: Decide,
    *,
    events: list[Event] | None = None,
    watch: Callable[[Go, Next], object] | None = None,
    most_phases: int = MOST_PHASES,
    midway: Midway | None = None,
    with_firsts: bool = False,
) -> Playout:
    """Play from set-up. `decide` may raise Waiting to stop; the model's cells then hold the table mid-phase.

    `watch` is told of each transition as it is taken, and may raise a Gap. A game that goes on from `midway` has
    all its answers and phases, but only the rules and questions that it meets from there.
    """
    midway = midway or Midway(starting(model))
    game = Playout(list(midway.answers), list(midway.phases))
    answers, phases, firsts = game.answers, game.phases, game.firsts

    tape = new_tape(model, decide, events)
    tape.answers = answers
    game.consulted = consulted = tape.consulted
    game.fired = fired = tape.fired
    following, model.cells[:] = midway.position
    met = 0
    try:
        for _ in range(len(phases), most_phases):
            if type(following) is not Go:
                break
            phases.append((following, len(answers)))
            go, following = following, run_phase(model, following, tape)
            if with_firsts and len(fired) + len(consulted) > met:
                met = len(fired) + len(consulted)
                firsts.update(dict.fromkeys((fired | consulted).difference(firsts), len(answers)))
            if watch:
                watch(go, following)
        game.ending = following if isinstance(following, Ending) else None
    except Gap as gap:
        game.gap = gap
    except Waiting:
        pass
    return game


def at_random(prompt: Prompt, rng: Random) -> str:
    """Chance at its true odds, and a choice uniformly."""
    if not prompt.weights:
        return prompt.options[int(rng.random() * len(prompt.options))]
    bounds = list(accumulate(prompt.weights))
    return prompt.options[bisect(bounds, rng.random() * bounds[-1], hi=len(bounds) - 1)]


def policy_player(model: Model, rng: Random) -> Decide:
    """Chance at its true odds, and choices by the game's policy, or at random where it has none."""
    advisor = Advisor(model)

    def decide(prompt: Prompt) -> str:
        return (prompt.actor != CHANCE and advisor.advise(prompt)) or at_random(prompt, rng)

    return decide
