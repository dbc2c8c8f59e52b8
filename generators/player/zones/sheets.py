"""Score sheets: a row for each category and a column for each player, from fields or from an ending."""

import re
from typing import Any

from rulewright.generators.player.zones.slots import COVERED
from rulewright.generators.view.looks import Json, Looks, capital

FINAL_SCORES = "scores/"


def sheet_of_fields(looks: Looks, fields: dict[str, Any], paths: list[str]) -> Json:
    """A path's seat is its column, and its last other part is its row."""
    cells: dict[tuple[str, str], str] = {}
    for path in paths:
        parts = path.split(".")
        seat = next((part for part in parts if re.fullmatch(r"seat-\d+", part)), "")
        cells[[part for part in parts if part != seat][-1], seat] = path
    categories, seats = (list(dict.fromkeys(cell[at] for cell in cells)) for at in (0, 1))
    looks_of = [looks.of(name) for name in categories]
    sides: list[Json] = [dict(looks.of(seat)) if seat else {"label": "Points"} for seat in seats]
    slots = []
    for (category, seat), path in cells.items():
        row, column = categories.index(category), seats.index(seat)
        slots.append(_cell(path, looks_of[row], sides[column], row, column) | _value(fields, path))
    for column, side in enumerate(sides):
        own = [slot for slot in slots if slot["cell"][1] == column]
        if not any("faceDown" in slot for slot in own):
            side["total"] = sum(slot.get("count", 0) for slot in own)
    return {"sheet": {"categories": looks_of, "sides": sides}, "slots": slots}


def sheet_of_ending(scores: Json) -> Json:
    """The zone of a frame's `ending.scores`."""
    categories = scores["categories"]
    sides = [{key: each for key, each in side.items() if key not in ("points", "side")} for side in scores["rows"]]
    slots = [
        _cell(f"scores:{row}.{column}", categories[row], side, row, column) | {"count": points}
        for column, side in enumerate(scores["rows"])
        for row, points in enumerate(side["points"])
    ]
    zone = {"id": FINAL_SCORES, "title": "Final scores", "group": "Final scores", "active": False, "standIn": False}
    return zone | {"widget": "sheet", "sheet": {"categories": categories, "sides": sides}, "slots": slots}


def _cell(place: str, category: Json, side: Json, row: int, column: int) -> Json:
    return {
        "id": place,
        "printed": {"label": f"{capital(category['label'])} for {side['label']}"},
        "cell": [row, column],
    }


def _value(fields: dict[str, Any], path: str) -> Json:
    if path not in fields:
        return COVERED
    value = fields[path]
    return {} if value is None else {"count": len(value) if isinstance(value, list) else int(value)}
