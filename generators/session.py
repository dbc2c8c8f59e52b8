"""Free play in the browser: takes the page's requests as JSON, and gives back frames."""

import json
from pathlib import Path

from rulewright.generators import narration
from rulewright.generators.looks import Json, Looks
from rulewright.generators.sitting import Sitting
from rulewright.model import records
from rulewright.model.contents import Contents, Settings
from rulewright.model.model import Model
from rulewright.model.records import Record
from rulewright.rulebook.mistakes import Mistake


class Session:
    """`folder` holds a game's code, and the data that the build made for it."""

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
            built = Settings(None, self.built["scope"], self.built["set"], self.built["readings"])
            chosen = Settings(request["players"], None, request["options"], request["readings"])
            self.sitting = Sitting(self._looks(built | chosen), request["seed"], (), request["computers"])
        elif request["do"] == "load":
            self.sitting = self._load(request)
        if (sitting := self.sitting) is None:
            raise Mistake("No game has been started.")
        if request["do"] == "answer":
            sitting.answer(request["answer"])
        elif request["do"] == "undo":
            sitting.undo()
        elif request["do"] == "hint":
            return {"hint": sitting.hint()}
        play, looks = sitting.play, sitting.looks
        return {
            "frame": sitting.frame(),
            "log": narration.lines(looks, play.view(sitting.viewer).events(play.events)),
            "publicLines": sitting.public_lines(),
            "newRules": [{"rule": rule, "text": looks.model.rules[rule].text} for rule in sitting.new_rules()],
            "record": play.record().to_data(),
            "canUndo": sitting.can_undo,
            "computersMove": sitting.computers_move,
            "onlyFor": {**looks.of(sitting.viewer), "id": sitting.viewer} if sitting.needs_privacy else None,
        }

    def _load(self, request: Json) -> Sitting:
        try:
            data = request["record"]
            if data["format"] != records.FORMAT or data["game"] != self.contents.name:
                raise Mistake("That game was saved by another game or another version.", "Start a new one.")
            record = Record.from_data(data)
            # A link comes from anybody, and must not pass off another board as this site's.
            theirs, ours = record.settings.set, self.built["set"]
            changed = any(theirs.get(name) != ours.get(name) for name in self.contents.components)
            if changed or record.settings.scope != self.built["scope"]:
                raise Mistake("That game was played with other components than this site's.", "Start a new one.")
            return Sitting(self._looks(record.settings), request["seed"], record.answers, request["computers"])
        except (KeyError, TypeError, AttributeError, ValueError):
            raise Mistake("That saved game is damaged.", "Start a new one.") from None

    def _looks(self, settings: Settings) -> Looks:
        return Looks(Model(self.contents, settings), self.built["view"])
