"""Trains the player's networks with numpy: the critic by regression, and the actor by PPO with an entropy bonus."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulewright.model.runtime.players.features import ADVISED, Features
from rulewright.model.runtime.players.network import BIAS, Network

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]
HIDDEN = 32
# Features that turn up after so many others are left out.
MOST_FEATURES = 3_000
BATCH = 256
# The critic remembers so many moments, or numbers in all, from at least so many rounds.
MOST_MOMENTS, MOST_NUMBERS, ROUNDS_KEPT = 20_000, 4_000_000, 10
# How far one round of training may change the chance of a choice that was made.
CLIP = 0.25


class Sparse(NamedTuple):
    """Rows of named numbers. Row r has the entries from `starts[r]` up to `starts[r + 1]`."""

    starts: Indices
    columns: Indices
    amounts: Floats

    def entries(self, rows: Indices) -> tuple[Indices, Indices]:
        """The entries of these rows, and for each, which of the rows it is in."""
        return spans(self.starts, rows)


def spans(starts: Indices, rows: Indices) -> tuple[Indices, Indices]:
    sizes = starts[rows + 1] - starts[rows]
    owners = np.repeat(np.arange(len(rows)), sizes)
    return np.arange(len(owners)) + (starts[rows] - np.cumsum(sizes) + sizes)[owners], owners


def starts_of(rows: Iterable[Sequence[Any]]) -> Indices:
    return np.cumsum([0, *map(len, rows)])


class _Weights:
    """A row of weights for each name, trained by Adam. A feature's amounts are scaled to about 1 when first met."""

    def __init__(self, width: int, spread: float, rng: np.random.Generator) -> None:
        self.numbers: dict[str, int] = {}
        self._spread, self._rng, self._steps = spread, rng, 0
        self.rows, self._mean, self._square = (np.zeros((0, width), np.float32) for _ in range(3))
        self._scales: Floats = np.zeros(0, np.float32)

    def numbered(self, rows: Sequence[Sequence[tuple[str, float]]]) -> Sparse:
        numbers, known = self.numbers, len(self.numbers)
        entries = list(chain.from_iterable(rows))
        for name in dict.fromkeys(name for name, _ in entries):
            if name not in numbers and len(numbers) < MOST_FEATURES:
                numbers[name] = len(numbers)
        columns = np.array([numbers.get(name, -1) for name, _ in entries], np.intp)
        amounts = np.array([amount for _, amount in entries], np.float32) * (columns >= 0)
        columns = columns.clip(0)
        if new := len(numbers) - known:
            squares = np.bincount(columns, amounts**2, len(numbers)) / np.bincount(columns, None, len(numbers)).clip(1)
            self._scales = np.append(self._scales, 1 / np.sqrt(squares[known:].clip(1))).astype(np.float32)
            fresh = self._rng.normal(0, self._spread, (new, self.rows.shape[1])).astype(np.float32)
            self.rows = np.vstack([self.rows, fresh])
            self._mean, self._square = (np.vstack([each, 0 * fresh]) for each in (self._mean, self._square))
        return Sparse(starts_of(rows), columns, amounts * self._scales[columns])

    def descend(self, gradient: Floats, rate: float, decay: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.005 * (gradient**2 - self._square)
        size = np.sqrt(self._square / (1 - 0.995**self._steps))
        # Adam alone would move the weights of a rare feature as fast as those of a common one, on far less evidence.
        self.rows -= rate * (self._mean / (size + 0.5 * size.mean() + 1e-8) + decay * self.rows)

    def by_name(self) -> dict[str, Sequence[float]]:
        scaled = (self.rows * self._scales[:, None]).astype(float).round(5)
        return dict(zip(self.numbers, scaled.tolist(), strict=True))


class _Trainer:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self.inputs, self.outputs = _Weights(HIDDEN, 0.12, rng), _Weights(HIDDEN + 1, 0.02, rng)
        self.inputs.numbered([[(BIAS, 1)]])

    def network(self) -> Network:
        return Network(self.inputs.by_name(), self.outputs.by_name())

    def table(self, terms: Sequence[Features], rows: Sequence[Sequence[int]]) -> Floats:
        """A matrix of the inputs. Each row lists the numbers of the `terms` whose features it has."""
        sparse, width = self.inputs.numbered(terms), len(self.inputs.numbers)
        starts = starts_of(rows)
        entries, of_term = sparse.entries(np.fromiter(chain.from_iterable(rows), np.intp, starts[-1]))
        places = np.repeat(np.arange(len(rows)), np.diff(starts))[of_term] * width + sparse.columns[entries]
        dense = np.bincount(places, sparse.amounts[entries], len(rows) * width).astype(np.float32).reshape(-1, width)
        dense[:, 0] = 1
        return dense

    def _batches(self, count: int, steps: int) -> Indices:
        return self._rng.integers(count, size=(steps, min(BATCH, count)))

    def _forward(self, table: Floats) -> tuple[Floats, Floats]:
        hidden = np.hstack([np.maximum(table @ self.inputs.rows, 0), np.ones((len(table), 1), np.float32)])
        return hidden, hidden @ self.outputs.rows.T

    def _backward(self, table: Floats, hidden: Floats, errors: Floats, rate: float, decay: float) -> None:
        errors = (errors / len(table)).astype(np.float32)
        self.inputs.descend(table.T @ ((errors @ self.outputs.rows) * (hidden > 0))[:, :-1], rate, decay)
        self.outputs.descend(errors.T @ hidden, rate, decay)


class Critic(_Trainer):
    """A round has few results to learn from, however many moments, so it trains on the latest rounds together."""

    def __init__(self, players: int, rng: np.random.Generator) -> None:
        super().__init__(rng)
        self.outputs.numbered([[(f"seat+{seat}", 1) for seat in range(players)]])
        self._table: Floats = np.zeros((0, 0), np.float32)
        self._targets: Floats = np.zeros((0, players), np.float32)

    def estimates(self, table: Floats) -> Floats:
        return _sigmoid(self._forward(table)[1])

    def fit(self, table: Floats, targets: Floats, rate: float, steps: int, decay: float) -> None:
        kept = min(MOST_MOMENTS, MOST_NUMBERS // table.shape[1])
        earlier = np.pad(self._table[:kept], [(0, 0), (0, table.shape[1] - self._table.shape[1])])
        # Moments of one game are much alike, so a sample of them will do.
        sample = self._rng.permutation(len(table))[: kept // ROUNDS_KEPT]
        self._table = np.vstack([table[sample], earlier])
        self._targets = np.vstack([targets[sample], self._targets[:kept]])
        for batch in self._batches(len(self._table), steps):
            hidden, scores = self._forward(rows := self._table[batch])
            self._backward(rows, hidden, _sigmoid(scores) - self._targets[batch], rate, decay)


class Choices(NamedTuple):
    """Choices that were made. The options of choice c are the rows of `options` from `starts[c]`."""

    table: Floats
    starts: Indices
    options: Sparse
    # Which of its options each took, how likely that was, and how much better it did than was expected.
    taken: Indices
    odds: Floats
    advantages: Floats


class Actor(_Trainer):
    """`trust` is the score with which the advice of policy.py starts."""

    def __init__(self, trust: float, rng: np.random.Generator) -> None:
        super().__init__(rng)
        self.outputs.numbered([[(ADVISED, 1)]])
        self.outputs.rows[0, -1] = trust

    def fit(self, choices: Choices, rate: float, steps: int, entropy: float) -> None:
        width = len(self.outputs.numbers)
        for batch in self._batches(len(choices.table), steps):
            hidden, outputs = self._forward(rows := choices.table[batch])
            options, choice_of = spans(choices.starts, batch)
            entries, option_of = choices.options.entries(options)
            places = choice_of[option_of] * width + choices.options.columns[entries]
            amounts = choices.options.amounts[entries]
            scores = np.bincount(option_of, amounts * outputs.ravel()[places], len(options))
            firsts = np.searchsorted(choice_of, np.arange(len(batch)))
            scores -= np.maximum.reduceat(scores, firsts)[choice_of]
            logs = scores - np.log(np.bincount(choice_of, np.exp(scores)))[choice_of]
            odds, taken, advantages = np.exp(logs), firsts + choices.taken[batch], choices.advantages[batch]
            ratios = odds[taken] / choices.odds[batch]
            pull = advantages * ratios.clip(0, 3) * (np.sign(advantages) * (ratios - 1) < CLIP)
            errors = odds * (pull[choice_of] + entropy * (logs - np.bincount(choice_of, odds * logs)[choice_of]))
            errors[taken] -= pull
            by_output = np.bincount(places, amounts * errors[option_of], len(batch) * width)
            self._backward(rows, hidden, by_output.reshape(-1, width).astype(np.float32), rate, 0.01)


def _sigmoid(scores: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(scores / 2)).astype(np.float32)
