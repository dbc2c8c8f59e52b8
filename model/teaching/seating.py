"""Where the learner sits: whose view they have, and which prompts are theirs."""

from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import CHANCE, TEAM
from rulewright.model.runtime.play import Play


def answerers(play: Play) -> list[str]:
    """The seats that can answer what is waiting. Whoever's turn it is rolls, and speaks first for the team."""
    prompt, current = play.prompt, seat_name(play.turn)
    if prompt is None or prompt.actor == CHANCE:
        return [current]
    if prompt.actor != TEAM:
        return [prompt.actor]
    if prompt.verb == "offer" and (offered := [name for name in prompt.options if name != NONE]):
        return offered
    return [current, *map(seat_name, range(play.model.game.players))]


def seat_at(play: Play, before: str | None) -> str:
    """The seat of a learner who is to answer. They leave the one that they had only for another's own move."""
    return before if before and play.prompt and play.prompt.actor == TEAM else answerers(play)[0]


def awaited(play: Play) -> str:
    """What is waiting, as a clause."""
    if play.gap:
        return f"the game is stuck ({play.gap.message.rstrip('.')})"
    if play.prompt is None:
        return "the game is over"
    who = "the team" if play.prompt.actor == TEAM and play.prompt.verb != "offer" else " or ".join(answerers(play))
    return f"{who} must answer '{play.prompt.id}'"
