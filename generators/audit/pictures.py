"""The part of the table that differs between two games, as a picture for each and in words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rulewright.common.wording import series
from rulewright.generators.player.board.pieces import gone_text, piece_text
from rulewright.generators.player.scene import Scene
from rulewright.generators.player.zones.zones import lone_value
from rulewright.generators.view.looks import Json, Looks, capital
from rulewright.model.authoring.tape import TEAM

# So that both pictures fit one screen of a phone. A longer zone shows only the slots that differ.
MOST_ZONES, MOST_SLOTS, MOST_CARDS, MOST_OPTIONS = 3, 8, 5, 4


@dataclass
class Moment:
    """One side of an example."""

    fields: dict[str, Any]
    # The prompt's id and actor, its wording, and by name each option's label and its chance (0 for a choice).
    asked: tuple[str, str] | None = None
    question: str = ""
    options: dict[str, tuple[str, float]] = field(default_factory=dict)
    ending: str = ""
    # What differs and has no place on the table, such as who is shown a card.
    notes: list[str] = field(default_factory=list)
    # At an ending with a score sheet: each side's points by category.
    scores: dict[str, dict[str, int]] = field(default_factory=dict)


def compared(looks: Looks, this: Moment, that: Moment) -> Json:
    """This side's `picture`, the `captions` that go with it, and all its `differences` for where there is none."""
    here, there = Scene(looks, this.fields), Scene(looks, that.fields)
    pieces, zones = _moved(here, there), _changed_zones(here, there)
    notes = [*([this.ending] if this.ending and this.ending != that.ending else []), *this.notes]
    notes += _scores_in_words(looks, this.scores, that.scores)
    on_table = bool(pieces or zones or _moved(there, here) or this.ending != that.ending or notes or that.notes)
    options = _options(this, that) if this.asked == that.asked or not on_table else {}
    board = looks.model.game.board or ()
    spaces = {name: each["allowed"] for name, each in options.items() if name in board and not pieces}
    captions = [f"{piece_text(looks, piece)}." for piece in pieces]
    captions += [f"{gone_text(looks, piece)}." for piece in _moved(there, here) if _is_gone(piece, here)]
    captions += [_zone_in_words(looks, zone, other) for zone, other in zones]
    picture = {
        "pieces": here.pieces() if pieces or spaces or _moved(there, here) else None,
        "spaces": list(spaces.items()),
        "zones": [_trimmed(zone, other) for zone, other in zones[:MOST_ZONES]],
        "marked": [piece["id"] for piece in pieces]
        + [zone["slots"][at]["id"] for zone, other in zones for at in _unlike_slots(zone, other)],
        "question": this.question,
        "options": list(options.values())[:MOST_OPTIONS],
        "moreOptions": max(len(options) - MOST_OPTIONS, 0),
        "notes": notes,
    }
    differences = [*notes, *captions, *([f"Next: {_sentence(this.question)}"] if this.question else [])]
    differences += _options_in_words(options) if this.asked == that.asked else []
    return {"picture": picture, "captions": captions, "differences": differences}


def differs_on_table(looks: Looks, this: dict[str, Any], that: dict[str, Any]) -> bool:
    here, there = Scene(looks, this), Scene(looks, that)
    return bool(_moved(here, there) or _moved(there, here) or _changed_zones(here, there))


def undrawn_differences(looks: Looks, this: dict[str, Any], that: dict[str, Any]) -> list[str]:
    """In words, the fields that differ, for where the view draws none of them."""
    return [
        f"It is {looks.label(Scene(looks, this).current)}'s turn."
        if path == "turn"
        else capital(f"{', '.join(map(looks.label, path.split('.')))}: {looks.label(value)}.")
        for path, value in this.items()
        if value != that.get(path)
    ]


def look_alike(one: Json, other: Json) -> bool:
    """Whether two sides draw the same picture. Highlights do not count, nor whose turn it is."""

    def drawn(picture: Json) -> object:
        pieces = [(each["id"], _state(each)) for each in picture["pieces"] or ()]
        zones = [zone["slots"] for zone in picture["zones"]]
        return pieces, zones, [picture[key] for key in ("spaces", "question", "options", "notes")]

    return drawn(one["picture"]) == drawn(other["picture"])


def _scores_in_words(looks: Looks, this: dict[str, dict[str, int]], that: dict[str, dict[str, int]]) -> Iterator[str]:
    """For each side whose points differ: those categories, and its total."""
    for side, points in this.items():
        if side in that and (unlike := [name for name in points if points[name] != that[side].get(name)]):
            parts = [f"{points[name]} for {looks.label(name)}" for name in unlike if len(points) > 1]
            who = "Everybody" if side == TEAM else capital(looks.label(side))
            yield f"{who} scores {series([*parts, f'{sum(points.values())} in all'])}."


def _moved(here: Scene, there: Scene) -> list[Json]:
    others = {piece["id"]: _state(piece) for piece in there.pieces()}
    moved = (piece for piece in here.pieces() if others.get(piece["id"]) != _state(piece))
    # The players' own pieces matter most.
    return sorted(moved, key=lambda piece: not piece["id"].startswith("seat-"))


def _state(piece: Json) -> Json:
    """All but whose turn it is."""
    return piece | {"active": None}


def _is_gone(piece: Json, scene: Scene) -> bool:
    return all(each["id"] != piece["id"] for each in scene.pieces())


