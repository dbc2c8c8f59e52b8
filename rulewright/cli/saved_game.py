"""The file in which `play` keeps a game as it goes, and from which it resumes one."""

import itertools
import json
import os
from pathlib import Path

from rulewright.cli.streams import tell
from rulewright.common import digests
from rulewright.common.errors import Mistake, Place
from rulewright.common.files import read_bytes, write_atomically
from rulewright.model.contents.contents import Settings
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.records import Record, format_json

# How every record that we write begins.
RECORD_MARK = ',\n "game": '
START_ANEW = "To start a new game, name another file, or add --overwrite."


class SavedGame:
    def __init__(self, path: Path) -> None:
        self.path = path
        if path.exists() and not path.is_file():
            raise Mistake("A game cannot be saved here.", "Name a file, as in --record game.json.", Place(path))
        self.content = self._read()
        self._record: Record | None = None
        self._digest: dict[str, str] = {}

    def resume(self, game: str, flags: Settings) -> Play:
        """The game as it was left. It must be a record of this game that replays, set up as the flags say."""
        from rulewright.formats.documents import read_json
        from rulewright.model.loading.folder import read_contents
        from rulewright.model.runtime.record_files import replay_file

        name = read_contents(game).name
        try:
            document = read_json(self.path)
            if isinstance(document.data, dict) and (other := document.data.get("game", name)) != name:
                fix = "If its folder was renamed, correct this line."
                raise Mistake(f"This is a game of '{other}', not of '{name}'.", fix, document.place("game"))
            played = replay_file(self.path, game, Settings())
            if conflict := _conflict(played.record().settings, flags):
                keys, flag = conflict
                cause = f"This game was not set up with {flag}."
                raise Mistake(cause, "Leave that out to go on with it.", document.place(*keys))
        except Mistake as mistake:
            if mistake.place is None or mistake.place.file != self.path:
                raise
            cause = f"{mistake.cause} Rulewright cannot resume it, and will not overwrite it."
            raise Mistake(cause, f"{mistake.fix} {START_ANEW}", mistake.place) from None
        self._record = played.record()
        # A witness that is played on keeps its old digest, so that `verify -o` sees that it has changed.
        if stamp := digests.STAMP.search(self.content):
            self._digest = {digests.KEY: stamp[0].decode()}
        return played

    def save(self, record: Record) -> None:
        """If the file has changed meanwhile, as when two terminals play it, this game moves to a new one."""
        if record == self._record:
            return
        if self._read() not in (self.content, b""):
            changed, self.path = self.path, free_path(self.path.parent, self.path.stem, self.path.suffix)
            tell(f"warning: {Place(changed)} has changed during play, so this game goes on in {Place(self.path)}.")
        self._record, self.content = record, format_json({**record.to_data(), **self._digest}).encode()
        write_atomically(self.path, self.content)

    def _read(self) -> bytes:
        return read_bytes(self.path) if self.path.exists() else b""


def play_summary(played: Play) -> dict[str, object]:
    """What `play` and `replay` print as JSON."""
    outcome = played.ending and played.ending.outcome
    scores = {"scores": played.ending.scores} if played.ending and played.ending.sheet else {}
    return {"outcome": outcome, **scores, "gap": played.gap and str(played.gap), "record": played.record().to_data()}


def free_path(folder: Path, stem: str, suffix: str = ".json") -> Path:
    paths = (folder / f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _conflict(saved: Settings, flags: Settings) -> tuple[tuple[str, ...], str] | None:
    """The first flag that the record contradicts, after its keys there. A question not yet asked can be read anyhow."""
    if flags.players not in (None, saved.players):
        return ("players",), f"--players {flags.players}"
    if flags.scope not in (None, saved.scope):
        return ("scope",), f"--scope {flags.scope}"
    for name, value in flags.set.items():
        if name not in saved.set or json.loads(json.dumps(saved.set[name])) != json.loads(json.dumps(value)):
            return ("set", name), f"--set {name}={json.dumps(value)}"
    for question, reading in flags.readings.items():
        if saved.readings.get(question, reading) != reading:
            return ("readings", question), f"--reading {question}={reading}"
    return None
