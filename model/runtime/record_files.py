"""Replays a record from its file. It is apart from records.py because the browser has no readers for files."""

from pathlib import Path

from rulewright.common.errors import Mistake, Place
from rulewright.formats.documents import read_json
from rulewright.model.contents.contents import BadSetting, Settings
from rulewright.model.loading.folder import read_contents, shipped_games
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Mismatch, Play
from rulewright.model.runtime.records import FORMAT, Record, RecordData


def replay_file(path: Path, game: str | Path | None, instead: Settings) -> Play:
    """Play a saved record to its end. Its game is a folder of that name near it or here, or a shipped one."""
    document = read_json(path)
    if isinstance(document.data, dict) and document.data.keys() >= {"note", "verify"}:
        fix = "`rulewright verify GAME -o DIR` writes its witnesses as records, and the site offers the audit's."
        raise Mistake("This holds saved results, and is not the record of a game.", fix, Place(path))
    document.check_format(FORMAT)
    record = Record.from_data(document.read(RecordData))
    try:
        contents = read_contents(game or _game_near(path.resolve(), record.game))
    except Mistake as mistake:
        raise mistake.at(document.place("game")) from None
    try:
        return Play(Model(contents, record.settings | instead)).replay(record.answers)
    except Mismatch as mismatch:
        raise mismatch.at(document.place("answers", mismatch.index)) from None
    except BadSetting as bad:
        if getattr(instead, bad.keys[0]):
            raise
        raise Mistake(bad.cause, bad.fix, document.place(*bad.keys)) from None


def _game_near(record: Path, name: str) -> Path | str:
    near = [*record.parents, Path.cwd(), *Path.cwd().glob("*"), *record.parent.glob("*")]
    found = (folder for folder in near if folder.name == name and (folder / "rules.md").is_file())
    if (folder := next(found, None)) is None and name not in shipped_games():
        raise Mistake(f"The game '{name}' is not shipped, nor in a folder near here.", "Name its folder with --game.")
    return folder or name
