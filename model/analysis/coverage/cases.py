"""Test cases, and their stored form. A case is a game from set-up, and what must be seen after its last answer."""

import hashlib
import json

from rulewright.model.analysis.obligations import obligations
from rulewright.model.analysis.set_ups import has_stand_ins
from rulewright.model.authoring.tape import Answered, Applied, Event
from rulewright.model.results import Case, Coverage, CoverageData, Obligation, Then, Unmet
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.records import Record


def case_of(obligation: Obligation, play: Play) -> Case:
    kind, subject, to = obligation
    prompt = play.prompt
    refused = (each[0] for each in play.forbidden if kind == "forbids" and each[1:] == (subject,))
    then: Then = {
        "refused": next(refused, None),
        "changes": play.changes,
        "prompt": {"id": prompt.id, "actor": prompt.actor, "options": list(prompt.options)} if prompt else None,
        "ending": play.ending.outcome if play.ending else None,
        "gap": play.gap.kind if play.gap else None,
        "fingerprint": fingerprint(play),
    }
    if play.ending and play.ending.sheet:
        then["scores"] = play.ending.scores
    return {"kind": kind, "subject": subject, "to": to, "witness": play.record().to_data(), "then": then}


def to_data(model: Model, coverage: Coverage, seed: int) -> CoverageData:
    def listed(unmet: dict[Obligation, str]) -> list[Unmet]:
        return [{"kind": each.kind, "subject": each.subject, "to": each.to, "reason": unmet[each]} for each in unmet]

    return {
        "games": coverage.games,
        "seed": seed,
        "stand_ins": has_stand_ins(model),
        "cases": list(coverage.cases.values()),
        "unreachable": listed(coverage.unreachable),
        "open": listed(coverage.open),
    }


def from_data(model: Model, data: CoverageData) -> Coverage:
    """With the cases in the order of the rules as they stand."""
    wanted = obligations(model)
    wanted += [each._replace(kind="allows") for each in wanted if each.kind == "forbids"]
    cases = {obligation_of(each): each for each in data["cases"]}
    unreachable = {obligation_of(each): each["reason"] for each in data["unreachable"]}
    still_open = {obligation_of(each): each["reason"] for each in data["open"]}
    return Coverage(
        {each: cases[each] for each in wanted if each in cases},
        {each: unreachable[each] for each in wanted if each in unreachable},
        {each: still_open[each] for each in wanted if each in still_open},
        data["games"],
    )


def witnesses_of(data: CoverageData) -> dict[Obligation, Record]:
    return {obligation_of(each): Record.from_data(each["witness"]) for each in data["cases"]}


def obligation_of(listed: Case | Unmet) -> Obligation:
    return Obligation(listed["kind"], listed["subject"], listed["to"])


def fingerprint(play: Play) -> str:
    """Return a short hash of `play` so far, which the generated tests assert.

    It covers every choice that was offered, every refusal, rule and ruling, and the table as it stands.
    """
    history = [*map(_hashed, play.events), play.prompt and _hashed(Answered(play.prompt, "")), play.cells]
    return hashlib.sha256(json.dumps(history, sort_keys=True, default=str).encode()).hexdigest()[:12]


def _hashed(event: Event) -> object:
    if isinstance(event, Answered):
        asked = event.prompt
        return asked.id, asked.actor, asked.options, asked.weights, asked.refusals, asked.facts, event.name
    return (event.rule, event.facts) if isinstance(event, Applied) else event
