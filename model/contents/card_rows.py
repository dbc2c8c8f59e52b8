"""The rows of a CSV file, as the list or dict that a game asks for."""

import difflib
from collections.abc import Mapping
from typing import Any, get_args, get_origin

from rulewright.formats.csv_values import heading
from rulewright.formats.typed_data import DataError, Fields, Keys, fields_of, fit, written_as

RowData = dict[str, Any]


def fit_rows(value: Any, shape: Any, keys: Keys) -> Any:
    """A dict is keyed by the rows' names, and a list of plain values is a list of those names."""
    if shape in (Any, object) or not (get_args(shape) or fields_of(shape)):
        return fit(value, shape, keys)
    if isinstance(value, dict) and (fields := fields_of(shape)):
        # Several files, by name.
        parts = {name: fit_rows(part, fields.shapes.get(name, Any), (*keys, name)) for name, part in value.items()}
        return shape(**parts) if fields.required <= parts.keys() <= fields.shapes.keys() else fit(value, shape, keys)
    if not (isinstance(value, list) and all(isinstance(row, dict) and row for row in value)) or fields_of(shape):
        return fit(value, shape, keys, from_cells=True)
    if written_as(shape) is list:
        entries = [_entry(row, get_args(shape)[0], (*keys, at)) for at, row in enumerate(value)]
        return fit(entries, get_origin(shape))
    by_name: dict[Any, Any] = {}
    for at, row in enumerate(value):
        column = _name_column(row)
        text = row[column]
        name = fit(text, get_args(shape)[0], (*keys, at, column), from_cells=True)
        if name == "" or name in by_name:
            cause = f"An earlier row is also called '{text}'." if text else f"This row has no '{column}'."
            raise DataError(cause, f"Give each row a name of its own, under '{column}'.").of(*keys, at)
        by_name[name] = _entry(row, get_args(shape)[1], (*keys, at), key=column)
    return by_name


def _name_column(row: RowData) -> str:
    return next((column for column in ("id", "name") if column in row), next(iter(row)))


def _entry(row: RowData, shape: Any, keys: Keys, key: str | None = None) -> Any:
    if (fields := fields_of(shape)) is None:
        rest = {column: cell for column, cell in row.items() if column != key}
        if shape in (Any, object) or (get_origin(shape) or shape) in (dict, Mapping):
            return fit(rest, shape, keys, from_cells=True)
        if key is not None and len(rest) != 1:
            cause = f"The game asks for one value for each '{key}', and there are {len(rest)} other columns."
            raise DataError(cause, "Keep two columns, or ask for a TypedDict that names those you want.").of(*keys[:-1])
        column = _name_column(rest)
        return fit(rest[column], shape, (*keys, column), from_cells=True)
    given = {}
    for name in fields.shapes:
        if heading(name) not in row:
            _check_missing(name, row, fields, keys[:-1])
        elif row[heading(name)] != "" or name in fields.required:
            given[name] = row[heading(name)]
    return fit(given, shape, keys, from_cells=True)


def _check_missing(name: str, row: RowData, fields: Fields, keys: Keys) -> None:
    """Columns of notes are welcome, but one that is nearly a field's name is a typo."""
    spare = sorted(row.keys() - set(map(heading, fields.shapes)))
    if close := difflib.get_close_matches(heading(name), spare, n=1, cutoff=0.75):
        raise DataError(f"There is no column '{name}', but there is '{close[0]}'.", "Rename it.").of(*keys)
    if name in fields.required:
        raise DataError(f"There is no column '{name}'.", "Add it to the row of column names.").of(*keys)
