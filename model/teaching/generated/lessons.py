"""The course of a game that has no lessons: each rule at a moment of a real game when it comes up."""

import re
from collections import defaultdict
from collections.abc import Mapping

from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import Applied, Ruled, rules_applied
from rulewright.model.results import Obligation
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.pacing import Pace
from rulewright.model.runtime.play import Play, forced_prompts
from rulewright.model.runtime.records import Record
from rulewright.model.teaching.chance import FixedChance
from rulewright.model.teaching.generated.sample import (
    Tap,
    announced,
    applied_between,
    last_taps,
    opening_rules,
    sample,
    shares,
)
from rulewright.model.teaching.generated.stages import Seen, Stage, Topic, topics
from rulewright.model.teaching.lesson import Course, CoursePart, Lesson, Moment, Step
from rulewright.rulebook.rules import Rule

# A task holds a frame for each option.
MOST_OPTIONS = 100
# What fits the bar of a phone, with an example after it. A longer rule takes several steps.
MOST_WORDS = 45
# A rule that comes up in more than this share of turns is no distraction in the example of another.
EVERYDAY = 0.75
PARTS = {
    ("Enough to start playing", "The goal, the set-up and an ordinary turn."): (
        Stage.GOAL,
        Stage.SET_UP,
        Stage.TURN,
        Stage.SCORING,
    ),
    ("When it comes up", "What happens less often, the commonest first."): (Stage.EXCEPTION, Stage.ADVICE),
}


def generated_course(model: Model, examples: dict[Obligation, Record], pace: Pace) -> Course:
    """`examples` has games for the rules that are too rare to come up in a few."""
    start = Play(model)
    opening = FixedChance({}, start, pace).settled(start.copy())
    taps = sample(model, pace)
    usual, at_start = shares(taps), opening_rules(opening)
    # A rule that only ever forbids what another forbids too has not been seen at work.
    alone = {rules[0] for tap in taps for rules in tap.prompt.refusals.values() if len(rules) == 1}
    seen = alone | at_start | {rule for tap in taps for rule in tap.applied}
    other_openings = {}
    for rule in (rule for rule in model.rules if rule not in seen):
        if record := examples.get(Obligation("applies", rule)) or examples.get(Obligation("forbids", rule)):
            last = last_taps(model, pace, record)
            taps += last
            if last and rule in rules_applied(last[0].before.events):
                other_openings[rule] = last[0].before
    going_on = {rule for tap in taps for rule in (*tap.forbidding, *(() if tap.after.ending else tap.applied))}
    ending = {rule for tap in taps if tap.after.ending for rule in tap.applied} - going_on
    found = topics(model.contents.rulebook, Seen(usual, at_start - going_on, ending))
    maker = _StepMaker(
        opening, other_openings, taps, pace, {rule for rule in usual if usual[rule] > EVERYDAY} | at_start
    )
    lessons = [(each.stage, maker.lesson(each)) for each in found]
    parts = [CoursePart(*words, [it for stage, it in lessons if stage in stages]) for words, stages in PARTS.items()]
    if not any(stage == Stage.EXCEPTION for stage, _ in lessons) or not parts[0].lessons:
        parts[0].lessons += parts.pop().lessons
    if not lessons:
        parts[0].lessons.append(Lesson("set-up", "Setting up", [Step("The game starts so.", _still(opening))]))
    return Course(parts, generated=True, taps=taps)


def stated(rule: Rule, rules: Mapping[str, Rule]) -> str:
    """With its title, which often holds its condition, as in "The bridge, 6. Cross to 12." """
    text = rule.text
    for target, word in re.findall(r'<a href="#([\w-]+)">(above|below)</a>', rule.html):
        if target in rules and rules[target].title:
            text = re.sub(rf"(?<=\bsee ){word}\b", f"“{rules[target].title}”".replace("\\", ""), text, count=1)
    if not rule.title or text.casefold().startswith(rule.title.casefold()):
        return text
    return f"{rule.title}{'' if rule.title[-1] in '.?!:' else '.'} {text}"


