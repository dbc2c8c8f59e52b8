"""Paired games: one is played by the adopted readings, and a fork of it goes on where a reading diverges."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from rulewright.model.analysis.compare.disclosures import first_disclosure
from rulewright.model.analysis.compare.observation import Observation, observe
from rulewright.model.analysis.turns import TurnEffect, count_turns, turn_counter
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Ending, Go
from rulewright.model.authoring.state import TURN_CELL
from rulewright.model.authoring.tape import CHANCE, Answer, Prompt, new_tuple
from rulewright.model.runtime.executor import Position, new_tape, run_phase, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.guide import Guide, Skill
from rulewright.model.runtime.players.simulator import Point, in_turn
from rulewright.model.runtime.players.solver import best_answers
from rulewright.model.runtime.playout import MOST_PHASES
from rulewright.model.runtime.views import Advisor


class RandomStreams:
    """A random stream for each die and each bag, so that an extra roll of one leaves the others unchanged."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._sources: dict[str, tuple[Random, list[float]]] = {}

    def result(self, prompt: Prompt, used: dict[str, int], odds: Sequence[float] = ()) -> str:
        """`odds` are for a choice, whose options are otherwise equally likely."""
        source = prompt.bag or prompt.id
        if source not in self._sources:
            self._sources[source] = Random(f"{self._seed}/{source}"), []
        random, drawn = self._sources[source]
        number = used[source] = used.get(source, 0) + 1
        while len(drawn) < number:
            drawn.append(random.random())
        weights = prompt.weights or odds or [1] * len(prompt.options)
        left = drawn[number - 1] * sum(weights)
        for name, weight in zip(prompt.options, weights, strict=True):
            if (left := left - weight) < 0:
                return name
        return prompt.options[-1]


class SkilledPlayer:
    """Chooses by what was solved or learned, with no search. It serves every reading of its model."""

    def __init__(self, model: Model, skill: Skill) -> None:
        self._solution, self._guide = skill.solution, Guide(model, skill.costs, skill.learned)

    def choose(self, prompt: Prompt, point: Point, streams: RandomStreams, used: dict[str, int]) -> str:
        if self._solution is not None:
            return streams.result(replace(prompt, options=best_answers(self._solution, point, prompt)), used)
        return in_turn(prompt, lambda choice: streams.result(choice, used, self._guide.earnest_odds(choice)))


class PlayedPhase(NamedTuple):
    """One phase of a game: what could be observed in it, and the position after it."""

    seen: list[Observation]
    answers: list[Answer]
    consulted: set[str]
    # None after a gap.
    after: Position | None
    # How many numbers of each stream have been used.
    used: dict[str, int]
    # Whose turn it was at its first decision, if it had one.
    chooser: int | None
    turns: TurnEffect


class GameResult(NamedTuple):
    """One game that ended. It is plain data, since a checkpoint stores it."""

    # Every seat where all win together, and none in a loss or a draw.
    winners: Sequence[int]
    is_a_draw: bool
    turns: int
    # The seat whose turn it was at the first decision.
    first: int


