"""A course that has been played through, so that every position and accepted move in it is known."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rulewright.common.errors import Place
from rulewright.model.authoring.tape import rules_applied
from rulewright.model.runtime.play import Play

# The answer that leaves a roll to the lesson.
ROLL = ""


@dataclass
class Moment:
    """A node of a step's tree: a position, and the moves from it that lead to the goal, the lesson's own first."""

    play: Play
    # The events from this number on are shown as having just happened.
    since: int
    onward: dict[str, "Moment"] = field(default_factory=dict)
    # Where the goal is to be refused: the candidates that meet it.
    refused: tuple[str, ...] = ()
    say: str = ""

    @property
    def applied(self) -> list[str]:
        return rules_applied(self.play.events[self.since :])

    def own_line(self) -> list["Moment"]:
        """From here to the goal, by the lesson's own moves."""
        return [self, *next(iter(self.onward.values())).own_line()] if self.onward else [self]

    def walk(self) -> Iterator["Moment"]:
        yield self
        for later in self.onward.values():
            yield from later.walk()


@dataclass
class Step:
    """One thing to say, over one position. It is a task if anything can be done there."""

    say: str
    start: Moment
    rules: list[str] = field(default_factory=list)
    show: list[str] = field(default_factory=list)
    hint: str = ""
    done: str = ""
    # In a quiz: the candidate of which the learner must say whether it is allowed.
    asked: str | None = None
    place: Place | None = None
    # The seat for which alone the learner answers, where the lesson fixes it or gives the others' replies.
    seat: str | None = None


@dataclass
class Lesson:
    id: str
    title: str
    steps: list[Step]

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(rule for step in self.steps for rule in step.rules))


@dataclass
class CoursePart:
    title: str
    about: str
    lessons: list[Lesson]


@dataclass
class Course:
    parts: list[CoursePart]
    generated: bool = False

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for part in self.parts for lesson in part.lessons]

    @property
    def untaught(self) -> list[str]:
        """The rules that affect play, and that no lesson teaches."""
        taught = {rule for lesson in self.lessons for rule in lesson.rules}
        rules = self.lessons[0].steps[0].start.play.model.rules.values()
        return [rule.id for rule in rules if rule.runs and rule.id not in taught]
