"""Paired games: the policy plays one by the adopted readings, and its twin goes on from where a reading parts."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from rulewright.model.analysis.sights import Sight, at_prompt
from rulewright.model.analysis.turns import TurnEffect, count_turns, turn_counter
from rulewright.model.gaps import Gap
from rulewright.model.model import Model
from rulewright.model.phases import Ending, Go
from rulewright.model.playout import MOST_PHASES
from rulewright.model.state import TURN_CELL
from rulewright.model.step import Position, new_tape, run_phase, starting
from rulewright.model.tape import CHANCE, Prompt
from rulewright.model.views import Advisor


class Streams:
    """A stream of luck for each die and each bag, so that an extra roll of one leaves the others as they were."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._sources: dict[str, tuple[Random, list[float]]] = {}

    def result(self, prompt: Prompt, used: dict[str, int]) -> str:
        source = prompt.bag or prompt.id
        if source not in self._sources:
            self._sources[source] = Random(f"{self._seed}/{source}"), []
        random, drawn = self._sources[source]
        number = used[source] = used.get(source, 0) + 1
        drawn += (random.random() for _ in range(number - len(drawn)))
        weights = prompt.weights or [1] * len(prompt.options)
        left = drawn[number - 1] * sum(weights)
        for name, weight in zip(prompt.options, weights, strict=True):
            if (left := left - weight) < 0:
                return name
        return prompt.options[-1]


class Stride(NamedTuple):
    """One phase of a game: what could be seen in it, and where it left things."""

    seen: list[Sight]
    consulted: set[str]
    # Nothing, where the rules gave out.
    after: Position | None
    # How much of each stream has gone.
    used: dict[str, int]
    # Whose turn it was at its first decision, if it had one.
    chooser: int | None
    turns: TurnEffect


class Result(NamedTuple):
    # 1 for a win, of the team or of whoever had the first turn. A shared win or a draw is a share of that.
    score: float
    turns: int
    ended: bool


class Pair:
    """One game by the readings in force, from which any number of twins can be forked."""

    def __init__(self, model: Model, seed: str) -> None:
        self._model, self._streams = model, Streams(seed)
        self._strides = list(self._going_on(model, starting(model), {}, 0))
        self._consulting: dict[str, list[int]] = defaultdict(list)
        for number, stride in enumerate(self._strides):
            for question in stride.consulted:
                self._consulting[question].append(number)
        self.result = self._result(self._strides)

    def twin(self, other: Model, question: str) -> tuple[bool, Result]:
        """Whether the other reading parts from this game, and how the game then goes.

        Only the phases that consult the question are run again, until one leaves something different behind.
        """
        parted = False
        for number in self._consulting.get(question, ()):
            before, own = self._strides[number - 1] if number else None, self._strides[number]
            position = before.after if before else starting(other)
            assert position
            onward = self._going_on(other, position, before.used if before else {}, number)
            stride = next(onward)
            parted |= stride.seen != own.seen
            if (stride.after, stride.used) != (own.after, own.used):
                strides = [*self._strides[:number], stride, *onward]
                return parted or _observed(strides) != _observed(self._strides), self._result(strides)
        return parted, self.result

    def _going_on(self, model: Model, position: Position | None, used: dict[str, int], done: int) -> Iterator[Stride]:
        for _ in range(done, MOST_PHASES):
            if position is None or isinstance(position.next, Ending):
                return
            stride = self._stride(model, position.next, position.cells, dict(used))
            position, used = stride.after, stride.used
            yield stride

    def _stride(self, model: Model, go: Go, cells: tuple[Any, ...], used: dict[str, int]) -> Stride:
        seen: list[Sight] = []
        choosers: list[int] = []

        def decide(prompt: Prompt) -> str:
            seen.append(at_prompt(model, prompt))
            if prompt.actor == CHANCE:
                return self._streams.result(prompt, used)
            choosers.append(model.cells[TURN_CELL])
            return Advisor.at_the_table(model).advise(prompt) or self._streams.result(prompt, used)

        tape = new_tape(model, decide)
        model.cells[:] = cells
        try:
            after: Position | None = Position(run_phase(model, go, tape), tuple(model.cells))
        except Gap:
            after = None
        turns = turn_counter(model).effect(go, tape.log, after.next, cells, after.cells) if after else TurnEffect()
        return Stride(seen, tape.consulted, after, used, next(iter(choosers), None), turns)

    def _result(self, strides: list[Stride]) -> Result:
        length = count_turns(stride.turns for stride in strides)
        ending = strides[-1].after.next if strides[-1].after else None
        if not isinstance(ending, Ending):
            return Result(0, length, False)
        first = next((stride.chooser for stride in strides if stride.chooser is not None), 0)
        if ending.winners:
            return Result((first in ending.winners) / len(ending.winners), length, True)
        return Result({"win": 1, "loss": 0}.get(ending.outcome, 1 / self._model.game.players), length, True)

    @property
    def is_a_contest(self) -> bool:
        last = self._strides[-1].after
        return last is not None and isinstance(last.next, Ending) and last.next.outcome not in ("win", "loss")


def _observed(strides: list[Stride]) -> tuple[Any, ...]:
    """Phases are the model's own affair. Players see only what is asked, and how it ends."""
    last = strides[-1].after
    return [seen for stride in strides for seen in stride.seen], last
