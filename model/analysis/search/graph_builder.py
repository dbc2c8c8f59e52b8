"""Builds a Graph with a node for each decision and chance event, so that their order within a phase counts."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from rulewright.model.analysis.search.graph import CHANCE_NODE, FIRST_SEAT, TEAM_NODE, Graph
from rulewright.model.analysis.search.phase_cache import PhaseCache
from rulewright.model.analysis.turns import TurnEffect, turn_counter
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import CHANCE, TEAM, Answer, Prompt
from rulewright.model.runtime.executor import Position, new_tape, nondeterministic, run_phase, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.simulator import Point
from rulewright.model.runtime.players.solver import Solution, best_answers
from rulewright.model.runtime.views import Advisor

# A position is the node of its phase's first prompt. Until it is known how many there are, other nodes count down
# from -1, which is the node for every gap.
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
class _OpenPrompt:
    """A prompt on the branch that is being run, and which of its options is taken."""

    prompt: Prompt
    # All of them, or the one that the policy takes.
    options: tuple[str, ...]
    nodes: _Nodes
    first_edge: int
    taken: int = 0


class GraphBuilder:
    """With `by_policy`, the game's policy makes every choice. With a `solution`, only the best options are tried."""

    def __init__(self, model: Model, by_policy: bool = False, solution: Solution | None = None) -> None:
        self.model, self._solution = model, solution
        self._here = starting(model)
        self.tape = new_tape(self.model, self._decide)
        # One prompt of each kind that was met.
        self.prompts: dict[tuple[Any, ...], Prompt] = {}
        self._advisor = Advisor(self.model) if by_policy else None
        # A policy looks at the table as a phase goes along, so with one the cache cannot be used.
        self._run = partial(run_phase, model, tape=self.tape) if by_policy else PhaseCache(model, self.tape).run
        seats = {seat_name(seat): FIRST_SEAT + seat for seat in range(model.game.players)}
        self._codes = {CHANCE: CHANCE_NODE, TEAM: TEAM_NODE} | seats
        self._positions, self._inner = _Nodes(), _Nodes()
        self._inner.add(CHANCE_NODE, 0)
        self._stack: list[_OpenPrompt] = []
        self._counter = turn_counter(model)
        self._effects = {TurnEffect(): 0}

    def expand(self, here: Next, cells: tuple[Any, ...], arrive: Callable[[Next | Gap], int]) -> None:
        """Run every branch from a position. Positions come in order, and `arrive` gives the node that ends a branch."""
        if not isinstance(here, Go):
            self._positions.add(CHANCE_NODE, 0)
            return
        model, stack = self.model, self._stack
        if self._solution:
            self._here = Position(here, cells)
        table, effects = model.cells, self._effects
        while True:
            model.set_cells(cells)
            result: Next | Gap
            try:
                result = self._run(here)
            except Gap as gap:
                result = gap
            if self.tape.answered != len(stack):
                raise nondeterministic(model, here)
            turns = 0
            if not isinstance(result, Gap):
                effect = self._counter.effect(here, self.tape.log, result, cells, table)
                turns = effects.setdefault(effect, len(effects))
            self._link(arrive(result), turns)
            while stack and stack[-1].taken == len(stack[-1].options) - 1:
                stack.pop()
            if not stack:
                return
            stack[-1].taken += 1

    def answers(self) -> tuple[Answer, ...]:
        """Those of the branch that is being run."""
        return tuple(Answer(asked.prompt.id, asked.prompt.actor, asked.options[asked.taken]) for asked in self._stack)

    def graph(self, positions: int) -> Graph:
        """Positions keep their numbers. Next comes the node for gaps, and then those in phases."""
        outer, inner = self._positions, self._inner
        unexpanded = positions - len(outer.actors)
        actors = np.concatenate([outer.actors, np.full(unexpanded, CHANCE_NODE, np.int8), inner.actors])
        degrees = np.concatenate([outer.degrees, np.zeros(unexpanded, np.int32), inner.degrees])
        targets = np.concatenate([outer.targets, inner.targets])
        targets[targets < 0] = positions + ~targets[targets < 0]
        odds, turns = np.concatenate([outer.odds, inner.odds]), np.concatenate([outer.turns, inner.turns])
        return Graph(actors, degrees, targets, odds, turns, list(self._effects))

    def _decide(self, prompt: Prompt) -> str:
        depth = self.tape.answered - 1
        if depth == len(self._stack):
            self._add_prompt(prompt)
        asked = self._stack[depth]
        if asked.prompt is not prompt:
            asked.prompt.check_same(prompt)
        return asked.options[asked.taken]

    def _add_prompt(self, prompt: Prompt) -> None:
        tried = prompt
        if self._advisor and prompt.actor != CHANCE and (advice := self._advisor.advise(prompt)):
            tried = replace(prompt, options=(advice,))
        elif self._solution and prompt.actor != CHANCE:
            point = Point(self._here, tuple(answer.name for answer in self.answers()))
            tried = replace(prompt, options=best_answers(self._solution, point, prompt))
        actor = decider(tried)
        self.prompts.setdefault((tried.id, actor, tried.seen_by, len(tried.options) > 1), tried)
        nodes = self._inner if self._stack else self._positions
        if self._stack:
            self._link(~len(nodes.actors), 0)
        first_edge = nodes.add(self._codes[actor], len(tried.options), tried.weights)
        self._stack.append(_OpenPrompt(prompt, tried.options, nodes, first_edge))

    def _link(self, target: int, turns: int) -> None:
        if self._stack:
            asked = self._stack[-1]
            nodes, edge = asked.nodes, asked.first_edge + asked.taken
        else:
            nodes, edge = self._positions, self._positions.add(CHANCE_NODE, 1, (1,))
        nodes.targets[edge], nodes.turns[edge] = target, turns


def decider(prompt: Prompt) -> str:
    """Who answers. An offer that only one player can take is that player's own choice."""
    return prompt.options[0] if prompt.verb == "offer" and len(prompt.options) == 2 else prompt.actor
