"""Looks for a leak in sampled games, and in a small game proves that there is none."""

from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from rulewright.common.errors import Mistake
from rulewright.model.analysis.budget import Stopped
from rulewright.model.analysis.search.players import biased_player
from rulewright.model.analysis.secrets.declarations import FEWEST_TIMES, DeclarationCheck
from rulewright.model.analysis.secrets.leaks import Leak, shown_too_soon
from rulewright.model.analysis.secrets.open_hands import has_rivals, open_hand
from rulewright.model.analysis.secrets.steps import Countdown, take_step
from rulewright.model.analysis.secrets.twins import Observer, Twins, search_all
from rulewright.model.authoring.state import NOBODY, seat_name
from rulewright.model.authoring.tape import leaves_out
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.opening import opened
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.playout import Decide, at_random, policy_player
from rulewright.model.source.aliases import ASKING
from rulewright.model.source.citations import calls_of

KEEPS_SECRETS = "keeps-secrets"
# The first games are cut short, so that even a small countdown sees a game's set-up several times.
SHORT_GAMES, SHORT_STEPS, MOST_STEPS = 2 * FEWEST_TIMES, 6, 400
# Limits the number of games, since a very short game has shown everything long before the countdown is spent.
ANSWERS_PER_GAME = 40
# A game that hides only the order of its decks seldom leaks, and does so early, so it gets fewer answers.
DECK_ONLY_DIVISOR, FEWEST_ANSWERS = 8, 200


class Secrecy(NamedTuple):
    leak: Leak | None
    # Whether every pair of games was compared, and otherwise how many games were sampled.
    complete: bool
    games: int
    # Whether some answer in those games was hidden from a player.
    met_a_secret: bool


def check_secrets(model: Model, answers: int, *, proving: int = 0, seed: int = 0) -> Secrecy | None:
    """Plays so many `answers` in sampled games. Those left over, and `proving` more, go to an exhaustive search.

    None if the game has no secret. A shuffled deck whose cards are all drawn face up is not one.
    """
    declares_any = declares_secrets(model)
    if not (declares_any or any(cell.seen_by == NOBODY for cell in model.layout.plan)):
        return None
    answers = answers if declares_any else max(answers // DECK_ONLY_DIVISOR, min(answers, FEWEST_ANSWERS))
    sampler = _Sampler(model, seed, countdown := Countdown(answers))
    leak = sampler.run(max(answers // ANSWERS_PER_GAME, SHORT_GAMES))
    if not (leak or declares_any or sampler.met_a_secret):
        return None
    with suppress(Stopped, Mistake):
        # Breadth-first search gives a shorter witness, too.
        found = search_all(sampler.start, sampler.observers, Countdown(countdown.left + proving))
        return Secrecy(found or leak, not (found or leak), sampler.games, sampler.met_a_secret)
    return Secrecy(leak, False, sampler.games, sampler.met_a_secret)


def declares_secrets(model: Model) -> bool:
    """Whether it has more to hide than the order of a bag."""
    keywords = {keyword.arg for call in calls_of(model.contents, *ASKING) for keyword in call.keywords}
    concealed = [cell for cell in model.layout.plan if cell.seen_by is not None]
    in_fields = any(cell.seen_by != NOBODY or cell.counts is None for cell in concealed)
    return in_fields or not keywords.isdisjoint(("secret", "seen_by"))


class _Sampler:
    def __init__(self, model: Model, seed: int, countdown: Countdown) -> None:
        self._model, self._random, self._countdown = model, Random(f"{seed}/secrets"), countdown
        self.start = Play(model).replay(opened(model)[1])
        self.observers = [Observer(model, seat_name(seat)) for seat in range(model.game.players)]
        self.games, self.met_a_secret = 0, False
        self._declarations = DeclarationCheck(model, self._random, countdown)
        self._has_rivals = has_rivals(model)
        self._latest = self.start

    def run(self, games: int) -> Leak | None:
        while self.games < games and self._countdown.left:
            leak = None
            # The other searches report an error in the game's code. Here it must not block free play.
            with suppress(Stopped, Mistake):
                leak = self._play(SHORT_STEPS if self.games < SHORT_GAMES else MOST_STEPS)
            self.games += 1
            if leak := leak or (open_hand(self._model, self._latest.answers) if self._has_rivals else None):
                return leak
        return self._declarations.leak()

    def _play(self, steps: int) -> Leak | None:
        model, random = self._model, self._random
        player: Decide = partial(at_random, rng=random)
        player = (player, policy_player(model, random), biased_player(model, random))[self.games % 3]

        def decide(play: Play) -> str:
            assert play.prompt
            # A policy reads the model's cells, which running a twin may have overwritten.
            model.set_cells(play.cells)
            return player(play.prompt)

        twins, self._latest = Twins(self.observers, random, self._countdown), self.start
        for _ in range(steps):
            if (before := self._latest).prompt is None:
                break
            step = take_step(before, decide, self._countdown)
            self._latest = step.play
            self.met_a_secret |= any(leaves_out(each.prompt.seen_by, model.game.players) for each in step.answers)
            if leak := shown_too_soon(step.play) or twins.follow(before, step):
                return leak
            self._declarations.note(before, step)
        return None
