"""Reads view.yaml and a game's icons, and checks every name in them against the model."""

import base64
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from rulewright.common.errors import Mistake, suggest
from rulewright.formats.documents import Document, read_yaml
from rulewright.generators.view.looks import Looks
from rulewright.generators.view.view_shape import ViewFile
from rulewright.generators.view.zones.checks import check_faces, check_zones
from rulewright.model.runtime.model import Model

FORMAT = 1


def read_view(folder: Path) -> tuple[ViewFile, Document]:
    path = folder / "view.yaml"
    file = read_yaml(path) if path.exists() else Document(path, {})
    file.check_format(FORMAT)
    return file.read(ViewFile), file


def read_icons(folder: Path) -> dict[str, str]:
    """Each icon as a data URL. A page shows them as images, in which no script runs."""
    return {
        path.stem: "data:image/svg+xml;base64," + base64.b64encode(path.read_bytes()).decode()
        for path in sorted(folder.glob("icons/*.svg"))
    }


def read_looks(model: Model) -> Looks:
    view, file = read_view(model.contents.folder)
    icons = read_icons(model.contents.folder)
    for name, look in view.get("things", {}).items():
        if "icon" in look and "{" not in look["icon"]:
            file.check_name(look["icon"], icons, "file in icons/ for", "things", name, "icon")
    named: list[tuple[str, Iterable[str], Iterable[str], str]] = [
        ("events", view.get("events", {}), model.rules, "rule"),
        ("secrets", view.get("secrets", {}), model.rules, "rule"),
        ("refusals", view.get("refusals", {}), model.rules, "rule"),
        ("rulings", view.get("rulings", {}), model.questions, "question"),
        ("phases", view.get("phases", {}), model.game.phases, "phase"),
        ("options", view.get("options", {}), model.options, "option"),
    ]
    for key, names, known, what in named:
        for name in names:
            file.check_name(name, known, what, key, name)
    for question, worded in view.get("rulings", {}).items():
        for name in worded:
            file.check_name(name, model.questions[question], "reading", "rulings", question, name)
    for index, step in enumerate(view.get("walkthrough", {}).get("intro", [])):
        if "rule" in step:
            file.check_name(step["rule"], model.rules, "rule", "walkthrough", "intro", index, "rule")
    _check_fields(model, view, file)
    looks = Looks(model, view, file)
    check_faces(looks, file, icons)
    check_zones(looks, file)
    return looks


def _check_fields(model: Model, view: ViewFile, file: Document) -> None:
    def check(pattern: str, *keys: str | int) -> None:
        paths = model.layout.shown
        if not any(fnmatchcase(path, pattern.replace("{each}", "*")) for path in paths):
            raise Mistake(f"The table has no field '{pattern}'.", suggest(pattern, paths), file.place(*keys))

    for index, piece in enumerate(view.get("board", {}).get("pieces", [])):
        check(piece["field"], "board", "pieces", index)