class _StepMaker:
    """Picks for each rule the tap in which least else happens."""

    def __init__(self, opening: Play, others: dict[str, Play], taps: list[Tap], pace: Pace, everyday: set[str]) -> None:
        """`others` has the opening for each rule that only sets up a game with other options."""
        self._others = others
        self._opening, self._first, self._pace, self._everyday = opening, taps[:1], pace, everyday
        self._taught: set[str] = set()
        # The prompts of the tasks in which any answer will do. One is enough for each.
        self._tried: set[str] = set()
        self._shown: set[int] = set()
        self._taps: dict[str, list[Tap]] = defaultdict(list)
        for tap in taps:
            for rule in {*tap.applied, *tap.forbidding}:
                self._taps[rule].append(tap)

    def lesson(self, topic: Topic) -> Lesson:
        steps = []
        for rule in topic.rules:
            self._taught.add(rule.id)
            *first, last = _in_pieces(stated(rule, self._opening.model.rules))
            step = self._step(last, rule.id, topic.stage)
            steps += [*(Step(text, _still(step.start.play), [rule.id]) for text in first), step]
        return Lesson(topic.id, topic.title, steps)

    def _step(self, say: str, rule: str, stage: Stage) -> Step:
        opening = self._opening
        told = [at for at, event in enumerate(opening.events) if isinstance(event, Applied) and event.rule == rule]
        if told and stage == Stage.TURN and self._first and rule not in announced(opening):
            # It opens a turn, so in any later tap it would seem to follow from the move before.
            [tap] = self._first
            if tap.is_choice:
                return Step(say, _still(opening, told[-1]), [rule])
            return Step(say, Moment(tap.after, len(tap.before.events)), [rule], example=tap)
        if not self._taps[rule] or (stage == Stage.SET_UP and rule in self._everyday):
            return Step(say, _still(self._others.get(rule, opening)), [rule])
        tap = min(self._taps[rule], key=lambda tap: self._distraction(tap, rule, stage))
        if stage == Stage.GOAL and tap.before.model.readings != opening.model.readings:
            # An ending that is not by our rulings would be the learner's first sight of the game.
            return Step(say, _still(opening), [rule])
        self._shown.add(id(tap))
        task = None if stage in (Stage.GOAL, Stage.SCORING) else self._task(tap, rule)
        if task is None and rule not in tap.applied and rule in tap.refusing:
            return Step(say, _still(tap.before, tap.lead_in), [rule], example=tap)
        return Step(say, task or Moment(tap.after, len(tap.before.events)), [rule], example=tap)

    def _distraction(self, tap: Tap, rule: str, stage: Stage) -> tuple[int, ...]:
        """What speaks against a tap, the worst first."""
        others, applies = set(tap.applied) - self._everyday - {rule}, rule in tap.applied
        decides = tap.is_choice and len(set(tap.prompt.options) - {NONE}) > 1
        is_about_it = tap.applied[:1] == [rule] or not applies
        return (
            tap.before.model.readings != self._opening.model.readings,
            bool(tap.after.ending) != (stage in (Stage.GOAL, Stage.SCORING)),
            not applies and rule not in tap.refusing,
            not applies and (rule,) not in tap.prompt.refusals.values(),
            not applies,
            tap.lead_in is None,
            stage == Stage.GOAL and len(tap.after.ending.winners if tap.after.ending else ()) != 1,
            applies and bool(forced_prompts(tap.after.events[len(tap.before.events) :])),
            not (decides and is_about_it),
            tap.after.cells[1:] == tap.before.cells[1:],
            len(others - self._taught),
            len(others),
            id(tap) in self._shown,
            len(tap.refusing - self._taught),
            sum(isinstance(event, Ruled) for event in tap.after.events[tap.lead_in or 0 :]),
            tap.before.turn != 0,
        )

    def _task(self, tap: Tap, rule: str) -> Moment | None:
        """Only where the learner's own choice brings the rule in, whatever is drawn, and does not lose the game."""
        before, prompt = tap.before, tap.prompt
        if not tap.is_choice or not 1 < len(prompt.options) <= MOST_OPTIONS:
            return None
        guards = rule in tap.refusing and rule not in tap.applied[1:]
        moment, chance = _still(before, tap.lead_in), FixedChance({}, before, self._pace)
        for name in dict.fromkeys([tap.name, *prompt.options]):
            sure = before.copy().answer(name)
            loses = sure.ending and prompt.actor not in map(seat_name, sure.ending.winners)
            # What another player is then forced to do is their move.
            is_own = all(each.actor == prompt.actor for each in forced_prompts(sure.events[len(before.events) :]))
            if not sure.gap and (guards or (rule in applied_between(before, sure) and not loses and is_own)):
                moment.onward[name] = Moment(chance.settled(sure), len(before.events))
        is_open = len(moment.onward) == len(prompt.options)
        is_stale = is_open and not guards and (prompt.id in self._tried or tap.applied[0] != rule)
        # An everyday rule comes in whichever way the turn goes, if not at once.
        if is_stale or (not is_open and not guards and rule in self._everyday):
            return None
        self._tried |= {prompt.id} if is_open else set()
        return moment if moment.onward else None


def _in_pieces(text: str) -> list[str]:
    pieces = [""]
    for sentence in re.split(r"(?<=[.?!])\s+(?=[A-Z])", text):
        if len(pieces[-1].split()) > MOST_WORDS / 3 and len(f"{pieces[-1]} {sentence}".split()) > MOST_WORDS:
            pieces.append("")
        pieces[-1] = f"{pieces[-1]} {sentence}".strip()
    if len(pieces) > 1 and len(pieces[-1].split()) < MOST_WORDS / 4:
        pieces[-2:] = [" ".join(pieces[-2:])]
    return pieces


def _still(play: Play, since: int | None = None) -> Moment:
    return Moment(play, len(play.events) if since is None else since)
