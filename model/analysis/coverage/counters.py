"""Numbers that can be read off any table, for a search to drive up or down."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, count
from operator import ne
from typing import Any

from rulewright.model.runtime.model import Model


class Counters:
    """A counter is named as its field is: "deck", or "deck.heart" for one kind.

    "seats.hand" adds up every seat's, since a supply runs out whoever holds it. "spots=pie" counts the places of a
    map or row that hold one thing.
    """

    def __init__(self, model: Model) -> None:
        self._paths = [_any_seat(cell.path) for cell in model.layout.plan]
        self._whole = {_any_seat(path) for path in model.layout.shown}
        self._cells: dict[str, list[int]] = {}
        for at, path in enumerate(self._paths):
            self._cells.setdefault(path, []).append(at)
            self._cells.setdefault(f"{path.rpartition('.')[0]}=", []).append(at)

    def read(self, counter: str, cells: Sequence[Any]) -> int:
        field, counting, thing = counter.partition("=")
        values = [cells[at] for at in self._cells.get(field + counting, ())]
        return values.count(thing) if counting else sum(each for each in values if type(each) is int)

    def changed(self, before: Sequence[Any], after: Sequence[Any]) -> Iterator[str]:
        for at in compress(count(), map(ne, before, after)):
            parent = self._paths[at].rpartition(".")[0]
            if type(after[at]) is int:
                yield self._paths[at]
            elif isinstance(after[at], str) and parent not in ("", "seats"):
                yield f"{parent}={after[at]}"

    def is_one_kind(self, counter: str) -> bool:
        """Whether it counts one kind of thing in a bag."""
        return "=" not in counter and counter not in self._whole


@cache
def _any_seat(path: str) -> str:
    return re.sub(r"^seat-\d+\.", "seats.", path)
