"""The page of free play, with the data for its set-up form."""

from rulewright.common.errors import Mistake
from rulewright.common.wording import setting_text
from rulewright.generators.site.pages import GamePages
from rulewright.generators.site.templates import data_script
from rulewright.generators.view.looks import Json, Looks, capital, in_words
from rulewright.model.authoring.state import seat_name
from rulewright.model.contents.contents import Settings
from rulewright.model.runtime.model import Model
from rulewright.model.source.citations import read_citations
from rulewright.rulebook.rules import SEVERITIES


def add_play(pages: GamePages, looks: Looks, stage: Json, pyodide: str, archive: bytes) -> None:
    """`pyodide` is the address from which the page loads Python, and `archive` is the game's zipped code."""
    model = looks.model
    players = model.game.counts if model.given.players is None else [model.given.players]
    fullest = looks.of_model(model.set_up(model.given | Settings(max(players))))
    data = {"stage": stage, "players": players, "options": _options(looks), "pyodide": pyodide}
    data |= {"seats": [fullest.of(seat_name(seat)) for seat in range(max(players))], "questions": _questions(model)}
    pages.files["play-data.js"] = data_script({**data, "archives": ["../assets/engine.zip", "game.zip"]})
    pages.files["game.zip"] = archive
    pages.add_screen("play", "play", title="Play", way_out="index")


def add_no_play(pages: GamePages, why: Mistake) -> None:
    place, folder = why.place, pages.contents.folder
    inside = place and place.file.is_relative_to(folder) and place.file.relative_to(folder).as_posix()
    pages.add_page("play", template="no-play", why=why, where=place and inside and f"{inside}:{place.line or 1}")


def _options(looks: Looks) -> list[Json]:
    """Each option's values, with the one that this build uses first."""
    options = []
    for name, values in looks.model.game.options.items():
        view = looks.view.get("options", {}).get(name, {})
        ordered = sorted(values, key=lambda value: value != looks.model.options[name])
        worded = view.get("values", {})
        labelled = [{"value": each, "label": worded.get(setting_text(each), looks.label(each))} for each in ordered]
        options.append({"id": name, "label": view.get("label", capital(in_words(name))), "values": labelled})
    return options


def _questions(model: Model) -> list[Json]:
    """Those whose readings change how the model plays, the most severe first."""
    consulted = read_citations(model.contents).questions
    return [
        {"id": each.id, "ask": each.ask, "readings": list(each.readings.items()), "adopted": model.readings[each.id]}
        for each in sorted(model.contents.questions.values(), key=lambda each: SEVERITIES.index(each.severity))
        if each.id in consulted
    ]
