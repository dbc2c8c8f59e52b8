"""Who must tap next. A record gives each roll and draw to chance, but at a shared screen some player makes it."""

import re

from rulewright.generators.player import narration
from rulewright.generators.view.looks import Looks
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import CHANCE, TEAM, Prompt
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.shared_game import Actor

# A blank that a sentence addresses, as in "{rival}, roll." or "Your roll, {rival}!"
_ADDRESSED = re.compile(r"(?:^|[.!?]\s+)\{([\w-]+)\}[,:]|,\s+\{([\w-]+)\}(?:[.!?]|$)")
_SUBJECT = re.compile(r"(?:^|[.!?]\s+)\{([\w-]+)\}")


def actor_of(looks: Looks, play: Play) -> Actor:
    if play.prompt is None:
        return Actor(TEAM)
    return _roller(looks, play.prompt, play.turn) if play.prompt.actor == CHANCE else Actor(play.prompt.actor)


def _roller(looks: Looks, prompt: Prompt, turn: int) -> Actor:
    """The player whom the wording addresses, or the fact `who` names, or who gets the card. Failing those, a guess."""
    seats = [seat_name(seat) for seat in range(looks.model.game.players)]
    named = {key: fact for key, fact in prompt.facts.items() if fact in seats}
    wording = narration.prompt_view(looks, prompt).get("text", "")
    addressed = [named[key] for keys in _ADDRESSED.findall(wording) for key in keys if key in named]
    if addressed:
        return Actor(addressed[-1], len(set(addressed)) == 1)
    stated = [named["who"]] if "who" in named else sorted(prompt.receivers)
    if len({*stated, *named.values()}) == len(stated) == 1:
        return Actor(stated[0], True)
    # "Roll to hit {target}" does not name its roller. With no wording, a lone player among the facts probably does.
    mentioned = [named[key] for key in _SUBJECT.findall(wording) if key in named] if wording else list(named.values())
    guesses = (each[0] for each in (mentioned, stated) if len(set(each)) == 1)
    return Actor(next(guesses, seat_name(turn)), False)
