"""Finds the rules that apply before the first turn, by playing the set-up a few times."""

from random import Random

from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.tape import Prompt, Waiting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import at_random, play_out

# Enough to tell a rule that always applies from one that applies by luck, such as a tie for first player.
GAMES = 8


def set_up_rules(model: Model, first_phase: str) -> list[set[str]]:
    """For each game, the rules that applied before play reached `first_phase`."""
    rng = Random(0)

    def stop_at_the_turn(_: Go, following: Next) -> None:
        if isinstance(following, Go) and following.phase == first_phase:
            raise Waiting(Prompt("", "", "", ()))

    if model.start.phase == first_phase:
        return [set()]
    games = (play_out(model, lambda each: at_random(each, rng), watch=stop_at_the_turn) for _ in range(GAMES))
    return [game.fired for game in games]