def _changed_zones(here: Scene, there: Scene) -> list[tuple[Json, Json]]:
    """Each with its counterpart. A zone that only one side has is paired with an empty one."""
    own, others = ({(zone["id"], zone["title"]): zone for zone in scene.zones()} for scene in (here, there))
    every: dict[tuple[str, str], Json] = {key: zone | {"slots": []} for key, zone in (own | others).items()}
    pairs = ((own.get(key, empty), others.get(key, empty)) for key, empty in every.items())
    changed = [(zone, other) for zone, other in pairs if zone["slots"] != other["slots"]]
    # A thing that is there or gone shows more than the count of the pile that it went to.
    return sorted(changed, key=lambda pair: all("pile" in slot or "over" in slot for slot in _not_in_both(*pair)))


def _not_in_both(zone: Json, other: Json) -> list[Json]:
    return [slot for slot in zone["slots"] + other["slots"] if slot not in zone["slots"] or slot not in other["slots"]]


def _unlike_slots(zone: Json, other: Json) -> list[int]:
    """Their numbers. One more card shifts all those after it, so a thing that the other zone has too is left out."""
    changed = [at for at, slot in enumerate(zone["slots"]) if slot not in other["slots"]]
    if _contents(zone) == _contents(other):
        return changed
    spare, found = _contents(zone) - _contents(other), []
    for at, slot in ((at, zone["slots"][at]) for at in changed):
        if "token" not in slot:
            found.append(at)
        elif spare[_name(slot)] > 0:
            spare[_name(slot)] -= 1
            found.append(at)
    return found


def _trimmed(zone: Json, other: Json) -> Json:
    """Its slots that differ and, room permitting, their neighbours."""
    slots, shown = zone["slots"], zone | {"active": False, "standIn": False}
    if len(slots) <= (most := MOST_CARDS if zone["widget"] == "hand" else MOST_SLOTS) or "sheet" in zone:
        return shown
    if sections := {slot["section"] for slot in _not_in_both(zone, other) if "section" in slot}:
        return shown | {"slots": [slot for slot in slots if slot.get("section") in {None, *sections}]}
    # Where it only lacks something, that is looked for at the place which it has in the other.
    unlike = _unlike_slots(zone, other) or _unlike_slots(other, zone) or [0]
    nearest = sorted(range(len(slots)), key=lambda at: min(abs(at - each) for each in unlike))
    shown.pop("columns", None)
    widget = zone["widget"].replace("grid", "slots")
    return shown | {"slots": [slots[at] for at in sorted(nearest[:most])], "widget": widget}


def _options(this: Moment, that: Moment) -> dict[str, Json]:
    """Of one question, those that differ. Of two, this side's own."""
    if this.asked != that.asked:
        choices = {name: label for name, (label, chance) in this.options.items() if not chance}
        return {name: {"label": label, "allowed": True} for name, label in choices.items()}
    options = {}
    for name in sorted(this.options.keys() ^ that.options.keys()):
        options[name] = {"label": (this.options | that.options)[name][0], "allowed": name in this.options}
    if not options:
        changed = (name for name in sorted(this.options) if this.options[name][1] != that.options[name][1])
        for name, (label, chance) in ((name, this.options[name]) for name in changed):
            options[name] = {"label": f"{label}: {100 * chance:.3g}%", "allowed": True}
    return options


def _options_in_words(options: dict[str, Json]) -> Iterator[str]:
    for verb, allowed in (("Possible", True), ("Not possible", False)):
        if labels := [each["label"] for each in options.values() if each["allowed"] == allowed]:
            more = f", and {len(labels) - MOST_OPTIONS} more" if labels[MOST_OPTIONS:] else ""
            yield _sentence(f"{verb}: {'; '.join(labels[:MOST_OPTIONS])}{more}")


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _zone_in_words(looks: Looks, zone: Json, other: Json) -> str:
    owner = looks.label(zone["seat"]) if "seat" in zone else ""
    whose = "" if owner.casefold() in zone["title"].casefold() else f"{capital(owner)}, "
    # A zone that is named after its owner needs its group to say what it holds.
    group = (
        f", {zone['group']}"
        if owner and zone["title"].casefold() == owner.casefold() != zone["group"].casefold()
        else ""
    )
    return f"{whose}{zone['title']}{group}: {lone_value(zone) or _held(zone, other)}."


def _held(zone: Json, other: Json) -> str:
    """What it has more or less of than the other. If that is nothing, all that it has, in order."""
    own, others = _contents(zone), _contents(other)
    unlike = [name for name in own | others if own[name] != others[name]]
    if not unlike:
        return ", ".join(_name(slot) if "token" in slot else "a gap" for slot in zone["slots"])
    piles = {_name(slot) for slot in zone["slots"] if "count" in slot}
    flags = {_name(slot) for slot in (*zone["slots"], *other["slots"]) if "off" in slot}
    has = []
    for name in unlike:
        if name in flags:
            has.append(f"{name} ({'yes' if own[name] else 'no'})")
        elif name in piles or own[name] > 1 or (own[name] and others[name]):
            has.append(f"{name} ({own[name]})")
        elif own[name]:
            has.append(name)
    return ", ".join(has) or (f"no {series(unlike, 'or')}" if own.total() else "none")


def _contents(zone: Json) -> Counter[str]:
    held: Counter[str] = Counter()
    for slot in (slot for slot in zone["slots"] if "token" in slot or "count" in slot):
        held[_name(slot)] += slot.get("count", 1)
    return held


def _name(slot: Json) -> str:
    """A label is written to go inside a sentence, so it may begin with an article."""
    label = str(slot.get("text") or (slot.get("token") or slot["printed"])["label"])
    return label.removeprefix("the ").removeprefix("a ").removeprefix("an ")
