"""Reads the files in lessons/: their shapes, and the order in which they are taught."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Required, TypedDict

from rulewright.common.errors import Mistake, Place
from rulewright.formats.documents import Document, read_yaml
from rulewright.model.contents.contents import Contents
from rulewright.rulebook.rules_file import ID

FORMAT = 1
COURSE = "course.yaml"
QUIZ = "quiz-"


class PositionEntry(TypedDict, total=False):
    """How a position is reached."""

    chance: Annotated[dict[str, list[str | int]], "By prompt id, the results that chance gives, in order."]
    play: Annotated[list[str | int], "Answers that are given for the learner, in order."]
    table: Annotated[dict[str, Any], "Values to put on the table, by the path of their field."]
    phase: Annotated[str | list[Any], "The phase at which play goes on, alone or in a list with its arguments."]


class Condition(TypedDict, total=False):
    table: Annotated[dict[str, Any], "Values that fields must have, by path or pattern."]
    applied: Annotated[list[str], "The ids of rules that must apply."]
    asked: Annotated[str, "The id of the prompt that must come next."]
    outcome: Annotated[str, "How the game must end."]


class Goal(Condition, total=False):
    refused: Annotated[str, "The id of a rule by which the learner must be refused."]


class Check(Condition, total=False):
    allowed: Annotated[str | int, "An answer that must be legal."]


class AnswerEntry(TypedDict, total=False):
    say: Required[Annotated[str | int, "The words on its button."]]
    right: Annotated[bool, "True for the one right answer."]
    why: Required[Annotated[str, "Why it is right, or wrong."]]
    check: Annotated[Check, "What holds after `then` if this answer is right, and fails if it is wrong."]


class StepEntry(PositionEntry, total=False):
    say: Required[Annotated[str, "What the learner is told."]]
    rules: Annotated[list[str], "The ids of the rules that this step teaches."]
    show: Annotated[list[str], "Spaces, pieces or fields to point at."]
    goal: Annotated[Goal, "What the learner must do. All that it gives must hold."]
    replies: Annotated[list[str | int], "What the other players answer after the learner has moved, in order."]
    decisions: Annotated[int, "The most decisions that the goal may take."]
    solution: Annotated[list[str | int], "The answers to show, where there are several ways."]
    hint: Annotated[str, "Said on request, or after a wrong move."]
    done: Annotated[str, "Said when the goal is met."]
    answers: Annotated[list[AnswerEntry], "Makes the step a question, with two to four answers."]
    then: Annotated[list[str | int], "What is played once the question has been answered, in order."]


class LessonFile(TypedDict, total=False):
    """One lesson: a position, and steps that each teach an idea."""

    format: int
    title: Required[Annotated[str, "The lesson's name in the course."]]
    players: Annotated[int, "How many play."]
    seat: Annotated[int, "The learner's seat, from 1. They see its view throughout, and answer for it alone."]
    set: Annotated[dict[str, Any], "Values for options and components, by name."]
    readings: Annotated[dict[str, str], "By question, a reading in place of the adopted one."]
    start: Annotated[PositionEntry, "How the first position is reached."]
    steps: Required[Annotated[list[StepEntry], "In order. Each goes on from where the last one ended."]]


class PartEntry(TypedDict, total=False):
    title: Required[Annotated[str, "The part's heading."]]
    about: Annotated[str, "A sentence under the heading."]
    lessons: Required[Annotated[list[str], "The ids of its lessons: their files' names, with no number in front."]]


class CourseFile(TypedDict, total=False):
    """The order of the lessons, in parts."""

    format: int
    components: Annotated[str, "The fingerprint of the components that the lessons were written for."]
    parts: Required[Annotated[list[PartEntry], "In the order in which they are taught."]]


@dataclass
class WrittenCourse:
    """The lessons as they are written. `parts` name them by id."""

    parts: list[PartEntry]
    files: dict[str, Document]
    # The fingerprint of the components that they were written for, if the course gives it.
    components: str | None = None


def read_written_course(contents: Contents) -> WrittenCourse | None:
    folder = contents.folder / "lessons"
    files: dict[str, Document] = {}
    for path in sorted(path for path in folder.glob("[!.]*.y*ml") if path.name != COURSE):
        files[_id_of(path, files)] = read_yaml(path)
    if not (folder / COURSE).is_file():
        return WrittenCourse([{"title": "The course", "lessons": list(files)}], files) if files else None
    file = read_yaml(folder / COURSE)
    file.check_format(FORMAT)
    course = file.read(CourseFile)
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
    return WrittenCourse(course["parts"], files, course.get("components")) if files else None


def without_words(lesson: Document) -> Document:
    """A lesson that plays the same, and says nothing but the labels of its answers. It must be a valid one."""
    written = lesson.read(LessonFile)
    steps = []
    for step in written["steps"]:
        steps.append({key: each for key, each in step.items() if key not in ("show", "hint", "done")} | {"say": ""})
        if "answers" in step:
            steps[-1]["answers"] = [{**answer, "why": ""} for answer in step["answers"]]
    return Document(lesson.path, {**written, "title": "", "steps": steps})


def fingerprint(contents: Contents) -> str:
    """A hash of the components' values. It starts with a letter, so that YAML never takes it for a number."""
    values = {name: each["value"] for name, each in contents.components.items()}
    return "c" + hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:8]


def _id_of(path: Path, taken: dict[str, Document]) -> str:
    """A number in front only orders the files, so renumbering them loses nobody's progress."""
    name = re.sub(r"^\d+-", "", path.stem)
    if not ID.fullmatch(name) or name in taken:
        fix = "Give the file a name of its own, in small letters, digits and hyphens."
        raise Mistake(f"'{name}' cannot be this lesson's id.", fix, Place(path))
    return name
