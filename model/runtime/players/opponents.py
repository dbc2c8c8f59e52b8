"""The computer at a person's game: opponents of three strengths, and hints."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import NamedTuple

from rulewright.common.errors import Mistake, suggest
from rulewright.model.authoring.tape import Answer, Prompt
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.players.computer import Computer
from rulewright.model.runtime.players.guide import Skill
from rulewright.model.runtime.players.simulator import in_turn
from rulewright.model.runtime.playout import at_random


class Strength(NamedTuple):
    # The count for one choice, and the share of choices that are made at random instead.
    work: float
    slips: float


# The strongest answers within two seconds in a browser.
STRENGTHS = {"easy": Strength(10_000, 0.35), "fair": Strength(40_000, 0.1), "strong": Strength(300_000, 0)}
STRONGEST = "strong"
MOST_REMEMBERED = 64


class Opponents:
    """`prepare` is called when a choice is first needed. With `searches` off, it follows policy.py alone."""

    def __init__(
        self,
        model: Model,
        strength: str = STRONGEST,
        prepare: Callable[[], Skill | None] = lambda: None,
        *,
        searches: bool = True,
    ) -> None:
        if strength not in STRENGTHS:
            raise Mistake(f"There is no strength '{strength}'.", suggest(strength, STRENGTHS))
        self._model, self._strength, self._prepare, self._searches = model, strength, prepare, searches
        self._answers: dict[tuple[tuple[Answer, ...], tuple[str, ...], str], str] = {}

    def answer(self, play: Play, prompt: Prompt, rng: Random) -> str:
        """`prompt` is the waiting one. If it is an offer, it may list only some of the players."""
        return self._remembered(play, prompt, rng, self._strength)

    def hint(self, play: Play, prompt: Prompt, rng: Random) -> str:
        return self._remembered(play, prompt, rng, STRONGEST)

    @cached_property
    def _computer(self) -> Computer:
        return Computer(self._model, 0, self._prepare())

    def _remembered(self, play: Play, prompt: Prompt, rng: Random, strength: str) -> str:
        """Whether a computer wants an offer is asked many times, and a hint must not change when it is asked again."""
        work, slips = STRENGTHS[strength]

        def choose(choice: Prompt) -> str:
            if slips and rng.random() < slips:
                return at_random(choice, rng)
            self._computer.work = work * self._searches
            return self._computer.choose(play, choice, rng)

        if (key := (play.answers, prompt.options, strength)) not in self._answers:
            if len(self._answers) > MOST_REMEMBERED:
                del self._answers[next(iter(self._answers))]
            self._answers[key] = in_turn(prompt, choose)
        return self._answers[key]
