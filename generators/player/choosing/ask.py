"""A prompt as the page and the terminal get it: `Ask` in site/static/assets/player/types.d.ts."""

import json
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import groupby

from rulewright.generators.player import narration
from rulewright.generators.player.choosing.taps import Taps
from rulewright.generators.player.scene import Scene
from rulewright.generators.view.looks import Json, Looks, capital, in_words
from rulewright.model.authoring.tape import CHANCE, TEAM, Prompt

# More refusals than this are packed: a list of them helps nobody, and a board can have thousands.
MOST_SPELT_OUT = 12
# Of more than this, those that no tap can reach are left out, and the others are worded once for each rule.
MOST_PACKED = 400


def ask(looks: Looks, scene: Scene, prompt: Prompt) -> Json:
    view = narration.prompt_view(looks, prompt)
    text = narration.question(looks, prompt, scene.current)
    asked: Json = {"id": prompt.id, "text": text, "options": [], "refusals": []}
    if prompt.actor == CHANCE:
        return {**asked, "kind": "roll", "button": view.get("button", "Draw" if prompt.bag else "Roll")}
    taps = Taps(looks, scene, prompt)
    spelt, packed = _refusals(looks, prompt, taps)
    sent = [*prompt.options, *spelt, *(name for group in packed for name in group["answers"])]
    named = taps.ways if any("otherPicks" in group for group in packed) else sent
    used = {part for name in named for part in taps.ways[name]}
    extras = {
        "how": taps.how != "steps" and taps.how,
        "parts": {
            name: part for name, part in taps.parts.items() if name in used and not _is_implied(name, part, taps, looks)
        },
        "taps": {name: taps.ways[name] for name in sent if taps.ways[name] != name.split(",")},
        "moreRefusals": packed,
        "see": _zones_to_see(looks, scene, prompt),
        "pieces": _pieces_to_see(looks, scene, prompt),
        "steps": [
            looks.say(each, {"actor": prompt.actor, **prompt.facts}, "prompts", prompt.id, "steps")
            for each in view.get("steps", [])
        ],
        "button": view.get("button", taps.how == "number" and "label" not in view and _number_button(prompt)),
    }
    return asked | {
        "kind": "choose",
        "options": [{"answer": name, **taps.candidate(name)} for name in prompt.options],
        "refusals": [
            {"answer": name, **taps.candidate(name), "reasons": narration.reasons(looks, prompt, name)}
            for name in spelt
        ],
        **{key: value for key, value in extras.items() if value},
    }


def all_refusals(asked: Json) -> Iterator[Json]:
    """Those that are spelt out, and then the packed ones that are named, with their names for labels."""
    yield from asked["refusals"]
    for group in asked.get("moreRefusals", []):
        yield from ({"answer": name, "label": name, "reasons": group["reasons"]} for name in group["answers"])


def _zones_to_see(looks: Looks, scene: Scene, prompt: Prompt) -> list[str]:
    """Unless the view says which, the actor's hand, where no board needs the room."""
    actor = scene.current if prompt.actor == TEAM else prompt.actor
    if (fields := narration.prompt_view(looks, prompt).get("see")) is None:
        hands = [zone for zone in scene.zones() if zone["widget"] == "hand" and zone.get("seat") == actor]
        held = [zone["id"] for zone in hands if any("thing" in slot for slot in zone["slots"])]
        return [] if looks.model.game.board else held
    patterns = [f"{each.replace('{actor}', actor)}[.:]*" for each in fields]
    return [
        zone["id"]
        for zone in scene.zones()
        if any(fnmatchcase(f"{slot['id']}:", each) for slot in zone["slots"] for each in patterns)
    ]


