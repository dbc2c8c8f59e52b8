"""Keeps the finished parts of a long run, so that one which is stopped can go on from there."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from rulewright.common.files import write_atomically
from rulewright.model.loading.inputs import changed_inputs, inputs_of
from rulewright.model.runtime.model import Model

T = TypeVar("T")


def as_json(data: object) -> Any:
    return json.loads(json.dumps(data))


class Checkpoint:
    """With no path it stores nothing. The path must encode all that the results depend on, except the model's files.

    Which files those are is known only as the run goes on, so their digests are stored with the results.
    """

    def __init__(self, path: Path | None = None, model: Model | None = None) -> None:
        self._path, self._model = path, model
        self._results: dict[str, Any] = {}
        self._inputs: dict[str, str] = {}
        with suppress(OSError, ValueError, TypeError, KeyError):
            kept = json.loads(path.read_text("utf-8")) if path else {}
            if not (model and changed_inputs(model.contents, dict(kept["inputs"]))):
                self._results, self._inputs = dict(kept["pages"]), dict(kept["inputs"])

    def __len__(self) -> int:
        return len(self._results)

    def run_once(self, name: str, work: Callable[[], T]) -> T:
        """The stored result of this name, or else what `work` gives, which must be plain data."""
        if name not in self._results:
            self._results[name] = as_json(work())
            if self._path:
                self._inputs |= inputs_of(self._model.contents, policy=True) if self._model else {}
                write_atomically(self._path, json.dumps({"inputs": self._inputs, "pages": self._results}))
        # A copy, since the caller's changes must not be kept as if they were finished.
        return cast(T, as_json(self._results[name]))

    def close(self) -> None:
        """The run is over, so the next one computes afresh."""
        if self._path:
            self._path.unlink(missing_ok=True)
