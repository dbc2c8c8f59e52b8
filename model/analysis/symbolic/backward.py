"""Backward reachability: the reached positions from which no goal can be reached."""

from collections import defaultdict

from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.learning.learner import Transition
from rulewright.model.analysis.symbolic.reachability import CONTROL, StateSpace
from rulewright.model.analysis.symbolic.relations import Relation


def cannot_reach(space: StateSpace, goals: Set) -> Set:
    """A gap counts as a goal, since anything may follow it."""
    space.job = "Working back from the endings"
    remaining = _some_reaching(space, goals | space.gaps()).imp_strict(space.reached)

    def backward(relation: Relation, frontier: Set | None) -> Set:
        nonlocal remaining
        space.check()
        if not remaining.satisfiable():
            return remaining
        # ~remaining includes unreached positions. That is safe: of those, a reached one leads only to violations.
        frontier = remaining & relation.preimage(~remaining if frontier is None else frontier)
        remaining = frontier.imp_strict(remaining)
        return frontier

    space.close_control(backward(space.partitions[CONTROL], None), backward)
    for partition in space.round_robin(lambda: remaining):
        space.saturate(partition, backward)
    return remaining


def _some_reaching(space: StateSpace, goals: Set) -> Set:
    """A cheap under-approximation of the positions that can reach a goal.

    Most positions have a simple way to end, which depends on few cells. The BDD of those is small as long as it is not
    intersected with the reached set. So the preimage is taken under one phase at a time, starting with those that read
    least, until the BDD would be larger than that of the reached set.
    """
    encoding, most = space.encoding, space.reached.node_count()
    phases: dict[str, list[tuple[Transition, Set]]] = defaultdict(list)
    for transition, condition in space.learner.transitions.items():
        if space.partition_of(transition) != CONTROL:
            phases[transition.go.phase].append((transition, condition))
    # A superset of the reached set that ties no kind to another, so intersecting with it is cheap.
    care_set = encoding.intersection(encoding.project_bits(space.reached, kind.slots) for kind in space.widespread)

    def closed(reaching: Set) -> Set:
        while (more := reaching | space.partitions[CONTROL].preimage(reaching) & care_set) != reaching:
            space.check()
            reaching = more
        return reaching

    reaching = closed(goals & care_set)
    for phase in sorted(phases, key=lambda phase: len(space.learner.cells_read(phase))):
        if not reaching.imp_strict(space.reached).satisfiable():
            break
        # One relation for all kinds, so that each step leaves a set that treats them alike.
        (relation := Relation(space.updates)).add(phases[phase])
        while (more := reaching | relation.preimage(reaching) & care_set) != reaching:
            if more.node_count() > most or (more := closed(more)).node_count() > most:
                return reaching
            reaching = more
    return reaching