def _pieces_to_see(looks: Looks, scene: Scene, prompt: Prompt) -> list[str]:
    """Those in `see`, and each figure that the prompt's id or facts name. The page knows whose turn it is."""
    actor, shown = scene.current if prompt.actor == TEAM else prompt.actor, scene.pieces()
    facts = [each for each in prompt.facts.values() if isinstance(each, str)]
    words = {prompt.id, *prompt.id.split("-"), actor, *facts} - {scene.current}
    named = [each["id"] for each in shown if "active" in each and words & set(each["id"].split("."))]
    fields = [each.replace("{actor}", actor) for each in narration.prompt_view(looks, prompt).get("see", [])]
    return named + [each["id"] for each in shown if any(fnmatchcase(f"{each['id']}:", f"{f}[.:]*") for f in fields)]


def _number_button(prompt: Prompt) -> str:
    return f"{capital(in_words(prompt.id))} {{answer}}"


def _is_implied(name: str, part: Json, taps: Taps, looks: Looks) -> bool:
    """The page knows the board's spaces and what a number is called."""
    if taps.how == "number":
        return "number" in part and part["label"] == name
    board = looks.model.game.board
    return bool(board and name in board) and part == {"label": capital(looks.label(name)), "space": name}


def _refusals(looks: Looks, prompt: Prompt, taps: Taps) -> tuple[list[str], list[Json]]:
    """The names to spell out, which of many are one for each set of rules, and the rest by their reasons."""
    names = list(prompt.refusals)
    if len(names) <= MOST_SPELT_OUT:
        return names, []
    spelt = list({prompt.refusals[name]: name for name in reversed(names)}.values())[:MOST_SPELT_OUT]
    if len(names) > MOST_PACKED and taps.how == "steps":
        names = _reachable(prompt, taps)
    by_rules: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for name in names:
        if name not in spelt:
            by_rules[prompt.refusals[name]].append(name)
    packed = [group for each in by_rules.values() for group in _by_reasons(looks, prompt, each, len(names))]
    if len(names) > MOST_PACKED:
        _shorten(looks, prompt, taps, packed)
    return spelt, packed


def _reachable(prompt: Prompt, taps: Taps) -> list[str]:
    """Tapping stops at the first part that no legal answer has, so one refusal stands for all that begin alike."""
    live = {tuple(taps.ways[name][:size]) for name in prompt.options for size in range(len(taps.ways[name]) + 1)}
    first: dict[tuple[str, ...], str] = {}
    for name in sorted(prompt.refusals, key=lambda name: len(prompt.refusals[name])):
        way = tuple(taps.ways[name])
        first.setdefault(next((way[:size] for size in range(len(way)) if way[:size] not in live), way), name)
    return list(first.values())


def _by_reasons(looks: Looks, prompt: Prompt, names: list[str], of: int) -> list[Json]:
    """These are all refused by the same rules, but the view may word that differently for each."""
    groups: dict[str, Json] = {}
    for name in names:
        reasons = narration.reasons(looks, prompt, name)
        groups.setdefault(json.dumps(reasons), {"reasons": reasons, "answers": []})["answers"].append(name)
    if len(groups) > 1 and of > MOST_PACKED:
        reasons = [{"text": looks.model.rules[rule].text, "rule": rule} for rule in prompt.refusals[names[0]]]
        return [{"reasons": reasons, "answers": names}]
    return list(groups.values())


def _shorten(looks: Looks, prompt: Prompt, taps: Taps, packed: list[Json]) -> None:
    """Describe the refused numbers, or the largest group of spaces or picks, in place of naming each."""
    largest = max(packed, key=lambda group: len(group["answers"]), default=None)
    board = looks.model.game.board
    if taps.how == "number":
        for group in packed:
            group |= {"answers": [], "spans": _spans(sorted(map(int, group["answers"])))}
    elif largest and prompt.source.form == "selection":
        largest |= {"answers": [], "otherPicks": sorted({len(taps.ways[name]) for name in largest["answers"]})}
    elif largest and board and all(name in taps.ways and taps.candidate(name).get("space") == name for name in board):
        largest |= {"answers": [name for name in largest["answers"] if name not in board], "otherSpaces": True}


def _spans(numbers: list[int]) -> list[list[int]]:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda each: each[1] - each[0]))
    return [[run[0], run[-1]] for run in runs]
