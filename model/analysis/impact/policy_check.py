"""Notices a policy whose games are so alike that an audit's figures say nothing."""

from random import Random

from rulewright.model.contents.contents import Settings
from rulewright.model.results import Audit
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import play_out, policy_player

GAMES = 30


def policy_warning(model: Model, result: Audit) -> str:
    """A warning for the reader of this audit's figures, or an empty string."""
    if not model.policy:
        return ""
    measured_in: list[Settings] = []
    for impact in (impact for finding in result["questions"] for impact in finding.get("impacts", ())):
        settings = Settings(impact["players"], None, impact["set"])
        if impact["scope"] == result["scope"] and settings not in measured_in:
            measured_in.append(settings)
    own = Settings(model.game.players, None, model.settings.set)
    models = (model if each == own else model.set_up(model.given | each) for each in measured_in)
    return next(filter(None, map(_too_alike, models)), "")


def _too_alike(model: Model) -> str:
    players, first = model.game.players, None
    all_tied, all_alike = players > 1, True
    for seed in range(GAMES):
        game = play_out(model, policy_player(model, Random(seed)))
        first = game.answers if first is None else first
        all_alike &= game.answers == first
        all_tied &= game.ending is not None and (game.ending.outcome == "draw" or len(game.ending.winners) == players)
        if not (all_tied or all_alike):
            return ""
    seen = "were all ties" if all_tied else "all went exactly the same way"
    # With no luck in the game, seats that play differently would still repeat one game.
    fix = "Remove it" if all_alike else "Have it play each seat differently, by me.seat, or remove it"
    return (
        f"With the computer's strategy (policy.py) in every seat, {GAMES} trial games {seen}, so the figures here say "
        "little about the rules. "
        f"{fix} to let the built-in player play."
    )
