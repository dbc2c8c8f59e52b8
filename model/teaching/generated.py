"""The course of a game that has no lessons: its rules in order, each at a moment of a real game when it comes up."""

import re
from collections import defaultdict

from rulewright.model.authoring.tape import rules_applied
from rulewright.model.results import Obligation
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.pacing import Pace
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.records import Record
from rulewright.model.teaching.chance import FixedChance
from rulewright.model.teaching.files import QUIZ
from rulewright.model.teaching.lesson import Lesson, Moment, Step
from rulewright.model.teaching.solving import Solver, prefer, ways
from rulewright.rulebook.rules import Rule


def generated_lessons(model: Model, examples: dict[Obligation, Record], pace: Pace) -> list[Lesson]:
    """A lesson for each section of the rulebook that has rules."""
    set_up = _settled(Play(model), pace)
    lessons: dict[str, Lesson] = {}
    for section in model.contents.rulebook.sections:
        steps = [_step(rule, examples, model, set_up, pace) for rule in section.blocks if isinstance(rule, Rule)]
        name = "-".join(re.findall(r"[a-z0-9]+", section.title.lower())).removeprefix(QUIZ)
        name = name if name and name not in lessons else f"section-{section.number or 0}"
        if steps:
            lessons[name] = Lesson(name, section.title or "The rules", steps)
    fallback = Lesson("set-up", "Setting up", [Step("The game starts so.", _without_moves(set_up))])
    return list(lessons.values()) or [fallback]


def _step(rule: Rule, examples: dict[Obligation, Record], model: Model, set_up: Play, pace: Pace) -> Step:
    step = Step(rule.text, _without_moves(set_up), [rule.id])
    if record := examples.get(Obligation("applies", rule.id)):
        step.start = _making_it_apply(rule.id, record, model.set_up(model.given | record.settings), pace)
        step.start.say = "Try it: make this happen." if step.start.onward else ""
    elif record := examples.get(Obligation("forbids", rule.id)):
        play = Play(model.set_up(model.given | record.settings)).replay(record.answers)
        step.start = _being_refused(rule.id, play, pace)
        step.start.say = "Try something that this rule forbids." if step.start.refused else ""
    if record:
        asked = step.start.play.model.contents.questions
        other = (asked[each].readings[to] for each, to in record.settings.readings.items() if to != asked[each].adopted)
        step.say += "".join(f" This game is not by our ruling, but by another reading: {text}" for text in other)
    return step


def _making_it_apply(rule: str, record: Record, model: Model, pace: Pace) -> Moment:
    """The record's last tap is left to the learner, and chance goes on as it went."""
    play, tapped = Play(model), None
    for answer in record.answers:
        tapped = play.copy() if play.prompt and pace.waits(play.prompt) else tapped
        play.replay([answer])
    if (start := tapped) is None:
        return _without_moves(_settled(play, pace))
    fixed: dict[str, list[str | int]] = defaultdict(list)
    for answer in record.answers[len(start.answers) :]:
        fixed[answer.prompt].append(answer.name)

    def applied(play: Play) -> bool:
        return rule in rules_applied(play.events[len(start.events) :])

    moment = _without_moves(start)
    if Solver(applied, FixedChance(fixed, start, pace), decisions=1).solve(moment):
        prefer(moment, min(ways(moment), key=len))
    return moment


def _being_refused(rule: str, play: Play, pace: Pace) -> Moment:
    """Where the choice made itself, there is nothing to try, so what happened is told instead."""
    moment = _without_moves(play)
    Solver(lambda _: True, FixedChance({}, play, pace), refused_by=rule, decisions=0).solve(moment)
    if moment.refused:
        return moment
    return Moment(_settled(play, pace), len(play.events) - len(play.latest))


def _settled(play: Play, pace: Pace) -> Play:
    return FixedChance({}, play, pace).settled(play.copy())


def _without_moves(play: Play) -> Moment:
    return Moment(play, len(play.events))
