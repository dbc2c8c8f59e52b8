"""Unfolds each phase into its decisions and chance events, so that a guess before a flip differs from one after."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from rulewright.model.analysis.odds.graph import EVERYBODY, FIRST_SEAT, LUCK, Graph
from rulewright.model.analysis.search.phase_cache import Memo
from rulewright.model.analysis.turns import TurnEffect, turn_counter
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import CHANCE, TEAM, Answer, Prompt
from rulewright.model.runtime.executor import new_tape, nondeterministic, run_phase
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.views import Advisor

# A position is the node of its phase's first prompt. Until it is known how many there are, other nodes count down
# from -1, which is where the rules give out.
UNDEFINED = -1
_NO_TARGET, _NO_EFFECT = array("i", [UNDEFINED]), array("h", [0])


class _Nodes:
    """Nodes in order, and their edges likewise. A node's edges are set aside when it is added, and filled in later."""

    def __init__(self) -> None:
        self.actors, self.degrees = array("b"), array("i")
        self.targets, self.turns, self.odds = array("i"), array("h"), array("d")

    def add(self, actor: int, degree: int, weights: tuple[int, ...] = ()) -> int:
        """Returns the number of its first edge."""
        first = len(self.targets)
        self.actors.append(actor)
        self.degrees.append(degree)
        self.targets += _NO_TARGET * degree
        self.turns += _NO_EFFECT * degree
        if weights:
            total = sum(weights)
            self.odds.extend([weight / total for weight in weights])
        return first


@dataclass(slots=True)
class _Fork:
    """A prompt on the way that is being tried, and which of its options is taken."""

    prompt: Prompt
    # All of them, or the one that the policy takes.
    options: tuple[str, ...]
    nodes: _Nodes
    first_edge: int
    taken: int = 0


class Unfolder:
    """Gathers a Graph. With `by_policy`, the game's policy makes every choice."""

    def __init__(self, model: Model, by_policy: bool = False) -> None:
        self.model = model
        self.tape = new_tape(self.model, self._decide)
        # One prompt of each sort that was met.
        self.prompts: dict[tuple[Any, ...], Prompt] = {}
        self._advisor = Advisor(self.model) if by_policy else None
        # A policy looks at the table as a phase goes along, so with one each phase really runs.
        self._run = partial(run_phase, model, tape=self.tape) if by_policy else Memo(model, self.tape).run
        seats = {seat_name(seat): FIRST_SEAT + seat for seat in range(model.game.players)}
        self._codes = {CHANCE: LUCK, TEAM: EVERYBODY} | seats
        self._positions, self._inner = _Nodes(), _Nodes()
        self._inner.add(LUCK, 0)
        self._way: list[_Fork] = []
        self._counter = turn_counter(model)
        self._effects = {TurnEffect(): 0}

    def unfold(self, here: Next, cells: tuple[Any, ...], arrive: Callable[[Next | Gap], int]) -> None:
        """Try every way on from the next position. They come in order, and `arrive` gives the node where each ends."""
        if not isinstance(here, Go):
            self._positions.add(LUCK, 0)
            return
        model, way = self.model, self._way
        table, effects = model.cells, self._effects
        while True:
            model.set_cells(cells)
            result: Next | Gap
            try:
                result = self._run(here)
            except Gap as gap:
                result = gap
            if self.tape.answered != len(way):
                raise nondeterministic(model, here)
            turns = 0
            if not isinstance(result, Gap):
                effect = self._counter.effect(here, self.tape.log, result, cells, table)
                turns = effects.setdefault(effect, len(effects))
            self._link(arrive(result), turns)
            while way and way[-1].taken == len(way[-1].options) - 1:
                way.pop()
            if not way:
                return
            way[-1].taken += 1

    def answers(self) -> tuple[Answer, ...]:
        """Those of the way that is being tried."""
        return tuple(Answer(fork.prompt.id, fork.prompt.actor, fork.options[fork.taken]) for fork in self._way)

    def graph(self, positions: int) -> Graph:
        """Positions keep their numbers. Next comes the node at which the rules give out, and then those in phases."""
        outer, inner = self._positions, self._inner
        unexpanded = positions - len(outer.actors)
        actors = np.concatenate([outer.actors, np.full(unexpanded, LUCK, np.int8), inner.actors])
        degrees = np.concatenate([outer.degrees, np.zeros(unexpanded, np.int32), inner.degrees])
        targets = np.concatenate([outer.targets, inner.targets])
        targets[targets < 0] = positions + ~targets[targets < 0]
        odds, turns = np.concatenate([outer.odds, inner.odds]), np.concatenate([outer.turns, inner.turns])
        return Graph(actors, degrees, targets, odds, turns, list(self._effects))

    def _decide(self, prompt: Prompt) -> str:
        depth = self.tape.answered - 1
        if depth == len(self._way):
            self._meet(prompt)
        fork = self._way[depth]
        if fork.prompt is not prompt:
            fork.prompt.check_same(prompt)
        return fork.options[fork.taken]

    def _meet(self, prompt: Prompt) -> None:
        tried = prompt
        if self._advisor and prompt.actor != CHANCE and (advice := self._advisor.advise(prompt)):
            tried = replace(prompt, options=(advice,))
        self.prompts.setdefault(sort_of(tried), tried)
        nodes = self._inner if self._way else self._positions
        if self._way:
            self._link(~len(nodes.actors), 0)
        first_edge = nodes.add(self._codes[decider(tried)], len(tried.options), tried.weights)
        self._way.append(_Fork(prompt, tried.options, nodes, first_edge))

    def _link(self, target: int, turns: int) -> None:
        if self._way:
            fork = self._way[-1]
            nodes, edge = fork.nodes, fork.first_edge + fork.taken
        else:
            nodes, edge = self._positions, self._positions.add(LUCK, 1, (1,))
        nodes.targets[edge], nodes.turns[edge] = target, turns


def decider(prompt: Prompt) -> str:
    """Who answers. An offer that only one player can take is that player's own choice."""
    return prompt.options[0] if prompt.verb == "offer" and len(prompt.options) == 2 else prompt.actor


def sort_of(prompt: Prompt) -> tuple[Any, ...]:
    return prompt.id, decider(prompt), prompt.seen_by, len(prompt.options) > 1
