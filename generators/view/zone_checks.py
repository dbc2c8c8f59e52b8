"""Checks that every key of `zones`, `faces` and a thing's face can be drawn."""

from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase
from typing import Any

from rulewright.common.errors import Mistake, suggest
from rulewright.common.wording import series
from rulewright.formats.csv_values import heading
from rulewright.formats.documents import Document, Keys
from rulewright.generators.view.looks import BLANK, Looks
from rulewright.generators.view.view_shape import Look
from rulewright.generators.view.zones.card_lists import things_on_table
from rulewright.generators.view.zones.faces import listed
from rulewright.generators.view.zones.open_arguments import open_parameters, parameters
from rulewright.generators.view.zones.shape import HANDED, FieldView, ZoneView, widget_of
from rulewright.model.authoring.containers import Lineup, Tokens

CONTAINER, NUMBER, NAME = "a bag or a row", "a number", "a single value"
# What a field must be for each of these keys. A key of the first release that does nothing is only a warning.
NEEDS = {"stack": [CONTAINER], "places": [CONTAINER], "counts": [NUMBER], "pale": [CONTAINER, NAME]}
NEEDS |= {"under": [CONTAINER, NAME]}
IDLE_UNLESS = {"slots": [CONTAINER], "pile": [CONTAINER, NUMBER]}
RIVALS = ("pile", "places", "stack", "badge")


def check_zones(looks: Looks, file: Document) -> None:
    for index, zone in enumerate(looks.view.get("zones", [])):
        keys = ("zones", index)
        if not zone["fields"]:
            raise Mistake("This zone has no fields.", "Write fields: [{path: NAME}].", file.place(*keys))
        _paths(looks, file, zone.get("each", "*"), (*keys, "each"))
        for name in listed(zone.get("component", [])):
            file.check_name(name, looks.model.contents.components, "component", *keys, "component")
        _check_value(looks, file, zone.get("columns"), int, (*keys, "columns"))
        _check_prices(looks, file, zone, keys)
        for at, field in enumerate(zone["fields"]):
            _check_field(looks, file, zone, field, (*keys, "fields", at))


def idle_keys(looks: Looks, file: Document) -> Iterator[Mistake]:
    """A warning for each key of a zone that changes nothing."""
    for index, zone in enumerate(looks.view.get("zones", [])):
        if "columns" in zone and widget_of(zone) != "grid":
            cause = f"A `{widget_of(zone)}` has no `columns`."
            yield Mistake(cause, "Delete one of the two keys.", file.place("zones", index, "columns"))
        for at, field in enumerate(zone["fields"]):
            yield from _unfit(looks, file, field, IDLE_UNLESS, ("zones", index, "fields", at))


def check_faces(looks: Looks, file: Document, icons: Collection[str]) -> None:
    game, lists = looks.model.game, looks.card_lists
    for component, look in looks.view.get("faces", {}).items():
        file.check_name(component, looks.model.contents.components, "component", "faces", component)
        if not (names := [name for name, within in lists.named_in.items() if component in within]):
            fix = "Give it a row for each card, with a `name` column, or a mapping by name."
            raise Mistake(f"The component '{component}' names no things.", fix, file.place("faces", component))
        _check_look(looks, file, icons, look, names, ("faces", component))
    of_kind: dict[str, list[str]] = {}
    for name in (*game.things, *(game.board or ())):
        of_kind.setdefault(looks.printed(name).get("kind", ""), []).append(name)
    for name, look in looks.view.get("things", {}).items():
        _check_look(looks, file, icons, look, of_kind.get(name, [name]), ("things", name))


def _check_look(looks: Looks, file: Document, icons: Collection[str], look: Look, names: list[str], keys: Keys) -> None:
    """`names` are the things that take this look."""
    given: dict[str, Any] = dict(look)
    columns = dict.fromkeys(column for name in names for column in looks.printed(name))
    # The first release left a blank that it could not fill as it was written.
    for key in given if keys[0] == "faces" else given.keys() & {"text", "art", "backdrop", "rule"}:
        for blank in BLANK.finditer(given[key]) if isinstance(given[key], str) and key not in ("cost", "shows") else ():
            if heading(blank[1]) not in columns:
                file.check_name(blank[1], columns, "column", *keys, key)
    for key in given.keys() & {"art", "backdrop", *(["icon"] if keys[0] == "faces" else [])}:
        for name in names:
            if picture := looks.face(name).get(key) or looks.of(name).get(key):
                file.check_name(picture, icons, "file in icons/ for", *keys, key)
    for rule in {looks.face(name).get("rule") for name in names if "rule" in look} - {None}:
        file.check_name(rule, looks.model.rules, "rule", *keys, "rule")
    if isinstance(span := look.get("span"), str):
        file.check_name(span, columns, "column", *keys, "span")
    for key in ("cost", "shows"):
        for entry in listed(given.get(key, [])):
            if isinstance(entry, str) and heading(entry) not in columns:
                known = [*columns, *looks.view.get("things", {}), *sorted(things_on_table(looks.model))]
                file.check_name(entry, known, "column or thing", *keys, key)


