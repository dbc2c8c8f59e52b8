"""Finds the keys of view.yaml that can never take effect. For a prompt, it reads the calls that ask it."""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase

from rulewright.common.errors import Mistake, suggest
from rulewright.generators.view.board.checks import idle_lines
from rulewright.generators.view.looks import Looks
from rulewright.generators.view.zone_checks import idle_keys
from rulewright.generators.view.zones.shape import HANDED
from rulewright.model.contents.syntax import last_name
from rulewright.model.source.citations import calls_of

# Each verb, and which of its arguments is the prompt's id.
ID_AT = {"choose": 1, "choose_many": 1, "confirm": 1, "offer": 0, "roll": 0, "draw": 0}


def dead_keys(looks: Looks) -> Iterator[Mistake]:
    """A warning for each. A prompt whose id is computed is skipped, since nothing is certain about it."""
    yield from idle_keys(looks, looks.file) if looks.file else ()
    yield from idle_lines(looks.model, looks.view, looks.file) if looks.file else ()
    asking: dict[object, list[tuple[str, ast.Call]]] = defaultdict(list)
    for call in calls_of(looks.model.contents, *ID_AT):
        verb = last_name(call.func)
        if verb == "roll" and any(each.arg in ("seen_by", None) for each in call.keywords):
            verb = "draw"
        for given in call.args[ID_AT[verb] :][:1]:
            asking[given.value if isinstance(given, ast.Constant) else None].append((verb, call))
    owned = {part for path in looks.model.layout.shown if path.startswith("seat-") for part in path.split(".")}
    for name, view in looks.view.get("prompts", {}).items():
        if not (calls := asking.get(name)):
            continue
        verbs, dead = {verb for verb, _ in calls}, {}
        if "draw" not in verbs:
            dead["wait"] = "is no draw, so `wait` changes nothing.", "Delete it."
        if "roll" not in verbs:
            dead["spinner"] = "is no open roll, so `spinner` changes nothing.", "Delete it."
        if verbs <= {"confirm", "offer"}:
            dead["button"] = "takes one tap, so its `button` is never shown.", "Word its options under `answers`."
        elif verbs == {"draw"} and not view.get("wait", any(_may_take(call, owned) for _, call in calls)):
            fix = "Delete it, or give the draw `wait: true`."
            dead["button"] = "is a draw that makes itself, so its `button` is never shown.", fix
        if "offer" not in verbs:
            dead["later"] = "is no offer, so `later` changes nothing.", "Delete it."
        elif view.get("later") not in asking and None not in asking:
            dead["later"] = "has a `later` that no prompt is called.", suggest(view.get("later"), map(str, asking))
        tap = view.get("tap", [])
        for key, fields in (
            ("tap", [tap] if isinstance(tap, str) else tap),
            ("places", view.get("places", {}).values()),
        ):
            for field in (field for field in fields if not _is_field(looks, field)):
                dead[key] = f"is tapped in '{field}', which is no field.", suggest(field, looks.model.layout.shown)
        for field in (field for field in view.get("see", []) if not _is_field(looks, field)):
            dead["see"] = f"keeps '{field}' in view, which is no field.", suggest(field, looks.model.layout.shown)
        for key, (cause, fix) in dead.items():
            if key in view:
                yield Mistake(f"'{name}' {cause}", fix, looks.file.place("prompts", name, key) if looks.file else None)


def _is_field(looks: Looks, field: str) -> bool:
    """A map is, though only its entries have paths."""
    pattern = field.replace("{actor}", "seat-1")
    paths = looks.model.layout.shown
    return field.startswith(HANDED) or any(fnmatchcase(f"{path}.", f"{pattern}.*") for path in paths)


def _may_take(draw: ast.Call, owned: Collection[str]) -> bool:
    """Whether it could be from one player's bag and shown to another, which by default waits for a tap."""
    if not any(each.arg in ("into", "seen_by", None) for each in draw.keywords):
        return False
    bag = draw.args[1] if len(draw.args) > 1 else None
    while isinstance(bag, ast.Subscript):
        bag = bag.value
    return not isinstance(bag, ast.Attribute) or bag.attr in owned
