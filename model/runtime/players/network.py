"""Runs a small neural network over named features, in plain Python. model/analysis/learning/ trains it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from operator import add, getitem, mul
from typing import Any, NamedTuple

from rulewright.model.runtime.players.features import Features, Viewpoint

Vector = Sequence[float]
BIAS = "bias"
MOST_REMEMBERED = 10_000


class Network(NamedTuple):
    """It has one hidden layer. Weights are kept by name, so a feature that it never met counts for nothing."""

    # What each feature adds to the hidden layer.
    inputs: dict[str, Vector]
    # What each output takes from the hidden layer, and last its constant.
    outputs: dict[str, Vector]


class Memo(dict[Any, Any]):
    """Works out a missing entry. Unlike a cached function, it can be read by `getitem` with no Python call."""

    def __init__(self, make: Callable[[Any], Any]) -> None:
        self._make = make

    def __missing__(self, key: Any) -> Any:
        if len(self) > MOST_REMEMBERED:
            self.clear()
        made = self[key] = self._make(key)
        return made


class Evaluator:
    """A network, as it sees the table from one viewpoint."""

    def __init__(self, network: Network, viewpoint: Viewpoint) -> None:
        self._network, self._read = network, viewpoint.read
        self._by_cell = [Memo(lambda value, at=at: self._row(viewpoint.of_cell(at, value))) for at in viewpoint.cells]  # type: ignore[misc]
        self._by_features = Memo(lambda features: self._row(((BIAS, 1), *features)))

    def hidden(self, cells: Sequence[Any], more: Features) -> Vector:
        rows = filter(None, map(getitem, self._by_cell, self._read(cells)))
        return [*(total if total > 0 else 0.0 for total in map(sum, zip(self._by_features[more], *rows))), 1.0]  # noqa: B905

    def scores(self, hidden: Vector, described: Iterable[Iterable[tuple[str, float]]]) -> list[float]:
        """For each description, the sum of its features' outputs."""
        outputs, known, scores = self._network.outputs, dict[str, float](), []
        for features in described:
            score = 0.0
            for name, amount in features:
                if name not in known:
                    known[name] = sum(map(mul, outputs.get(name, ()), hidden))
                score += amount * known[name]
            scores.append(score)
        return scores

    def _row(self, features: Features) -> Vector:
        total: Vector = ()
        for name, amount in features:
            if row := self._network.inputs.get(name):
                row = row if amount == 1 else list(map(mul, row, repeat(amount)))
                total = list(map(add, total, row)) if total else row
        return total
