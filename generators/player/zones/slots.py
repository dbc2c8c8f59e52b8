"""The slots of one field: its cards, stacks, counts and empty places."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rulewright.generators.view.looks import Json, Looks
from rulewright.generators.view.zones.shape import HANDED, FieldView, Widget
from rulewright.model.authoring.containers import Tokens

BACK: Json = {"token": {"label": "face down", "short": ""}, "faceDown": True}
# Whether a concealed value holds anything is as secret as what it holds.
COVERED: Json = {"token": {"label": "not shown", "short": "?"}, "faceDown": True}
# With more things than this, a bag's equal ones are stacked, and its backs are counted.
MOST_LOOSE = 8
# With more kinds than this, the bag that a view does not describe is one pile.
MOST_KINDS = 24


class FieldSlots:
    """`fields` is all that the viewer sees. With `listing`, a face-up pile can be asked what is in it."""

    def __init__(self, looks: Looks, fields: dict[str, Any], path: str, view: FieldView, listing: bool) -> None:
        self._looks, self._path, self._view, self._listing = looks, path, view, listing
        self._seen, self._value = path in fields, fields.get(path)
        self._name = view.get("look", path.rpartition(".")[2])
        self._look = looks.of(self._name)
        self._container = getattr(looks.model.layout.shown.get(path), "thing", None)
        self._by_default = "zones" not in looks.view
        if self._by_default and self._look.keys() == {"label"}:
            # Its name is written beside it, so its first two letters would add nothing.
            self._look = self._look | {"short": "✓" if self._value is True else ""}

    def slots(self, widget: Widget) -> Iterator[Json]:
        path, value = self._path, self._value
        if not self._seen:
            yield {"id": path, **COVERED}
        elif widget == "track" and not self._container_or_handed():
            yield from self._track()
        elif isinstance(value, list):
            yield from self._things(value, widget)
        elif isinstance(value, bool):
            yield {"id": path, "token": self._look} if value else {"id": path, "printed": self._look, "off": True}
        elif isinstance(value, int):
            counted = self._view.get("counts", path.rpartition(".")[2])
            yield {"id": path, "printed": self._look, "count": value, "thing": counted}
        else:
            slot = self._slot(path, value)
            unnamed = slot.keys() == {"id"} or self._by_default or path.startswith(HANDED)
            yield slot | ({"caption": self._look["label"]} if unnamed and widget != "grid" else {})

    def badges(self, others: list[Json]) -> Iterator[Json]:
        """One on each of these slots whose thing the field names, or on the one whose number it holds."""
        marks: list[Any] = self._value if isinstance(self._value, list) else [self._value]
        for at, mark in enumerate(marks):
            numbered = type(mark) is int
            named = (slot for slot in others if mark and not numbered and slot.get("thing") == mark)
            if host := next(iter(others[mark - 1 : mark] if numbered else named), None):
                where = f"space {mark}" if numbered else self._looks.label(mark)
                token = self._look | {"label": f"{self._look['label']}: {where}"}
                slot = f"{self._path}:{at}" if isinstance(self._value, list) else self._path
                yield {"id": slot, "token": token, "over": host["id"]}

    def _container_or_handed(self) -> bool:
        return self._container is not None or self._path not in self._looks.model.layout.shown

    def _things(self, held: list[Any], widget: Widget) -> Iterator[Json]:
        path, view = self._path, self._view
        if None in held and view.get("backs"):
            many = [{"id": f"{path}:0", **BACK, "count": len(held)}]
            yield from many if len(held) > MOST_LOOSE else ({"id": f"{path}:{at}", **BACK} for at in range(len(held)))
        elif None in held or view.get("pile", self._is_a_heap(held, widget)):
            yield self._pile(held)
        elif "places" in view:
            for kind in getattr(self._container, "possible", held):
                yield self._slot(f"{path}:{kind}", kind, filled=(kind in held) == (view["places"] == "held"))
        elif view.get("stack", self._stacks_itself(held, widget)):
            yield from self._stacks(Counter(held), widget)
        else:
            size = number(self._looks, view.get("slots", 1))
            for at, thing in enumerate(held + [None] * (size - len(held))):
                yield self._slot(f"{path}:{at}", thing)

    def _is_a_heap(self, held: list[str], widget: Widget) -> bool:
        return self._by_default and widget == "slots" and len(set(held)) > MOST_KINDS

    def _stacks_itself(self, held: list[str], widget: Widget) -> bool:
        if widget in ("piles", "board"):
            return True
        unordered = isinstance(self._container, Tokens) and "slots" not in self._view and widget not in ("grid", "row")
        return unordered and len(set(held)) < len(held) and (widget == "counter" or len(held) > MOST_LOOSE)

    def _stacks(self, counts: Counter[str], widget: Widget) -> Iterator[Json]:
        kinds, bag = list(counts), self._container
        if widget == "piles" and isinstance(bag, Tokens):
            # A pile that has run out keeps its place.
            began = self._looks.model.layout.plan
            kinds = [kind for kind in bag.possible if counts[kind] or began[bag.cell_of(kind)].start]
        for kind in kinds:
            slot = self._slot(f"{self._path}:{kind}", kind, filled=counts[kind] > 0)
            yield slot | ({"count": counts[kind]} if counts[kind] != 1 or widget == "piles" else {})
        if not kinds and widget != "board":
            yield {"id": f"{self._path}:0"}

    def _pile(self, held: list[Any]) -> Json:
        look = self._look
        if self._listing and held and None not in held and len(counts := Counter(held)) <= MOST_KINDS:
            look = look | {"text": f"It holds {self._looks.label(dict(counts))}."}
        return {"id": self._path, "printed": look, "count": len(held), "pile": True}

    def _track(self) -> Iterator[Json]:
        """Every value that the field can have, with a marker on the one that it has."""
        values = next(cell.values for cell in self._looks.model.layout.plan if cell.path == self._path)
        for value in (each for each in values if each is not None):
            here = {"token": self._look} if value == self._value else {}
            yield {"id": f"{self._path}:{value}", "text": self._looks.label(value), **here}

    def _slot(self, place: str, held: object, *, filled: bool = True) -> Json:
        slot: Json = {"id": place}
        if (printed := self._looks.model.game.printed.get(place)) is not None:
            slot["printed"] = self._looks.of(str(printed))
        if held is None:
            return slot
        look = self._looks.of(name := str(held))
        lies = filled and not self._view.get("pale")
        return slot | ({"token": look, "thing": name} if lies else {"printed": look, "awaits": name})


def number(looks: Looks, given: int | str) -> int:
    return given if isinstance(given, int) else looks.model.game.component(given, int)
