"""What a viewer sees of the table, as pieces on the board and zones of slots beside it."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any, Literal

from rulewright.generators.player.board.pieces import drawn_paths, pieces
from rulewright.generators.view.looks import Json, Looks, capital
from rulewright.generators.view.view_shape import FieldView, ZoneView
from rulewright.model.authoring.state import NOBODY, Fixed, seat_name

BACK: Json = {"token": {"label": "face down", "short": ""}, "faceDown": True}
# Whether a concealed value holds anything is as secret as what it holds.
COVERED: Json = {"token": {"label": "not shown", "short": "?"}, "faceDown": True}


class Scene:
    def __init__(self, looks: Looks, fields: dict[str, Any]) -> None:
        self.looks, self.fields, self.game = looks, fields, looks.model.game
        self.current = seat_name(fields["turn"])

    def pieces(self) -> list[Json]:
        return pieces(self.looks, self.fields)

    def zones(self) -> list[Json]:
        views = self.looks.view.get("zones") or self._default_zones()
        return [self._zone(view, each) for view in views for each in self._each(view)]

    def slot_for(self, path: str, answer: str) -> str | None:
        """Where an answer can be tapped: on the entry of that name in a map, or on that token in a bag."""
        if f"{path}.{answer}" in self.fields:
            return f"{path}.{answer}"
        held = self.fields.get(path)
        return f"{path}:{held.index(answer)}" if isinstance(held, list) and answer in held else None

    def things_in(self, path: str) -> dict[str, str]:
        """By slot, the names that can be tapped in a bag or on a map."""
        if isinstance(held := self.fields.get(path), list):
            return {f"{path}:{at}": name for at, name in enumerate(held) if name is not None}
        return {each: each.removeprefix(f"{path}.") for each in self.fields if each.startswith(f"{path}.")}

    def _default_zones(self) -> list[ZoneView]:
        drawn = {"turn", *drawn_paths(self.looks)}
        zones: list[ZoneView] = []
        for path, holder in self.looks.model.layout.shown.items():
            if path in drawn:
                continue
            owner, _, rest = path.partition(".")
            group, name = (self.looks.label(owner), rest) if owner.startswith("seat-") else ("Table", path)
            held = holder.thing if isinstance(holder, Fixed) else None
            # A deck can be large, and the backs of its cards tell no more than their number.
            deck = held is not None and held.seen_by == NOBODY
            hand = held is not None and held.seen_by is not None and not deck
            field: FieldView = {"path": path, "backs": not deck}
            widget: Literal["hand", "slots"] = "hand" if hand else "slots"
            zones.append({"title": self.looks.label(name), "group": group, "widget": widget, "fields": [field]})
        return zones

    def _matching(self, pattern: str, *, unseen_too: bool = False) -> list[str]:
        paths = self.looks.model.layout.shown if unseen_too else self.fields
        return [pattern] if pattern in paths else [path for path in paths if fnmatchcase(path, pattern)]

    def _each(self, view: ZoneView) -> list[str]:
        """What the * of a zone's `each` stands for, one zone being drawn for each."""
        if "each" not in view:
            return [""]
        pattern = re.compile(re.escape(view["each"]).replace(r"\*", "([^.]+)"))
        return [found[found.lastindex or 0] for path in self.fields if (found := pattern.fullmatch(path))]

    def _zone(self, view: ZoneView, each: str) -> Json:
        widget = view.get("widget", "grid" if "columns" in view else "slots")
        slots = [
            slot
            for field in view["fields"]
            for path in self._matching(field["path"].replace("{each}", each), unseen_too=field.get("backs", False))
            if self.fields.get(path, True) or not field.get("hide-empty")
            for slot in (self._track if widget == "track" and path in self.fields else self._slots)(path, field)
        ]
        colour = self.looks.of(each).get("colour") if each else view.get("colour")
        return {
            "id": f"{view['fields'][0]['path']}/{each}",
            "title": capital(view["title"].replace("{each}", self.looks.label(each))),
            "group": capital(view.get("group", view["title"]).replace("{each}", self.looks.label(each))),
            **({"colour": colour} if colour else {}),
            **({"seat": owner} if (owner := _owner(view, each)) else {}),
            "active": each == self.current,
            "standIn": "component" in view and self.game.stands_in(view["component"]),
            "widget": widget,
            **({"columns": self._number(view["columns"])} if "columns" in view else {}),
            "slots": slots,
        }

    def _slots(self, path: str, field: FieldView) -> Iterator[Json]:
        value = self.fields.get(path)
        look = self.looks.of(field.get("look", path.rpartition(".")[2]))
        if "zones" not in self.looks.view and look.keys() == {"label"}:
            # The zone's title has already said what it is, so its first two letters would add nothing.
            look = look | {"short": "✓" if value is True else ""}
        if path not in self.fields:
            yield {"id": path, **COVERED}
        elif isinstance(value, list) and None in value and field.get("backs"):
            yield from ({"id": f"{path}:{at}", **BACK} for at in range(len(value)))
        elif isinstance(value, list) and (field.get("pile") or None in value):
            yield {"id": path, "printed": look, "count": len(value)}
        elif isinstance(value, list):
            size = self._number(field.get("slots", 1))
            for at, held in enumerate(value + [None] * (size - len(value))):
                yield self._slot(f"{path}:{at}", held)
        elif isinstance(value, dict):
            for place, (tile, turn, *standing) in value.items():
                on_it = f" with {self.looks.label(standing)}" if standing else ""
                label = self.looks.label(f"{tile},{place},{turn}") + on_it
                yield {"id": f"{path}:{place}", "token": {**self.looks.of(tile), "label": label}}
        elif isinstance(value, bool):
            yield {"id": path, "token": look} if value else {"id": path, "printed": look, "off": True}
        elif isinstance(value, int):
            yield {"id": path, "printed": look, "count": value}
        else:
            yield self._slot(path, value)

    def _number(self, given: int | str) -> int:
        return given if isinstance(given, int) else self.game.component(given, int)

    def _track(self, path: str, field: FieldView) -> Iterator[Json]:
        """Every value that the field can have, with a marker on the one that it has."""
        marker = self.looks.of(field.get("look", path.rpartition(".")[2]))
        values = next(cell.values for cell in self.looks.model.layout.plan if cell.path == path)
        for value in (each for each in values if each is not None):
            here = {"token": marker} if value == self.fields[path] else {}
            yield {"id": f"{path}:{value}", "text": self.looks.label(value), **here}

    def _slot(self, place: str, held: object) -> Json:
        shown = {"printed": self.game.printed.get(place), "token": held}
        return {"id": place} | {key: self.looks.of(str(name)) for key, name in shown.items() if name is not None}


def lone_value(zone: Json) -> str:
    """The value of a zone that holds one count or flag and is named after it. Otherwise an empty string."""
    slots = [slot for slot in zone["slots"] if zone["widget"] != "track" or "token" in slot]
    look = len(slots) == 1 and (slots[0].get("token") or slots[0].get("printed"))
    if not look or look["label"].casefold() != zone["title"].casefold():
        return ""
    return str(slots[0].get("count", slots[0].get("text", "yes" if "token" in slots[0] else "no")))


def _owner(view: ZoneView, each: str) -> str | None:
    """The seat to which all of a zone's fields belong, if there is one."""
    first, *others = {field["path"].replace("{each}", each).partition(".")[0] for field in view["fields"]}
    return first if not others and re.fullmatch(r"seat-\d+", first) else None
