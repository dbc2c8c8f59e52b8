"""The turn structure as a networkx graph, read from the `return` lines of the phases."""

from typing import TypeAlias

import networkx as nx

from rulewright.common.errors import Mistake
from rulewright.model.authoring.game import place_of
from rulewright.model.authoring.phases import DRAW, GO_BACK, LOSS, WIN, Go, Next, transition
from rulewright.model.runtime.model import Model
from rulewright.model.source.transitions import Exit, ExitReader

Machine: TypeAlias = "nx.MultiDiGraph[str]"

ENDINGS = (WIN, LOSS, DRAW)


def read_machine(model: Model) -> Machine:
    """The phases that the readings in force can reach.

    A node has a `group`. An edge has a `rule`, the last one cited on the way to its `return` or None, and a `kind`.
    `a().then(b())` gives a "hand-over" edge to a and an "afterwards" edge to b, `resume()` gives a "resume" edge to
    the node GO_BACK, and any other return gives a "go" edge.
    """
    reader = ExitReader(model.readings)
    exits = {name: list(reader.exits(phase.function, None, {})) for name, phase in model.game.phases.items()}
    machine: Machine = nx.MultiDiGraph()
    machine.add_nodes_from((name, {"group": phase.group}) for name, phase in model.game.phases.items())
    machine.add_nodes_from((*ENDINGS, GO_BACK), group="")
    for name in exits:
        for (first, *later), rule in exits[name]:
            kinds = ["resume" if first == GO_BACK else "hand-over" if later else "go", *["afterwards"] * len(later)]
            for there, kind in zip([first, *later], kinds, strict=True):
                machine.add_edge(name, there, key=(kind, rule), kind=kind, rule=rule)
    starts = {go.phase for go in (model.start, *model.start.after)}
    reached = starts.union(*(nx.descendants(machine, phase) for phase in starts))
    machine.remove_nodes_from([name for name in machine if name not in reached])
    _check_hand_overs(model, {name: exits[name] for name in machine if name in exits})
    return machine


def _check_hand_overs(model: Model, exits: dict[str, list[Exit]]) -> None:
    """A phase that is handed over to and never resumes would pile up hand-overs, and look like a gap in the rules."""
    onward: nx.DiGraph[str] = nx.DiGraph((name, chain[-1]) for name in exits for chain, _ in exits[name])
    for name in exits:
        for called in (each for chain, _ in exits[name] for each in chain[:-1] if each in onward):
            leads_to = nx.descendants(onward, called)
            if GO_BACK not in leads_to and name in leads_to:
                cause = f"'{name}' hands over to '{called}', which never resumes."
                raise Mistake(cause, "End it with `return resume()`.", place_of(model.game.phases[called].function))


class Transitions:
    """Holds play to the machine, so that the diagram cannot leave out a way that the code goes."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.edges = set(read_machine(model).edges())

    def check(self, go: Go, following: Next) -> None:
        if (taken := transition(go, following)) not in self.edges:
            cause = f"Play went from '{taken[0]}' to '{taken[1]}', which its `return` lines do not show."
            place = place_of(self.model.game.phases[go.phase].function)
            raise Mistake(cause, "Return the phase by its name, so that the turn diagram has it.", place)
