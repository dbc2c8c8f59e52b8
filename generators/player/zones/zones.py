"""A frame's zones: the fields that the view lays together, as one viewer sees them."""

import functools
import re
from fnmatch import fnmatchcase
from typing import Any

from rulewright.generators.player.board.pieces import map_paths
from rulewright.generators.player.zones.defaults import default_zones
from rulewright.generators.player.zones.sheets import sheet_of_fields
from rulewright.generators.player.zones.slots import FieldSlots, number
from rulewright.generators.view.looks import Json, Looks, capital
from rulewright.generators.view.zones.faces import listed
from rulewright.generators.view.zones.shape import HANDED, FieldView, ZoneView, widget_of
from rulewright.model.authoring.state import seat_name

_OWNERS_NAME = re.compile(r"^\{each\}(?:['’]s|[:,])?\s*")  # noqa: RUF001


def zones(looks: Looks, fields: dict[str, Any], *, listing: bool = False) -> list[Json]:
    """With `listing`, a face-up pile can be asked what is in it."""
    views = looks.view.get("zones") or default_zones(looks, fields)
    made = (_Zone(looks, fields, view, each, listing) for view in views for each in _each(fields, view))
    return [*(zone.drawn() for zone in made if not zone.is_idle()), *_team_badges(looks)]


def _team_badges(looks: Looks) -> list[Json]:
    """No field says who plays with whom, so each player in a team has a zone that does."""
    seats = [(seat_name(seat), team) for team, members in looks.model.game.teams.items() for seat in members]
    return [
        {"id": f"teams/{seat}", "title": "Plays for", "group": capital(looks.label(seat)), "seat": seat}
        | {"active": False, "standIn": False, "widget": "slots"}
        | {"slots": [{"id": f"teams:{seat}", "token": looks.of(team)}]}
        for seat, team in sorted(seats)
    ]


def lone_value(zone: Json) -> str:
    """The value of a zone that holds one count or flag and is named after it. Otherwise an empty string."""
    slots = [slot for slot in zone["slots"] if zone["widget"] != "track" or "token" in slot]
    look = len(slots) == 1 and (slots[0].get("token") or slots[0].get("printed"))
    if not look or look["label"].casefold() != zone["title"].casefold():
        return ""
    return str(slots[0].get("count", slots[0].get("text", "yes" if "token" in slots[0] else "no")))


def prices_of(looks: Looks, view: ZoneView) -> list[int]:
    given = view.get("prices", [])
    prices = looks.model.game.component(given, list[int]) if isinstance(given, str) else given
    return prices[::-1] if view.get("upwards") else prices


@functools.lru_cache(maxsize=4096)
def _matching(pattern: str, paths: tuple[str, ...]) -> list[str]:
    return [path for path in paths if fnmatchcase(path, pattern)]


def _each(fields: dict[str, Any], view: ZoneView) -> list[str]:
    """What the * of a zone's `each` stands for, one zone being drawn for each."""
    if "each" not in view:
        return [""]
    pattern = re.compile(re.escape(view["each"]).replace(r"\*", "([^.]+)"))
    return [found[found.lastindex or 0] for path in fields if (found := pattern.fullmatch(path))]


