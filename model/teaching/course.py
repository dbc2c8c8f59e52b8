"""A game's course: its written lessons, played through in order, or else one made from its rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from rulewright.common.errors import Mistake
from rulewright.formats.documents import Document
from rulewright.model.contents.contents import Settings
from rulewright.model.results import Obligation
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.pacing import Pace
from rulewright.model.runtime.records import Record
from rulewright.model.teaching.files import COURSE, WrittenCourse, fingerprint, read_written_course
from rulewright.model.teaching.generated.lessons import generated_course
from rulewright.model.teaching.lesson import Course, CoursePart, Lesson
from rulewright.model.teaching.written import LessonBuilder

T = TypeVar("T")


def read_course(
    model: Model, examples: Callable[[], dict[Obligation, Record]], warn: Callable[[Mistake], object], pace: Pace
) -> Course:
    def play(written: WrittenCourse) -> Course:
        course = Course([])
        for part in written.parts:
            files = {name: written.files[name] for name in part["lessons"]}
            lessons = play_lessons(files, model, pace, (rule for each in course.lessons for rule in each.rules))
            course.parts.append(CoursePart(part["title"], part.get("about", ""), lessons))
        return course

    return play_if_written(model, play, warn) or generated_course(model, examples(), pace)


def play_if_written(model: Model, play: Callable[[WrittenCourse], T], warn: Callable[[Mistake], object]) -> T | None:
    """Lessons that were written for other components or settings need not play: the owner of a box is only warned."""
    if written := read_written_course(model.contents):
        try:
            played = play(written)
            if written.components not in (None, now := fingerprint(model.contents)):
                cause = "The lessons were written for other components, and still play."
                warn(Mistake(cause, f"Write `components: {now}` in {COURSE}."))
            return played
        except Mistake as mistake:
            if not (changed := _what_changed(model, written)):
                raise
            warn(Mistake(mistake.cause, f"A generated course is used instead, since {changed}", mistake.place))
    return None


def play_lessons(files: Mapping[str, Document], model: Model, pace: Pace, earlier: Iterable[str]) -> list[Lesson]:
    """In order, after lessons that taught the `earlier` rules."""
    lessons, taught = [], set(earlier)
    for name, file in files.items():
        lessons.append(LessonBuilder(file, model, pace, taught).lesson(name))
        taught.update(lessons[-1].rules)
    return lessons


def _what_changed(model: Model, written: WrittenCourse) -> str:
    if replace(model.given, players=None) != Settings():
        return "the lessons were not written for these settings."
    if written.components not in (None, now := fingerprint(model.contents)):
        return f"the components have changed. Once the lessons are mended, write `components: {now}` in {COURSE}."
    return ""
