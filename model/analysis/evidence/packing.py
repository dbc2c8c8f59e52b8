"""Stores each witness once, as one line of numbers that stand for its answers and readings."""

import hashlib
import json
from typing import Any

# In a result, {REFERENCE: id} stands for a witness.
REFERENCE = "$witness"
_RECORD_KEYS = {"format", "game", "players", "answers"}


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def is_record(value: object) -> bool:
    return isinstance(value, dict) and value.keys() >= _RECORD_KEYS


class Packer:
    """A witness's id is the digest of its record, so a damaged line or table is noticed."""

    def __init__(self) -> None:
        self.witnesses: dict[str, dict[str, Any]] = {}
        # The number of each question with its reading, and of each prompt with its actor and answer.
        self.numbers: dict[tuple[str, ...], int] = {}

    def pack(self, value: Any) -> Any:
        if is_record(value):
            return {REFERENCE: self._add(value)}
        if isinstance(value, dict):
            return {key: self.pack(each) for key, each in value.items()}
        return [self.pack(each) for each in value] if isinstance(value, list) else value

    def _add(self, record: dict[str, Any]) -> str:
        # The game's name is left out, so that its folder can be renamed.
        whole: dict[str, Any] = {"scope": None, "set": {}, "readings": {}} | record | {"game": ""}
        key = digest(whole)
        if key not in self.witnesses:
            line = {name: each for name, each in whole.items() if each and name != "format"}
            line |= {"readings": self._numbered(whole["readings"].items()), "answers": self._numbered(whole["answers"])}
            self.witnesses[key] = line
        return key

    def _numbered(self, names: Any) -> str:
        return " ".join(str(self.numbers.setdefault(tuple(each), len(self.numbers))) for each in names)


def unpack_witness(key: str, line: dict[str, Any], names: list[list[str]], game: str) -> dict[str, Any] | None:
    """The record, or None if the line or the names are not as they were written."""
    try:
        readings, answers = ([names[int(number)] for number in line[part].split()] for part in ("readings", "answers"))
        record = {"format": 1, "game": "", "players": 0, "scope": None, "set": {}} | line
        record |= {"readings": dict(readings), "answers": answers}
    except (LookupError, ValueError, AttributeError):
        return None
    return record | {"game": game} if digest(record) == key else None


def unpack(value: Any, records: dict[str, dict[str, Any]]) -> Any:
    """Raises KeyError for a witness that is missing."""
    if isinstance(value, dict):
        if value.keys() == {REFERENCE}:
            return records[value[REFERENCE]]
        return {key: unpack(each, records) for key, each in value.items()}
    return [unpack(each, records) for each in value] if isinstance(value, list) else value
