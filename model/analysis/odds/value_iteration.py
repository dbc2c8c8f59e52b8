"""Best play in a graph with chance and loops, by interval iteration: two bounds on each node's value converge.

One side wants a high payoff and the other, if there is one, a low one. Every bound is true at every step, rounding
included, so stopping early could only leave them far apart.
"""

from collections.abc import Iterator
from math import log10
from typing import NamedTuple

import numpy as np

from rulewright.common.progress import Progress
from rulewright.model.analysis.search.graph import Graph, Mask, Numbers, Values

DIGITS = 10
# Bounds that converge too slowly are given up on here. No figure is reported from them.
MOST_SWEEPS = 50_000
SWEEPS_PER_DEFLATION = 4
EPSILON = float(np.finfo(np.float64).eps)


class BestPlay(NamedTuple):
    """The graph with one answer left at each choice, and bounds on what the start is worth under perfect play."""

    graph: Graph
    low: float
    high: float


class _Update(NamedTuple):
    """Nodes of one kind that are updated together."""

    combine: np.ufunc
    nodes: Numbers
    targets: Numbers
    chances: Values
    starts: Numbers


def best_play(graph: Graph, payoffs: Values, endless: float, lowering: Mask, progress: Progress) -> BestPlay:
    """`payoffs` are from 0 to 1, and count at the endings. A game that never ends pays `endless`."""
    settled = graph.terminal | graph.cannot_reach(graph.terminal)
    known = np.where(graph.terminal, payoffs, endless)
    low, high = np.where(settled, known, 0.0), np.where(settled, known, 1.0)
    lowering, raising = graph.choices & lowering, graph.choices & ~lowering
    updates = list(_updates(graph, ~settled, raising, lowering))
    loops = np.flatnonzero(graph.can_avoid(settled))
    rounding = (int(graph.degrees.max()) + 2) * EPSILON
    before = None
    for sweep in range(MOST_SWEEPS):
        for update in updates:
            slack = rounding if update.combine is np.add else 0.0
            low[update.nodes] = np.maximum(low[update.nodes], _combined(update, low) * (1 - slack))
            high[update.nodes] = np.minimum(high[update.nodes], _combined(update, high) * (1 + slack))
        if (width := float((high - low).max())) < 10**-DIGITS:
            break
        progress("Finding the best play", int(-log10(width)), DIGITS)
        if sweep % SWEEPS_PER_DEFLATION == 0:
            if loops.size:
                high = _deflated(graph, loops, high, low, endless, lowering)
                low = -_deflated(graph, loops, -low, -high, -endless, raising)
            if before and np.array_equal(before[0], low) and np.array_equal(before[1], high):
                break
            before = low.copy(), high.copy()
    return BestPlay(_with_best_choices(graph, low, high, endless, raising, lowering), float(low[0]), float(high[0]))


def _updates(graph: Graph, unsettled: Mask, raising: Mask, lowering: Mask) -> Iterator[_Update]:
    """The furthest from the start come first, so that one sweep carries values from the endings all the way back."""
    kinds: list[tuple[np.ufunc, Mask]] = [(np.add, ~graph.choices), (np.maximum, raising), (np.minimum, lowering)]
    for layer in reversed(graph.layers()):
        for combine, kind in kinds:
            if (nodes := layer[kind[layer] & unsettled[layer]]).size:
                edges, starts = graph.leaving(nodes)
                yield _Update(combine, nodes, graph.targets[edges], graph.chances[edges], starts)


def _combined(update: _Update, values: Values) -> Values:
    return update.combine.reduceat(values[update.targets] * update.chances, update.starts)


def _deflated(graph: Graph, loops: Numbers, high: Values, low: Values, endless: float, opposed: Mask) -> Values:
    """In a loop, upper bounds keep each other high for ever. This lowers them to the value of the best exit.

    A path is as good as its lowest bound, and the opponent keeps to what looks best by the lower bounds. This is the
    widest-path method of Phalakarn, Takisaka, Haas and Hasuo.
    """
    edges, starts = graph.leaving(loops)
    targets = graph.targets[edges]
    least = np.repeat(np.minimum.reduceat(low[targets], starts), graph.degrees[loops])
    avoided = opposed[graph.sources[edges]] & (low[targets] > least)
    ceiling, widest = high[loops], high.copy()
    widest[loops] = np.minimum(ceiling, endless)
    while True:
        onward = np.maximum.reduceat(np.where(avoided, endless, widest[targets]), starts)
        wider = np.minimum(ceiling, np.maximum(onward, endless))
        if np.array_equal(wider, widest[loops]):
            return widest
        widest[loops] = wider


def _with_best_choices(graph: Graph, low: Values, high: Values, endless: float, raising: Mask, lowering: Mask) -> Graph:
    """Among equally good answers, a side that is behind delays the end, and any other heads for it.

    Otherwise a winning side might for ever take answers that keep the win possible, and never win.
    """
    here, there = graph.sources, graph.targets
    worse = (raising[here] & (high[there] < low[here])) | (lowering[here] & (low[there] > high[here]))
    good = graph.only(~worse)
    behind = (raising & (high < endless)) | (lowering & (low > endless))
    distances = good.distances(graph.terminal, unwilling=behind)[good.targets]
    order = np.lexsort((np.where(behind[good.sources], -distances, distances), good.sources))
    _, firsts = good.leaving(np.arange(good.size))
    kept = ~good.choices[good.sources]
    kept[order[firsts[good.choices]]] = True
    return good.only(kept)
