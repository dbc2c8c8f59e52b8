"""Deals again whatever a seat has not seen, so that all that it has seen would have happened just the same.

A world is a whole legal game from set-up, so secrets in cells, in arguments and in a phase's variables all agree. It is
made from the seat's `Memory` alone: the unseen answers are picked at random, and mended where the game then goes
otherwise than the seat remembers.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from rulewright.model.authoring.tape import CHANCE, Prompt
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.players.memory import RECORDING, Memory, Recorder, Replayer, Sight, words_of
from rulewright.model.runtime.players.simulator import Point, Simulator, in_turn

Odds = Callable[[Prompt], list[float]]
MOST_WORLDS = 48
# A further world is dealt again from as far back as this fraction of the work would replay, or so many answers.
REACH, FEWEST_SHAKEN = 60, 12
# After so many changes that did not help, one that does harm is kept, to get out of a dead end.
PATIENCE = 40
# Only so many of the latest unseen answers are blamed for a fault. Blame halves in a fifth of so many choices.
MOST_SUSPECTS, RECENT = 120, 4
# Each sign that an answer is to blame, such as that it gave a thing which is now spare, multiplies its blame by this.
SIGN = 8.0
# A world is weighed by how likely the guide finds the others' choices among so many latest answers.
WEIGHED = 12
# However unlikely the guide finds a choice, somebody may make it.
CAPRICE = 0.05


class _Fault(NamedTuple):
    """Where a game first departs from the memory, and what it has too little and too much of there."""

    step: int
    size: float
    lacking: list[str]
    spare: list[str]


@dataclass
class _Deal:
    # None for an unseen answer that is yet to be picked.
    answers: list[str | None]
    # The unseen answers that later sights called for.
    pinned: frozenset[int]
    replayer: Replayer
    # None if the game is just as the seat remembers it.
    fault: _Fault | None = None

    def is_as_good_as(self, other: _Fault) -> bool:
        return self.fault is None or (self.fault.step, -self.fault.size) >= (other.step, -other.size)


class Dealer:
    """For one seat. It keeps its last deal, so that at the seat's next choice only the new answers need to fit."""

    def __init__(self, simulator: Simulator, viewer: str) -> None:
        self._simulator, self._rng, self._memory = simulator, Random(0), Memory(viewer, [], [])
        self._recorder, self._blank = Recorder(simulator, viewer), Replayer(simulator, viewer)
        self._kept = _Deal([], frozenset(), self._blank)
        self._unseen: list[int] = []
        # The numbers of the draws from each bag.
        self._by_bag: dict[str, list[int]] = {}

    def first_world(self, play: Play, work: float, rng: Random) -> Point | None:
        """None if none is found with so much work."""
        simulator, limit, self._rng = self._simulator, self._simulator.spent + work, rng
        step_work = RECORDING * simulator.phase_work
        if step_work * (len(play.answers) - len(self._kept.answers)) > work / 2:
            return None
        self._remember(self._recorder.memory_of(play))
        kept, known = self._kept, self._memory.answers
        simulator.spent += step_work * (len(known) - len(kept.answers))
        deal = replace(kept, answers=kept.answers + known[len(kept.answers) :])
        self._kept = self._mended(deal if deal.fault else self._tried(deal, len(kept.answers)), limit)
        return None if self._kept.fault else self._kept.replayer.point

    def worlds(self, work: float, odds: Odds | None) -> list[Point]:
        """That first one and more, the likelier ones several times. `odds` is how the others are thought to play."""
        simulator, limit = self._simulator, self._simulator.spent + work
        deals, reach = [self._kept], work / (RECORDING * simulator.phase_work) / REACH
        while len(deals) < MOST_WORLDS and simulator.spent < limit:
            if not (deal := self._mended(self._shaken(self._kept, reach), limit)).fault:
                deals.append(deal)
                self._kept = deal
        points = [each.replayer.point for each in deals]
        if odds is None or len(set(points)) < 2:
            return points
        return self._rng.choices(points, [self._likelihood(each, odds) for each in deals], k=2 * MOST_WORLDS)

    def _remember(self, memory: Memory) -> None:
        if not memory.follows(self._memory):
            self._kept = _Deal([], frozenset(), self._blank)
        self._memory, self._by_bag = memory, {}
        self._unseen = [at for at, name in enumerate(memory.answers) if name is None]
        for at, sight in enumerate(memory.sights[:-1]):
            self._by_bag.setdefault(sight.prompt.bag, []).append(at)

    def _shaken(self, deal: _Deal, reach: float) -> _Deal:
        """Pick unseen answers anew, from about `reach` answers back. In a longer game, keep the pinned ones."""
        if len(deal.answers) < reach:
            return self._tried(_Deal(list(self._memory.answers), frozenset(), self._blank), 0)
        first = self._unseen[-1] - self._rng.expovariate(1 / max(reach, FEWEST_SHAKEN))
        shaken, answers = [at for at in self._unseen if at >= first], list(deal.answers)
        for at in set(shaken) - deal.pinned:
            answers[at] = None
        return self._tried(replace(deal, answers=answers), shaken[0])

    def _mended(self, deal: _Deal, limit: float) -> _Deal:
        """It still has a fault if the work runs out."""
        failures = 0
        while (fault := deal.fault) and self._simulator.spent < limit:
            if not (changed := self._changed(deal, fault, failures)):
                break
            if changed.is_as_good_as(fault) or failures > PATIENCE:
                is_level = changed.fault is not None and changed.fault[:2] == fault[:2]
                failures = failures + 1 if is_level and failures <= PATIENCE else 0
                deal = replace(changed, pinned=changed.pinned & deal.pinned) if is_level else changed
            else:
                failures += 1
        return deal

    def _changed(self, deal: _Deal, fault: _Fault, failures: int) -> _Deal | None:
        """Try another unseen answer from before the fault: one that it lacks, if that answer could have been so."""
        rng, answers, asked = self._rng, list(deal.answers), deal.replayer.prompts
        if not (earlier := [at for at in self._unseen if at < fault.step][-MOST_SUSPECTS:]):
            return None
        possible = {(asked[at].bag or at, name) for at in earlier for name in asked[at].options}
        lacking = [name for name in fault.lacking if any(name == each for _, each in possible)]
        wanted = rng.choice(lacking) if lacking and (not failures or rng.random() < 0.5) else None
        able = {at for at in earlier if answers[at] != wanted and (asked[at].bag or at, wanted) in possible}
        blame = self._blame(earlier, able, deal, fault)
        [at] = rng.choices(earlier, [each**0.5 for each in blame] if failures > PATIENCE / 4 else blame)
        if at in able:
            answers[at], start = wanted, at
            if wanted not in asked[at].options:
                holders = (each for each in earlier if each < at and answers[each] == wanted)
                start = max((each for each in holders if asked[each].bag == asked[at].bag), default=at)
            return self._tried(_Deal(answers, deal.pinned - {start} | {at}, deal.replayer), start)
        alike = [asked[each].bag == asked[at].bag != "" and answers[each] != answers[at] for each in earlier]
        other = at
        if any(alike) and rng.random() < 0.5:
            # Two cards of one hand that change places seldom change anything.
            elsewhere = [SIGN ** (2 * (asked[each].seen_by != asked[at].seen_by)) for each in earlier]
            [other] = rng.choices(earlier, [a * b * c**0.5 for a, b, c in zip(alike, elsewhere, blame, strict=True)])
        answers[at], answers[other] = answers[other], answers[at] if other != at else None
        return self._tried(_Deal(answers, deal.pinned - {at, other}, deal.replayer), min(at, other))

    def _blame(self, suspects: list[int], able: set[int], deal: _Deal, fault: _Fault) -> list[float]:
        """How likely each of these unseen answers is to be the cause of the fault."""
        memory, asked = self._memory, deal.replayer.prompts
        actor, spare = memory.sights[fault.step].prompt.actor, set(fault.spare)
        # Going back from the fault: how many open choices have been made since, and who named what in them.
        choices, named, blame = 0, set[tuple[str, str]](), dict.fromkeys(suspects, 0.0)
        for at in reversed(range(suspects[0], fault.step)):
            prompt, name = asked[at], deal.answers[at] or ""
            if at in blame:
                is_needed = at in deal.pinned or any((seat, name) in named for seat in prompt.seen_by or ())
                signs = (at in able) + (name in spare) + (actor in (prompt.seen_by or ())) + (prompt.actor != CHANCE)
                blame[at] = SIGN ** (signs - 2 * is_needed) / (1 + choices / RECENT) ** 4
            elif prompt.actor != CHANCE:
                choices += 1
                named.update((prompt.actor, part) for part in name.split(","))
        return list(blame.values())

    def _tried(self, deal: _Deal, start: int) -> _Deal:
        """Play it from the phase of the answer `start`, picking the unseen answers that are missing or do not fit."""
        memory, tried = self._memory, _Deal(list(deal.answers), deal.pinned, deal.replayer.back_to(start))

        def answer(at: int, prompt: Prompt, sight: Sight) -> str | None:
            if sight != memory.sights[at]:
                tried.fault = _difference(at, sight, memory.sights[at])
            elif at == len(memory.answers):
                tried.fault = None
            elif (known := memory.answers[at]) is None:
                if at >= start:
                    tried.answers[at] = self._picked(tried, at, prompt)
                return tried.answers[at]
            elif known in prompt.options:
                return known
            else:
                instead = (
                    [known] if prompt.actor == CHANCE else [each for name in prompt.options for each in name.split(",")]
                )
                tried.fault = _Fault(at, 0.5, known.split(","), instead)
            return None

        if not tried.replayer.run(answer):
            tried.fault = _Fault(len(tried.replayer.prompts), 1e9, [], [])
        return tried

    def _picked(self, deal: _Deal, at: int, prompt: Prompt) -> str:
        weights = dict(zip(prompt.options, prompt.weights or [1] * len(prompt.options), strict=True))
        held = deal.answers[at] or ""
        if held in weights and at in deal.pinned:
            return held
        left = Counter(weights) - Counter(self._reserved(deal, at, prompt)) or Counter(weights)
        return held if held in left else self._rng.choices(list(left), list(left.values()))[0]

    def _reserved(self, deal: _Deal, at: int, prompt: Prompt) -> Iterator[str]:
        """What is known to come out of this bag later, before it has run out."""
        draws = self._by_bag[prompt.bag] if prompt.bag else [at]
        for later in draws[draws.index(at) + 1 :][: sum(prompt.weights) - 1]:
            if name := self._memory.answers[later] or (later in deal.pinned and deal.answers[later]):
                yield name

    def _likelihood(self, deal: _Deal, odds: Odds) -> float:
        first, likelihood = max(len(deal.answers) - WEIGHED, 0), 1.0

        def answer(at: int, prompt: Prompt, _: Sight) -> str | None:
            name = deal.answers[at] if at < len(deal.answers) else None

            def weigh(choice: Prompt) -> str:
                nonlocal likelihood
                taken = choice.options.index(name) if name in choice.options else -1
                if choice.actor != self._memory.viewer:
                    likelihood *= odds(choice)[taken] + CAPRICE / len(choice.options)
                return choice.options[taken]

            if name and at >= first and prompt.actor != CHANCE:
                in_turn(prompt, weigh)
            return name

        deal.replayer.back_to(first).run(answer)
        return likelihood


def _difference(at: int, ours: Sight, remembered: Sight) -> _Fault:
    have, want = words_of(ours, remembered), words_of(remembered, ours)
    lacking, spare = want - have, have - want
    return _Fault(at, 1 + lacking.total() + spare.total(), list(lacking), list(spare))
