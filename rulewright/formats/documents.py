"""YAML and JSON files as plain data that remembers its lines, so that any complaint can name one."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, cast

from rulewright.common import digests
from rulewright.common.errors import Mistake, Place
from rulewright.common.files import read_text
from rulewright.formats import typed_data, yaml
from rulewright.formats.typed_data import Keys as Keys

T = TypeVar("T")


@dataclass
class Document:
    """A file's data, and the line on which each part of it starts."""

    path: Path
    data: Any = None
    lines: dict[Keys, int] = field(default_factory=dict)
    # The parts that come from other files.
    included: dict[Keys, "Document"] = field(default_factory=dict)

    def place(self, *keys: str | int) -> Place:
        """Where the part under these keys is written, or else the nearest part that holds it."""
        for start, other in self.included.items():
            if keys[: len(start)] == start:
                return other.place(*keys[len(start) :])
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return Place(self.path, self.lines.get(keys, 1))

    @contextmanager
    def placing(self) -> Iterator[None]:
        """Gives any DataError in this data its file and line."""
        try:
            yield
        except typed_data.DataError as error:
            raise Mistake(error.cause, error.fix, self.place(*error.keys)) from None

    def check_name(self, name: object, known: Iterable[object], what: str, *keys: str | int) -> None:
        """Complain, at these keys, unless the name is a known one."""
        names = known if isinstance(known, dict) and isinstance(name, str) else [*known]
        with self.placing():
            typed_data.check_name(name, names, what, *keys)

    def check_format(self, newest: int) -> None:
        """Refuse a file from a later release, which may mean something that we would misread."""
        version = self.data.get("format", 1) if isinstance(self.data, dict) else 1
        if type(version) in (int, float) and version not in range(1, newest + 1):
            cause = f"This file has format {version!r}, and this Rulewright reads up to {newest}."
            raise Mistake(cause, "Upgrade Rulewright, or correct the number.", self.place("format"))

    def read(self, shape: type[T], *keys: str | int) -> T:
        """The part under these keys, checked against a type made of TypedDicts, lists and plain values."""
        value = self.data
        for key in keys:
            value = value[key]
        with self.placing():
            return cast(T, typed_data.fit(value, shape, keys))


def read_yaml(path: Path) -> Document:
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path) -> Document:
    return Document(path, *yaml.parse(text, path))


def read_json(path: Path) -> Document:
    """Read JSON, taking the lines by parsing it again as YAML, of which JSON is a subset."""
    text = read_text(path)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        cause = f"This is not valid JSON: {getattr(error, 'msg', 'it is nested too deep, or a number is too long')}."
        fix = "Look for a comment, or a comma, quote or bracket too few or too many, or save the file again."
        raise Mistake(cause, fix, Place(path, getattr(error, "lineno", 1))) from None
    if isinstance(data, dict):
        # It guards a generated file against being overwritten, and is no part of the data.
        data.pop(digests.KEY, None)
    # JSON allows these and YAML does not.
    return Document(path, data, parse_yaml(re.sub("[\t\x7f-\x9f\u2028\u2029\ufffe\uffff]", " ", text), path).lines)
