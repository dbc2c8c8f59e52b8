"""Looks for gaps, broken invariants and games that cannot end, and words each verdict as strongly as it was earned."""

from collections.abc import Iterable
from typing import Literal

from rulewright.model.analysis.explicit import Search
from rulewright.model.analysis.explore import Progress, has_stand_ins, quietly
from rulewright.model.analysis.results import Note, Property, Verification
from rulewright.model.analysis.sampled import Sample, sample
from rulewright.model.gaps import CAN_END, PROPERTIES
from rulewright.model.model import Model
from rulewright.model.play import Play
from rulewright.model.records import RecordData
from rulewright.model.step import starting
from rulewright.model.tape import Answer

Engine = Literal["auto", "explicit", "sampled"]


def verify(
    model: Model, engine: Engine, *, states: int, games: int, seed: int = 0, jobs: int = 1, progress: Progress = quietly
) -> Verification:
    """Search up to `states` positions, or play `games` games. "auto" plays only if the search does not finish."""
    search = None if engine == "sampled" else Search(model, starting(model), states, progress)
    complete = bool(search and search.complete)
    played = None
    if engine != "explicit" and not complete:
        played = sample(model, games=games, seed=seed, jobs=jobs, progress=progress)
    faults = (_sampled_faults(model, played) if played else {}) | (_searched_faults(search) if search else {})
    earned: Literal["proved", "bounded", "sampled"] = "proved" if complete else "sampled" if played else "bounded"
    names = [*PROPERTIES.values(), *(invariant.name for invariant in model.game.invariants), CAN_END]
    properties: list[Property] = [
        faults.get(name, {"name": name, "verdict": earned, "witness": None, "detail": ""}) for name in names
    ]
    if played and played.unfinished and CAN_END not in faults:
        properties[-1]["detail"] = f"{played.unfinished} games were stopped before they ended."
    fired = (search.fired if search else set()) | (played.fired if played else set())
    return {
        "engine": "sampled" if played else "explicit",
        "scope": model.settings.scope or "full",
        "players": model.game.players,
        "states": len(played.positions if played else search.positions if search else ()),
        "complete": complete,
        "depth": search.depth if search else 0,
        "games": games if played else 0,
        "seed": seed,
        "stand_ins": has_stand_ins(model),
        "properties": properties,
        "notes": _notes(search) if search else [],
        "never_fired": [rule.id for rule in model.rules.values() if rule.runs and rule.id not in fired],
    }


def _searched_faults(search: Search) -> dict[str, Property]:
    found = {
        name: (str(gap), [*search.answers_to(before), *answers]) for name, (gap, before, answers) in search.gaps.items()
    }
    if (stuck := search.stuck()) is not None:
        found[CAN_END] = ("No ending can be reached from here.", search.answers_to(stuck))
    return {
        name: _violated(search.model, name, f"{detail} The witness is the shortest in phases.", answers)
        for name, (detail, answers) in found.items()
    }


def _sampled_faults(model: Model, played: Sample) -> dict[str, Property]:
    return {
        name: _violated(model, name, f"{game.gap} The witness is shrunk.", game.answers)
        for name, game in played.faults.items()
    }


def _violated(model: Model, name: str, detail: str, answers: Iterable[Answer]) -> Property:
    return {"name": name, "verdict": "violated", "witness": _witness(model, answers), "detail": detail}


def _notes(search: Search) -> list[Note]:
    if (hopeless := search.hopeless()) is None:
        return []
    witness = _witness(search.model, search.answers_to(hopeless))
    return [{"name": "unwinnable", "witness": witness, "detail": "A game can go on when only losses remain."}]


def _witness(model: Model, answers: Iterable[Answer]) -> RecordData:
    """Replayed before it is shown."""
    return Play(model).replay(answers).record().to_data()
