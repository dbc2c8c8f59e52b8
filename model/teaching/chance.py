"""Gives the rolls and draws that a lesson lists, and explains any result that was never used."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from random import Random

from rulewright.common.errors import Mistake, suggest
from rulewright.model.authoring.tape import Prompt
from rulewright.model.runtime.pacing import Pace
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.playout import at_random


class FixedChance:
    """`fixed` has results by prompt id. Any other result is drawn at random, the same way in every build."""

    def __init__(self, fixed: Mapping[str, Sequence[str | int]], start: Play, pace: Pace) -> None:
        self._fixed = {prompt: [str(name) for name in names] for prompt, names in fixed.items()}
        self._given, self._pace = len(start.answers), pace
        self._used: set[tuple[str, str]] = set()
        # Each roll and draw that has come up, with all that it could have given.
        self.possible: dict[str, dict[str, None]] = defaultdict(dict)

    def result(self, play: Play, prompt: Prompt) -> str:
        self.possible[prompt.id] |= dict.fromkeys(prompt.options)
        before = sum(answer.prompt == prompt.id for answer in play.answers[self._given :])
        for name in self._fixed.get(prompt.id, [])[before:]:
            if name in prompt.options:
                self._used.add((prompt.id, name))
                return name
        return at_random(prompt, Random(f"{prompt.id}/{len(play.answers)}"))

    def settled(self, play: Play) -> Play:
        return self._pace.settle(play, partial(self.result, play))

    def unused(self, too_many: str = "List fewer results.") -> Iterator[tuple[str, Mistake]]:
        """Each result that was never given, as its prompt's id and what is wrong with it."""
        for prompt, names in self._fixed.items():
            for name in (name for name in names if (prompt, name) not in self._used):
                yield prompt, self._fault(prompt, name, too_many)

    def _fault(self, prompt: str, name: str, too_many: str) -> Mistake:
        if prompt not in self.possible:
            otherwise = f"Those that do are: {', '.join(self.possible)}." if self.possible else "Leave it out."
            return Mistake(f"No roll or draw '{prompt}' comes up here.", suggest(prompt, self.possible, otherwise))
        if name not in self.possible[prompt]:
            return Mistake(f"'{prompt}' never gives '{name}' here.", suggest(name, self.possible[prompt]))
        return Mistake(f"'{prompt}' does not come up often enough here to give '{name}'.", too_many)
