"""Reads view.yaml, and checks every name in it against the model."""

from collections.abc import Iterable
from pathlib import Path

from rulewright.formats.documents import Document, read_yaml
from rulewright.generators.view.board.checks import check_board
from rulewright.generators.view.icons import icon_files
from rulewright.generators.view.looks import Looks
from rulewright.generators.view.view_shape import ViewFile
from rulewright.generators.view.zone_checks import check_faces, check_zones
from rulewright.model.runtime.model import Model

FORMAT = 1


def read_view(folder: Path) -> tuple[ViewFile, Document]:
    path = folder / "view.yaml"
    file = read_yaml(path) if path.exists() else Document(path, {})
    file.check_format(FORMAT)
    return file.read(ViewFile), file


def read_looks(model: Model) -> Looks:
    view, file = read_view(model.contents.folder)
    icons = icon_files(model.contents.folder)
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
    looks = Looks(model, view, file)
    check_board(model, view, looks.maps, file, icons)
    check_faces(looks, file, icons)
    check_zones(looks, file)
    return looks
