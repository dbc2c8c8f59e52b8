"""A course that has been played through, so that every position and accepted move in it is known."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.common.errors import Place
from rulewright.model.authoring.tape import rules_applied
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.teaching.generated.sample import Tap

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


class Reason(NamedTuple):
    text: str
    rule: str = ""


class Response(NamedTuple):
    """One of the answers to a question, with why it is right or wrong."""

    label: str
    right: bool
    why: list[Reason]


@dataclass
class Question:
    responses: list[Response]
    # The position that is shown with the verdict, where the question is about what comes next.
    after: Moment | None = None


@dataclass
class Step:
    """One thing to say, over one position. It is a task if anything can be done there, and it may be a question."""

    say: str
    start: Moment
    rules: list[str] = field(default_factory=list)
    show: list[str] = field(default_factory=list)
    hint: str = ""
    done: str = ""
    question: Question | None = None
    place: Place | None = None
    # The seat for which alone the learner answers, where the lesson fixes it or gives the others' replies.
    seat: str | None = None
    # In a generated step: the move of a real game that it shows, or leaves to the learner.
    example: Tap | None = None

    @property
    def end(self) -> Moment:
        """Where the next step goes on from."""
        return (self.question and self.question.after) or self.start.own_line()[-1]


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
    # The moves of real games from which a generated course was made.
    taps: list[Tap] = field(default_factory=list)

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for part in self.parts for lesson in part.lessons]

    @property
    def untaught(self) -> list[str]:
        taught = (rule for lesson in self.lessons for rule in lesson.rules)
        return untaught(self.lessons[0].steps[0].start.play.model, taught)


def untaught(model: Model, taught: Iterable[str]) -> list[str]:
    """The rules that affect play, and are not among these."""
    known = set(taught)
    return [rule.id for rule in model.rules.values() if rule.runs and rule.id not in known]