class PairedGame:
    """One game by the readings in force, from which a game by each other reading can be forked."""

    def __init__(self, model: Model, seed: str, player: SkilledPlayer | None = None) -> None:
        """With no `player`, choices are made by the game's policy, or else at random."""
        self._player = player
        self._model, self._streams, self._counter = model, RandomStreams(seed), turn_counter(model)
        self._phases = list(self._play_from(model, starting(model), {}, 0))
        self._consulting: dict[str, list[int]] = defaultdict(list)
        for number, phase in enumerate(self._phases):
            for question in phase.consulted:
                self._consulting[question].append(number)
        # The number of each phase that hands the turn on, by the position after it.
        self._turn_ends = {phase.after: number for number, phase in enumerate(self._phases) if phase.turns.hands_on}
        # None if the game got stuck or was stopped.
        self.result = self._result(self._phases)

    def fork(self, other: Model, question: str) -> tuple[bool, GameResult | None]:
        """Whether the other reading diverges from this game, and how the game then goes.

        Only the phases that consult the question are run again, until one ends in a different state.
        """
        diverged = False
        for number in self._consulting.get(question, ()):
            before, own = self._phases[number - 1] if number else None, self._phases[number]
            position = before.after if before else starting(other)
            assert position
            onward = self._play_from(other, position, before.used if before else {}, number)
            phase = next(onward)
            diverged |= phase.seen != own.seen
            if (phase.after, phase.used, phase.turns) != (own.after, own.used, own.turns):
                phases = [*self._phases[:number], phase]
                if diverged or self._comes_to_differ(phases, onward):
                    return True, self._result(self._played_on(phases, other, question))
                return _observed(phases) != _observed(self._phases), self._result(phases)
        return diverged, self.result

    def shows_otherwise(self, other: Model, question: str) -> bool:
        """For a reading that plays this game alike: whether it shows a seat something else. This is slow."""
        answers = [answer for phase in self._phases for answer in phase.answers]
        return question in self._consulting and first_disclosure(self._model, other, answers) is not None

    def _comes_to_differ(self, phases: list[PlayedPhase], onward: Iterator[PlayedPhase]) -> bool:
        """Adds a fork's next phases until one shows what this game does not show. The rest need not be observed."""
        ours = (seen for phase in self._phases[len(phases) :] for seen in phase.seen)
        for phase in onward:
            phases.append(phase)
            if any(seen != next(ours, None) for seen in phase.seen):
                return True
        return False

    def _played_on(self, phases: list[PlayedPhase], other: Model, question: str) -> Iterator[PlayedPhase]:
        """All the phases of a fork. If it ends a turn as this game does, it shares this game's next phases."""
        done = 0
        while True:
            yield from phases
            last, done = phases[-1], done + len(phases)
            for phase in self._play_from(other, last.after, last.used, done, observing=False):
                number = self._turn_ends.get(phase.after) if phase.turns.hands_on else None
                if number is not None and phase.used == self._phases[number].used:
                    break
                done += 1
                yield phase
            else:
                return
            parting = next((each for each in self._consulting[question] if each > number), None)
            phases = [phase, *self._phases[number + 1 : parting]]

    def _result(self, phases: Iterable[PlayedPhase]) -> GameResult | None:
        effects, first, after = [], None, None
        for phase in islice(phases, MOST_PHASES):
            effects.append(phase.turns)
            first, after = phase.chooser if first is None else first, phase.after
        if not isinstance(ending := after and after.next, Ending):
            return None
        winners = range(self._model.game.players) if ending.outcome == "win" else ending.winners
        return GameResult(sorted(set(winners)), ending.outcome == "draw", count_turns(effects), first or 0)

    def _play_from(
        self, model: Model, position: Position | None, used: dict[str, int], done: int, observing: bool = True
    ) -> Iterator[PlayedPhase]:
        """Nothing else may use the model's table meanwhile. Unless `observing`, no observation or answer is kept."""
        if position is None:
            return
        advisor, streams, player = Advisor(model), self._streams, self._player

        def decide(prompt: Prompt) -> str:
            if observing:
                seen.append(observe(model, prompt))
            name = None
            if prompt.actor != CHANCE:
                choosers.append(model.cells[TURN_CELL])
                if player:
                    assert position
                    name = player.choose(prompt, Point(position, tuple(names)), streams, used)
                else:
                    name = advisor.advise(prompt)
            name = name or streams.result(prompt, used)
            names.append(name)
            if observing:
                answers.append(Answer(prompt.id, prompt.actor, name))
            return name

        tape, cells, effect = new_tape(model, decide), model.cells, self._counter.effect
        model.set_cells(position.cells)
        for _ in range(done, MOST_PHASES):
            if not isinstance(go := position.next, Go):
                return
            seen: list[Observation] = []
            answers: list[Answer] = []
            choosers: list[int] = []
            names: list[str] = []
            tape.consulted, used = set(), dict(used)
            try:
                after = new_tuple(Position, (run_phase(model, go, tape), tuple(cells)))
                turns = effect(go, tape.log, after.next, position.cells, after.cells)
            except Gap:
                after, turns = None, TurnEffect()
            chooser = choosers[0] if choosers else None
            yield new_tuple(PlayedPhase, (seen, answers, tape.consulted, after, used, chooser, turns))
            if after is None:
                return
            position = after


def _observed(phases: list[PlayedPhase]) -> tuple[Any, ...]:
    """Players do not see where phases begin and end, but only what is asked and how the game ends."""
    return [seen for phase in phases for seen in phase.seen], phases[-1].after
