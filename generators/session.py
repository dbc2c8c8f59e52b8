"""Free play: takes a person's requests and gives back frames. The page and the terminal both play through it."""

import json
from pathlib import Path
from random import Random

from rulewright.generators import narration
from rulewright.generators.frames import frame, settle_draws, view_for
from rulewright.generators.looks import Json, Looks
from rulewright.model import records
from rulewright.model.contents import Contents, Settings
from rulewright.model.model import Model
from rulewright.model.play import Play
from rulewright.model.playout import at_random
from rulewright.model.records import Record
from rulewright.model.tape import Answer
from rulewright.rulebook.mistakes import Mistake


class Sitting:
    """One game at a shared screen, with undo. A step is one tap, and the draws that follow from it."""

    def __init__(self, looks: Looks, seed: int, answers: tuple[Answer, ...] = ()) -> None:
        self.looks, self.seed = looks, seed
        play = Play(looks.model)
        self.steps: list[Play] = []
        # Once as a whole first, so that a mismatch names its place in the record.
        play.copy().replay(answers)
        for answer in answers:
            if play.prompt and play.prompt.verb != "draw":
                self.steps.append(play.copy())
            play.answer(answer.name)
        self.steps.append(settle_draws(play, self._luck(play)))

    @property
    def play(self) -> Play:
        return self.steps[-1]

    def answer(self, name: str | None) -> None:
        """Answer the prompt. None leaves a roll to chance."""
        play = self.play.copy()
        luck = self._luck(play)
        if name is None and play.prompt and play.prompt.weights:
            name = at_random(play.prompt, luck)
        self.steps.append(settle_draws(play.answer(name or ""), luck))

    def undo(self) -> None:
        if len(self.steps) > 1:
            self.steps.pop()

    def hint(self) -> str | None:
        prompt = self.play.prompt
        if prompt is None or prompt.weights:
            return None
        return self.play.hint() or at_random(prompt, self._luck(self.play))

    def frame(self) -> Json:
        return frame(self.looks, self.play, len(self.steps[-2].events) if len(self.steps) > 1 else 0)

    def _luck(self, play: Play) -> Random:
        """Tied to the step, so that undoing a bad spin does not buy a better one."""
        return Random(f"{self.seed}/{len(play.answers)}")


class Session:
    """Speaks JSON with the page. `folder` holds a game's code, and the data that the build made for it."""

    def __init__(self, folder: str) -> None:
        path = Path(folder).resolve()
        self.contents = Contents.from_json((path / "contents.json").read_text("utf-8"), path)
        self.built = json.loads((path / "built.json").read_text("utf-8"))
        self.sitting: Sitting | None = None

    def handle(self, text: str) -> str:
        try:
            return json.dumps(self._reply(json.loads(text)))
        except Mistake as mistake:
            return json.dumps({"error": f"{mistake.cause} {mistake.fix}".strip()})

    def _reply(self, request: Json) -> Json:
        if request["do"] == "start":
            chosen = {**self.built["set"], **request["options"]}
            settings = Settings(request["players"], self.built["scope"], chosen, self.built["readings"])
            self.sitting = Sitting(self._looks(settings), request["seed"])
        elif request["do"] == "load":
            self.sitting = self._load(request["record"], request["seed"])
        if (sitting := self.sitting) is None:
            raise Mistake("No game has been started.")
        if request["do"] == "answer":
            sitting.answer(request["answer"])
        elif request["do"] == "undo":
            sitting.undo()
        play = sitting.play
        hint = sitting.hint() if request["do"] == "hint" else None
        return {
            "frame": sitting.frame(),
            "log": narration.lines(sitting.looks, view_for(play).events(play.events)),
            "record": play.record().to_data(),
            "canUndo": len(sitting.steps) > 1,
            **({"hint": hint} if hint else {}),
        }

    def _load(self, data: records.RecordData, seed: int) -> Sitting:
        try:
            if data["format"] != records.FORMAT or data["game"] != self.contents.name:
                raise Mistake("That game was saved by another game or another version.", "Start a new one.")
            record = Record.from_data(data)
            return Sitting(self._looks(record.settings), seed, record.answers)
        except (KeyError, TypeError, AttributeError, ValueError):
            raise Mistake("That saved game is damaged.", "Start a new one.") from None

    def _looks(self, settings: Settings) -> Looks:
        return Looks(Model(self.contents, settings), self.built["view"])
