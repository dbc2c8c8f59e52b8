"""The page that lists a game's course, a page for each lesson, and the walkthrough of the first turn."""

import math
from collections.abc import Callable

from rulewright.common.errors import Mistake
from rulewright.generators.diagrams.diagrams import Diagram
from rulewright.generators.site.pages import GamePages
from rulewright.generators.site.templates import data_script
from rulewright.generators.teaching.drawn_course import DrawnCourse, DrawnLesson, drawn
from rulewright.generators.teaching.lesson_data import LessonData
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.authoring.tape import rules_applied
from rulewright.model.runtime.pacing import UNTOUCHED
from rulewright.model.runtime.play import Play
from rulewright.model.teaching.chance import FixedChance
from rulewright.model.teaching.files import QUIZ
from rulewright.model.teaching.first_turn import first_turn
from rulewright.model.teaching.lesson import Lesson, Moment, Step, untaught

# Each lesson holds its own copy of a diagram, and one longer than this is too large to find your place on.
LONGEST_SVG = 60_000
PLAY, ALL_LESSONS = ("play.html", "Play a whole game"), ("lessons.html", "All lessons")


def add_course(pages: GamePages, looks: Looks, course: DrawnCourse, stage: Json, diagrams: list[Diagram]) -> list[str]:
    """Returns the rules that it never teaches."""
    first, cover, warnings = pages.remember(_drawn_walkthrough, looks)
    pages.warnings += warnings
    _add_lesson(pages, "walkthrough", first, [PLAY, ALL_LESSONS], [])
    lessons = course.lessons
    for lesson, following in zip(lessons, [*lessons[1:], None], strict=True):
        onward = [(f"lesson-{following.id}.html", f"Next: {following.title}") if following else PLAY, ALL_LESSONS]
        shown = _diagrams_of(lesson, diagrams) if course.generated else []
        _add_lesson(pages, f"lesson-{lesson.id}", lesson, onward, shown, last=not following)
    # Whether a part has anything to ask can change with any edit, and a link to its quiz should not break then.
    for name in {f"{QUIZ}{at + 1}" for at in range(len(course.parts))} - {lesson.id for lesson in lessons}:
        pages.add_page(f"lesson-{name}", template="no-quiz")
    times = [math.ceil(sum(lesson.minutes for lesson in part.lessons)) for part in course.parts]
    left_out = untaught(looks.model, (rule for lesson in lessons for rule in lesson.rules))
    pages.add_page("lessons", course=course, times=times, untaught=left_out)
    # All the lessons share one file, since both its size and their number grow with the game.
    pages.files["stage-data.js"] = data_script(stage, "rulewrightStage")
    pages.files["cover-data.js"] = data_script({"stage": stage, "frame": cover})
    return left_out


def _add_lesson(
    pages: GamePages,
    name: str,
    lesson: DrawnLesson,
    onward: list[tuple[str, str]],
    diagrams: list[Diagram],
    *,
    last: bool = False,
) -> None:
    links = [{"href": href, "label": label} for href, label in onward]
    script = f"{name}-data.js"
    pages.files[script] = data_script({"id": lesson.id, "onward": links, "last": last, **lesson.data})
    pages.add_screen(name, "lesson", title=lesson.title, way_out="lessons", script=script, diagrams=diagrams)


def _diagrams_of(lesson: DrawnLesson, diagrams: list[Diagram]) -> list[Diagram]:
    """Only those that detail one of this lesson's phases, to keep the page small."""
    return [each for each in diagrams if not lesson.phases.isdisjoint(each.phases) and len(each.svg) <= LONGEST_SVG]


def _drawn_walkthrough(looks: Looks) -> tuple[DrawnLesson, Json, list[Mistake]]:
    """With the frame for the game's front page, and any warnings."""
    warnings: list[Mistake] = []
    data = LessonData(looks, lesson := walkthrough(looks, warnings.append))
    return drawn(lesson, data), data.whole(data.steps[0]["moments"][0]["frame"]), warnings


def walkthrough(looks: Looks, warn: Callable[[Mistake], object]) -> Lesson:
    """The first turn, as view.yaml words it."""
    view = looks.view.get("walkthrough", {})
    start = Play(looks.model)
    luck = FixedChance(view.get("chance", {}), start, looks.pace)
    if luck.settled(start).ending:
        warn(Mistake(*UNTOUCHED))
    turn = Step("", first_turn(start, luck, view.get("say", {})), done=view.get("outro", "That is how play begins."))
    # Only a warning, since somebody who changes the components may make a scripted result impossible.
    for prompt, fault in luck.unused():
        place = looks.file.place("walkthrough", "chance", prompt) if looks.file else None
        warn(Mistake(f"{fault.cause} So chance decides it in the walkthrough.", fault.fix, place))
        break
    return Lesson("walkthrough", "The first turn", [*_intro(looks, start), turn])


def _intro(looks: Looks, start: Play) -> list[Step]:
    """As the view has it, or else the rules that set the game up."""
    still = Moment(start, len(start.events))
    if intro := looks.view.get("walkthrough", {}).get("intro"):
        return [
            Step(each["say"], still, list(filter(None, [each.get("rule")])), each.get("show", [])) for each in intro
        ]
    applied = dict.fromkeys(rules_applied(start.view().events(start.events)))
    return [Step(looks.model.rules[rule].text, still, [rule]) for rule in applied]