class _Zone:
    def __init__(self, looks: Looks, fields: dict[str, Any], view: ZoneView, each: str, listing: bool) -> None:
        self._looks, self._fields, self._view, self._each, self._listing = looks, fields, view, each, listing
        self._widget = widget_of(view)
        named = [(path, field) for field in view["fields"] for path in self._paths_of(field)]
        self._paths = [(path, field) for path, field in named if path not in map_paths(looks)]
        self._is_a_map = bool(named) and not self._paths

    def is_idle(self) -> bool:
        """Whether it shows only what phases are handed, and the waiting one has none of that, or only a map."""
        only_handed = all(field["path"].startswith(HANDED) for field in self._view["fields"])
        return self._is_a_map or (not self._paths and only_handed)

    def drawn(self) -> Json:
        looks, view, each = self._looks, self._view, self._each
        colour = looks.of(each).get("colour") if each else view.get("colour")
        group, owner = view.get("group", view["title"]), self._owner()
        zone = {
            "id": f"{view['fields'][0]['path']}/{each}" if view["fields"] else f"/{each}",
            "title": capital(view["title"].replace("{each}", looks.label(each))),
            "group": capital(group.replace("{each}", looks.label(each))),
            **({"colour": colour} if colour else {}),
            **({"seat": owner} if owner else {}),
            "active": each == seat_name(self._fields["turn"]),
            "standIn": any(map(looks.model.game.stands_in, listed(view.get("component", [])))),
            "widget": self._widget,
            **({"columns": number(looks, view["columns"])} if "columns" in view else {}),
            **({"compact": True} if view.get("compact") else {}),
        }
        if owner == each and (brief := _OWNERS_NAME.sub("", view["title"]) or group) != view["title"]:
            zone["brief"] = capital(brief.replace("{each}", looks.label(each)))
        if self._widget == "sheet":
            return zone | sheet_of_fields(looks, self._fields, [path for path, _ in self._paths])
        return self._priced(zone | {"slots": self._slots()})

    def _paths_of(self, field: FieldView) -> list[str]:
        pattern, shown = field["path"].replace("{each}", self._each), self._looks.model.layout.shown
        if pattern in shown or pattern in self._fields:
            found = [pattern]
        else:
            found = _matching(pattern, tuple(self._fields if pattern.startswith(HANDED) else shown))
        seen = (path for path in found if path in self._fields or field.get("backs") or self._widget == "sheet")
        return [path for path in seen if self._fields.get(path, True) or not field.get("hide-empty")]

    def _owner(self) -> str | None:
        """The seat to which all of its fields belong, if there is one."""
        paths = (field["path"] for field in self._view["fields"] if not field.get("badge"))
        owners = {path.replace("{each}", self._each).partition(".")[0] for path in paths}
        return next((each for each in owners if len(owners) == 1 and re.fullmatch(r"seat-\d+", each)), None)

    def _slots(self) -> list[Json]:
        slots, marks = [], []
        for path, field in self._paths:
            of_field = FieldSlots(self._looks, self._fields, path, field, self._listing)
            if field.get("badge"):
                marks.append(of_field)
            elif "under" in field:
                slots += [self._in_section(slot, field["under"]) for slot in of_field.slots(self._widget)]
            else:
                slots += of_field.slots(self._widget)
        if self._widget == "board":
            slots = self._by_section(slots)
        return slots + [badge for each in marks for badge in each.badges(slots)]

    def _in_section(self, slot: Json, column: str) -> Json:
        head = self._looks.printed(_thing(slot)).get(column)
        return slot if head is None else slot | {"section": str(head)}

    def _by_section(self, slots: list[Json]) -> list[Json]:
        """A section is drawn while the thing that heads it is in the zone. Sections keep their order."""
        order = {
            name: at for at, name in enumerate(dict.fromkeys(each["section"] for each in slots if "section" in each))
        }
        heads = {_thing(slot) for slot in slots if "section" not in slot} & order.keys()
        slots = [slot | {"section": _thing(slot)} if _thing(slot) in heads else slot for slot in slots]
        kept = [slot for slot in slots if "section" not in slot or slot["section"] in heads]
        return sorted(kept, key=lambda slot: order.get(slot.get("section"), -1))

    def _priced(self, zone: Json) -> Json:
        if not (prices := prices_of(self._looks, self._view)):
            return zone
        places = [slot for slot in zone["slots"] if "over" not in slot]
        across = zone.setdefault("columns", -(-len(places) // len(prices)) or 1) if self._widget == "grid" else 1
        for at, slot in enumerate(places[: across * len(prices)]):
            slot["price"] = prices[at // across]
        return zone


def _thing(slot: Json) -> str:
    return str(slot.get("thing", slot.get("awaits", "")))
