"""Solves a game with no choices left as a Markov chain: the chance of each ending, and the expected length."""

from collections.abc import Mapping
from functools import cache
from math import inf, log10
from typing import NamedTuple

import numpy as np

from rulewright.common.progress import Progress
from rulewright.model.analysis.odds.value_iteration import DIGITS, EPSILON, MOST_SWEEPS
from rulewright.model.analysis.search.graph import Graph, Mask, Numbers, Values
from rulewright.model.analysis.turns import STAGES, TurnEffect

# Each sweep looks further ahead from every node. These columns hold the chance that by then the game has ended, and
# that it is still going, and the turns begun in each case, weighed by chance. Those two come once for each
# stage of a turn in which a game can arrive at the node. One column for each outcome follows.
ENDED, GOING, TURNS = range(3)
OUTCOMES = TURNS + 2 * len(STAGES)


class ChainSolution(NamedTuple):
    chances: dict[str, float]
    never_ends: float
    error: float
    # Over the games that end. None if none does.
    turns: float | None
    turns_error: float | None


def solve_chain(graph: Graph, endings: Mapping[str, Mask], progress: Progress) -> ChainSolution:
    """The error is at most the chance that a game is still going, so it sweeps until that is negligible."""
    ended, stuck = graph.terminal, graph.cannot_reach(graph.terminal)
    going = ~ended & ~stuck
    nothing = np.zeros(graph.size)
    values = np.column_stack([ended, going, *[nothing] * (OUTCOMES - TURNS), *endings.values(), stuck])
    layers = [nodes for layer in reversed(graph.layers()) if (nodes := layer[going[layer]]).size]
    updates = []
    for nodes in layers:
        edges, starts = graph.leaving(nodes)
        updates.append((nodes, graph.targets[edges], graph.chances[edges, None], _by_effect(graph, edges), starts))
    reached = np.concatenate([np.array([0]), *layers])
    sweeps = 0
    while (left := float(values[reached, GOING].max())) > 10**-DIGITS * values[0, ENDED] and sweeps < MOST_SWEEPS:
        progress("Adding up chances", min(int(-log10(left)), DIGITS), DIGITS)
        for nodes, targets, chances, effects, starts in updates:
            onward = values[targets]
            for effect, rows in effects:
                onward[rows, TURNS:OUTCOMES] = onward[rows, :OUTCOMES] @ effect
            values[nodes] = np.add.reduceat(onward * chances, starts)
        sweeps += 1
    # Nothing is ever subtracted, so each step adds only a relative error.
    rounding = sweeps * len(updates) * (int(graph.degrees.max()) + 4) * EPSILON
    *outcomes, never_ends = map(float, values[0, OUTCOMES:])
    error = float(values[0, GOING]) + rounding
    chance_of = dict(zip(endings, outcomes, strict=True))
    return ChainSolution(chance_of, never_ends, error, *_turns(values[reached], rounding))


def _by_effect(graph: Graph, edges: Numbers) -> list[tuple[Values, Numbers]]:
    """Each effect on the count of turns that some of these edges have, as a matrix, with their places in the list."""
    turns = graph.turns[edges]
    numbers = (number for number in np.unique(turns) if number)
    return [(_matrix(graph.effects[number]), np.flatnonzero(turns == number)) for number in numbers]


@cache
def _matrix(effect: TurnEffect) -> Values:
    """Takes the columns at an edge's target to the turns that are begun from its source on."""
    matrix = np.zeros((OUTCOMES, OUTCOMES))
    for stage, (begun, later) in enumerate(effect.after):
        for case in (ENDED, GOING):
            matrix[case, TURNS + 2 * stage + case] = begun
            matrix[TURNS + 2 * later + case, TURNS + 2 * stage + case] = 1
    return matrix[:, TURNS:]


def _turns(values: Values, rounding: float) -> tuple[float, float] | tuple[None, None]:
    """Expected turns and their error. No unfinished game has longer to go than one from the worst node."""
    ended, going, begun, begun_so_far = map(float, values[0, : TURNS + 2])
    if not ended:
        return None, None
    left = float(values[:, GOING].max())
    longest = float((values[:, TURNS:OUTCOMES:2] + values[:, TURNS + 1 : OUTCOMES : 2]).max())
    worst = longest / (1 - left) if left < 1 else inf
    least, most = begun / (ended + going), (begun + begun_so_far + going * worst) / ended
    return begun / ended, most - least + 4 * rounding * (1 + most)
