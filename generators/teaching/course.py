"""A game's course as it is taught: read or generated, put into words, and with a quiz after each part."""

from collections.abc import Callable, Collection, Iterator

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


def whole_course(
    looks: Looks,
    examples: Callable[[], dict[Obligation, Record]],
    warn: Callable[[Mistake], object],
    unasked: Collection[str] | None = None,
) -> Course:
    """No quiz is on the `unasked` rules, which by default are the set-up's. Finding those can read every rule."""
    unasked = set_up_rules(looks.model.contents.rulebook) if unasked is None else unasked
    course = read_course(looks.model, examples, warn, looks.pace)
    if course.generated:
        for step in (step for lesson in course.lessons for step in lesson.steps):
            illustrate(looks, step)
        if about := looks.view.get("about"):
            opening = course.taps[0].before if course.taps else course.lessons[0].steps[0].start.play
            course.lessons[0].steps.insert(0, Step(about, Moment(opening, len(opening.events))))

    samples: dict[str, list[Tap]] = {}
    taught: set[str] = set()
    done_with = set(unasked)
    for number, part in enumerate(course.parts, 1):
        rules = {rule for lesson in part.lessons for rule in lesson.rules}
        syllabus = Syllabus(rules - taught - done_with, (rules & taught) - done_with, taught := taught | rules)
        if any(lesson.id == f"{QUIZ}{number}" for lesson in course.lessons):
            continue
        model = looks.model if course.generated else part.lessons[0].steps[0].start.play.model
        if (set_up := repr((model.game.players, model.options, model.readings))) not in samples:
            samples[set_up] = course.taps or sample(model, looks.pace, MOST_IN_A_GAME)
        shown = [tap for lesson in part.lessons for step in lesson.steps for tap in _shown(looks, step)]
        if steps := quiz_steps(looks.of_model(model), samples[set_up], syllabus, shown):
            part.lessons.append(Lesson(f"{QUIZ}{number}", "Quiz", steps))
            done_with.update(part.lessons[-1].rules)
    return course


def _shown(looks: Looks, step: Step) -> Iterator[Tap]:
    """The move that a step shows or sets out. Written lessons have positions that a few games would never reach."""
    play, end = step.start.play, step.end.play
    if step.example:
        yield step.example
    elif step.place and play.prompt and (play.set_by_hand is not None or end is not play):
        name = next((answer.name for answer in end.answers[len(play.answers) :]), play.prompt.options[0])
        if not (tap := tap_at(play, name, looks.pace, step.start.since)).after.gap:
            yield tap
