"""A large turn in outline: each group of phases as one box, with the ways on and the ways back."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

import networkx as nx

from rulewright.generators.view.looks import Json
from rulewright.model.authoring.phases import GO_BACK
from rulewright.model.runtime.machine import Machine
from rulewright.model.runtime.model import Model
from rulewright.model.source.transitions import ExitReader

# From one box to another.
MOST_ARROWS = 3


def box_of(machine: Machine, phase: str) -> str:
    return f"group {group}" if (group := machine.nodes[phase]["group"]) else phase


def outline(model: Model, machine: Machine) -> Machine:
    """Each phase's ordinary way to each other box. Beside the machine's kinds of edge, there is "back"."""
    boxes: Machine = nx.MultiDiGraph()
    boxes.add_nodes_from((box_of(machine, node), machine.nodes[node]) for node in machine if node != GO_BACK)
    # A book gives the ordinary rule before its exceptions, whereas code often deals with the exceptions first.
    place = {rule: at for at, rule in enumerate(model.rules)}
    edges = sorted(
        [*machine.edges(data=True), *_ways_back(model, machine)],
        key=lambda way: (way[2]["kind"] == "back", place.get(way[2]["rule"], len(place))),
    )
    ways: dict[tuple[str, str], dict[str, Json]] = defaultdict(dict)
    for here, there, edge in edges:
        if there != GO_BACK and box_of(machine, here) != box_of(machine, there):
            ways[box_of(machine, here), box_of(machine, there)].setdefault(here, edge)
    for ends, by_phase in ways.items():
        first, *others = by_phase.values()
        # Another phase's way is worth an arrow only if that would name another rule.
        arrows = {first["rule"]: first}
        for edge in others:
            if edge["rule"] and edge["kind"] not in ("afterwards", "back"):
                arrows.setdefault(edge["rule"], edge)
        for edge in list(arrows.values())[:MOST_ARROWS]:
            boxes.add_edge(*ends, **edge)
    return boxes


def _ways_back(model: Model, machine: Machine) -> Iterator[tuple[str, str, Json]]:
    """Where `resume()` leads: in the game's outermost loop, and wherever else it joins just two boxes.

    The rest would bury the outline, with an arrow from each box that can end a hand-over to each that can begin it.
    """
    reader = ExitReader(model.readings)
    phases = {name: phase for name, phase in model.game.phases.items() if name in machine}
    exits = [(name, each) for name, phase in phases.items() for each in reader.exits(phase.function, None, {})]
    # The last phase of a chain goes back to wherever the phase that returned the chain would have.
    level: nx.DiGraph[str] = nx.DiGraph()
    level.add_nodes_from(machine)
    level.add_edges_from((name, each.chain[-1]) for name, each in exits)
    opening = tuple(go.phase for go in (model.start, *model.start.after))
    outermost = set(opening).union(*(nx.descendants(level, phase) for phase in opening))
    hand_overs = [
        (caller, [last for last in nx.dfs_preorder_nodes(level, called) if machine.has_edge(last, GO_BACK)], following)
        for caller, chain in [(opening[0], opening), *((name, each.chain) for name, each in exits)]
        for called, following in pairwise(chain)
    ]
    targets = defaultdict(set)
    for _, lasts, following in hand_overs:
        for last in lasts:
            targets[box_of(machine, last)].add(box_of(machine, following))
    for caller, lasts, following in hand_overs:
        sources = {box_of(machine, last) for last in lasts}
        if caller in outermost or [len(targets[box]) for box in sources] == [1]:
            for last in lasts:
                yield from ((last, following, {**edge, "kind": "back"}) for edge in machine[last][GO_BACK].values())
