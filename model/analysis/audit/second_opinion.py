"""Measures the chief impacts again, by players who know each reading, so that a figure is not just bad play."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rulewright.model.analysis.audit.exact_impact import made_exact
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.checkpoint import Checkpoint
from rulewright.model.analysis.compare.divergence import Alternative
from rulewright.model.analysis.impact.impact import measure_impacts
from rulewright.model.analysis.impact.players import Players, best_players, learned_skill
from rulewright.model.analysis.learning.self_play import work_of_a_game
from rulewright.model.contents.contents import Settings
from rulewright.model.results import Audit, Check, Impact, check_verdict, nearest_bound, rate_of
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.costs import measure_costs
from rulewright.model.runtime.players.guide import Skill
from rulewright.rulebook.rules import SEVERITIES

# A player that has learned from fewer games plays just as it began, and so would confirm any figure.
FEWEST_GAMES = 250
# The share of a budget's `learning` that each of the check's players gets.
LEARNING = 0.5


class _Claim(NamedTuple):
    """A clear change in winning: of this seat, or with None of the team or whoever goes first."""

    alternative: Alternative
    impact: Impact
    seat: int | None


def check_impacts(model: Model, audit: Audit, budget: Budget, checkpoint: Checkpoint) -> None:
    """Gives a `check` to the impacts of the first `budget.checks` questions to fix that clearly change who wins."""
    budget, skills = replace(budget, learning=LEARNING * budget.learning), dict[str, Skill]()
    for claim in _claims(model, audit, budget.checks):
        settings = Settings(claim.impact["players"], None, claim.impact["set"])
        is_usual = settings == Settings(model.game.players, None, model.settings.set)
        there = model if is_usual else model.set_up(model.given | settings)
        if check := _check(there, claim, budget, checkpoint, skills):
            claim.impact["check"] = check


def _claims(model: Model, audit: Audit, most: int) -> list[_Claim]:
    """The most severe question first, and then the largest change, as on the audit's page."""
    questions = model.contents.questions
    by_question = {
        finding["id"]: claims
        for finding in audit["questions"]
        if questions[finding["id"]].divides_readers and not questions[finding["id"]].in_the_box
        if (claims := [*_clear_changes(model, finding["id"], finding.get("impacts", []), audit["scope"])])
    }

    def importance(question: str) -> tuple[float, float]:
        claims = by_question[question]
        size = max(each.impact["arises"] + nearest_bound(rate_of(each.impact, each.seat)) for each in claims)
        return SEVERITIES.index(questions[question].severity), -size

    return [claim for question in sorted(by_question, key=importance)[:most] for claim in by_question[question]]


def _clear_changes(model: Model, question: str, impacts: list[Impact], scope: str) -> Iterator[_Claim]:
    for impact in impacts:
        is_likely = model.contents.questions[question].likelihood_of(impact["reading"]) == "likely"
        if is_likely and impact["scope"] == scope and impact["win_rate"] and impact["policy"] != "best-play":
            seats = [None, *range(len(impact["seats"]))]
            seat = max(seats, key=lambda seat: nearest_bound(rate_of(impact, seat)))
            if nearest_bound(rate_of(impact, seat)):
                yield _Claim(Alternative(question, impact["reading"]), impact, seat)


def _check(
    model: Model, claim: _Claim, budget: Budget, checkpoint: Checkpoint, skills: dict[str, Skill]
) -> Check | None:
    """None where nobody has a choice. `skills` keeps what was learned under the adopted readings of each set-up."""
    alternative, impact, seat = claim
    other = alternative.applied_to(model)
    costs = measure_costs(model), measure_costs(other)
    if not any(each.choices for each in costs):
        return None
    if not (players := best_players(model, [alternative], budget)):
        if FEWEST_GAMES * max(work_of_a_game(model, each) for each in costs) > budget.learning:
            return {"verdict": "too-long"}
        if (key := repr(model.settings)) not in skills:
            skills[key] = learned_skill(model, budget)
        players = Players("learned", skills[key], {alternative: learned_skill(other, budget)})
    sampled = measure_impacts(model, [alternative], budget, checkpoint, players=players)
    again = made_exact(model, sampled, budget, players)[alternative]
    check: Check = {"verdict": "unclear", "policy": players.name, "games": again["games"], "seat": seat}
    if players.name == "learned":
        check["learned_from"] = players.adapted[alternative].games
    if again["seats"]:
        # Where `win_rate` is withheld, all seats nearly always win, or lose, so any seat's rate will do.
        check["win_rate"] = rate_of(again, seat) if again["win_rate"] else again["seats"][seat or 0]
    return check | {"verdict": check_verdict(impact, check)}
