"""A game's course: its written lessons, played through in order, or else one made from its rules."""

from collections.abc import Callable
from dataclasses import replace

from rulewright.common.errors import Mistake
from rulewright.model.contents.contents import Settings
from rulewright.model.results import Obligation
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.pacing import Pace
from rulewright.model.runtime.records import Record
from rulewright.model.teaching.files import COURSE, WrittenCourse, fingerprint, read_written_course
from rulewright.model.teaching.generated.lessons import generated_course
from rulewright.model.teaching.lesson import Course, CoursePart
from rulewright.model.teaching.written import LessonBuilder


def read_course(
    model: Model, examples: Callable[[], dict[Obligation, Record]], warn: Callable[[Mistake], object], pace: Pace
) -> Course:
    """Lessons that were written for other components or settings need not play: the owner of a box is only warned."""
    if written := read_written_course(model.contents):
        try:
            course = _written(written, model, pace)
            if written.components not in (None, now := fingerprint(model.contents)):
                cause = "The lessons were written for other components, and still play."
                warn(Mistake(cause, f"Write `components: {now}` in {COURSE}."))
            return course
        except Mistake as mistake:
            if not (changed := _what_changed(model, written)):
                raise
            warn(Mistake(mistake.cause, f"A generated course is used instead, since {changed}", mistake.place))
    return generated_course(model, examples(), pace)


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
