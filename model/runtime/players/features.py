"""Describes a table, a choice and its options by named numbers, in the same way for any game.

Seats are named from the viewer's, so that "seat+1" is always the next player and all seats learn together.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import Any

from rulewright.model.authoring.phases import Go, Next, Seat
from rulewright.model.authoring.state import TURN_CELL, Cell, seat_name
from rulewright.model.authoring.tape import Prompt
from rulewright.model.runtime.model import Model

Features = tuple[tuple[str, float], ...]
# A number with at most so many values also has a feature for each.
FEW_VALUES = 12
# How many of a phase's latest answers, and of the phases that are waiting, describe a point.
RECENT = 3
# An option is described by the cells that are named after it, unless there are more than this.
MOST_NAMED = 12
ADVISED = "advised"
_SEAT = re.compile(r"seat-(\d+)")


def cells_at(indices: Sequence[int]) -> Callable[[Sequence[Any]], tuple[Any, ...]]:
    return itemgetter(*indices) if len(indices) > 1 else lambda cells: tuple(cells[at] for at in indices)


def visible_to(model: Model, seat: int | None) -> list[int]:
    return [at for at, cell in enumerate(model.layout.plan) if cell.is_seen_by(seat)]


class Viewpoint:
    """The features of some `cells`, with seats counted from `seat`. It reads no other cell."""

    def __init__(self, model: Model, seat: int, cells: Sequence[int]) -> None:
        self.seat, self.cells, self.read = seat, cells, cells_at(cells)
        self._plan, self._players = model.layout.plan, model.game.players
        self.relative = cache(self._relative)
        self._about_option = cache(self._described)
        self._named: dict[str, list[int]] = {}
        for at in cells:
            for part in self._plan[at].path.split(".")[1:]:
                self._named.setdefault(part, []).append(at)
        self._pointers = [at for at in cells if self._points(self._plan[at])]

    def of_cell(self, at: int, value: Any) -> Features:
        cell = self._plan[at]
        path = self.relative(cell.path)
        if at == TURN_CELL:
            return (f"turn+{(value - self.seat) % self._players}", 1), (f"from-{self.seat}", 1)
        owner = path.partition(".")[0] if path.startswith("seat+") else "table"
        if cell.counts is not None:
            # What a player owns in all, wherever it lies.
            owned = ((f"{owner}:{cell.counts}", value - cell.start),) if owner != "table" else ()
            return (*_number(path, value, cell), *owned) if value != cell.start else ()
        if isinstance(value, int) and isinstance(cell.start, int):
            return _number(path, value, cell) if value != cell.start else ()
        if value is None:
            return ()
        if not isinstance(value, str | int):
            return tuple((f"{path}:{self.relative(part)}", 1) for part in _parts(value))
        name, field = self.relative(str(value)), self._field(at)
        if name.isdecimal() and len(cell.values) > FEW_VALUES:
            return (path, int(name)), (f"{path}~{int(name) * FEW_VALUES // len(cell.values)}", 1)
        return ((f"{path}={name}", 1), (f"{field}:{name}", 1)) if field != path else ((f"{path}={name}", 1),)

    def of_prompt(self, prompt: Prompt) -> Features:
        """For the seat that answers it, which is shown its facts."""
        facts = (each for key, fact in prompt.facts.items() for each in self._of_value(f"{prompt.id}.{key}", fact))
        return (f"asks:{prompt.id}", 1), *facts

    def of_point(self, go: Next, answered: Sequence[tuple[Prompt, str]]) -> Features:
        """What the cells do not tell of a game. Not for a player, since arguments and answers may be secret."""
        found = [(f"answered:{prompt.id}={self.relative(name)}", 1.0) for prompt, name in answered[-RECENT:]]
        if isinstance(go, Go):
            for role, each in (("in", go), *(("then", later) for later in go.after[:RECENT])):
                found.append((f"{role}:{each.phase}", 1))
                for at, argument in enumerate(each.arguments):
                    found += self._of_value(f"{each.phase}({at})", argument)
        return tuple(found)

    def of_options(self, prompt: Prompt, cells: Sequence[Any]) -> list[list[tuple[str, float]]]:
        """Each option's name and parts, what lies in the cells that are named after it, and who or what is at it."""
        described, pointing = [], dict[Any, list[str]]()
        for at in self._pointers:
            pointing.setdefault(cells[at], []).append(self._plan[at].path)
        for option in prompt.options:
            own, named = self._about_option(prompt.id, option)
            found = list(own)
            for label, at in named:
                if value := cells[at]:
                    is_number = isinstance(value, int)
                    found.append((label, value) if is_number else (f"{label}={self.relative(str(value))}", 1))
            found += [(f"{prompt.id}@{self.relative(path)}", 1) for path in pointing.get(option, ())]
            described.append(found)
        return described

    def _described(self, prompt: str, option: str) -> tuple[Features, list[tuple[str, int]]]:
        parts = option.split(",")
        own: list[tuple[str, float]] = [(f"{prompt}>{self.relative(part)}", 1) for part in parts]
        if len(parts) > 1:
            own.append((f"{prompt}#", len(parts)))
        elif option.isdecimal():
            own.append((f"{prompt}>#", int(option)))
        named = [
            (f"{prompt}:{self.relative(self._plan[at].path.replace(f'.{part}', '.*', 1))}", at)
            for part in dict.fromkeys(parts)
            if len(self._named.get(part, ())) <= MOST_NAMED and not part.isdecimal()
            for at in self._named.get(part, ())
        ]
        return tuple(own), named

    def _of_value(self, name: str, value: Any) -> Features:
        if isinstance(value, int):
            return ((name, value), (f"{name}={value}", 1)) if 0 <= value < FEW_VALUES else ((name, value),)
        return tuple((f"{name}={self.relative(part)}", 1) for part in _parts(value))

    def _field(self, at: int) -> str:
        parts = self.relative(self._plan[at].path).split(".")
        return ".".join(parts[: 1 + parts[0].startswith("seat+")])

    def _points(self, cell: Cell) -> bool:
        """Whether it is a field of its own that holds a name, as the place of a pawn is."""
        is_name = cell.start is None or isinstance(cell.start, str)
        return is_name and cell.path.count(".") == cell.path.startswith("seat-")

    def _relative(self, text: str) -> str:
        return _SEAT.sub(lambda found: f"seat+{(int(found[1]) - 1 - self.seat) % self._players}", text)


def _number(path: str, value: int, cell: Cell) -> Features:
    assert isinstance(cell.start, int)
    amount = (path, value - cell.start)
    return (amount, (f"{path}={value}", 1)) if 2 < len(cell.values) <= FEW_VALUES else (amount,)


def _parts(value: Any) -> Iterator[str]:
    if isinstance(value, tuple | list | frozenset):
        for each in sorted(value, key=repr) if isinstance(value, frozenset) else value:
            yield from _parts(each)
    elif isinstance(value, Seat):
        yield seat_name(value.number)
    elif isinstance(value, str | int):
        yield str(value)


def viewpoints(model: Model) -> tuple[dict[int | None, Viewpoint], list[Viewpoint]]:
    """What each seat sees, and the team; and the whole table, counted from each seat."""
    seats, every = range(model.game.players), range(len(model.layout.plan))
    seen = {seat: Viewpoint(model, seat or 0, visible_to(model, seat)) for seat in (None, *seats)}
    return seen, [Viewpoint(model, seat, every) for seat in seats]
