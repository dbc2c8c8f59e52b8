"""Plays a written lesson through. One that cannot be finished, or leans on a rule not yet taught, is a Mistake."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from typing import Any

from rulewright.model.contents import BadSetting, Settings
from rulewright.model.model import Model
from rulewright.model.play import Play
from rulewright.model.tape import Applied
from rulewright.model.teaching.arranging import arranged
from rulewright.model.teaching.files import FORMAT, Goal, LessonFile, Setting, StepEntry
from rulewright.model.teaching.lesson import ROLL, Lesson, Moment, Step
from rulewright.model.teaching.solving import MOST_DECISIONS, Luck, Solver, prefer, ways
from rulewright.model.views import Overview
from rulewright.rulebook.documents import Document
from rulewright.rulebook.mistakes import Mistake, suggest

Key = str | int


class Rehearsal:
    """`taught` is the rules that earlier lessons have taught. This one adds its own as it goes."""

    def __init__(self, file: Document, load: Callable[[Settings], Model], taught: set[str]) -> None:
        file.check_format(FORMAT)
        self.file, self.taught, self.written = file, taught, file.read(LessonFile)
        settings = Settings(self.written.get("players"), None, self.written.get("set", {}))
        try:
            self.model = load(settings).reading(self.written.get("readings", {}))
        except BadSetting as bad:
            raise Mistake(bad.cause, bad.fix, file.place(*bad.keys)) from None

    def lesson(self, name: str) -> Lesson:
        if not self.written["steps"]:
            raise Mistake("This lesson has no steps.", "Add one, with `say:`.", self.file.place("steps"))
        play, steps = self._start(self.written.get("start", {})), []
        for index, entry in enumerate(self.written["steps"]):
            steps.append(self._step(play, entry, "steps", index))
            play = steps[-1].start.own_line()[-1].play
        return Lesson(name, self.written["title"], steps)

    def _start(self, start: Setting) -> Play:
        play = Play(self.model)
        luck = Luck(start.get("chance", {}), play)
        play = self._set(self._played(luck.settled(play), start, luck, "start"), start, luck, "start")
        self._check_luck(luck, "start")
        return play

    def _step(self, play: Play, entry: StepEntry, *keys: Key) -> Step:
        for index, rule in enumerate(entry.get("rules", [])):
            self.file.check_name(rule, self.model.rules, "rule", *keys, "rules", index)
        self.taught.update(entry.get("rules", []))
        luck = Luck(entry.get("chance", {}), play)
        play = self._set(play, entry, luck, *keys)
        start = Moment(self._played(play, entry, luck, *keys), len(play.events))
        self._check_taught(start.applied, *keys, "play")
        if "goal" in entry:
            self._solve(start, entry, luck, *keys)
        elif extra := sorted(entry.keys() & {"hint", "done", "solution", "decisions"}):
            raise Mistake(f"This step has a `{extra[0]}` but no goal.", "Add `goal:`.", self.file.place(*keys))
        self._check_luck(luck, *keys)
        said = entry.get("rules", []), entry.get("show", []), entry.get("hint", ""), entry.get("done", "")
        return Step(entry["say"], start, *said, place=self.file.place(*keys, "show"))

    def _set(self, play: Play, setting: Setting, luck: Luck, *keys: Key) -> Play:
        if "table" not in setting and "phase" not in setting:
            return play
        with self._at(*keys, "table" if "table" in setting else "phase"):
            return luck.settled(arranged(play, setting.get("table", {}), setting.get("phase")))

    def _played(self, play: Play, setting: Setting, luck: Luck, *keys: Key) -> Play:
        for index, answer in enumerate(setting.get("play", [])):
            with self._at(*keys, "play", index):
                play = luck.settled(play.copy().answer(str(answer)))
        return play

    def _solve(self, start: Moment, entry: StepEntry, luck: Luck, *keys: Key) -> None:
        goal, decisions = entry["goal"], entry.get("decisions", MOST_DECISIONS)
        self.file.check_name(decisions, range(MOST_DECISIONS + 1), "number of decisions", *keys, "decisions")
        self._check_goal(goal, *keys, "goal")
        solver = Solver(lambda play: _meets(goal, play, start.play), luck, goal.get("refused", ""), decisions)
        with self._at(*keys, "goal"):
            solved = solver.solve(start)
            # First, since a misspelt result is the likeliest cause of whatever else is wrong.
            self._check_luck(luck, *keys)
            if solved is None:
                waiting = start.play.prompt
                now = f"The game asks '{waiting.id}': {', '.join(waiting.options[:12])}." if waiting else "It is over."
                cause = f"This step cannot be finished within {decisions} decisions and one turn. {now}"
                raise Mistake(cause, "Change the goal, the position or the chance results.")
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
        for rule in [*goal.get("applied", []), *filter(None, [goal.get("refused")])]:
            self.file.check_name(rule, self.model.rules, "rule", *keys)
        paths = self.model.layout.shown
        for pattern in goal.get("table", {}):
            if not any(fnmatchcase(path, pattern) for path in paths):
                raise Mistake(f"The table has no field '{pattern}'.", suggest(pattern, paths), self.file.place(*keys))

    def _untaught(self, rules: list[str]) -> list[str]:
        return [rule for rule in dict.fromkeys(rules) if rule not in self.taught]

    def _check_taught(self, rules: list[str], *keys: Key) -> None:
        if untaught := self._untaught(rules):
            cause = f"This step relies on rules that have not been taught yet: {', '.join(untaught)}."
            raise Mistake(cause, "Teach them, with `rules:`, here or in an earlier step.", self.file.place(*keys))

    def _check_luck(self, luck: Luck, *keys: Key) -> None:
        for prompt, name in luck.unused():
            fix = "Check the prompt's id and the result's name, or leave it out."
            raise Mistake(f"'{prompt}' never gives '{name}' here.", fix, self.file.place(*keys, "chance", prompt))

    @contextmanager
    def _at(self, *keys: Key) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            raise mistake.at(self.file.place(*keys)) from None


def _applied(way: list[tuple[str, Moment]]) -> list[str]:
    return [rule for _, moment in way for rule in moment.applied]


def _meets(goal: Goal, play: Play, start: Play) -> bool:
    applied = {event.rule for event in play.events[len(start.events) :] if isinstance(event, Applied)}
    outcomes = [play.ending.outcome, *["win"] * len(play.ending.winners)] if play.ending else []
    return (
        applied.issuperset(goal.get("applied", ()))
        and ("asked" not in goal or (play.prompt is not None and play.prompt.id == goal["asked"]))
        and ("outcome" not in goal or goal["outcome"] in outcomes)
        and ("table" not in goal or _lies_so(Overview(play.model, list(play.cells)).fields(), goal["table"]))
    )


def _lies_so(fields: dict[str, Any], wanted: dict[str, Any]) -> bool:
    """A pattern is met by any field that it matches, and a list by a field that holds at least those things."""

    def fits(value: Any, want: Any) -> bool:
        if isinstance(value, list) and isinstance(want, list) and want:
            return Counter(map(str, want)) <= Counter(value)
        return bool(value == want)

    return all(
        any(fits(value, want) for path, value in fields.items() if fnmatchcase(path, pattern))
        for pattern, want in wanted.items()
    )
