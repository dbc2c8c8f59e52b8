"""Plays a written lesson through. One that cannot be finished, or relies on a rule not yet taught, is a Mistake."""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from functools import partial

from rulewright.common.errors import Mistake
from rulewright.formats.documents import Document
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import Answered
from rulewright.model.contents.contents import BadSetting, Settings
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.pacing import Pace
from rulewright.model.runtime.play import Play
from rulewright.model.teaching.arranging import arranged, check_can_hold
from rulewright.model.teaching.chance import FixedChance
from rulewright.model.teaching.files import FORMAT, Condition, Goal, LessonFile, PositionEntry, StepEntry
from rulewright.model.teaching.goals import meets, why_unmet
from rulewright.model.teaching.lesson import ROLL, Lesson, Moment, Question, Step
from rulewright.model.teaching.questions import written_responses
from rulewright.model.teaching.seating import awaited, seat_at
from rulewright.model.teaching.solving import MOST_DECISIONS, Solver, prefer, ways

Key = str | int


class LessonBuilder:
    """`earlier` is the rules that earlier lessons have taught."""

    def __init__(self, file: Document, model: Model, pace: Pace, earlier: Container[str]) -> None:
        file.check_format(FORMAT)
        self.file, self.pace, self.written = file, pace, file.read(LessonFile)
        self._earlier, self._taught = earlier, set[str]()
        # The draws that made themselves, unfixed, just before the step in hand, and where their results belong.
        self._just_drawn: set[str] = set()
        self._where_drawn = ""
        settings = Settings(self.written.get("players"), None, self.written.get("set", {}))
        try:
            self.model = model.set_up(model.given | settings).reading(self.written.get("readings", {}))
        except BadSetting as bad:
            raise Mistake(bad.cause, bad.fix, file.place(*bad.keys)) from None
        seat = self.written.get("seat")
        if seat is not None:
            file.check_name(seat, range(1, self.model.game.players + 1), "seat", "seat")
        self.seat = None if seat is None else seat_name(seat - 1)
        # Where the learner sat as the last step ended.
        self._last_seat: str | None = None

    def lesson(self, name: str) -> Lesson:
        if not self.written["steps"]:
            raise Mistake("This lesson has no steps.", "Add one, with `say:`.", self.file.place("steps"))
        play, steps = self._start(self.written.get("start", {})), []
        before: PositionEntry = self.written.get("start", {})
        for index, entry in enumerate(self.written["steps"]):
            self._just_drawn, before = _last_drawn(play, self.pace) - before.get("chance", {}).keys(), entry
            self._where_drawn = "in the step that leads to it" if index else "under `start`"
            steps.append(self._step(play, entry, "steps", index))
            for moment in steps[-1].start.own_line()[:-1]:
                self._last_seat = steps[-1].seat or seat_at(moment.play, self._last_seat)
            play = steps[-1].end.play
        return Lesson(name, self.written["title"], steps)

    def _start(self, start: PositionEntry) -> Play:
        play = Play(self.model)
        chance = FixedChance(start.get("chance", {}), play, self.pace)
        play = self._set(self._played(chance.settled(play), start, chance, "start"), start, chance, "start")
        later = f"`start` ends where {awaited(play)}. Give a later result in the `chance` of the step that draws it."
        for prompt, fault in chance.unused(later):
            if prompt not in chance.possible and play.prompt and play.prompt.id == prompt:
                cause = f"'{prompt}' waits for the learner, so it does not come up in `start`."
                fix = (
                    "Move its results to the `chance` of the step that asks it, or answer it in the `play` of `start`."
                )
                fault = Mistake(cause, fix)
            raise fault.at(self.file.place("start", "chance", prompt))
        return play

    def _step(self, play: Play, entry: StepEntry, *keys: Key) -> Step:
        for index, rule in enumerate(entry.get("rules", [])):
            self.file.check_name(rule, self.model.rules, "rule", *keys, "rules", index)
        self._taught.update(entry.get("rules", []))
        chance = FixedChance(entry.get("chance", {}), play, self.pace)
        play = self._set(play, entry, chance, *keys)
        start = Moment(self._played(play, entry, chance, *keys), len(play.events))
        self._check_taught(start.applied, *keys, "play")
        seat = self.seat or (seat_at(start.play, self._last_seat) if "replies" in entry else None)
        if "goal" in entry:
            self._solve(start, entry, chance, seat, *keys)
        elif extra := sorted(entry.keys() & {"hint", "done", "solution", "decisions", "replies"}):
            raise Mistake(f"This step has a `{extra[0]}` but no goal.", "Add `goal:`.", self.file.place(*keys))
        question = self._question(start.play, entry, chance, *keys) if entry.keys() & {"answers", "then"} else None
        said = entry.get("rules", []), entry.get("show", []), entry.get("hint", ""), entry.get("done", "")
        step = Step(entry["say"], start, *said, question, self.file.place(*keys, "show"), seat)
        self._check_chance(chance, entry, step.end.play, *keys)
        return step

    def _question(self, asked: Play, entry: StepEntry, chance: FixedChance, *keys: Key) -> Question:
        if "goal" in entry or "answers" not in entry:
            cause = "has both a goal and a question's keys" if "goal" in entry else "has a `then` but no `answers`"
            fix = "A task has `goal`. A question has `answers`, and may have `then`."
            raise Mistake(f"This step {cause}.", fix, self.file.place(*keys))
        after = Moment(self._given(asked, entry.get("then", []), chance, *keys, "then"), len(asked.events))
        self._check_taught(after.applied, *keys, "then")
        for index, answer in enumerate(entry["answers"]):
            self._check_names(answer.get("check", {}), *keys, "answers", index, "check")
        responses = written_responses(entry["answers"], asked, after.play, partial(self.file.place, *keys, "answers"))
        return Question(responses, after if entry.get("then") else None)

    def _set(self, play: Play, entry: PositionEntry, chance: FixedChance, *keys: Key) -> Play:
        if "table" not in entry and "phase" not in entry:
            return play
        with self._at(*keys, "table" if "table" in entry else "phase"):
            return chance.settled(arranged(play, entry.get("table", {}), entry.get("phase")))

    def _played(self, play: Play, entry: PositionEntry, chance: FixedChance, *keys: Key) -> Play:
        return self._given(play, entry.get("play", []), chance, *keys, "play")

    def _given(self, play: Play, answers: list[str | int], chance: FixedChance, *keys: Key) -> Play:
        for index, answer in enumerate(answers):
            with self._at(*keys, index):
                play = chance.settled(play.copy().answer(str(answer)))
        return play

    def _solve(self, start: Moment, entry: StepEntry, chance: FixedChance, seat: str | None, *keys: Key) -> None:
        goal, decisions = entry["goal"], entry.get("decisions", MOST_DECISIONS)
        self.file.check_name(decisions, range(MOST_DECISIONS + 1), "number of decisions", *keys, "decisions")
        self._check_goal(goal, *keys, "goal")
        solver = Solver(lambda play: meets(goal, play, start.play), chance, goal.get("refused", ""), decisions)
        solver.seat, solver.replies = seat, list(map(str, entry.get("replies", [])))
        with self._at(*keys, "goal"):
            solved = solver.solve(start)
            # First, since a misspelt result is the likeliest cause of whatever else is wrong.
            self._check_chance(chance, entry, start.own_line()[-1].play, *keys, stuck=solved is None)
            self._check_replies(solver, *keys, stuck=solved is None)
            if solved is None:
                raise why_unmet(goal, start.play, _last_tap(start.play, self.pace), solver)
        found = sorted(ways(start), key=lambda way: (len(self._untaught(_applied(way))), len(way)))
        if "solution" in entry:
            wanted = ",".join(map(str, entry["solution"]))
            spelt = [",".join(answer for answer, _ in way if answer != ROLL) for way in found]
            self.file.check_name(wanted, spelt, "way to the goal", *keys, "solution")
            found = [found[spelt.index(wanted)]]
        self._check_taught([*_applied(found[0]), *filter(None, [solver.refused_by])], *keys, "goal")
        prefer(start, found[0])

    def _check_goal(self, goal: Goal, *keys: Key) -> None:
        if not goal:
            fix = f"Give one of: {', '.join(Goal.__annotations__)}."
            raise Mistake("This goal asks for nothing.", fix, self.file.place(*keys))
        if "refused" in goal:
            self.file.check_name(goal["refused"], self.model.rules, "rule", *keys)
        self._check_names(goal, *keys)

    def _check_names(self, condition: Condition, *keys: Key) -> None:
        for rule in condition.get("applied", []):
            self.file.check_name(rule, self.model.rules, "rule", *keys)
        for pattern, value in condition.get("table", {}).items():
            with self._at(*keys, "table", pattern):
                check_can_hold(self.model, pattern, value)

    def _check_replies(self, solver: Solver, *keys: Key, stuck: bool) -> None:
        for index in (index for index in range(len(solver.replies)) if index not in solver.replied):
            place = self.file.place(*keys, "replies", index)
            if index in solver.bad_replies:
                raise solver.bad_replies[index].at(place)
            if not stuck:
                cause = f"The reply '{solver.replies[index]}' is never given, since no other player is asked in time."
                raise Mistake(cause, "Leave it out. The learner's own answers go under `solution`.", place)

    def _untaught(self, rules: list[str]) -> list[str]:
        return [rule for rule in dict.fromkeys(rules) if rule not in self._taught and rule not in self._earlier]

    def _check_taught(self, rules: list[str], *keys: Key) -> None:
        if untaught := self._untaught(rules):
            cause = f"This step relies on rules that have not been taught yet: {', '.join(untaught)}."
            raise Mistake(cause, "Teach them, with `rules:`, here or in an earlier step.", self.file.place(*keys))

    def _check_chance(self, chance: FixedChance, entry: StepEntry, end: Play, *keys: Key, stuck: bool = False) -> None:
        """A step that is `stuck` may have given to the next draw a result that was meant for the last."""
        faults = dict(reversed(list(chance.unused())))
        for prompt, names in entry.get("chance", {}).items():
            afresh = prompt in chance.possible and entry.keys() & {"table", "phase"}
            if prompt in self._just_drawn and not afresh and (stuck or prompt in faults):
                cause = f"'{prompt}' has been drawn before this step begins, so these results are for the next time."
                results = f"`chance: {{{prompt}: [{', '.join(map(str, names))}]}}`"
                faults[prompt] = Mistake(cause, f"To fix that draw, put {results} {self._where_drawn}.")
            elif prompt not in chance.possible and any(answer.prompt == prompt for answer in end.answers):
                # It is spelt right, so the step has stopped short of it. If it is stuck, why it stopped is the cause.
                if stuck:
                    continue
                cause = f"'{prompt}' does not come up in this step, which ends where {awaited(end)}."
                fix = "Move its results to the step that draws it, or give the answers that lead to it under `replies`."
                faults[prompt] = Mistake(cause, fix)
            if prompt in faults:
                raise faults[prompt].at(self.file.place(*keys, "chance", prompt))

    @contextmanager
    def _at(self, *keys: Key) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            raise mistake.at(self.file.place(*keys)) from None


def _applied(way: list[tuple[str, Moment]]) -> list[str]:
    return [rule for _, moment in way for rule in moment.applied]


def _last_tap(play: Play, pace: Pace) -> int:
    """The number of the event after which everything has happened by itself."""
    return max((at for at, event in enumerate(play.events) if pace.is_tap(event)), default=0)


def _last_drawn(play: Play, pace: Pace) -> set[str]:
    """The ids of the draws that have made themselves since then."""
    answered = (event for event in play.events[_last_tap(play, pace) :] if isinstance(event, Answered))
    return {event.prompt.id for event in answered if not pace.waits(event.prompt)}
