"""What can still happen from each position: whether the game can end, can be won, or can be dragged out for ever."""

from collections import defaultdict
from itertools import groupby

from rulewright.model.analysis.search.explicit import Loop
from rulewright.model.analysis.symbolic.backward import cut_off
from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.learning.learner import Move, Stretch
from rulewright.model.analysis.symbolic.reachability import Space
from rulewright.model.analysis.symbolic.witness import ways_into
from rulewright.model.authoring.phases import Ending
from rulewright.model.authoring.tape import Answer
from rulewright.model.runtime.executor import Position


def stuck(space: Space) -> Set:
    """The positions from which no ending can be reached."""
    return cut_off(space, space.coding.ended())


def hopeless(space: Space, dead: Set) -> Set:
    """The starts of turns from which only losses can be reached. `dead` is what `stuck` gives."""
    coding = space.coding
    if Ending("loss") not in coding.nexts_in(space.reached):
        return coding.nothing
    doomed = (dead | coding.ended()).imp_strict(cut_off(space, coding.ended("loss")))
    passing = space.relations((move, guard) for move, guard in space.learner.moves.items() if move.passes_turn)
    turns = coding.union([space.legs[0].reached, *(relation.after(space.reached) for relation in passing)])
    return doomed & turns


def stallable(space: Space, dead: Set) -> Set:
    """The positions in which players can stay for ever, whatever their luck, though they need not."""
    coding = space.coding
    moves = _Moves(space, list(space.learner.moves.items()), 0)
    safe, before = (dead | coding.ended() | space.gaps()).imp_strict(space.reached), coding.nothing
    while safe != before:
        safe, before = moves.keeping_within(safe, safe), safe
    return safe


def loop_within(space: Space, safe: Set, answers: list[Answer], here: Position) -> Loop:
    """Play on from a position that these answers lead to, until one comes round again."""
    met: dict[Position, int] = {}
    while here not in met:
        space.check()
        met[here] = len(answers)
        ways = ways_into(space, here, safe)
        given, there = next((way for way in ways if way.result in met), ways[0])
        assert isinstance(there, Position)
        answers, here = [*answers, *given], there
    return Loop(answers[: met[here]], answers[met[here] :])


class _Moves:
    """Those that begin with the same stretches of answers, as a tree: the order of a guess and a flip matters."""

    def __init__(self, space: Space, moves: list[tuple[Move, Set]], depth: int) -> None:
        self._space, coding = space, space.coding
        last: dict[bool, list[tuple[Move, Set]]] = defaultdict(list)
        onward: dict[Stretch, list[tuple[Move, Set]]] = defaultdict(list)
        for move, guard in moves:
            stretch = move.stretches[depth]
            (onward[stretch] if depth + 1 < len(move.stretches) else last[stretch[0]]).append((move, guard))
        self._by_choice, self._by_luck = space.relations(last[False]), space.relations(last[True])
        self._onward = [(luck, _Moves(space, own, depth + 1)) for (luck, _), own in onward.items()]
        # The positions in which one of these moves is possible, and those in which luck answers next.
        self._possible = self._where(moves)
        self._lucks = coding.union([self._where(last[True]), *(each._possible for luck, each in self._onward if luck)])

    def keeping_within(self, safe: Set, positions: Set) -> Set:
        """Those of some positions from which the players can make sure of a safe one after the phase."""
        space, unsafe = self._space, ~safe
        space.check()
        kept = [positions & relation.before(safe) for relation in self._by_choice]
        lost = [positions & relation.before(unsafe) for relation in self._by_luck]
        for luck, moves in self._onward:
            sure = moves.keeping_within(safe, here := positions & moves._possible)
            (lost if luck else kept).append(sure.imp_strict(here) if luck else sure)
        return space.coding.union([*kept, space.coding.union(lost).imp_strict(positions & self._lucks)])

    def _where(self, moves: list[tuple[Move, Set]]) -> Set:
        coding = self._space.coding
        phases = groupby(moves, lambda each: each[0].go)
        return coding.union(coding.at(go) & coding.union(guard for _, guard in own) for go, own in phases)
