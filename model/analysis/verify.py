"""Looks for gaps, broken invariants and games that cannot end, and words each verdict as strongly as it was earned."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from rulewright.model.analysis.explicit import Search
from rulewright.model.analysis.explore import Progress, has_stand_ins, quietly
from rulewright.model.analysis.results import Note, Property, Verification
from rulewright.model.analysis.sampled import STUCK, Sample, sample
from rulewright.model.analysis.sizing import looks_larger
from rulewright.model.analysis.stock import DUPLICATED, LOST, Ledger, Stock, listed
from rulewright.model.gaps import CAN_END, PROPERTIES
from rulewright.model.model import Model
from rulewright.model.play import Play
from rulewright.model.records import RecordData
from rulewright.model.step import starting
from rulewright.model.tape import Answer

Engine = Literal["auto", "explicit", "sampled"]


def verify(
    model: Model,
    engine: Engine,
    *,
    states: int,
    games: int,
    stretch: int = 0,
    seed: int = 0,
    jobs: int = 1,
    progress: Progress = quietly,
) -> Verification:
    """Search up to `states` positions, or play `games` games. "auto" plays only if the search does not finish.

    The search goes on to `stretch` positions if that may be enough to finish it.
    """
    stock = Stock(model)
    search = None if engine == "sampled" else Search(model, starting(model), states, progress, stock=stock)
    if search and not search.complete and stretch > states and not looks_larger(model, stretch):
        search.extend(stretch, progress)
    complete = bool(search and search.complete)
    played = None
    if engine != "explicit" and not complete:
        played = sample(model, games=games, seed=seed, jobs=jobs, progress=progress)
    # A bag that a short search never saw used may well be used later in a game.
    if search and played:
        search.ledger.used |= played.ledger.used
    faults = (_sampled_faults(model, played) if played else {}) | (_searched_faults(search, stock) if search else {})
    earned: Literal["proved", "bounded", "sampled"] = "proved" if complete else "sampled" if played else "bounded"
    counted = [LOST, DUPLICATED] if stock.things else []
    names = [*PROPERTIES.values(), *counted, *(invariant.name for invariant in model.game.invariants), CAN_END]
    details = _not_counted(each.ledger for each in (search, played) if each)
    if played and played.unfinished:
        details[CAN_END] = f"{played.unfinished} games were stopped before they ended."
    properties: list[Property] = [
        faults.get(name, {"name": name, "verdict": earned, "witness": None, "detail": details.get(name, "")})
        for name in names
    ]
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
        "notes": list(_notes(model, search, played)),
        "never_fired": [rule.id for rule in model.rules.values() if rule.runs and rule.id not in fired],
    }


def _searched_faults(search: Search, stock: Stock) -> dict[str, Property]:
    gaps = dict(search.gaps)
    for slip, gap in stock.faults(search.ledger):
        gaps[gap.violates] = gap, search.ledger.slips[slip]
    found = {name: (str(gap), [*search.answers_to(before), *last]) for name, (gap, (before, last)) in gaps.items()}
    if (stuck := search.stuck()) is not None:
        found[CAN_END] = (STUCK, search.answers_to(stuck))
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


def _not_counted(ledgers: Iterable[Ledger[Any]]) -> dict[str, str]:
    """What the two checks on components let pass, so that a verdict claims no more than was checked."""
    slips = [slip for ledger in ledgers for slip in ledger.slips]
    said = {}
    if left := sorted({place for slip in slips if slip.violates == LOST for place in slip.places}):
        said[LOST] = f"Whatever leaves {listed(left, 'or')} is taken to leave the game."
    if any(slip.violates == DUPLICATED for slip in slips):
        said[DUPLICATED] = "A bag or row that things are never moved into or out of is taken to be a note."
    return said


def _notes(model: Model, search: Search | None, played: Sample | None) -> Iterator[Note]:
    if search and (hopeless := search.hopeless()) is not None:
        witness = _witness(model, search.answers_to(hopeless))
        yield {"name": "unwinnable", "witness": witness, "detail": "A game can go on when only losses remain."}
    if loop := (search.stalling() if search else None) or (played.loop if played else None):
        last = f"last {len(loop.lap)} answers come" if len(loop.lap) > 1 else "last answer comes"
        detail = f"Players can put off the end for ever, whatever their luck. The {last} back to the same position."
        yield {"name": "stallable", "witness": _witness(model, loop.lead_in + loop.lap), "detail": detail}


def _witness(model: Model, answers: Iterable[Answer]) -> RecordData:
    """Replayed before it is shown."""
    return Play(model).replay(answers).record().to_data()
