"""A game's course as it is taught: read or generated, put into words, and with a quiz after each part."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Protocol, TypeVar

from rulewright.common.errors import Mistake
from rulewright.generators.teaching.examples import illustrate
from rulewright.generators.teaching.quiz.picking import Syllabus, quiz_steps, set_up_rules
from rulewright.generators.view.looks import Looks
from rulewright.model.results import Obligation
from rulewright.model.runtime.records import Record
from rulewright.model.teaching.course import read_course
from rulewright.model.teaching.files import QUIZ
from rulewright.model.teaching.generated.sample import MOST_IN_A_GAME, Tap, sample, tap_at
from rulewright.model.teaching.lesson import Course, Lesson, Moment, Step


class _Teaching(Protocol):
    """A lesson, played or drawn."""

    @property
    def id(self) -> str: ...

    @property
    def rules(self) -> list[str]: ...


L = TypeVar("L", bound=_Teaching)


def whole_course(
    looks: Looks, examples: Callable[[], dict[Obligation, Record]], warn: Callable[[Mistake], object]
) -> Course:
    course = read_course(looks.model, examples, warn, looks.pace)
    return finished(looks, course, set_up_rules(looks.model.contents.rulebook))


def finished(looks: Looks, course: Course, unasked: Collection[str]) -> Course:
    """With the words of generated steps, and with quizzes on all but the `unasked` rules."""
    if course.generated:
        for step in (step for lesson in course.lessons for step in lesson.steps):
            illustrate(looks, step)
        if about := looks.view.get("about"):
            opening = course.taps[0].before if course.taps else course.lessons[0].steps[0].start.play
            course.lessons[0].steps.insert(0, Step(about, Moment(opening, len(opening.events))))

    def quiz(at: int, name: str, syllabus: Syllabus) -> Lesson | None:
        lessons = course.parts[at].lessons
        model = looks.model if course.generated else lessons[0].steps[0].start.play.model
        return quiz_after(lessons, looks.of_model(model), name, syllabus, course.taps)

    add_quizzes([part.lessons for part in course.parts], unasked, quiz)
    return course


def add_quizzes(parts: list[list[L]], unasked: Collection[str], quiz: Callable[[int, str, Syllabus], L | None]) -> None:
    """Ends each part with a quiz, unless one is written. `quiz` gets the part's index, the quiz's id and the rules."""
    taught, done_with = set[str](), set(unasked)
    written = {lesson.id for lessons in parts for lesson in lessons}
    for at, lessons in enumerate(parts):
        rules = {rule for lesson in lessons for rule in lesson.rules}
        syllabus = Syllabus(rules - taught - done_with, (rules & taught) - done_with, taught := taught | rules)
        if (name := f"{QUIZ}{at + 1}") not in written and (made := quiz(at, name, syllabus)):
            lessons.append(made)
            done_with.update(made.rules)


def quiz_after(
    lessons: list[Lesson], looks: Looks, name: str, syllabus: Syllabus, taps: Sequence[Tap] = ()
) -> Lesson | None:
    """None if there is nothing to ask. With no `taps`, it plays some games."""
    shown = [tap for lesson in lessons for step in lesson.steps for tap in _shown(looks, step)]
    steps = quiz_steps(looks, taps or sample(looks.model, looks.pace, MOST_IN_A_GAME), syllabus, shown)
    return Lesson(name, "Quiz", steps) if steps else None


def _shown(looks: Looks, step: Step) -> Iterator[Tap]:
    """The move that a step shows or sets out. Written lessons have positions that a few games would never reach."""
    play, end = step.start.play, step.end.play
    if step.example:
        yield step.example
    elif step.place and play.prompt and (play.set_by_hand is not None or end is not play):
        name = next((answer.name for answer in end.answers[len(play.answers) :]), play.prompt.options[0])
        if not (tap := tap_at(play, name, looks.pace, step.start.since)).after.gap:
            yield tap
