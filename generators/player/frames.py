"""A frame is one moment of a game as JSON, made from a view. site/static/assets/player/types.d.ts has its shape."""

from rulewright.generators.player import narration
from rulewright.generators.player.actors import actor_of
from rulewright.generators.player.board.pieces import marks
from rulewright.generators.player.choosing.ask import ask
from rulewright.generators.player.scene import Scene
from rulewright.generators.player.zones.handed import handed
from rulewright.generators.player.zones.rolls import roll
from rulewright.generators.player.zones.sheets import sheet_of_ending
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import CHANCE, TEAM, Prompt
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.views import View


def view_for(play: Play) -> View:
    """The view of whoever must answer, which at a shared screen is whoever is looking."""
    return play.view(play.prompt.actor if play.prompt and play.prompt.actor != CHANCE else TEAM)


def frame(looks: Looks, play: Play, since: int = 0, viewer: str | None = None) -> Json:
    """The game as it stands, telling the events from number `since` on."""
    view = play.view(viewer) if viewer else view_for(play)
    scene = Scene(looks, handed(looks, play) | view.fields(), listing=True)
    prompt = play.prompt and view.prompt(play.prompt)
    winners = [seat_name(seat) for seat in play.ending.winners] if play.ending else []
    current = winners[0] if winners and scene.current not in winners else scene.current
    ending = narration.ending(looks, play)
    return {
        "turn": _heading(looks, prompt, actor_of(looks, play).seat, current),
        "seat": scene.current if view.viewer == TEAM else view.viewer,
        "phase": play.phase,
        "pieces": scene.pieces() + marks(looks, scene.fields, view.viewer),
        "zones": [*([sheet_of_ending(ending["scores"])] if ending and "scores" in ending else []), *scene.zones()],
        "lines": narration.lines(looks, view.events(play.events[since:])),
        "roll": roll(looks, play, prompt, since),
        "ask": prompt and ask(looks, scene, prompt),
        "ending": ending,
    }


def offer_to_one_player(shown: Json, looks: Looks, seat: str) -> Json:
    """The frame of an offer, with only this seat's answer and "Not me"."""
    asked = shown["ask"]
    own = [each for each in asked["options"] if each["answer"] == seat]
    narrowed = {
        "options": [*own, {"label": "Not me", "answer": NONE}],
        "refusals": [each for each in asked["refusals"] if each["answer"] == seat],
        "parts": asked["parts"] | {NONE: {"label": "Not me", "word": True}},
    }
    return shown | {"turn": looks.of(seat), "ask": asked | narrowed}


def _heading(looks: Looks, prompt: Prompt | None, actor: str, current: str) -> Json:
    """Who must answer or roll, or may step in. Otherwise whose turn it is, or who has won."""
    if prompt is None or prompt.verb != "offer":
        return looks.of(current if actor == TEAM else actor)
    offered = [looks.of(name) for name in prompt.options if name != NONE] or [looks.of(current)]
    return offered[0] if len(offered) == 1 else {"label": " or ".join(each["label"] for each in offered), "short": "?"}
