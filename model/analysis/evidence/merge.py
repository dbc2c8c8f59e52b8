"""Merges two valid results of one kind and set-up into one that is at least as strong as either."""

from typing import Any

from rulewright.model.analysis.conservation.inventory import DUPLICATED, LOST
from rulewright.model.analysis.coverage.cases import obligation_of
from rulewright.model.analysis.evidence.storage import ResultKind
from rulewright.model.playtest_results import Playtest
from rulewright.model.results import (
    Audit,
    CoverageData,
    Finding,
    Impact,
    Property,
    Verification,
    check_verdict,
    largest_impact,
)


def strongest(kind: ResultKind, new: Any, old: Any) -> Any:
    """Equal to `new` unless `old` knows something more."""
    if kind == "mutants":
        return old if old["total"] > new["total"] else new
    if kind == "proposals":
        return old if old["games"] > new["games"] else new
    if kind == "playtest":
        return old if _asked(old) == _asked(new) and old["games"] > new["games"] else new
    if kind == "odds":
        return old if old["error_bound"] < new["error_bound"] else new
    merges: dict[str, Any] = {"verify": _verification, "audit": _audit, "coverage": _coverage, "examples": _examples}
    return merges[kind](new, old)


def _asked(playtest: Playtest) -> object:
    return playtest["played_by"], playtest["versus"]["changed"] if "versus" in playtest else None


def _verification(new: Verification, old: Verification) -> Verification:
    best, other = (old, new) if _strength(old) > _strength(new) else (new, old)
    properties = {each["name"]: each for each in best["properties"]}
    for each in other["properties"]:
        if _overrides(each, properties.get(each["name"])):
            properties[each["name"]] = each
    noted = [note["name"] for note in best["notes"]]
    merged = best.copy()
    merged["properties"] = list(properties.values())
    merged["notes"] = best["notes"] + [note for note in other["notes"] if note["name"] not in noted]
    if "unsettled" in best:
        settled = {note["name"] for note in merged["notes"]}
        merged["unsettled"] = [name for name in best["unsettled"] if name not in settled]
    if not best["complete"] and other["states"]:
        merged["never_fired"] = [rule for rule in best["never_fired"] if rule in other["never_fired"]]
        merged["depth"] = max(best["depth"], other["depth"])
    return merged


def _strength(result: Verification) -> tuple[int, ...]:
    """A sort key. What is salvaged from an out-of-date search has no states, so it ranks below any real search."""
    proved = sum(each["verdict"] == "proved" for each in result["properties"])
    if result["complete"]:
        return 2, proved, -len(result.get("unsettled", ())), "reached" not in result, result["games"]
    return result["states"] > 0, proved, result["games"], result["depth"], result["states"]


def _overrides(found: Property, known: Property | None) -> bool:
    if known and known["verdict"] == "proved":
        # A short search can report a miscount wrongly, so a finished search's proof of those stands.
        return found["verdict"] == "violated" and known["name"] not in (LOST, DUPLICATED)
    return found["verdict"] in ("violated", "proved") and not (known and known["verdict"] == "violated")


def _audit(new: Audit, old: Audit) -> Audit:
    earlier = {each["id"]: each for each in old["questions"]}
    older_is_longer = old["games"] > new["games"]
    findings = [
        _finding(each, earlier.get(each["id"], each), older_is_longer, new["scope"]) for each in new["questions"]
    ]
    # A finding that only says "not seen in N games" takes N from its audit, so keep the longer audit.
    unsettled = any(each["verdict"] in ("no-difference-seen", "never-reached") for each in findings)
    merged = (old if older_is_longer and unsettled else new).copy()
    merged["questions"] = findings
    return merged


def _finding(new: Finding, old: Finding, older_is_longer: bool, scope: str) -> Finding:
    rank = {"diverges": 5, "harmless": 4, "text-only": 0}
    ranks = [rank.get(it["verdict"], 1 + ("agrees_at" in it) + ("diverges_with" in it)) for it in (old, new)]
    prefer_old = ranks[0] > ranks[1] or (ranks == [1, 1] and older_is_longer)
    best, other = (old, new) if prefer_old else (new, old)
    merged = best.copy()
    partings = {each["reading"]: each for each in best["partings"]}
    for each in other["partings"]:
        if each["reading"] not in partings or (partings[each["reading"]]["given"] and not each["given"]):
            partings[each["reading"]] = each
    merged["partings"] = [partings[name] for name in best["readings"] if name in partings]
    if best["verdict"] == other["verdict"] and "label" in other:
        _merge_impacts(merged, other, scope)
    return merged


def _merge_impacts(finding: Finding, other: Finding, scope: str) -> None:
    if "label" not in finding or len(other.get("recurs_on", ())) > len(finding.get("recurs_on", ())):
        finding["label"] = other["label"]
        if "recurs_on" in other:
            finding["recurs_on"] = other["recurs_on"]
    if "impacts" not in other:
        return
    impacts = {(each["reading"], each["scope"]): each for each in finding.get("impacts", ())}
    for each in other["impacts"]:
        own = impacts.get(key := (each["reading"], each["scope"]), each)
        impacts[key] = _with_best_check(*sorted([own, each], key=_precision, reverse=True))
    if list(impacts.values()) != finding.get("impacts"):
        finding["impacts"] = list(impacts.values())
        finding["impact"] = largest_impact(finding, scope)


def _precision(impact: Impact) -> tuple[int, bool, int]:
    """Better players first: a close figure for random play says less than a rough one for good play."""
    return {"random": 0, "best-play": 2}.get(impact["policy"], 1), "exact" in impact, impact["games"]


def _with_best_check(impact: Impact, other: Impact) -> Impact:
    """A check is a measurement of its own, so it can be set beside either figure."""
    is_alike = all(impact[key] == other[key] for key in ("players", "set")) and impact["policy"] != "best-play"
    checks = [each["check"] for each in (impact, *[other] * is_alike) if "check" in each]
    if not checks:
        return impact
    check = max(checks, key=lambda each: (each.get("policy") == "best-play", each.get("learned_from", 0)))
    return impact | {"check": check | {"verdict": check_verdict(impact, check)}}


def _coverage(new: CoverageData, old: CoverageData) -> CoverageData:
    missing = set(map(obligation_of, new["open"]))
    merged = new.copy()
    merged["cases"] = new["cases"] + [each for each in old["cases"] if obligation_of(each) in missing]
    merged["unreachable"] = new["unreachable"] + [each for each in old["unreachable"] if obligation_of(each) in missing]
    reasons = {obligation_of(each): each for each in (old if old["games"] >= new["games"] else new)["open"]}
    still_open = missing & set(map(obligation_of, old["open"]))
    merged["open"] = [reasons[obligation_of(each)] for each in new["open"] if obligation_of(each) in still_open]
    if still_open:
        merged["games"] = max(old["games"], new["games"])
    return merged


def _examples(new: list[Any], old: list[Any]) -> list[Any]:
    shown = {(each["kind"], each["rule"]) for each in new}
    return new + [each for each in old if (each["kind"], each["rule"]) not in shown]
