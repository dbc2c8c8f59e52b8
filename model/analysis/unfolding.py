"""Unfolds each phase into its decisions and chance events, so that a guess before a flip differs from one after."""

from array import array
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from rulewright.model.analysis.graph import EVERYBODY, FIRST_SEAT, LUCK, Graph
from rulewright.model.gaps import Gap
from rulewright.model.model import Model
from rulewright.model.phases import Go, Next
from rulewright.model.state import TURN_CELL, seat_name
from rulewright.model.step import new_tape, run_phase
from rulewright.model.tape import CHANCE, TEAM, Answer, Prompt
from rulewright.model.views import Advisor

# A position is the node of its phase's first prompt. Until it is known how many there are, other nodes count down
# from -1, which is where the rules give out.
UNDEFINED = -1


class Unfolder:
    """Gathers a Graph. With `by_policy`, the game's policy makes every choice."""

    def __init__(self, model: Model, by_policy: bool = False) -> None:
        self.model = model
        self.tape = new_tape(self.model, self._decide)
        # One prompt of each sort that was met.
        self.prompts: dict[tuple[Any, ...], Prompt] = {}
        self._advisor = Advisor.at_the_table(self.model) if by_policy else None
        seats = {seat_name(seat): FIRST_SEAT + seat for seat in range(model.game.players)}
        self._codes = {CHANCE: LUCK, TEAM: EVERYBODY} | seats
        self._actors, self._inner_actors = array("b"), array("b", [LUCK])
        self._sources, self._targets, self._chances, self._passes = array("i"), array("i"), array("d"), bytearray()
        # The way through the phase that is being tried: each prompt, its node, and which option is taken.
        self._way: list[tuple[Prompt, int]] = []
        self._digits: list[int] = []
        self._asked = self._root = 0

    def unfold(self, number: int, here: Next, cells: tuple[Any, ...], arrive: Callable[[Next | Gap], int]) -> None:
        """Try every way on from a position. They come in order, and `arrive` gives the node at which each ends."""
        self._actors.append(LUCK)
        if not isinstance(here, Go):
            return
        way, digits, table = self._way, self._digits, self.model.cells
        self._root = number
        while True:
            self._asked = 0
            table[:] = cells
            self.model.layout.passed.clear()
            result: Next | Gap
            try:
                result = run_phase(self.model, here, self.tape)
            except Gap as gap:
                result = gap
            passed = bool(self.model.layout.passed) or table[TURN_CELL] != cells[TURN_CELL]
            self._link(arrive(result), passed and isinstance(result, Go))
            while way and digits[-1] == len(way[-1][0].options) - 1:
                del way[-1], digits[-1]
            if not way:
                return
            digits[-1] += 1

    def answers(self) -> tuple[Answer, ...]:
        """Those of the way that is being tried."""
        steps = zip(self._way, self._digits, strict=True)
        return tuple(Answer(prompt.id, prompt.actor, prompt.options[digit]) for (prompt, _), digit in steps)

    def graph(self, positions: int) -> Graph:
        """Positions keep their numbers. Next comes the node at which the rules give out, and then those in phases."""
        sources, targets = (np.array(nodes, np.int32) for nodes in (self._sources, self._targets))
        for nodes in (sources, targets):
            nodes[nodes < 0] = positions + ~nodes[nodes < 0]
        unexpanded = np.full(positions - len(self._actors), LUCK, np.int8)
        actors = np.concatenate([self._actors, unexpanded, self._inner_actors], dtype=np.int8)
        order = np.argsort(sources, kind="stable")
        chances, passes = np.array(self._chances), np.array(self._passes, np.bool_)
        return Graph(actors, sources[order], targets[order], chances[order], passes[order])

    def _decide(self, prompt: Prompt) -> str:
        depth = self._asked
        self._asked += 1
        if depth == len(self._way):
            self._meet(prompt)
        return self._way[depth][0].options[self._digits[depth]]

    def _meet(self, prompt: Prompt) -> None:
        if self._advisor and prompt.actor != CHANCE and (advice := self._advisor.advise(prompt)):
            prompt = replace(prompt, options=(advice,))
        self.prompts.setdefault(sort_of(prompt), prompt)
        node, actor = self._root, self._codes[decider(prompt)]
        if self._way:
            node = ~len(self._inner_actors)
            self._inner_actors.append(actor)
            self._link(node, False)
        else:
            self._actors[node] = actor
        self._way.append((prompt, node))
        self._digits.append(0)

    def _link(self, target: int, passes: bool) -> None:
        source, chance = self._root, 1.0
        if self._way:
            prompt, source = self._way[-1]
            if prompt.weights:
                chance = prompt.weights[self._digits[-1]] / sum(prompt.weights)
        self._sources.append(source)
        self._targets.append(target)
        self._chances.append(chance)
        self._passes.append(passes)


def decider(prompt: Prompt) -> str:
    """Who answers. An offer that only one player can take is that player's own choice."""
    return prompt.options[0] if prompt.verb == "offer" and len(prompt.options) == 2 else prompt.actor


def sort_of(prompt: Prompt) -> tuple[Any, ...]:
    return prompt.id, decider(prompt), prompt.seen_by, len(prompt.options) > 1
