"""A witness for the audit page: the frames up to a divergence, both outcomes, and their differences in words."""

from collections import Counter
from collections.abc import Iterator

from rulewright.generators.audit.findings import shown_in_words
from rulewright.generators.player import narration
from rulewright.generators.player.frames import frame, view_for
from rulewright.generators.player.scene import Scene, lone_value, piece_text
from rulewright.generators.view.looks import Json, Looks, capital
from rulewright.model.results import Parting
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.records import Record
from rulewright.model.runtime.views import Overview

# The steps before these are told in words, which keeps the page small.
SHARED_FRAMES = 5


def witness(looks: Looks, question: str, parting: Parting) -> tuple[Json, list[Json]]:
    """The data that the page draws, and everything that happened before the readings parted."""
    record = Record.from_data(parting["witness"])
    model = looks.model.set_up(record.settings)
    looks = looks.of_model(model)
    steps: list[tuple[Play, int]] = []
    play, told = Play(model), 0
    for answer in record.answers:
        if play.prompt and looks.pace.waits(play.prompt):
            steps.append((play.copy(), told))
            told = len(play.events)
        play.answer(answer.name)
    shared = [_without_refusals(frame(looks, *step)) for step in steps[-SHARED_FRAMES:]]
    other = Play(model.reading({question: parting["reading"]})).replay(record.answers)
    sides = [
        {
            "reading": model.questions[question][this.model.readings[question]],
            "frame": _without_refusals(frame(looks, this, told)),
            "differences": [
                *(list(_differences(looks, this, that)) or _hidden_differences(looks, this, that)),
                *_who_sees(looks, parting, this.model.readings[question]),
            ],
        }
        for this, that in ((play, other), (other, play))
    ]
    return {"shared": shared, "sides": sides}, narration.lines(looks, play.view().events(play.events[:told]))


def _without_refusals(shown: Json) -> Json:
    return shown | {"ask": shown["ask"] and shown["ask"] | {"refusals": []}}


def _differences(looks: Looks, this: Play, that: Play) -> Iterator[str]:
    mine, theirs = this.prompt, that.prompt
    if mine is None:
        if (this.ending, bool(this.gap)) != (that.ending, bool(that.gap)) and (end := narration.ending(looks, this)):
            yield f"The game is over. {end['text']}"
    elif theirs is None or (mine.id, mine.actor) != (theirs.id, theirs.actor):
        yield f"Next: {narration.question(looks, view_for(this).prompt(mine))}"
    else:
        can = "possible" if mine.weights else "allowed"
        for verb, here, there in ((capital(can), mine, theirs), (f"Not {can}", theirs, mine)):
            only = [narration.answer_label(looks, here, name) for name in here.options if name not in there.options]
            if only:
                yield f"{verb}: {'; '.join(only)}."
        if mine.options == theirs.options and mine.weights != theirs.weights:
            yield f"The odds are {' to '.join(map(str, mine.weights))}."
    table, other_table = (Scene(looks, each.view().fields()) for each in (this, that))
    if mine and table.current != other_table.current:
        yield f"It is {looks.label(table.current)}'s turn."
    yield from _table_differences(looks, table, other_table)


def _who_sees(looks: Looks, parting: Parting, reading: str) -> list[str]:
    every = parting.get("shown", [])
    if own := [each for each in every if each["reading"] == reading]:
        return [capital(shown_in_words(each, looks.label)) for each in own]
    return [capital(shown_in_words(each, looks.label, "not shown")) for each in every]


def _hidden_differences(looks: Looks, this: Play, that: Play) -> Iterator[str]:
    """For readings that differ only in fields that the view leaves out, or that lie face down."""
    mine, theirs = (Overview(each.model, list(each.cells)).fields() for each in (this, that))
    for path in (path for path in mine if mine[path] != theirs[path] and (this.prompt or path != "turn")):
        yield capital(f"{', '.join(map(looks.label, path.split('.')))}: {looks.label(mine[path])}.")


def _table_differences(looks: Looks, here: Scene, there: Scene) -> Iterator[str]:
    others = {piece["id"]: piece["space"] for piece in there.pieces()}
    for piece in here.pieces():
        if others.get(piece["id"]) != piece["space"]:
            yield f"{piece_text(looks, piece)}."
    for zone, other in zip(here.zones(), there.zones(), strict=True):
        if zone["slots"] != other["slots"]:
            owner = looks.label(zone["seat"]) if "seat" in zone else ""
            whose = "" if owner.casefold() in zone["title"].casefold() else f"{capital(owner)}, "
            yield f"{whose}{zone['title']}: {lone_value(zone) or _held(zone, other)}."


def _held(zone: Json, other: Json) -> str:
    tokens = Counter(slot.get("text", slot["token"]["label"]) for slot in zone["slots"] if "token" in slot)
    counted = [slot for slot in zone["slots"] if "count" in slot and slot not in other["slots"]]
    things = [label if count == 1 else f"{count} {label}" for label, count in tokens.items()]
    return ", ".join(things + [f"{slot['count']} {slot['printed']['label']}" for slot in counted]) or "empty"
