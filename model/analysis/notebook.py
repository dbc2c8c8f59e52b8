"""Keeps the finished parts of a long run, so that one which is stopped can go on from there."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from rulewright.rulebook.files import write_atomically

T = TypeVar("T")


class Notebook:
    """With no path it keeps nothing. The path must stand for everything that the results hang on."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._pages: dict[str, Any] = {}
        with suppress(OSError, ValueError, TypeError):
            self._pages = dict(json.loads(path.read_text("utf-8"))) if path else {}

    def __len__(self) -> int:
        return len(self._pages)

    def recall(self, page: str, work: Callable[[], T]) -> T:
        """What `work` gives, which must be plain data."""
        if page not in self._pages:
            self._pages[page] = json.loads(json.dumps(work()))
            if self._path:
                write_atomically(self._path, json.dumps(self._pages))
        result: T = self._pages[page]
        return result

    def close(self) -> None:
        """The run is over, so the next one computes afresh."""
        if self._path:
            self._path.unlink(missing_ok=True)
