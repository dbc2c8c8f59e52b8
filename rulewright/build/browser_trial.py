"""The process that tries a game's archive as the browser will: in another folder, and with no other packages.

It reads the set-ups as JSON, and prints the first mistake as JSON.
"""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from typing import Any

from rulewright.common.errors import Mistake
from rulewright.model.contents.contents import Contents, Settings
from rulewright.model.contents.imports import PROVIDED
from rulewright.model.loading.loader import PACKAGE
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play

MOST_ANSWERS = 100


class _NoLibraries:
    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> None:
        if not (path or name in PROVIDED or name.startswith(("_", PACKAGE))):
            raise ModuleNotFoundError(f"No module named '{name}'", name=name)


def first_mistake(folder: Path, set_ups: list[dict[str, Any]]) -> dict[str, Any] | None:
    contents = Contents.from_json((folder / "contents.json").read_text("utf-8"), folder)
    try:
        for settings in set_ups:
            _play_a_little(Model(contents, Settings(**settings)))
    except Mistake as mistake:
        file, line = mistake.place or (contents.folder, None)
        name = file.relative_to(contents.folder).as_posix() if file.is_relative_to(contents.folder) else ""
        return {"cause": mistake.cause, "file": name, "line": line}
    return None


def _play_a_little(model: Model) -> None:
    """networkx imports numpy only when a function needs it. Other faults are not the browser's."""
    rng = Random(0)
    try:
        play = Play(model)
        for _ in range(MOST_ANSWERS):
            if play.prompt:
                play.answer(rng.choice(list(play.prompt.options)))
    except Mistake as mistake:
        if "ModuleNotFoundError" in mistake.cause:
            raise


if __name__ == "__main__":
    sys.meta_path.insert(0, _NoLibraries)
    with redirect_stdout(sys.stderr):
        found = first_mistake(Path(sys.argv[1]), json.load(sys.stdin))
    print(json.dumps(found))
