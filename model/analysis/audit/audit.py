"""The whole audit: each question's witness, its impact, and whether it depends on the stand-ins."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rulewright.model.analysis.audit.exact_impact import made_exact
from rulewright.model.analysis.audit.second_opinion import check_impacts
from rulewright.model.analysis.audit.witnesses import find_witnesses, recurring
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.checkpoint import Checkpoint
from rulewright.model.analysis.compare.divergence import Alternative
from rulewright.model.analysis.impact.impact import measure_impacts
from rulewright.model.analysis.impact.players import usual_players
from rulewright.model.analysis.set_ups import has_stand_ins
from rulewright.model.contents.contents import Settings
from rulewright.model.results import Audit, Finding, Impact, Label, largest_impact
from rulewright.model.runtime.model import Model

# A finding is robust if it recurs on so many sets of stand-ins, the usual one included.
ROBUST = 3


def full_audit(
    model: Model,
    budget: Budget,
    *,
    every_set: bool = False,
    checkpoint: Checkpoint | None = None,
    known: Audit | None = None,
) -> Audit:
    """Impact is measured on the components in force, and with `every_set` on the other sets of stand-ins too."""
    checkpoint = Checkpoint() if checkpoint is None else checkpoint
    result = checkpoint.run_once("witnesses", partial(find_witnesses, model, budget, known))
    diverging = [finding for finding in result["questions"] if finding["verdict"] == "diverges"]
    others = _other_sets(model)
    for finding in diverging:
        finding["recurs_on"], finding["impacts"] = [], []
    for other in others:
        search = partial(recurring, other, diverging, replace(budget, games=budget.games // 4))
        again = checkpoint.run_once(f"recurring/{other.settings.scope}", search)
        for finding in (finding for finding in diverging if finding["id"] in again):
            finding["recurs_on"].append(str(other.settings.scope))
    showing = [Alternative(it["id"], each["reading"]) for it in diverging for each in it["partings"] if "shown" in each]

    def measure(there: Model, sought: list[Alternative]) -> dict[Alternative, Impact]:
        players = usual_players(there, sought, budget)
        return made_exact(there, measure_impacts(there, sought, budget, checkpoint, showing, players), budget, players)

    for each in [model, *(others if every_set else [])]:
        found = _impacts(each, diverging, measure)
        for finding in diverging:
            finding["impacts"] += [impact for (question, _), impact in found.items() if question == finding["id"]]
    for finding in result["questions"]:
        finding["label"], finding["impact"] = _label(model, finding), largest_impact(finding, result["scope"])
    check_impacts(model, result, budget, checkpoint)
    checkpoint.close()
    return result


def _other_sets(model: Model) -> list[Model]:
    """Only where the usual stand-ins are in force, since an owner's real components are not to be varied."""
    if model.given.scope or not has_stand_ins(model):
        return []
    names = (name for name, scope in model.contents.scopes.items() if scope.get("stand-in-set"))
    return [model.set_up(replace(model.given, scope=name)) for name in names]


def _impacts(
    model: Model, findings: list[Finding], measure: Callable[[Model, list[Alternative]], dict[Alternative, Impact]]
) -> dict[Alternative, Impact]:
    """In the usual set-up. A reading that never diverges there is measured in the set-up of its witness."""
    witnesses = {
        Alternative(finding["id"], parting["reading"]): parting["witness"]
        for finding in findings
        for parting in finding["partings"]
        if not parting["given"]
    }
    found = measure(model, list(witnesses))
    elsewhere = [
        (Settings(witness["players"], None, witness.get("set", {})), each)
        for each, witness in witnesses.items()
        if not found[each]["arises"]
    ]
    done = [Settings(model.game.players, None, model.settings.set)]
    for settings, _ in elsewhere:
        if settings not in done:
            done.append(settings)
            found |= measure(model.set_up(model.given | settings), [each for its, each in elsewhere if its == settings])
    return found


def _label(model: Model, finding: Finding) -> Label:
    if finding["verdict"] == "text-only" or not has_stand_ins(model):
        return "textual"
    return "robust" if 1 + len(finding.get("recurs_on", ())) >= ROBUST else "stand-in-dependent"
