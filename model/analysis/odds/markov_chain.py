"""Solves a game with no choices left as a Markov chain: the chance of each ending, and the expected length."""

from collections.abc import Mapping
from math import inf, log10
from typing import NamedTuple

import numpy as np

from rulewright.common.progress import Progress
from rulewright.model.analysis.odds.value_iteration import DIGITS, EPSILON, MOST_SWEEPS
from rulewright.model.analysis.search.graph import Graph, Mask, Numbers, Values
from rulewright.model.analysis.turns import OPENING, STAGES

# Each sweep looks further ahead from every state. These columns hold the chance that by then the game has ended, and
# that it is still going, and the turns begun in each case, weighed by chance. One column for each outcome follows.
ENDED, GOING, TURNS, OUTCOMES = 0, 1, 2, 4


class ChainSolution(NamedTuple):
    chances: dict[str, float]
    never_ends: float
    error: float
    # Over the games that end. None if none does.
    turns: float | None
    turns_error: float | None


class _Layer(NamedTuple):
    """The states at one distance from the start. The other fields describe their edges, and where each's begin."""

    states: Numbers
    targets: Numbers
    chances: Values
    turns_begun: Numbers
    starts: Numbers


def solve_chain(graph: Graph, endings: Mapping[str, Mask], progress: Progress) -> ChainSolution:
    """The error is at most the chance that a game is still going, so it sweeps until that is negligible."""
    ended, stuck = graph.terminal, graph.cannot_reach(graph.terminal)
    going = ~ended & ~stuck
    nodes, layers = _unfold(graph, going)
    nothing = np.zeros(len(nodes))
    outcome_columns = [mask[nodes] for mask in (*endings.values(), stuck)]
    values = np.column_stack([ended[nodes], going[nodes], nothing, nothing, *outcome_columns])
    sweeps = 0
    while (left := float(values[:, GOING].max())) > 10**-DIGITS * values[0, ENDED] and sweeps < MOST_SWEEPS:
        progress("Adding up chances", min(int(-log10(left)), DIGITS), DIGITS)
        for layer in reversed(layers):
            onward = values[layer.targets]
            onward[:, TURNS:OUTCOMES] += layer.turns_begun * onward[:, :TURNS]
            values[layer.states] = np.add.reduceat(onward * layer.chances, layer.starts)
        sweeps += 1
    # Nothing is ever subtracted, so each step adds only a relative error.
    rounding = sweeps * len(layers) * (int(graph.degrees.max()) + 4) * EPSILON
    *outcomes, never_ends = map(float, values[0, OUTCOMES:])
    error = float(values[0, GOING]) + rounding
    return ChainSolution(dict(zip(endings, outcomes, strict=True)), never_ends, error, *_turns(values, rounding))


def _unfold(graph: Graph, going: Mask) -> tuple[Numbers, list[_Layer]]:
    """Each state's node, and the layers. A state is a node in one stage of a turn, as that decides what begins one."""
    begun, later = np.array([effect.after for effect in graph.effects], np.int8).transpose(2, 0, 1)
    numbers = np.full(graph.size * len(STAGES), -1, np.int32)
    found, layers, count = [np.array([OPENING])], [], 1
    numbers[OPENING] = 0
    while (keys := found[-1][going[found[-1] // len(STAGES)]]).size:
        nodes, stages = np.divmod(keys, len(STAGES))
        edges, starts = graph.leaving(nodes)
        effects = graph.turns[edges], np.repeat(stages, graph.degrees[nodes])
        onward = graph.targets[edges].astype(np.int64) * len(STAGES) + later[effects]
        found.append(new := np.unique(onward[numbers[onward] < 0]))
        numbers[new], count = np.arange(count, count + new.size), count + new.size
        layers.append(
            _Layer(numbers[keys], numbers[onward], graph.chances[edges, None], begun[effects][:, None], starts)
        )
    return np.concatenate(found) // len(STAGES), layers


def _turns(values: Values, rounding: float) -> tuple[float, float] | tuple[None, None]:
    """Expected turns and their error. No unfinished game has longer to go than one from the worst state."""
    ended, going, begun, begun_so_far = map(float, values[0, :OUTCOMES])
    if not ended:
        return None, None
    left = float(values[:, GOING].max())
    longest = float(values[:, TURNS:OUTCOMES].sum(axis=1).max())
    worst = longest / (1 - left) if left < 1 else inf
    least, most = begun / (ended + going), (begun + begun_so_far + going * worst) / ended
    return begun / ended, most - least + 4 * rounding * (1 + most)
