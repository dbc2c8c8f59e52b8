"""The stage is what all of a game's frames share: its board's plan, its icons and its rules' numbers."""

from rulewright.generators.diagrams.board_plan import board_plan
from rulewright.generators.view.looks import Json, Looks
from rulewright.generators.view.view_file import read_icons


def stage(looks: Looks) -> Json:
    model = looks.model
    return {
        "name": model.contents.name,
        "title": model.contents.title,
        "icons": read_icons(model.contents.folder),
        "rules": {rule.id: {"number": rule.number, "title": rule.title} for rule in model.rules.values()},
        "board": model.game.board and board_plan(looks, model.game.board),
    }
