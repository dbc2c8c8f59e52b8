"""Works back from some goals, to find the positions from which none can be reached."""

from collections import defaultdict

from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.learning.learner import Move
from rulewright.model.analysis.symbolic.reachability import STEERING, Space
from rulewright.model.analysis.symbolic.relations import Relation


def cut_off(space: Space, goals: Set) -> Set:
    """A gap counts as a goal, since anything may follow it."""
    space.job = "Working back from the endings"
    left = _plainly_leading_to(space, goals | space.gaps()).imp_strict(space.reached)

    def back(relation: Relation, found: Set | None) -> Set:
        nonlocal left
        space.check()
        if not left.satisfiable():
            return left
        # What follows a position that is reached is either reached or broken, so nothing else can mislead.
        found = left & relation.before(~left if found is None else found)
        left = found.imp_strict(left)
        return found

    space.steer(back(space.stages[STEERING], None), back)
    for stage in space.turns(lambda: left):
        space.exhaust(stage, back)
    return left


def _plainly_leading_to(space: Space, goals: Set) -> Set:
    """Most positions have some plain way to end, which hangs on a few cells whatever the rest may be.

    Unless it is held to the reachable ones, a set of those is small. So each phase is tried, the simplest first,
    until one makes the set larger than that of all the reachable ones.
    """
    coding, most = space.coding, space.reached.node_count()
    phases: dict[str, list[tuple[Move, Set]]] = defaultdict(list)
    for move, guard in space.learner.moves.items():
        if space.stage_of(move) != STEERING:
            phases[move.go.phase].append((move, guard))
    # This much of what is reached ties no kind to another, and so costs little.
    likely = coding.intersection(coding.just(space.reached, kind.slots) for kind in space.plenty)

    def steered(leading: Set) -> Set:
        while (more := leading | space.stages[STEERING].before(leading) & likely) != leading:
            space.check()
            leading = more
        return leading

    leading = steered(goals & likely)
    for phase in sorted(phases, key=lambda phase: len(space.learner.cells_read(phase))):
        if not leading.imp_strict(space.reached).satisfiable():
            break
        # With all kinds at once, each step leaves a set that is the same for them all.
        (relation := Relation(space.effects)).add(phases[phase])
        while (more := leading | relation.before(leading) & likely) != leading:
            if more.node_count() > most or (more := steered(more)).node_count() > most:
                return leading
            leading = more
    return leading