def _check_field(looks: Looks, file: Document, zone: ZoneView, field: FieldView, keys: Keys) -> None:
    def refuse(cause: str, fix: str, key: str = "path") -> Mistake:
        return Mistake(cause, fix, file.place(*keys, key))

    widget, paths = widget_of(zone), _paths(looks, file, field["path"], keys)
    if "{each}" in field["path"] and "each" not in zone:
        raise refuse("This path has {each}, and its zone has no `each`.", 'Give the zone one, such as each: "*.hand".')
    _check_value(looks, file, field.get("slots"), int, (*keys, "slots"))
    for mistake in _unfit(looks, file, field, NEEDS, keys):
        raise mistake
    if len(both := [key for key in RIVALS if field.get(key)]) > 1:
        raise refuse(f"A field cannot have both `{both[0]}` and `{both[1]}`.", "Keep one.", both[1])
    if field.get("badge") and all(each.get("badge") for each in zone["fields"]):
        raise refuse("A badge lies on something, and this zone has only badges.", "Add the field that it marks.")
    if "under" in field:
        if widget != "board":
            raise refuse("`under` makes the sections of a board.", "Give the zone `widget: board`.", "under")
        things = things_on_table(looks.model)
        columns = sorted(
            {column for name in things for column, cell in looks.printed(name).items() if str(cell) in things}
        )
        file.check_name(field["under"], columns, "column that names a thing, called", *keys, "under")
    for path in paths:
        if widget == "sheet" and _sort(looks, path) == NAME:
            raise refuse(f"A score sheet shows numbers, and '{path}' is none.", "Draw it in another zone.")
        if widget == "piles" and _sort(looks, path) == NAME:
            raise refuse(f"Piles come from a bag, a row or a number, and '{path}' is none.", "Use `widget: slots`.")


def _unfit(
    looks: Looks, file: Document, field: FieldView, needs: dict[str, list[str]], keys: Keys
) -> Iterator[Mistake]:
    paths = _paths(looks, file, field["path"], keys)
    for key in (key for key in needs if key in field):
        if paths and not any(_sort(looks, path) in needs[key] for path in paths):
            cause = f"`{key}` is for {series(needs[key], 'or')}, and '{paths[0]}' is {_sort(looks, paths[0])}."
            yield Mistake(cause, "Delete the key.", file.place(*keys, key))


def _check_prices(looks: Looks, file: Document, zone: ZoneView, keys: Keys) -> None:
    widget = widget_of(zone)
    _check_value(looks, file, zone.get("prices"), list[int], (*keys, "prices"))
    if "prices" in zone and widget in ("track", "sheet", "board"):
        fix = "Use a `row` or a `grid`."
        raise Mistake(f"A `{widget}` has no place for prices.", fix, file.place(*keys, "prices"))
    if "upwards" in zone and not ("prices" in zone and widget == "grid"):
        cause = "`upwards` says which way a grid's prices run."
        raise Mistake(cause, "Give the zone `widget: grid` and `prices`.", file.place(*keys, "upwards"))


def _check_value(looks: Looks, file: Document, given: object, shape: Any, keys: Keys) -> None:
    """Where a key names a component, that must have the right shape."""
    if isinstance(given, str):
        file.check_name(given, looks.model.contents.components, "component", *keys)
        try:
            looks.model.game.component(given, shape)
        except Mistake:
            what = "a whole number" if shape is int else "a list of whole numbers"
            cause = f"`{keys[-1]}` needs {what}, and the component '{given}' is something else."
            raise Mistake(cause, f"Write {what} here, or name a component that is one.", file.place(*keys)) from None


def _paths(looks: Looks, file: Document, pattern: str, keys: Keys) -> list[str]:
    """The fields that it matches. What a phase is handed matches none, and must be no secret."""
    shown, wide = looks.model.layout.shown, pattern.replace("{each}", "*")
    if found := [path for path in shown if fnmatchcase(path, wide)]:
        return found
    every, public = (
        [f"{HANDED}{name}" for names in each.values() for name in names if name]
        for each in (parameters(looks.model), open_parameters(looks.model))
    )
    if not (pattern.startswith(HANDED) and any(fnmatchcase(path, wide) for path in every)):
        raise Mistake(f"The table has no field '{pattern}'.", suggest(pattern, [*shown, *public]), file.place(*keys))
    if not any(fnmatchcase(path, wide) for path in public):
        cause = f"'{pattern}' may come from something that is hidden, so it is never drawn."
        raise Mistake(cause, "Keep it in a field of the table, and draw that.", file.place(*keys))
    return []


def _sort(looks: Looks, path: str) -> str:
    holder = looks.model.layout.shown[path]
    if isinstance(getattr(holder, "thing", None), Tokens | Lineup):
        return CONTAINER
    values = getattr(holder, "values", ())
    return NUMBER if isinstance(values, range) or {*map(type, values)} - {type(None)} == {int} else NAME
