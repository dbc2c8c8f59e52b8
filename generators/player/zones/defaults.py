"""The zones of a game whose view has none: all that the board does not draw, with each player's things together."""

import re
from collections import defaultdict
from typing import Any

from rulewright.common.caching import per_object
from rulewright.generators.player.board.pieces import drawn_paths, off_board
from rulewright.generators.player.zones.slots import MOST_LOOSE
from rulewright.generators.view.looks import Looks
from rulewright.generators.view.zones.shape import HANDED, FieldView, ZoneView
from rulewright.model.authoring.containers import Lineup, Tokens
from rulewright.model.authoring.state import NOBODY

SHARED = "Table"
_SQUARE = re.compile(r"(.+)\.(\d+)\.(\d+)")
_SCORE = re.compile(r"seat-\d+\.(scores?|points|scoring|sheet|vp)\.[^.]+")


def default_zones(looks: Looks, fields: dict[str, Any]) -> list[ZoneView]:
    handed = [path for path in fields if path.startswith(HANDED) and path not in looks.model.layout.shown]
    in_hand: list[ZoneView] = [
        {"title": looks.label(path.removeprefix(HANDED)), "group": SHARED, "fields": [{"path": path}]}
        for path in handed
    ]
    return in_hand + _of_table(looks, off_board(looks, fields))


@per_object
def _of_table(looks: Looks, off: frozenset[str]) -> list[ZoneView]:
    """A bag or a row has a zone of its own. The values of a map or a part share one."""
    drawn, together = {"turn", *drawn_paths(looks) - off}, defaultdict(list)
    for path, holder in looks.model.layout.shown.items():
        if path in drawn:
            continue
        if hasattr(holder, "thing") or "." not in _split(path)[1]:
            together[path].append(path)
        elif _SCORE.fullmatch(path) and _is_number(looks, path):
            together[""].append(path)
        else:
            square = _SQUARE.fullmatch(path)
            together[square[1] if square else path.rpartition(".")[0]].append(path)
    zones = [_zone(looks, name, paths) for name, paths in together.items()]
    # Single counters come first, so that they share a line.
    return sorted(zones, key=lambda zone: not _is_counter(zone))


def _is_counter(zone: ZoneView) -> bool:
    return len(zone["fields"]) == 1 and "widget" not in zone and "stack" not in zone["fields"][0]


def _split(path: str) -> tuple[str, str]:
    """Its seat, if it has one, and the rest."""
    owner, _, rest = path.partition(".")
    return (owner, rest) if re.fullmatch(r"seat-\d+", owner) else ("", path)


def _is_number(looks: Looks, path: str) -> bool:
    values = getattr(looks.model.layout.shown[path], "values", ())
    return isinstance(values, range) or {type(each) for each in values} == {int, type(None)}


def _zone(looks: Looks, name: str, paths: list[str]) -> ZoneView:
    fields: list[FieldView] = [{"path": path, "backs": True} for path in paths]
    if not name:
        return {"title": "Scores", "group": SHARED, "widget": "sheet", "fields": fields}
    owner, rest = _split(name)
    zone: ZoneView = {"title": looks.label(rest), "group": looks.label(owner) if owner else SHARED, "fields": fields}
    if isinstance(held := getattr(looks.model.layout.shown[paths[0]], "thing", None), Tokens | Lineup):
        _lay_container(looks, zone, held, owned=bool(owner))
    elif all(squares := [_SQUARE.fullmatch(path) for path in paths]):
        places = {each[0]: (int(each[3]), int(each[2])) for each in squares if each}
        fields.sort(key=lambda field: places[field["path"]])
        zone["columns"] = len({x for _, x in places.values()})
    elif len(paths) > 1 and all(_is_number(looks, path) for path in paths):
        zone["widget"] = "counter"
        for field in fields:
            field["hide-empty"] = len(paths) > MOST_LOOSE
    return zone


def _lay_container(looks: Looks, zone: ZoneView, held: Tokens | Lineup, *, owned: bool) -> None:
    plan = looks.model.layout.plan
    began = [plan[held.cell_of(kind)].start for kind in held.possible] if isinstance(held, Tokens) else []
    if held.seen_by == NOBODY:
        # The backs of a deck's cards tell no more than their number.
        zone["fields"][0]["pile"] = True
        zone["fields"][0]["backs"] = False
    elif held.seen_by is not None:
        zone["widget"] = "hand"
    elif isinstance(held, Lineup):
        zone["widget"] = "row"
    elif not owned and any(count not in (0, 1) for count in began):
        zone["widget"] = "piles"
    else:
        zone["fields"][0]["stack"] = True
        zone["compact"] = owned
