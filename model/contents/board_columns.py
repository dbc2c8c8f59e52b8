"""Which of a board's columns hold numbers. A game names no types for them, so they are inferred from the cells."""

import re
from collections import defaultdict
from collections.abc import Collection
from typing import Any

from rulewright.formats import csv_values
from rulewright.formats.typed_data import DataError, Keys, fit

RowData = dict[str, Any]
# At the end of a column's name, this keeps every cell of it text.
AS_TEXT = re.compile(r"[\s-]*\(text\)$", re.IGNORECASE)
# What people and spreadsheets put where a number is missing.
PLACEHOLDER = re.compile(r"\W+|n\.?/?a\.?|nan|null|nil|none|tb[acd]|todo|unknown|#.*[!?]|#n/a", re.IGNORECASE)
SIGNED = re.compile(r"\+[0-9]+([.,][0-9]+)?")
WORDS = ("label", "kind", "one-way", "position", "post", "via", "outline")
NOTES = ("note", "notes", "comment", "description", "text")
# With this many numbers to each word, the words are typos. The 9 to 4 of playing cards' ranks is text.
NUMBERS_TO_A_WORD = 3
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class TruthWord(str):
    """A cell of a column of yes and no. `if cell:` and `cell == "no"` are both right, as a game may use either."""

    def __bool__(self) -> bool:
        return TRUTHS[self.casefold()]

    def __eq__(self, other: object) -> bool:
        return bool(self) is other if isinstance(other, bool) else str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def with_numbers(rows: list[RowData], names: Collection[str], keys: Keys) -> list[tuple[RowData, Keys]]:
    """Each row and its keys, with numbers in each column of numbers. The columns in `names` are always text."""
    words = (*WORDS, *names)
    rows = [row | {"data": dict(row["data"])} if _has_data(row) else dict(row) for row in rows]
    columns: dict[str, list[tuple[RowData, Keys]]] = defaultdict(list)
    for at, row in enumerate(rows):
        for holder, here in [(row, (*keys, at)), *([(row["data"], (*keys, at, "data"))] if _has_data(row) else [])]:
            for column in (name for name, cell in holder.items() if type(cell) in (str, int, float) and cell != ""):
                columns[column].append((holder, here))
    as_text = {AS_TEXT.sub("", column) for column in columns if AS_TEXT.search(column)}
    for column, filled in columns.items():
        if (name := AS_TEXT.sub("", column)) in as_text:
            for holder, _ in filled:
                holder[name] = str(holder.pop(column))
        elif column not in (*words, "one-way") and all(str(row[column]).casefold() in TRUTHS for row, _ in filled):
            for holder, _ in filled:
                holder[column] = TruthWord(holder[column])
        elif column not in words and _holds_numbers(column, [holder[column] for holder, _ in filled]):
            for holder, here in filled:
                number = _number(holder[column], column, (*here, column))
                # GraphML says which of its attributes are text, so it is only checked.
                if here[-1] != "data":
                    holder[column] = number
    return [(row, (*keys, at)) for at, row in enumerate(rows)]


def _has_data(row: RowData) -> bool:
    return isinstance(row.get("data"), dict)


def _holds_numbers(column: str, filled: list[Any]) -> bool:
    """A `7` among words is text, and a word among numbers is a typo."""
    others = [cell for cell in filled if isinstance(cell, str) and not csv_values.looks_like_a_number(cell)]
    numbers = len(filled) - len(others)
    if not others:
        return True
    # `007` makes it a column of codes.
    if not numbers or column in NOTES or any(re.fullmatch(r"0[0-9]+", cell) for cell in others):
        return False
    words = [cell.casefold() for cell in others if not (PLACEHOLDER.fullmatch(cell) or SIGNED.fullmatch(cell))]
    return numbers >= len(words) * (1 if len(set(words)) == 1 else NUMBERS_TO_A_WORD)


def _number(cell: Any, column: str, keys: Keys) -> Any:
    try:
        return fit(cell, int | float, keys, from_cells=True)
    except DataError as error:
        if csv_values.looks_like_a_number(cell) or column in ("x", "y"):
            raise
        fix = f"Write it in plain digits, or leave it empty. If this column is text, call it '{column} (text)'."
        raise DataError(error.cause, fix).of(*keys) from None
