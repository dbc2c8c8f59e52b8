"""How a game ends, and how long it takes, once no choices are left in it."""

from collections.abc import Mapping
from math import inf, log10
from typing import NamedTuple

import numpy as np

from rulewright.model.analysis.best_play import DIGITS, EPSILON, MOST_SWEEPS
from rulewright.model.analysis.explore import Progress
from rulewright.model.analysis.graph import Graph, Mask, Values

# Each sweep looks further ahead from every node. These columns hold the chance that by then the game has ended, and
# that it is still going, and the turns passed in each case, weighed by chance. One for each outcome follows.
ENDED, GOING, PASSED_IF_ENDED, PASSED_IF_GOING, OUTCOMES = range(5)


class Fate(NamedTuple):
    chances: dict[str, float]
    never_ends: float
    error: float
    # Over the games that end. None if none does.
    turns: float | None
    turns_error: float | None


def fate(graph: Graph, endings: Mapping[str, Mask], progress: Progress) -> Fate:
    """The chance that is still in play is all that can be wrong, so it stops when that is next to nothing."""
    ended = graph.degrees == 0
    stuck = graph.cut_off(ended)
    going = ~ended & ~stuck
    nothing = np.zeros(graph.size)
    values = np.column_stack([ended, going, nothing, nothing, *endings.values(), stuck])
    layers = [nodes for layer in reversed(graph.layers()) if (nodes := layer[going[layer]]).size]
    steps = []
    for nodes in layers:
        edges, starts = graph.leaving(nodes)
        steps.append((nodes, graph.targets[edges], graph.chances[edges, None], graph.passes[edges, None], starts))
    reached = np.concatenate([np.array([0]), *layers])
    sweeps = 0
    while (left := float(values[reached, GOING].max())) > 10**-DIGITS * values[0, ENDED] and sweeps < MOST_SWEEPS:
        progress("Adding up chances", min(int(-log10(left)), DIGITS), DIGITS)
        for nodes, targets, chances, passes, starts in steps:
            onward = values[targets]
            onward[:, PASSED_IF_ENDED:OUTCOMES] += onward[:, :PASSED_IF_ENDED] * passes
            values[nodes] = np.add.reduceat(onward * chances, starts)
        sweeps += 1
    # Nothing is ever subtracted, so each step adds only a relative error.
    rounding = sweeps * len(steps) * (int(graph.degrees.max()) + 3) * EPSILON
    *outcomes, never_ends = map(float, values[0, OUTCOMES:])
    error = float(values[0, GOING]) + rounding
    return Fate(dict(zip(endings, outcomes, strict=True)), never_ends, error, *_turns(values[reached], rounding))


def _turns(values: Values, rounding: float) -> tuple[float, float] | tuple[None, None]:
    """A game that is still going has no longer to go than one from the worst node, which thereby bounds itself."""
    ended, going, passed, passed_so_far = map(float, values[0, :OUTCOMES])
    if not ended:
        return None, None
    left = float(values[:, GOING].max())
    worst = float((values[:, PASSED_IF_ENDED] + values[:, PASSED_IF_GOING]).max()) / (1 - left) if left < 1 else inf
    least, most = passed / (ended + going), (passed + passed_so_far + going * worst) / ended
    return 1 + passed / ended, most - least + 4 * rounding * (1 + most)
