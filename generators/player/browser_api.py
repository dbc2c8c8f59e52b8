"""Free play in the browser: takes the page's requests as JSON, and gives back frames."""

import json
from functools import partial
from pathlib import Path
from typing import Any

from rulewright.common.errors import Mistake
from rulewright.generators.player import narration
from rulewright.generators.player.shared_screen import SharedScreen
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.authoring.tape import Answer
from rulewright.model.contents.contents import Contents, Settings
from rulewright.model.runtime import records
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.costs import measure_costs
from rulewright.model.runtime.players.guide import Learned, Skill
from rulewright.model.runtime.players.opponents import STRONGEST, Opponents
from rulewright.model.runtime.records import Record

# Far more than any game has, and few enough for a phone to replay.
MOST_ANSWERS = 10_000
# A message may quote a link, which can say anything at any length.
LONGEST_MESSAGE = 500
DAMAGED = "That saved game is damaged. Start a new one."


class Session:
    """`folder` holds a game's code, and the data that the build made for it."""

    def __init__(self, folder: str) -> None:
        path = Path(folder).resolve()
        self.contents = Contents.from_json((path / "contents.json").read_text("utf-8"), path)
        self.built = json.loads((path / "built.json").read_text("utf-8"))
        self.screen: SharedScreen | None = None

    def handle(self, text: str) -> str:
        try:
            return json.dumps(self._reply(json.loads(text)))
        except Mistake as mistake:
            return json.dumps({"error": f"{mistake.cause} {mistake.fix}".strip()[:LONGEST_MESSAGE]})
        except RecursionError:
            return json.dumps({"error": DAMAGED})

    def _reply(self, request: Json) -> Json:
        if request["do"] == "start":
            built = Settings(None, self.built["scope"], self.built["set"], self.built["readings"])
            chosen = Settings(request["players"], None, request["options"], request["readings"])
            self.screen = self._screen(built | chosen, (), request)
        elif request["do"] == "load":
            self.screen = self._load(request)
        if (screen := self.screen) is None:
            raise Mistake("No game has been started.")
        if request["do"] == "answer":
            screen.answer(request["answer"])
        elif request["do"] == "undo":
            screen.undo()
        elif request["do"] == "hint":
            return {"hint": screen.hint()}
        play, looks, since = screen.play, screen.looks, screen.since_own_move
        return {
            "frame": screen.frame(since),
            "log": narration.lines(looks, play.view(screen.viewer).events(play.events)),
            "publicLines": screen.public_lines(),
            "newRules": [{"rule": rule, "text": looks.model.rules[rule].text} for rule in screen.new_rules(since)],
            "record": play.record().to_data(),
            "canUndo": screen.can_undo,
            "computersMove": screen.computers_move,
            "onlyFor": {**looks.of(screen.viewer), "id": screen.viewer} if screen.needs_privacy else None,
        }

    def _load(self, request: Json) -> SharedScreen:
        """A link comes from anybody, so all of it is checked before any of the game's code runs."""
        data = request.get("record")
        if isinstance(data, dict) and (data.get("format"), data.get("game")) != (records.FORMAT, self.contents.name):
            raise Mistake("That game was saved by another game or another version.", "Start a new one.")
        if not (_is_record(data) and _is_list(request["computers"], int)):
            raise Mistake(DAMAGED)
        record = Record.from_data(request["record"])
        if len(record.answers) > MOST_ANSWERS:
            raise Mistake(f"That game is over {MOST_ANSWERS:,} moves long.", "Start a new one.")
        # It must not pass off another board as this site's.
        theirs, ours = (
            json.dumps({name: each[name] for name in self.contents.components if name in each})
            for each in (record.settings.set, self.built["set"])
        )
        if theirs != ours or record.settings.scope != self.built["scope"]:
            raise Mistake("That game was played with other components than this site's.", "Start a new one.")
        return self._screen(record.settings, record.answers, request)

    def _screen(self, settings: Settings, answers: tuple[Answer, ...], request: Json) -> SharedScreen:
        model = Model(self.contents, settings)
        opponents = Opponents(model, str(request.get("strength") or STRONGEST), partial(self._skill, model))
        return SharedScreen(Looks(model, self.built["view"]), request["seed"], answers, request["computers"], opponents)

    def _skill(self, model: Model) -> Skill | None:
        """What the build learned. Its estimates of who will win hold only for the same number of players."""
        if not (built := self.built.get("learned")):
            return None
        learned = Learned.from_data(built["networks"])
        fits = built["players"] == model.game.players
        return Skill(measure_costs(model), learned=learned if fits else learned._replace(critic=None))


def _is_list(value: object, of: type) -> bool:
    return isinstance(value, list) and all(type(each) is of for each in value)


def _is_record(data: Any) -> bool:
    """As RecordData has it. The library that checks files against such types is not in the browser."""
    return (
        isinstance(data, dict)
        and type(data.get("players")) is int
        and _is_list([data.get("set", {}), data.get("readings", {})], dict)
        and _is_list(list(data.get("readings", {}).values()), str)
        and _is_list(data.get("answers"), list)
        and all(len(answer) == len(Answer._fields) and _is_list(answer, str) for answer in data["answers"])
    )
