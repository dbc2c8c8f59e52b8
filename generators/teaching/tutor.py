"""A lesson in the terminal, from the same data that the page plays."""

from collections.abc import Callable

from rulewright.generators.player import terminal
from rulewright.generators.teaching.lesson_data import LessonData
from rulewright.generators.teaching.short_path import short_path
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.teaching.lesson import ROLL, Lesson
from rulewright.rulebook.rules import Rulebook

HELP = "Press Enter to go on, and type a number or a name to choose. Also: hint, undo, table, quit."
# Answers are lettered, since they can be numbers themselves.
LETTERS = "abcd"


class Quit(Exception):
    """The learner has left."""


class Tutor:
    """`read` is given the scripted answer, which --auto uses, and returns what the learner typed."""

    def __init__(self, looks: Looks, say: Callable[[str], None], read: Callable[[str], str]) -> None:
        self._looks, self._say, self._read = looks, say, read

    def teach(self, lesson: Lesson) -> None:
        data = LessonData(self._looks, lesson)
        self._say(f"\n== {lesson.title} ==")
        missed = [step for step in data.steps if not self._step(data, step)]
        asked, firsts = sum("quiz" in step for step in data.steps), len(missed)
        while missed:
            self._say("Once more, for what you missed.")
            missed = [step for step in missed if not self._step(data, step)]
        if asked > 1:
            self._say(f"You got {asked - firsts} of {asked} at the first try.")

    def _step(self, data: LessonData, step: Json) -> bool:
        """Returns False for a question that was missed."""
        moments = [each | {"frame": data.whole(each["frame"])} for each in step["moments"]]
        self._tell(moments[0]["frame"]["lines"])
        cited = ", ".join(self._looks.model.rules[rule].number for rule in step["rules"])
        self._say(step["say"] + (f" (rule {cited})" if cited else ""))
        if "quiz" in step:
            return self._question(step, moments[0]["frame"])
        if moments[0]["frame"]["ask"]:
            self._task(step, moments)
        else:
            self._tell([{"text": moments[0]["say"]}] if moments[0]["say"] else [])
            self._read_line("", moments[0]["frame"])
        return True

    def _task(self, step: Json, moments: list[Json]) -> None:
        history = [moments[0]]
        while history[-1]["frame"]["ask"]:
            here = history[-1]
            self._say(terminal.frame_text(self._looks, here["frame"] | {"lines": []}))
            self._tell([{"text": here["say"]}] if here["say"] else [])
            answer = self._accepted(step, here)
            if answer is None:
                history = history[:-1] or history
            elif answer in here["refused"]:
                break
            else:
                history.append(moments[dict(here["next"])[answer]])
                self._tell(history[-1]["frame"]["lines"])
        self._tell([*filter(None, [history[-1]["frame"]["ending"]]), {"text": step["done"] or "Well done!"}])

    def _accepted(self, step: Json, here: Json) -> str | None:
        """Read lines until the learner gives an answer that leads to the goal. None is for undo."""
        ask, good = here["frame"]["ask"], [*dict(here["next"]), *here["refused"]]
        while (typed := self._read_line(good[0], here["frame"])) not in ("undo", "u"):
            if ask["kind"] == "roll":
                return ROLL
            picked = terminal.candidate_for(ask, typed)
            self._tell(picked.get("reasons", []) if picked else [])
            if picked and picked["answer"] in good:
                return str(picked["answer"])
            if picked is None:
                self._say(f"{step['hint']} Try {good[0]}.".strip() if typed in ("hint", "h") else HELP)
            elif "reasons" not in picked:
                self._say(f"That is allowed, but it is not what we are after. {step['hint']}".strip())
        return None

    def _question(self, step: Json, shown: Json) -> bool:
        """Ask it, explain the answer, and return whether that was right."""
        answers = step["quiz"]["answers"]
        by_typed = {each["label"].lower(): each for each in answers} | dict(zip(LETTERS, answers, strict=False))
        right = next(each for each in answers if each["right"])
        listed = (f"  {letter}) {each['label']}" for letter, each in zip(LETTERS, answers, strict=False))
        self._say("\n".join([terminal.table_text(self._looks, shown), *listed]))
        while (picked := by_typed.get(self._read_line(LETTERS[answers.index(right)], shown).lower())) is None:
            self._say(f"Type a letter from a to {LETTERS[len(answers) - 1]}.")
        missed = [*picked["why"], {"text": f"The answer is: {right['label']}"}] if picked is not right else []
        self._tell([{"text": "Not quite." if missed else "Right!"}, *missed, *right["why"]])
        return not missed

    def _read_line(self, scripted: str, shown: Json) -> str:
        while (typed := self._read(scripted)) in ("table", "t") and typed != scripted:
            self._say(terminal.table_text(self._looks, shown))
        if typed == "quit" or (typed == "q" and typed != scripted):
            raise Quit
        return typed

    def _tell(self, lines: list[Json]) -> None:
        if lines:
            self._say(terminal.lines_text(self._looks, lines))


def read_through(rulebook: Rulebook, say: Callable[[str], None], go_on: Callable[[], bool]) -> None:
    """For a game with no model: the short path through its text, a card at a time."""
    path = short_path(rulebook)
    for card in path.cards:
        say(f"\n== {card.title or rulebook.title} ==")
        for block in (each for each in card.blocks if each.text):
            say(block.text if isinstance(block.content, str) else f"{block.content.number} {block.text}")
        if card.more:
            say("(The rules have more on this.)")
        if not go_on():
            return
    if path.others:
        say(f"\nLook these up when they come up: {'; '.join(each.title for each in path.others)}.")
