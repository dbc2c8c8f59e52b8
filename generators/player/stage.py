"""The stage is what all of a game's frames share: its board's plan, icons, faces, seats and rules."""

from rulewright.generators.player.board.plan import plan
from rulewright.generators.view.icons import read_icons
from rulewright.generators.view.looks import Json, Looks


def stage(looks: Looks) -> Json:
    model = looks.model
    on_cards = {face["art"] for face in looks.faces.values() if "art" in face}
    return {
        "name": model.contents.name,
        "title": model.contents.title,
        "icons": read_icons(model.contents.folder, on_cards),
        "faces": looks.faces,
        "seats": looks.seats(max(model.game.counts)),
        "rules": {
            key: {"number": rule.number, "title": rule.title, "text": rule.text} for key, rule in model.rules.items()
        },
        "board": plan(looks),
    }
