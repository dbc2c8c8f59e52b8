"""A game's course: its written lessons, played through in order, or else one made from its rules."""

import functools
from collections.abc import Callable
from dataclasses import replace

from rulewright.common.errors import Mistake
from rulewright.model.contents.contents import Settings
from rulewright.model.results import Obligation
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.pacing import Pace
from rulewright.model.runtime.records import Record
from rulewright.model.teaching import quiz
from rulewright.model.teaching.files import COURSE, QUIZ, WrittenCourse, fingerprint, read_written_course
from rulewright.model.teaching.generated import generated_lessons
from rulewright.model.teaching.lesson import Course, CoursePart, Lesson
from rulewright.model.teaching.written import LessonBuilder


def read_course(
    model: Model, examples: Callable[[], dict[Obligation, Record]], warn: Callable[[Mistake], object], pace: Pace
) -> Course:
    """Lessons that were written for other components or settings need not play: the owner of a box is only warned."""
    if written := read_written_course(model.contents):
        try:
            course = _with_quizzes(_written(written, model, pace))
            if written.components not in (None, now := fingerprint(model.contents)):
                cause = "The lessons were written for other components, and still play."
                warn(Mistake(cause, f"Write `components: {now}` in {COURSE}."))
            return course
        except Mistake as mistake:
            if not (changed := _what_changed(model, written)):
                raise
            warn(Mistake(mistake.cause, f"A generated course is used instead, since {changed}", mistake.place))
    lessons = generated_lessons(model, examples(), pace)
    return _with_quizzes(Course([CoursePart("The rules, in order", "", lessons)], generated=True))


def _written(written: WrittenCourse, model: Model, pace: Pace) -> Course:
    taught: set[str] = set()
    parts = []
    for part in written.parts:
        lessons = [LessonBuilder(written.files[name], model, pace, taught).lesson(name) for name in part["lessons"]]
        parts.append(CoursePart(part["title"], part.get("about", ""), lessons))
    return Course(parts)


def _what_changed(model: Model, written: WrittenCourse) -> str:
    if replace(model.given, players=None) != Settings():
        return "the lessons were not written for these settings."
    if written.components not in (None, now := fingerprint(model.contents)):
        return f"the components have changed. Once the lessons are mended, write `components: {now}` in {COURSE}."
    return ""


def _with_quizzes(course: Course) -> Course:
    """Each part ends in a quiz on its own rules, where real games give enough to ask."""
    taught: set[str] = set()
    positions = functools.cache(quiz.positions)
    for number, part in enumerate(course.parts, 1):
        fresh = {rule for lesson in part.lessons for rule in lesson.rules} - taught
        taught |= fresh
        if steps := quiz.questions(positions(part.lessons[0].steps[0].start.play.model), fresh, taught):
            part.lessons.append(Lesson(f"{QUIZ}{number}", "Quiz", steps))
    return course
