"""Paired games: the policy plays one by the adopted readings, and its twin goes on from where a reading parts."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from rulewright.model.analysis.audit.disclosures import first_disclosure
from rulewright.model.analysis.audit.observation import Sight, at_prompt
from rulewright.model.analysis.turns import TurnEffect, count_turns, turn_counter
from rulewright.model.authoring.phases import Ending, Go
from rulewright.model.authoring.state import TURN_CELL
from rulewright.model.authoring.tape import CHANCE, Answer, Prompt
from rulewright.model.runtime.executor import Position, new_tape, run_from, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import MOST_PHASES
from rulewright.model.runtime.views import Advisor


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
        while len(drawn) < number:
            drawn.append(random.random())
        weights = prompt.weights or [1] * len(prompt.options)
        left = drawn[number - 1] * sum(weights)
        for name, weight in zip(prompt.options, weights, strict=True):
            if (left := left - weight) < 0:
                return name
        return prompt.options[-1]


class Stride(NamedTuple):
    """One phase of a game: what could be seen in it, and where it left things."""

    seen: list[Sight]
    answers: list[Answer]
    consulted: set[str]
    # Nothing, where the rules gave out.
    after: Position | None
    # How much of each stream has gone.
    used: dict[str, int]
    # Whose turn it was at its first decision, if it had one.
    chooser: int | None
    turns: TurnEffect


class Result(NamedTuple):
    # None if the game got stuck or was stopped.
    ending: Ending | None
    turns: int
    # The seat whose turn it was at the first decision.
    first: int


class Pair:
    """One game by the readings in force, from which any number of twins can be forked."""

    def __init__(self, model: Model, seed: str) -> None:
        self._model, self._streams, self._counter = model, Streams(seed), turn_counter(model)
        self._strides = list(self._going_on(model, starting(model), {}, 0))
        self._consulting: dict[str, list[int]] = defaultdict(list)
        for number, stride in enumerate(self._strides):
            for question in stride.consulted:
                self._consulting[question].append(number)
        self.result = _result(self._strides)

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
            if (stride.after, stride.used, stride.turns) != (own.after, own.used, own.turns):
                if parted:
                    onward = self._going_on(other, stride.after, stride.used, number + 1, watching=False)
                strides = [*self._strides[:number], stride, *onward]
                return parted or _observed(strides) != _observed(self._strides), _result(strides)
        return parted, self.result

    def shows_otherwise(self, other: Model, question: str) -> bool:
        """For a reading that plays this game alike: whether it shows a seat something else. This is slow."""
        answers = [answer for stride in self._strides for answer in stride.answers]
        return question in self._consulting and first_disclosure(self._model, other, answers) is not None

    def _going_on(
        self, model: Model, position: Position | None, used: dict[str, int], done: int, watching: bool = True
    ) -> Iterator[Stride]:
        """Unless `watching`, the strides have no sights and no answers."""
        advisor, streams = Advisor(model), self._streams

        def decide(prompt: Prompt) -> str:
            if watching:
                seen.append(at_prompt(model, prompt))
            name = None
            if prompt.actor != CHANCE:
                choosers.append(model.cells[TURN_CELL])
                name = advisor.advise(prompt)
            name = name or streams.result(prompt, used)
            if watching:
                answers.append(Answer(prompt.id, prompt.actor, name))
            return name

        tape = new_tape(model, decide)
        for _ in range(done, MOST_PHASES):
            if position is None or not isinstance(go := position.next, Go):
                return
            seen: list[Sight] = []
            answers: list[Answer] = []
            choosers: list[int] = []
            tape.consulted, used = set(), dict(used)
            if isinstance(after := run_from(model, position, tape), Position):
                position, turns = after, self._counter.effect(go, tape.log, after.next, position.cells, after.cells)
            else:
                position, turns = None, TurnEffect()
            yield Stride(seen, answers, tape.consulted, position, used, choosers[0] if choosers else None, turns)


def _result(strides: list[Stride]) -> Result:
    ending = strides[-1].after.next if strides[-1].after else None
    first = next((stride.chooser for stride in strides if stride.chooser is not None), 0)
    return Result(ending if isinstance(ending, Ending) else None, count_turns(each.turns for each in strides), first)


def _observed(strides: list[Stride]) -> tuple[Any, ...]:
    """Phases are the model's own affair. Players see only what is asked, and how it ends."""
    last = strides[-1].after
    return [seen for stride in strides for seen in stride.seen], last
