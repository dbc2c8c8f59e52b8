"""A thing's face: its cost, figures, text and art. They come from its look, or else from its card list's headings."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

from rulewright.formats.csv_values import FALSE, TRUE, heading, items, plain_number

Json = dict[str, Any]
# The keys of a look that make up a face. The stage holds them, so that no frame repeats them.
FACE_KEYS = ("text", "rule", "cost", "shows", "art", "backdrop", "span")
# The headings by which a card list gives a key of a look.
HEADINGS = {
    "label": ("label", "title", "name"),
    "colour": ("colour", "color"),
    "icon": ("icon",),
    "art": ("art", "image", "picture"),
    "cost": ("cost", "price", "costs", "prices"),
    "text": ("text", "effect", "ability", "power", "description"),
}
NOT_PRINTED = {"id", "copies", "count", "quantity", "qty", "amount", "note", "notes", "comment", "comments", "flavour"}
NOT_PRINTED |= {"flavor", "artist"}
# Cards that have no colour get one from their sort, so that sorts can be told apart.
SORTS = ("type", "kind", "suit", "class", "category")
TONES = ("#e0a800", "#43a047", "#4a90d9", "#c2569b", "#e2703a", "#26a69a", "#8d6e63")
LONGEST_FIGURE = 20
_INLINE_ICON = re.compile(r"\[([\w-]+)\]")


def found_in(row: Mapping[str, Any], taken: Collection[str] = ()) -> Json:
    """The look that a row of a card list gives by its headings alone. No column that is `taken` becomes a figure."""
    look: Json = {}
    used = {*NOT_PRINTED, *taken}
    for key, headings in HEADINGS.items():
        # A column of numbers called `power` is a figure, and no text.
        fitting = [each for each in headings if each in row and (key == "cost" or isinstance(row[each], str))]
        used.update(fitting[:1])
        if fitting and row[fitting[0]] != "":
            look[key] = fitting[0] if key == "cost" else f"{{{fitting[0]}}}"
    said = str(row.get(look.get("text", "").strip("{}"), "")).casefold()
    shows = [column for column, cell in row.items() if column not in used and _is_figure(column, cell, said)]
    return look | ({"shows": shows} if shows else {})


def _is_figure(column: str, cell: Any, text: str) -> bool:
    """Whether it is short, says something, and is not in the card's text already."""
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        return bool(cell) and not re.search(rf"\b{cell:g}\s*{re.escape(column.removesuffix('s'))}", text)
    if isinstance(cell, str):
        return cell.casefold() not in FALSE and len(cell) <= LONGEST_FIGURE
    return bool(cell)


def tones_of(rows: Mapping[str, Mapping[str, Any]]) -> dict[str, str]:
    """A colour for each card, by its type, or else by its first tick, or else by its first figure."""

    def sort(row: Mapping[str, Any]) -> str:
        shown = found_in(row).get("shows", [])
        ticked = [column for column in shown if _is_tick(row[column])]
        return str(next((row[each] for each in SORTS if each in row), [*ticked, *shown, ""][0]))

    sorts = {name: sort(row) for name, row in rows.items()}
    order = {each: at for at, each in enumerate(dict.fromkeys(sorts.values()))}
    return {name: TONES[order[each] % len(TONES)] for name, each in sorts.items() if each}


def picture_name(name: str) -> str:
    """A card list may give a picture's whole file name."""
    path = PurePosixPath(name.replace("\\", "/"))
    return path.stem if path.suffix.lower() in (".svg", ".png", ".jpg", ".jpeg", ".webp") else name


class FaceMaker:
    """`plain` gives a name's look without its face, and `is_column` says whether a word is only ever a heading."""

    def __init__(self, plain: Callable[[str], Json], is_column: Callable[[str], bool]) -> None:
        self._plain, self._is_column = plain, is_column

    def face(self, look: Mapping[str, Any], printed: Mapping[str, Any]) -> Json:
        """`look` has had its blanks filled."""
        face: Json = {key: picture_name(look[key]) for key in ("art", "backdrop") if key in look}
        face |= self._words(look.get("text", "").strip()) | {"rule": look.get("rule")}
        span = printed.get(look.get("span", ""), look.get("span"))
        face["span"] = span if isinstance(span, int | float) else None
        for key in ("cost", "shows"):
            entries = listed(look.get(key, []))
            face[key] = [symbol for entry in entries for symbol in self._entry(entry, printed, key == "shows")]
        return {key: value for key, value in face.items() if value}

    def _words(self, text: str) -> Json:
        """In a text, [name] is that thing's icon. `text` has its label there, and `words` has its look."""
        words: list[str | Json] = []
        for at, part in enumerate(_INLINE_ICON.split(text)):
            look = self._plain(part) if at % 2 else {}
            words.append(look if "icon" in look else f"[{part}]" if at % 2 else part)
        plain = "".join(each if isinstance(each, str) else each["label"] for each in words)
        return {"text": plain, "words": [*filter(None, words)] if any(isinstance(each, dict) for each in words) else []}

    def _entry(self, entry: str | int, printed: Mapping[str, Any], named: bool) -> Iterator[Json]:
        """An entry is a number, a column or a thing. With `named`, a column's number has the column's name."""
        if not isinstance(entry, str):
            yield from self._symbols(entry)
        elif (column := entry if entry in printed else heading(entry)) not in printed:
            yield from () if self._is_column(entry) else self._symbols(entry)
        elif _is_tick(cell := printed[column]):
            yield self._plain(entry)
        elif isinstance(cell, int | float) and (named or "icon" in self._plain(entry) or entry not in HEADINGS["cost"]):
            yield from [self._counted(entry, cell)] if cell else []
        elif not (isinstance(cell, str) and cell.casefold() in FALSE):
            yield from self._symbols(cell)

    def _symbols(self, value: Any) -> Iterator[Json]:
        if isinstance(value, dict):
            for name, count in value.items():
                yield from [self._counted(str(name), count)] if type(count) in (int, float) and count else []
        elif isinstance(value, list | tuple):
            yield from (symbol for each in value for symbol in self._symbols(each))
        elif isinstance(value, str):
            for item in items(value):
                amount, _, name = item.partition(" ")
                number = plain_number(amount.removeprefix("+"))
                yield self._plain(item) if number is None else self._counted(name, number)
        elif type(value) in (int, float):
            yield {"label": "", "amount": value}

    def _counted(self, name: str, amount: float) -> Json:
        look = self._plain(name)
        one = amount == 1 and re.search(r"[^su]s$", look["label"]) and not look["label"].endswith("ies")
        return look | {"amount": amount, "label": look["label"][:-1] if one else look["label"]}


def listed(given: Any) -> list[Any]:
    return given if isinstance(given, list) else [given]


def _is_tick(cell: Any) -> bool:
    return cell is True or (isinstance(cell, str) and cell.casefold() in TRUE)
