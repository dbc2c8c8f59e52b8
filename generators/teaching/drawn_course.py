"""A course as plain data, made a lesson at a time, so that a build repeats only those that an edit changes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rulewright.common.errors import Mistake
from rulewright.formats.documents import Document
from rulewright.generators.site.pages import Membership, Remember
from rulewright.generators.teaching.course import add_quizzes, finished, quiz_after
from rulewright.generators.teaching.lesson_data import LessonData, minutes
from rulewright.generators.teaching.quiz.picking import Syllabus, set_up_rules
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.results import Obligation
from rulewright.model.runtime.records import Record
from rulewright.model.teaching.course import play_if_written, play_lessons
from rulewright.model.teaching.files import WrittenCourse, without_words
from rulewright.model.teaching.generated.lessons import generated_course
from rulewright.model.teaching.lesson import Lesson
from rulewright.model.teaching.written import LessonBuilder


class DrawnLesson(NamedTuple):
    id: str
    title: str
    rules: list[str]
    minutes: float
    # Those that its positions are in.
    phases: set[str]
    # Its steps, with their frames, and the zones that those name.
    data: Json


class DrawnPart(NamedTuple):
    title: str
    about: str
    lessons: list[DrawnLesson]


class DrawnCourse(NamedTuple):
    parts: list[DrawnPart]
    generated: bool

    @property
    def lessons(self) -> list[DrawnLesson]:
        return [lesson for part in self.parts for lesson in part.lessons]


def draw_course(
    looks: Looks, examples: dict[Obligation, Record], warn: Callable[[Mistake], object], remember: Remember
) -> DrawnCourse:
    """The same course as `whole_course` gives."""
    # Found here, since that can read every rule.
    unasked = sorted(set_up_rules(looks.model.contents.rulebook))
    if not (played := play_if_written(looks.model, partial(_written_parts, looks, remember), warn)):
        return remember(_generated, looks, examples, unasked)
    parts, files = played

    def quiz(at: int, name: str, syllabus: Syllabus) -> DrawnLesson | None:
        own = {each.id: without_words(files[each.id]) for each in parts[at].lessons}
        earlier = {rule for part in parts[:at] for each in part.lessons for rule in each.rules}
        return remember(_quiz, looks, name, own, sorted(earlier), list(map(sorted, syllabus)))

    add_quizzes([part.lessons for part in parts], unasked, quiz)
    return DrawnCourse(parts, generated=False)


def drawn(lesson: Lesson, data: LessonData) -> DrawnLesson:
    phases = {moment.play.phase for step in lesson.steps for moment in step.start.walk()}
    whole = {"steps": data.steps, **data.zones.to_data()}
    return DrawnLesson(lesson.id, lesson.title, lesson.rules, minutes(lesson), phases, whole)


def _written_parts(
    looks: Looks, remember: Remember, written: WrittenCourse
) -> tuple[list[DrawnPart], dict[str, Document]]:
    parts, taught = [], set[str]()
    for part in written.parts:
        lessons = []
        for name in part["lessons"]:
            lessons.append(remember(_lesson, looks, name, written.files[name], Membership(taught)))
            taught.update(lessons[-1].rules)
        parts.append(DrawnPart(part["title"], part.get("about", ""), lessons))
    return parts, written.files


def _lesson(looks: Looks, name: str, file: Document, earlier: Membership) -> DrawnLesson:
    lesson = LessonBuilder(file, looks.model, looks.pace, earlier).lesson(name)
    return drawn(lesson, LessonData(looks, lesson))


def _quiz(
    looks: Looks, name: str, files: dict[str, Document], earlier: list[str], syllabus: list[list[str]]
) -> DrawnLesson | None:
    """It plays its part's lessons again, since their positions are not plain data."""
    lessons = play_lessons(files, looks.model, looks.pace, earlier)
    own = looks.of_model(lessons[0].steps[0].start.play.model)
    quiz = quiz_after(lessons, own, name, Syllabus(*map(set, syllabus)))
    return drawn(quiz, LessonData(looks, quiz)) if quiz else None


def _generated(looks: Looks, examples: dict[Obligation, Record], unasked: list[str]) -> DrawnCourse:
    course = finished(looks, generated_course(looks.model, examples, looks.pace), unasked)
    parts = [
        DrawnPart(part.title, part.about, [drawn(each, LessonData(looks, each)) for each in part.lessons])
        for part in course.parts
    ]
    return DrawnCourse(parts, generated=True)
