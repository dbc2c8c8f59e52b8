"""Looks for gaps, broken invariants and games that cannot end, and gives each property a verdict."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from rulewright.common.wording import counted
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.conservation.inventory import DUPLICATED, LOST, Inventory, exemptions_in_words
from rulewright.model.analysis.search.explicit import ExplicitSearch
from rulewright.model.analysis.search.sampled import STUCK
from rulewright.model.analysis.secrets.check import KEEPS_SECRETS, Secrecy, check_secrets
from rulewright.model.analysis.set_ups import has_stand_ins
from rulewright.model.analysis.verify.strategy import SMALL_GAME, Engine, Engines
from rulewright.model.authoring.gaps import CAN_END, PROPERTIES
from rulewright.model.authoring.tape import Answer
from rulewright.model.results import Note, Property, Verification
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.opening import opened
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.records import RecordData

# For each property that fails: what is wrong, and a game that shows it.
Faults = dict[str, tuple[str, list[Answer]]]
# The steps that the search for leaks gets: for each game of the budget, at the least, and for each position.
ANSWERS_A_GAME, LEAK_ANSWERS, PAIRS_A_POSITION = 8, 400, 3


def verify(model: Model, engine: Engine, budget: Budget) -> Verification:
    later, opening = opened(model)

    def witness(answers: Iterable[Answer]) -> RecordData:
        """Replayed before it is shown."""
        return Play(model).replay([*opening, *answers]).record().to_data()

    engines = Engines(later, budget)
    engines.run(engine)
    search, proof, played = engines.search, engines.proof, engines.played
    verdict: Literal["proved", "bounded", "sampled"]
    verdict = "proved" if engines.complete else "sampled" if played else "bounded"
    conserved = [LOST, DUPLICATED] if engines.inventory.things else []
    names = [*PROPERTIES.values(), *conserved, *(invariant.name for invariant in model.game.invariants), CAN_END]
    details = exemptions_in_words([each.movements for each in (search, proof, played) if each])
    if played and played.unfinished:
        details[CAN_END] = f"{played.unfinished} games were stopped before they ended."
    properties: dict[str, Property] = {
        name: {"name": name, "verdict": verdict, "witness": None, "detail": details.get(name, "")} for name in names
    }
    if proof and proof.searched_forwards:
        for name in set(names) - {CAN_END}:
            properties[name]["verdict"] = "proved"
    faults = _faults(engines)
    # The searches go no further than a gap, so they have not shown that an ending lies beyond it.
    if engines.complete and (stops := [name for name in names if name in faults and name not in (*conserved, CAN_END)]):
        properties[CAN_END]["verdict"] = "bounded"
        properties[CAN_END]["detail"] = f"Play stops where '{stops[0]}' fails, so mend that first."
    for name, (detail, answers) in faults.items():
        properties[name] = {"name": name, "verdict": "violated", "witness": witness(answers), "detail": detail}
    fired = {rule for each in (search, proof, played) if each for rule in each.fired}
    decisive, positions = engines.decisive()
    listed_properties = list(properties.values())
    budget.progress("Looking for leaks", 0, 1)
    # What the searches finished may be small enough to be compared pair by pair.
    is_small = engines.complete and positions <= SMALL_GAME
    pairs = PAIRS_A_POSITION * min(positions + SMALL_GAME, budget.states) if is_small else 0
    is_spent = budget.spent > budget.seconds or budget.interrupted.is_set()
    asked = LEAK_ANSWERS if is_spent else ANSWERS_A_GAME * budget.games
    if secrecy := check_secrets(model, max(asked, LEAK_ANSWERS), proving=pairs, seed=budget.seed):
        listed_properties.insert(-1, _keeps_secrets(model, secrecy, engines.complete))
    notes = list(_notes(engines, witness))
    noted = [note["name"] for note in notes]
    result: Verification = {
        "engine": decisive,
        "scope": model.settings.scope or "full",
        "players": model.game.players,
        "set": dict(model.settings.set),
        "readings": dict(model.settings.readings),
        "states": positions,
        "complete": engines.complete,
        "depth": search.depth if search else 0,
        "games": played.games if played else 0,
        "seed": budget.seed,
        "stand_ins": has_stand_ins(model),
        "properties": listed_properties,
        "notes": notes,
        "never_fired": [rule.id for rule in model.rules.values() if rule.runs and rule.id not in fired],
        "stopped": [] if engines.complete else engines.stopped,
        "unsettled": [name for name in proof.unsettled if name not in noted] if proof else [],
    }
    if opening:
        result["opening"] = len(opening)
    if proof and proof.searched_forwards and proof.widened and decisive == "symbolic":
        result["reached"] = proof.reached
    return result


def _keeps_secrets(model: Model, secrecy: Secrecy, finished: bool) -> Property:
    if leak := secrecy.leak:
        witness = Play(model).replay(leak.answers).record().to_data()
        detail = " ".join(filter(None, [leak.cause, leak.twin, leak.fix]))
        return {"name": KEEPS_SECRETS, "verdict": "violated", "witness": witness, "detail": detail, "event": leak.event}
    if secrecy.complete and finished:
        return {"name": KEEPS_SECRETS, "verdict": "proved", "witness": None, "detail": ""}
    detail = f"Nothing leaked in {counted(secrecy.games, 'game')} whose secrets were changed. That is not a proof."
    return {"name": KEEPS_SECRETS, "verdict": "sampled", "witness": None, "detail": detail}


def _faults(engines: Engines) -> Faults:
    """Where several engines found one, the witness is that of breadth-first search."""
    games = engines.played.faults if engines.played else {}
    shrunk: Faults = {name: (str(game.gap), game.answers) for name, game in games.items()}
    shrunk |= engines.proof.faults if engines.proof else {}
    shortest = _searched_faults(engines.search, engines.inventory) if engines.search else {}
    if engines.proof and engines.proof.searched_forwards:
        # A short search sees too little of how things move to be sure that one was lost.
        shortest = {name: fault for name, fault in shortest.items() if name in (*shrunk, CAN_END)}
    how = dict.fromkeys(shrunk, "shrunk") | dict.fromkeys(shortest, "the shortest in phases")
    found = shrunk | shortest
    return {name: (f"{detail} The witness is {how[name]}.", answers) for name, (detail, answers) in found.items()}


def _searched_faults(search: ExplicitSearch, inventory: Inventory) -> Faults:
    gaps = dict(search.gaps)
    for miscount, gap in inventory.faults(search.movements):
        gaps[gap.violates] = gap, search.movements.miscounts[miscount]
    found = {name: (str(gap), [*search.answers_to(before), *last]) for name, (gap, (before, last)) in gaps.items()}
    if (stuck := search.stuck()) is not None:
        found[CAN_END] = (STUCK, search.answers_to(stuck))
    return found


def _notes(engines: Engines, witness: Callable[[list[Answer]], RecordData]) -> Iterator[Note]:
    search, proof, played = engines.search, engines.proof, engines.played
    hopeless = proof.hopeless if proof else None
    if search and (number := search.hopeless()) is not None:
        hopeless = search.answers_to(number)
    if hopeless is not None:
        detail = "A game can go on when only losses remain."
        yield {"name": "unwinnable", "witness": witness(hopeless), "detail": detail}
    if loop := (search and search.stalling()) or (proof and proof.loop) or (played and played.loop):
        last = f"last {len(loop.lap)} answers come" if len(loop.lap) > 1 else "last answer comes"
        detail = f"Players can put off the end for ever, whatever their luck. The {last} back to the same position."
        yield {"name": "stallable", "witness": witness(loop.lead_in + loop.lap), "detail": detail}
