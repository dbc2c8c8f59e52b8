"""The shapes of the files in lessons/, and the order in which they are taught."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Required, TypedDict

from rulewright.model.contents import Contents
from rulewright.rulebook.documents import Document, read_yaml
from rulewright.rulebook.mistakes import Mistake, Place
from rulewright.rulebook.prose import ID

FORMAT = 1
COURSE = "course.yaml"
QUIZ = "quiz-"


class Setting(TypedDict, total=False):
    """How a position is reached."""

    chance: dict[str, list[str | int]]
    play: list[str | int]
    table: dict[str, Any]
    phase: str | list[Any]


class Goal(TypedDict, total=False):
    table: dict[str, Any]
    applied: list[str]
    refused: str
    asked: str
    outcome: str


class StepEntry(Setting, total=False):
    say: Required[str]
    rules: list[str]
    show: list[str]
    goal: Goal
    decisions: int
    solution: list[str | int]
    hint: str
    done: str


class LessonFile(TypedDict, total=False):
    format: int
    title: Required[str]
    players: int
    set: dict[str, Any]
    readings: dict[str, str]
    start: Setting
    steps: Required[list[StepEntry]]


class _PartEntry(TypedDict, total=False):
    title: Required[str]
    about: str
    lessons: Required[list[str]]


class _CourseFile(TypedDict, total=False):
    format: int
    components: str
    parts: Required[list[_PartEntry]]


@dataclass
class Syllabus:
    """The lessons as they are written. `parts` name them by id."""

    parts: list[_PartEntry]
    files: dict[str, Document]
    # The fingerprint of the components that they were written for, if the course gives it.
    components: str | None = None


def read_syllabus(contents: Contents) -> Syllabus | None:
    folder = contents.folder / "lessons"
    files: dict[str, Document] = {}
    for path in sorted(path for path in folder.glob("[!.]*.y*ml") if path.name != COURSE):
        files[_id_of(path, files)] = read_yaml(path)
    if not (folder / COURSE).is_file():
        return Syllabus([{"title": "The course", "lessons": list(files)}], files) if files else None
    file = read_yaml(folder / COURSE)
    file.check_format(FORMAT)
    course = file.read(_CourseFile)
    left = dict(files)
    for at, part in enumerate(course["parts"]):
        if not part["lessons"]:
            raise Mistake("This part has no lessons.", "List some, or remove it.", file.place("parts", at))
        for index, name in enumerate(part["lessons"]):
            file.check_name(name, files, "lesson", "parts", at, "lessons", index)
            if left.pop(name, None) is None:
                raise Mistake(f"'{name}' is listed twice.", "Keep one.", file.place("parts", at, "lessons", index))
    if left:
        raise Mistake(f"The lesson '{next(iter(left))}' is in no part.", "List it here.", file.place("parts"))
    return Syllabus(course["parts"], files, course.get("components")) if files else None


def fingerprint(contents: Contents) -> str:
    """Of the components' values. It starts with a letter, so that YAML never takes it for a number."""
    values = {name: each["value"] for name, each in contents.components.items()}
    return "c" + hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:8]


def _id_of(path: Path, taken: dict[str, Document]) -> str:
    """A number in front only orders the files, so renumbering them loses nobody's progress."""
    name = re.sub(r"^\d+-", "", path.stem)
    if not ID.fullmatch(name) or name.startswith(QUIZ) or name in taken:
        fix = f"Give the file a name of its own, in small letters, digits and hyphens, that does not start '{QUIZ}'."
        raise Mistake(f"'{name}' cannot be this lesson's id.", fix, Place(path))
    return name
