"""A frame is one moment of a game as JSON, made from a view. site/static/assets/player/types.d.ts has its shape."""

from random import Random

from rulewright.generators import narration
from rulewright.generators.looks import Json, Looks, capital
from rulewright.generators.scene import Scene
from rulewright.model.play import Play
from rulewright.model.playout import at_random
from rulewright.model.tape import CHANCE, TEAM, Answered, Prompt
from rulewright.model.views import View

# A payment can be wrong in thousands of ways, and a list of them helps nobody.
MOST_REFUSALS = 12


def view_for(play: Play) -> View:
    """The view of whoever must answer, which at a shared screen is whoever is looking."""
    return play.view(play.prompt.actor if play.prompt and play.prompt.actor != CHANCE else TEAM)


def settle_draws(play: Play, random: Random) -> Play:
    """Nobody need tap to turn a token over, and a list of what it might be would show the bag's contents."""
    while play.prompt and play.prompt.verb == "draw":
        play.answer(at_random(play.prompt, random))
    return play


def frame(looks: Looks, play: Play, since: int = 0, viewer: str | None = None) -> Json:
    """The game as it stands, telling the events from number `since` on."""
    view = play.view(viewer) if viewer else view_for(play)
    scene = Scene(looks, view.fields())
    prompt = play.prompt and view.prompt(play.prompt)
    return {
        "turn": looks.of(scene.current),
        "phase": play.phase,
        "pieces": scene.pieces(),
        "zones": scene.zones(),
        "lines": narration.lines(looks, view.events(play.events[since:])),
        "roll": _roll(looks, play, prompt, since),
        "ask": prompt and _ask(looks, scene, prompt),
        "ending": narration.ending(looks, play),
    }


def _roll(looks: Looks, play: Play, waiting: Prompt | None, since: int) -> Json | None:
    """The last roll, unless another die is now awaited and that one has already been shown."""
    prompt, result, fresh = None, None, False
    for at in reversed(range(play.set_by_hand or 0, len(play.events))):
        if isinstance(event := play.events[at], Answered) and event.prompt.verb == "roll":
            prompt, result, fresh = event.prompt, event.name, at >= since
            break
    if waiting and waiting.verb == "roll" and not fresh:
        prompt, result = waiting, None
    if prompt is None:
        return None
    weighed = zip(prompt.options, prompt.weights, strict=True)
    faces = [{**looks.of(name), "answer": name, "weight": weight} for name, weight in weighed]
    return {"faces": faces, "result": result, "fresh": fresh}


def _ask(looks: Looks, scene: Scene, prompt: Prompt) -> Json:
    view = narration.prompt_view(looks, prompt)
    ask = {"id": prompt.id, "text": narration.question(looks, prompt), "options": [], "refusals": []}
    if prompt.actor == CHANCE:
        return {**ask, "kind": "roll", "button": view.get("button", capital(prompt.verb))}
    board = looks.model.game.board

    def candidate(name: str) -> Json:
        shown = {**looks.of(name), "label": narration.answer_label(looks, prompt, name), "answer": name}
        if slot := "tap" in view and scene.slot_for(view["tap"].replace("{actor}", prompt.actor), name):
            printed = looks.model.game.printed.get(slot)
            return {**(looks.of(printed) if printed else {}), **shown, "slot": slot}
        return {**shown, "space": name} if board and name in board else shown

    options = [candidate(name) for name in prompt.options]
    refusals = [{**candidate(name), "reasons": narration.reasons(looks, prompt, name)} for name in prompt.refusals]
    return {**ask, "kind": "choose", "options": options, "refusals": _telling(refusals, prompt)}


def _telling(refusals: list[Json], prompt: Prompt) -> list[Json]:
    """All that can be tapped on the table. Of the rest, if there are many, one for each reason."""
    tappable = [each for each in refusals if "space" in each or "slot" in each]
    listed = [each for each in refusals if "space" not in each and "slot" not in each]
    if len(listed) <= MOST_REFUSALS:
        return refusals
    return tappable + list({prompt.refusals[each["answer"]]: each for each in reversed(listed)}.values())
