"""What can still be said from a saved result once the game has changed in some way."""

from contextlib import suppress
from typing import Any, cast

from rulewright.common.errors import Mistake
from rulewright.model.analysis.audit.witnesses import text_only
from rulewright.model.analysis.evidence.keys import ALL_RULES, InputParts
from rulewright.model.analysis.evidence.storage import ResultEntry, ResultKind
from rulewright.model.analysis.mutation.score import with_survivors
from rulewright.model.analysis.set_ups import has_stand_ins
from rulewright.model.results import Audit, Finding, Property, Verification
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.records import Record

# The `engine` of a verification that has only those verdicts of an out-of-date search which still hold.
EARLIER = "earlier"
_IMPACT_KEYS = ("impacts", "label", "recurs_on")


def refreshed(kind: ResultKind, entry: ResultEntry, parts: InputParts) -> Any:
    """A valid result, updated for edits that could not change it, such as a new rule or a moved line."""
    result, rules = entry["result"], parts.contents.rulebook.rules
    if kind == "verify" and result["engine"] != EARLIER:
        uncited = set() if ALL_RULES in entry["inputs"] else rules.keys() - parts.cited.rules.keys()
        idle = {*result["never_fired"], *uncited}
        return result | {"never_fired": [name for name, rule in rules.items() if rule.runs and name in idle]}
    if kind == "audit":
        return result | {"questions": _findings(result, parts, entry["settings"]["readings"])}
    if kind == "mutants":
        return with_survivors(parts.contents, result)
    return result


def _findings(audit: Audit, parts: InputParts, readings: dict[str, str]) -> list[Finding]:
    saved = {each["id"]: each for each in audit["questions"]}
    has_labels = any("label" in each for each in saved.values())
    findings = []
    for blank in text_only(parts.contents)["questions"]:
        found = saved.get(blank["id"])
        if found is None or blank["id"] not in parts.questions:
            found = blank.copy()
            found["adopted"] = readings.get(blank["id"], blank["adopted"])
            if has_labels:
                found["label"] = "textual"
        findings.append(found | {"kind": blank["kind"], "rules": blank["rules"], "readings": blank["readings"]})
    return findings


def without_policy(kind: ResultKind, result: Any) -> Any:
    """The part of a result that does not come from the policy's games, or None if there is none."""
    if kind == "verify":
        return _earlier(result, [each for each in result["properties"] if each["verdict"] in ("proved", "violated")])
    if kind == "audit":
        # A label with no impact would suggest that the question was measured and never came up.
        kept = ({key: value for key, value in each.items() if key not in _IMPACT_KEYS} for each in result["questions"])
        return result | {"questions": [each | {"impact": None} for each in kept]}
    return None


def replayed_faults(model: Model, result: Verification) -> Verification | None:
    """The violations that their witnesses still reproduce. `model` has the set-up that was searched."""
    faults: list[Property] = []
    for each in result["properties"]:
        if each["verdict"] == "violated" and each["witness"]:
            with suppress(Mistake):
                play = Play(model).replay(Record.from_data(each["witness"]).answers)
                if play.gap and play.gap.violates == each["name"]:
                    witness, detail = play.record().to_data(), str(play.gap)
                    faults.append({"name": each["name"], "verdict": "violated", "witness": witness, "detail": detail})
    set_up = {"set": dict(model.settings.set), "readings": dict(model.settings.readings)}
    stand_ins = has_stand_ins(model)
    named = {"scope": model.settings.scope or "full", "players": model.game.players, "seed": 0, "stand_ins": stand_ins}
    return _earlier(cast(Verification, named | set_up), faults)


def _earlier(result: Verification, properties: list[Property]) -> Verification | None:
    named = {key: value for key, value in result.items() if key in ("scope", "players", "set", "readings", "opening")}
    blank = {"engine": EARLIER, "states": 0, "complete": False, "depth": 0, "games": 0, "notes": [], "never_fired": []}
    kept = {"seed": result["seed"], "stand_ins": result["stand_ins"], "properties": properties}
    return cast(Verification, named | blank | kept) if properties else None
