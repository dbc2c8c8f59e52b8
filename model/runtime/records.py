"""A record is a game written down: its set-up and its answers. Examples, witnesses and saved games all are."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NotRequired, TypedDict

from rulewright.model.authoring.tape import Answer
from rulewright.model.contents.contents import Settings
from rulewright.model.runtime.model import Model

FORMAT = 1


class RecordData(TypedDict):
    format: int
    game: str
    players: int
    scope: NotRequired[str | None]
    set: NotRequired[dict[str, Any]]
    readings: NotRequired[dict[str, str]]
    answers: list[tuple[str, str, str]]


@dataclass(frozen=True)
class Record:
    game: str
    settings: Settings
    answers: tuple[Answer, ...]

    @classmethod
    def of(cls, model: Model, answers: Iterable[Answer], consulted: Iterable[str]) -> "Record":
        """Readings that were consulted are written down, so the record outlives a change of the adopted ones."""
        readings = {question: model.readings[question] for question in sorted(consulted)}
        settings = replace(model.settings, readings={**readings, **model.settings.readings})
        return cls(model.contents.name, settings, tuple(answers))

    @classmethod
    def from_data(cls, data: RecordData) -> "Record":
        settings = Settings(data["players"], data.get("scope"), data.get("set", {}), data.get("readings", {}))
        return cls(data["game"], settings, tuple(Answer(*answer) for answer in data["answers"]))

    def to_data(self) -> RecordData:
        return {
            "format": FORMAT,
            "game": self.game,
            "players": self.settings.players or 0,
            "scope": self.settings.scope,
            "set": dict(self.settings.set),
            "readings": dict(self.settings.readings),
            "answers": list(self.answers),
        }

    def to_json(self) -> str:
        return format_json(self.to_data())


def format_json(data: object) -> str:
    """JSON with one answer a line, so that a diff or an error can point at one."""

    def lines(value: object, indent: str) -> str:
        inner = indent + " "
        if isinstance(value, dict) and value:
            entries = (f"{inner}{json.dumps(key)}: {lines(each, inner)}" for key, each in value.items())
            return "{\n" + ",\n".join(entries) + f"\n{indent}}}"
        if isinstance(value, list) and any(isinstance(each, dict | list | tuple) for each in value):
            return "[\n" + ",\n".join(inner + lines(each, inner) for each in value) + f"\n{indent}]"
        return json.dumps(value, ensure_ascii=False)

    return lines(data, "") + "\n"
