"""Liveness: whether from each position the game can end, can be won, or can be dragged out for ever."""

from collections import defaultdict
from itertools import groupby

from oxidd.util import BooleanOperator

from rulewright.model.analysis.search.explicit import Loop
from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.learning.learner import AnswerGroup, Transition
from rulewright.model.analysis.symbolic.reachability import CONTROL, StateSpace
from rulewright.model.analysis.symbolic.relations import Relation
from rulewright.model.analysis.symbolic.witness import branches_into
from rulewright.model.authoring.phases import Ending
from rulewright.model.authoring.tape import Answer
from rulewright.model.runtime.executor import Position

JOB = "Working back from the endings"


def stuck(space: StateSpace) -> Set:
    """The positions from which no ending can be reached."""
    space.job, ended = JOB, space.encoding.ended()
    return space.encoding.false if _all_reach_by_emptying_hands(space, ended) else _cannot_reach(space, ended)


def hopeless(space: StateSpace, dead: Set) -> Set:
    """The starts of turns from which only losses can be reached. `dead` is the result of `stuck`."""
    encoding = space.encoding
    if not any(isinstance(each, Ending) and each.outcome == "loss" for each in encoding.nexts_in(space.reached)):
        return encoding.false
    doomed = (dead | encoding.ended()).imp_strict(_cannot_reach(space, encoding.ended("loss")))
    passing = space.relations_of(each for each in space.learner.transitions.items() if each[0].passes_turn)
    turns = encoding.union([space.stages[0].reached, *(relation.image(space.reached) for relation in passing)])
    return doomed & turns


def stallable(space: StateSpace, dead: Set) -> Set:
    """The positions from which the players could avoid an ending whatever chance does: a greatest fixpoint."""
    encoding = space.encoding
    tree = _AnswerTree(space, list(space.learner.transitions.items()), 0)
    safe, before = (dead | encoding.ended() | space.gaps()).imp_strict(space.reached), encoding.false
    while safe != before:
        safe, before = tree.controllable_preimage(safe, safe), safe
    return safe


def loop_within(space: StateSpace, safe: Set, answers: list[Answer], here: Position) -> Loop:
    """Plays on inside `safe` from `here`, which the answers lead to, until a position repeats."""
    seen: dict[Position, int] = {}
    while here not in seen:
        space.check()
        seen[here] = len(answers)
        ways = branches_into(space, here, safe)
        given, here = next((way for way in ways if way[1] in seen), ways[0])
        answers = [*answers, *given]
    return Loop(answers[: seen[here]], answers[seen[here] :])


class _AnswerTree:
    """Transitions as a game tree of their groups of answers, since it matters whether a choice or a roll is first."""

    def __init__(self, space: StateSpace, transitions: list[tuple[Transition, Set]], depth: int) -> None:
        self._space, encoding = space, space.encoding
        last: dict[bool, list[tuple[Transition, Set]]] = defaultdict(list)
        children: dict[AnswerGroup, list[tuple[Transition, Set]]] = defaultdict(list)
        for transition, condition in transitions:
            group, *later = transition.answer_groups[depth:]
            (children[group] if later else last[group[0]]).append((transition, condition))
        self._by_choice, self._by_chance = space.relations_of(last[False]), space.relations_of(last[True])
        self._children = [(chance, _AnswerTree(space, own, depth + 1)) for (chance, _), own in children.items()]
        # Where one of these transitions is enabled, and where chance gives the next answer.
        self._enabled = self._enabling(transitions)
        below = [each._enabled for chance, each in self._children if chance]
        self._chance_next = encoding.union([self._enabling(last[True]), *below])

    def controllable_preimage(self, safe: Set, positions: Set) -> Set:
        """Those of `positions` from which the players can force the phase to end in `safe`."""
        space, unsafe = self._space, ~safe
        space.check()
        kept = [positions & relation.preimage(safe) for relation in self._by_choice]
        lost = [positions & relation.preimage(unsafe) for relation in self._by_chance]
        for chance, child in self._children:
            forced = child.controllable_preimage(safe, here := positions & child._enabled)
            (lost if chance else kept).append(forced.imp_strict(here) if chance else forced)
        return space.encoding.union([*kept, space.encoding.union(lost).imp_strict(positions & self._chance_next)])

    def _enabling(self, transitions: list[tuple[Transition, Set]]) -> Set:
        encoding = self._space.encoding
        phases = groupby(transitions, lambda each: each[0].go)
        return encoding.union(encoding.at(go) & encoding.union(each[1] for each in own) for go, own in phases)


def _cannot_reach(space: StateSpace, goals: Set) -> Set:
    """Backward reachability: the reached positions that lead to no goal. A gap is one, since anything may follow it."""
    space.job = JOB
    remaining = _some_reaching(space, goals | space.gaps()).imp_strict(space.reached)
    # This includes unreached positions. That is safe: of those, a reached one leads only to violations.
    return _left_after_going_back(space, remaining, space.encoding.true)


def _left_after_going_back(space: StateSpace, remaining: Set, within: Set) -> Set:
    """Those of `remaining` from which no path through them leads to another position of `within`."""

    def backward(relation: Relation, frontier: Set | None) -> Set:
        nonlocal remaining
        space.check()
        if not remaining.satisfiable():
            return remaining
        frontier = remaining & relation.preimage(remaining.imp_strict(within) if frontier is None else frontier)
        remaining = frontier.imp_strict(remaining)
        return frontier

    space.close_control(backward(space.partitions[CONTROL], None), backward)
    for partition in space.round_robin(lambda: remaining):
        space.saturate(partition, backward)
    return remaining


def _all_reach_by_emptying_hands(space: StateSpace, goals: Set) -> bool:
    """A quick way to show that every reached position leads to a goal. False shows nothing.

    Tokens in hands multiply the sizes of the BDDs. So it searches exactly only where every hand is as it began, and
    then shows that play can get there whichever tokens lie where.
    """
    encoding = space.encoding
    if (as_begun := space.reached & space.hands_as_begun(space.widespread)) == space.reached:
        return False
    goals |= space.gaps()
    reaching = _left_after_going_back(space, goals.imp_strict(as_begun), as_begun | goals).imp_strict(as_begun)
    slots = {slot for kind in space.widespread for slot in kind.slots}
    tokens = encoding.variables(bit for bit, slot in encoding.slot_of.items() if slot in slots)

    def classes_of(positions: Set) -> Set:
        """Positions are in one class if only these tokens differ. Only reached ones count."""
        space.check()
        return space.reached.apply_exists(BooleanOperator.AND, positions, tokens)

    # A class is cleared once each of its positions has some move into a cleared class. Their moves may differ.
    doubtful, before = classes_of(~(reaching | goals)), None
    while doubtful.satisfiable() and doubtful != before:
        before = doubtful
        # Most control moves read no token, so they need no look at the large reached set.
        while (fewer := doubtful & (~space.partitions[CONTROL].preimage(~doubtful)).exists(tokens)) != doubtful:
            space.check()
            doubtful = fewer
        staying = goals.imp_strict(doubtful)
        for relation in space.partitions.values():
            staying = relation.preimage(~doubtful).imp_strict(staying)
        doubtful = classes_of(staying)
    return not doubtful.satisfiable()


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
