"""A table whose values are not known until a phase asks, and then only as far as it asks."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple

from rulewright.model.analysis.symbolic.encoding import Coding, Mask, numbers_in
from rulewright.model.analysis.symbolic.learning.branching import Runs
from rulewright.model.authoring.containers import Tokens
from rulewright.model.authoring.gaps import Gap

Test = Callable[[Any], Hashable]


class Unread(NamedTuple):
    """The value that a cell had when the phase began, plus what has been added to it."""

    recorder: "Recorder"
    cell: int
    added: int

    def like(self, test: Test | None) -> Any:
        """A value that `test` cannot tell from this one. With no test, the value itself."""
        return self.recorder.narrow(self.cell, self.added, test)


class Notes(NamedTuple):
    """What a run has learnt of the table, and what it has done to it."""

    # The values that each cell may have had when the phase began.
    masks: dict[int, Mask]
    written: dict[int, Any]
    added: dict[int, int]

    def copy(self) -> "Notes":
        return Notes(dict(self.masks), dict(self.written), dict(self.added))


class Recorder:
    """Stands in for a table's cells."""

    def __init__(self, coding: Coding, runs: Runs) -> None:
        self._values, self._runs = coding.values, runs
        self._everything = [2 ** len(values) - 1 for values in coding.values]
        self.notes = Notes({}, {}, {})
        # Told of each private cell that is looked at, as a table's own cells would be.
        self.private: dict[int, Callable[[], None]] = {}

    def clear(self) -> None:
        self.notes = Notes({}, {}, {})

    def __getitem__(self, cell: int) -> Any:
        return self.like(cell, None)

    def __setitem__(self, cell: int, value: Any) -> None:
        self.notes.written[cell] = value
        self.notes.added.pop(cell, None)

    def like(self, cell: int, test: Test | None) -> Any:
        _, written, added = self._look_at(cell)
        return written[cell] if cell in written else self.narrow(cell, added.get(cell, 0), test)

    def peek(self, cell: int) -> Any:
        _, written, added = self._look_at(cell)
        return written[cell] if cell in written else Unread(self, cell, added.get(cell, 0))

    def add(self, cell: int, more: int) -> None:
        _, written, added = self._look_at(cell)
        counts = written if cell in written else added
        counts[cell] = counts.get(cell, 0) + more

    def mask(self, cell: int) -> Mask:
        return self.notes.masks.get(cell) or self._everything[cell]

    def narrow(self, cell: int, added: int, test: Test | None) -> Any:
        values, mask = self._values[cell], self.mask(cell)
        if mask & (mask - 1):
            split = (lambda mask: _split(values, mask, added, test)) if test else None
            mask = self.notes.masks[cell] = self._runs.read(cell, mask, split)
        value = values[(mask & -mask).bit_length() - 1]
        return value + added if added else value

    def _look_at(self, cell: int) -> Notes:
        if cell in self.private:
            self.private[cell]()
        return self.notes


def _split(values: list[Any], mask: Mask, added: int, test: Test) -> Iterator[Mask]:
    parts: dict[Hashable, Mask] = defaultdict(int)
    for number in numbers_in(mask):
        try:
            outcome = test(values[number] + added if added else values[number])
        except TypeError:
            # The phase raises it again, if a position has such a value.
            outcome = TypeError
        parts[outcome] |= 1 << number
    return iter(parts.values())


class RecordedTokens(Tokens):
    """A bag that moves a token without reading how many there are."""

    recorder: Recorder

    def __bool__(self) -> bool:
        return bool(self.recorder.like(self._size, bool))

    def __contains__(self, kind: str) -> bool:
        return bool(self.recorder.like(self.cell_of(kind), bool))

    @property
    def full(self) -> bool:
        return bool(self.recorder.like(self._size, self.capacity.__le__) >= self.capacity)

    def kinds(self) -> list[str]:
        return [kind for kind in self.possible if kind in self]

    def add(self, kind: str) -> None:
        cell = self.cell_of(kind)
        if self.full:
            raise Gap("overflow", f"'{self.path}' is full, and '{kind}' must go there.")
        self.recorder.add(cell, 1)
        self.recorder.add(self._size, 1)

    def remove(self, kind: str) -> str:
        if kind not in self:
            raise self._lacks(kind)
        self.recorder.add(self.cell_of(kind), -1)
        self.recorder.add(self._size, -1)
        return kind
