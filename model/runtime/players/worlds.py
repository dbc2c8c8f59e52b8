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
from rulewright.model.runtime.players.memory import Memory, Replayer, Sight, words_of
from rulewright.model.runtime.players.simulator import Point, in_turn

MOST_WORLDS = 48
# After so many changes that did not help, one that does harm is kept, to get out of a dead end.
PATIENCE = 40
# Each unseen answer is this much less likely to be blamed than the next.
RECENCY = 0.8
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
    def __init__(self, memory: Memory, replayer: Replayer, rng: Random) -> None:
        self._memory, self._blank, self._rng, self._simulator = memory, replayer, rng, replayer.simulator
        self._unseen = [at for at, name in enumerate(memory.answers) if name is None]
        self._by_bag: dict[str, list[int]] = {}
        for at, sight in enumerate(memory.sights[:-1]):
            self._by_bag.setdefault(sight.prompt.bag, []).append(at)

    def worlds(self, work: float, odds: Callable[[Prompt], list[float]] | None) -> list[Point]:
        """Maybe none. The first may take twice the `work`. `odds` is how the others are thought to play."""
        simulator, began = self._simulator, self._simulator.spent
        fresh = _Deal(list(self._memory.answers), frozenset(), self._blank)
        deals = [deal] if (deal := self._mended(self._tried(fresh, 0), began + 2 * work)) else []
        first_work = simulator.spent - began
        is_cheap = first_work * MOST_WORLDS / 2 < work
        while deals and len(deals) < MOST_WORLDS and simulator.spent < began + work:
            again = self._tried(fresh, 0) if is_cheap else self._shaken(deals[-1], work / first_work)
            deals += filter(None, [self._mended(again, began + work)])
        points = [each.replayer.point for each in deals]
        if odds is None or len(set(points)) < 2:
            return points
        return self._rng.choices(points, [self._likelihood(each, odds) for each in deals], k=2 * MOST_WORLDS)

    def _shaken(self, deal: _Deal, affordable: float) -> _Deal:
        """Pick anew the unseen answers that nothing called for, as far back as the work allows."""
        count = max(int(len(self._unseen) * min(self._rng.expovariate(1) * affordable / 12, 1)), 1)
        answers = list(deal.answers)
        for at in set(self._unseen[-count:]) - deal.pinned:
            answers[at] = None
        return self._tried(replace(deal, answers=answers), self._unseen[-count])

    def _mended(self, deal: _Deal, limit: float) -> _Deal | None:
        failures = 0
        while (fault := deal.fault) and self._simulator.spent < limit:
            if not (changed := self._changed(deal, fault, wildly=failures > PATIENCE / 4)):
                return None
            if changed.is_as_good_as(fault) or failures > PATIENCE:
                is_level = changed.fault is not None and changed.fault[:2] == fault[:2]
                failures = failures + 1 if is_level and failures <= PATIENCE else 0
                deal = replace(changed, pinned=changed.pinned & deal.pinned) if is_level else changed
            else:
                failures += 1
        return None if deal.fault else deal

    def _changed(self, deal: _Deal, fault: _Fault, *, wildly: bool) -> _Deal | None:
        """Try another unseen answer from before the fault: one that it lacks, if any could have been that."""
        rng, answers, asked = self._rng, list(deal.answers), deal.replayer.prompts
        if not (earlier := [at for at in self._unseen if at < fault.step]):
            return None
        free = earlier if wildly and rng.random() < 0.5 else [at for at in earlier if at not in deal.pinned] or earlier
        wanted = rng.choice(fault.lacking) if fault.lacking and not (wildly and rng.random() < 0.5) else None
        holders = [at for at in free if answers[at] == wanted]
        bags = {asked[at].bag for at in holders} - {""}
        able = [at for at in free if answers[at] != wanted and (wanted in asked[at].options or asked[at].bag in bags)]
        at = self._blamed(able or free, deal, fault)
        if able:
            answers[at] = wanted
            start = at if wanted in asked[at].options else min(at, *holders)
            return self._tried(_Deal(answers, deal.pinned | {at}, deal.replayer), start)
        alike = [each for each in free if asked[each].bag == asked[at].bag != "" and answers[each] != answers[at]]
        other = rng.choice(alike) if alike and rng.random() < 0.5 else at
        answers[at], answers[other] = answers[other], answers[at] if other != at else None
        return self._tried(_Deal(answers, deal.pinned - {at, other}, deal.replayer), min(at, other))

    def _blamed(self, suspects: list[int], deal: _Deal, fault: _Fault) -> int:
        """Most likely a late one, that gave a thing which is now spare, to the player who is asked at the fault."""
        actor, asked = self._memory.sights[fault.step].prompt.actor, deal.replayer.prompts
        weights = [
            (RECENCY**age + 0.3 / len(suspects))
            * (20 if deal.answers[at] in fault.spare else 1)
            * (20 if actor in (asked[at].seen_by or ()) else 1)
            for age, at in enumerate(reversed(suspects))
        ]
        return self._rng.choices(suspects[::-1], weights)[0]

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
        held = deal.answers[at]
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

    def _likelihood(self, deal: _Deal, odds: Callable[[Prompt], list[float]]) -> float:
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
