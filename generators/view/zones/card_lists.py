"""What a game's components say of each thing, as columns by the thing's name."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rulewright.formats.csv_values import heading, plain_number
from rulewright.model.contents.contents import Component
from rulewright.model.runtime.model import Model

Columns = dict[str, Any]


class CardLists:
    """A card list is a component with a row for each thing. Any other mapping gives one column, named after itself."""

    def __init__(self, model: Model) -> None:
        self.columns: dict[str, Columns] = defaultdict(dict)
        # By thing, the components that name it.
        self.named_in: dict[str, list[str]] = defaultdict(list)
        # By thing that can lie beside the board, its rows in card lists.
        self.rows: dict[str, Columns] = defaultdict(dict)
        cards = things_on_table(model) - set(model.game.board or ()) if model.contents.components else set()
        for component, entry in model.contents.components.items():
            value = model.game.component(component, object)
            # A component may be about one thing alone, and have its name.
            if component in cards and isinstance(value, dict) and _is_one_row(value, cards, entry):
                self.named_in[component].append(component)
                self.columns[component] |= _row(value)
                continue
            for name, row in _entries(value, "file" in entry):
                self.named_in[name].append(component)
                self.columns[name] |= row if isinstance(row, dict) else {component: row}
                if name in cards and isinstance(row, dict):
                    self.rows[name] |= row
        self.headings = {column for columns in self.columns.values() for column in columns}


def things_on_table(model: Model) -> set[str]:
    """Every name that some field can hold."""
    names: set[object] = set()
    for holder in model.layout.shown.values():
        if hasattr(holder, "thing"):
            names.update(holder.thing.possible)
        elif not isinstance(values := getattr(holder, "values", ()), range):
            names.update(values)
    return {name for name in names if isinstance(name, str)}


def _is_one_row(value: dict[Any, Any], cards: set[str], entry: Component) -> bool:
    return "file" not in entry and not cards.issuperset(value) and dict not in map(type, value.values())


def _entries(value: object, from_file: bool) -> Iterator[tuple[str, Any]]:
    if isinstance(value, list):
        for row in (row for row in value if isinstance(row, dict) and row):
            key = next((each for each in ("id", "name") if each in row), next(iter(row)) if from_file else None)
            if key is not None:
                yield str(row[key]), _row({column: cell for column, cell in row.items() if column != key}, from_file)
    elif isinstance(value, dict) and from_file:
        for sheet in value.values():
            yield from _entries(sheet, from_file)
    elif isinstance(value, dict):
        yield from ((str(name), _row(row) if isinstance(row, dict) else row) for name, row in value.items())


def _row(cells: dict[Any, Any], from_file: bool = False) -> Columns:
    def read(cell: Any) -> Any:
        number = plain_number(cell) if from_file and isinstance(cell, str) else None
        return cell if number is None else number

    return {heading(str(column)): read(cell) for column, cell in cells.items()}
