"""Symbolic cells: a value stays unknown until the code reads it, and is then narrowed only as far as needed."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple

from rulewright.model.analysis.symbolic.encoding import Encoding, Mask, numbers_in
from rulewright.model.analysis.symbolic.learning.branching import PathExplorer
from rulewright.model.authoring.containers import Tokens
from rulewright.model.authoring.gaps import Gap

Test = Callable[[Any], Hashable]


class Unread(NamedTuple):
    """The value that a cell had when the phase began, plus what has been added to it."""

    recorder: "Recorder"
    cell: int
    added: int

    def representative(self, test: Test | None) -> Any:
        """A value on which `test` gives the same outcome as on this one. With no test, the value itself."""
        return self.recorder.narrow(self.cell, self.added, test)


class PathState(NamedTuple):
    """The symbolic state of one path: its constraints on the cells, and its updates to them."""

    # The values that each cell may have had when the phase began.
    masks: dict[int, Mask]
    written: dict[int, Any]
    added: dict[int, int]

    def copy(self) -> "PathState":
        return PathState(dict(self.masks), dict(self.written), dict(self.added))


class Recorder:
    """Replaces a model's list of cells, and records each read and write."""

    def __init__(self, encoding: Encoding, paths: PathExplorer) -> None:
        self._values, self._paths = encoding.values, paths
        self._full_masks = [2 ** len(values) - 1 for values in encoding.values]
        self.state = PathState({}, {}, {})
        # Called when a private cell is accessed, as the ordinary cells do.
        self.private: dict[int, Callable[[], None]] = {}

    def clear(self) -> None:
        self.state = PathState({}, {}, {})

    def __getitem__(self, cell: int) -> Any:
        return self.representative(cell, None)

    def __setitem__(self, cell: int, value: Any) -> None:
        self.state.written[cell] = value
        self.state.added.pop(cell, None)

    def representative(self, cell: int, test: Test | None) -> Any:
        _, written, added = self._access(cell)
        return written[cell] if cell in written else self.narrow(cell, added.get(cell, 0), test)

    def read_lazily(self, cell: int) -> Any:
        _, written, added = self._access(cell)
        return written[cell] if cell in written else Unread(self, cell, added.get(cell, 0))

    def add(self, cell: int, more: int) -> None:
        _, written, added = self._access(cell)
        counts = written if cell in written else added
        counts[cell] = counts.get(cell, 0) + more

    def mask(self, cell: int) -> Mask:
        return self.state.masks.get(cell) or self._full_masks[cell]

    def narrow(self, cell: int, added: int, test: Test | None) -> Any:
        values, mask = self._values[cell], self.mask(cell)
        if mask & (mask - 1):
            split = (lambda mask: _split(values, mask, added, test)) if test else None
            mask = self.state.masks[cell] = self._paths.read(cell, mask, split)
        value = values[(mask & -mask).bit_length() - 1]
        return value + added if added else value

    def _access(self, cell: int) -> PathState:
        if cell in self.private:
            self.private[cell]()
        return self.state


def _split(values: list[Any], mask: Mask, added: int, test: Test) -> Iterator[Mask]:
    parts: dict[Hashable, Mask] = defaultdict(int)
    for number in numbers_in(mask):
        try:
            outcome = test(values[number] + added if added else values[number])
        except TypeError:
            # The phase itself raises the error, if some position has such a value.
            outcome = TypeError
        parts[outcome] |= 1 << number
    return iter(parts.values())


class RecordedTokens(Tokens):
    """A bag that adds or removes a token without reading its exact count."""

    recorder: Recorder

    def __bool__(self) -> bool:
        return bool(self.recorder.representative(self._size, bool))

    def __contains__(self, kind: str) -> bool:
        return bool(self.recorder.representative(self.cell_of(kind), bool))

    @property
    def full(self) -> bool:
        return bool(self.recorder.representative(self._size, self.capacity.__le__) >= self.capacity)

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
            raise self._missing(kind)
        self.recorder.add(self.cell_of(kind), -1)
        self.recorder.add(self._size, -1)
        return kind
