"""A frame is one moment of a game as JSON, made from a view. site/static/assets/player/types.d.ts has its shape."""

from rulewright.generators.player import narration
from rulewright.generators.player.actors import actor_of
from rulewright.generators.player.board.pieces import marks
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

# A payment can be wrong in thousands of ways, and a list of them helps nobody.
MOST_REFUSALS = 12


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
        "ask": prompt and _ask(looks, scene, prompt),
        "ending": ending,
    }


def offer_to_one_player(shown: Json, looks: Looks, seat: str) -> Json:
    """The frame of an offer, with only this seat's answer and "Not me"."""
    options = [each for each in shown["ask"]["options"] if each["answer"] == seat]
    ask = {
        "options": [*options, {"label": "Not me", "answer": NONE}],
        "refusals": [each for each in shown["ask"]["refusals"] if each["answer"] == seat],
    }
    return shown | {"turn": looks.of(seat), "ask": shown["ask"] | ask}


def candidate(looks: Looks, scene: Scene, prompt: Prompt, name: str) -> Json:
    """An answer's label, and the slot or space on which it can be tapped."""
    board, tapped = looks.model.game.board, _tap_path(looks, prompt)
    slot = tapped and scene.slot_for(tapped, name)
    place = {"slot": slot} if slot else {"space": name} if board and name in board else {}
    return {"label": narration.answer_label(looks, prompt, name), **place}


def _tap_path(looks: Looks, prompt: Prompt) -> str:
    return narration.prompt_view(looks, prompt).get("tap", "").replace("{actor}", prompt.actor)


def _heading(looks: Looks, prompt: Prompt | None, actor: str, current: str) -> Json:
    """Who must answer or roll, or may step in. Otherwise whose turn it is, or who has won."""
    if prompt is None or prompt.verb != "offer":
        return looks.of(current if actor == TEAM else actor)
    offered = [looks.of(name) for name in prompt.options if name != NONE] or [looks.of(current)]
    return offered[0] if len(offered) == 1 else {"label": " or ".join(each["label"] for each in offered), "short": "?"}


def _ask(looks: Looks, scene: Scene, prompt: Prompt) -> Json:
    view = narration.prompt_view(looks, prompt)
    ask: Json = {"id": prompt.id, "text": narration.question(looks, prompt), "options": [], "refusals": []}
    if prompt.actor == CHANCE:
        return {**ask, "kind": "roll", "button": view.get("button", "Draw" if prompt.bag else "Roll")}
    picks = _picks(looks, scene, prompt)

    def drawn(name: str) -> Json:
        shown = candidate(looks, scene, prompt, name)
        printed = looks.model.game.printed.get(shown.get("slot", ""))
        if picks:
            shown.pop("slot", None)
        return {**(looks.of(printed) if printed else {}), **looks.of(name), **shown, "answer": name}

    options = [drawn(name) for name in prompt.options]
    refusals = [{**drawn(name), "reasons": narration.reasons(looks, prompt, name)} for name in prompt.refusals]
    ask |= {"kind": "choose", "options": options, "refusals": _refusals_to_show(refusals, prompt)}
    return ask | {"picks": picks} if picks else ask


def _picks(looks: Looks, scene: Scene, prompt: Prompt) -> dict[str, str]:
    """Where an answer can be several things, one tap cannot give it. Then, by slot, what there is to pick."""
    things = scene.things_in(tapped) if (tapped := _tap_path(looks, prompt)) else {}
    ways = [name.split(",") for name in (*prompt.options, *prompt.refusals)]
    several = [way for way in ways if len(way) > 1 and set(way) <= set(things.values())]
    # Picks have no order, as a selection has none. A tuple such as (from, to) has.
    if not several or any(way != sorted(way) for way in several):
        return {}
    named = {name for way in ways for name in way}
    return {slot: name for slot, name in things.items() if name in named}


def _refusals_to_show(refusals: list[Json], prompt: Prompt) -> list[Json]:
    """All that can be tapped on the table. Of the rest, if there are many, one for each reason."""
    tappable = [each for each in refusals if "space" in each or "slot" in each]
    listed = [each for each in refusals if "space" not in each and "slot" not in each]
    if len(listed) <= MOST_REFUSALS:
        return refusals
    return tappable + list({prompt.refusals[each["answer"]]: each for each in reversed(listed)}.values())
