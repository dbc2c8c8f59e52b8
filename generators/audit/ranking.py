"""Sorts an audit's questions: by whether readers would disagree and how much it matters, then by what play shows."""

import math
from dataclasses import dataclass
from statistics import NormalDist

from rulewright.model.contents.contents import Contents
from rulewright.model.results import Audit, Finding, Impact, Parting, nearest_bound, ranked_impacts, win_rates
from rulewright.model.source.citations import can_share_a_win
from rulewright.rulebook.rules import SEVERITIES, Question

# A reading that gives another winner in at least this share of games changes who wins, even if it favours no seat.
DECISIVE = 0.05
# How many of the things to fix open the page.
TOP = 5
GROUPS = {
    "fix": "To fix",
    "clear": "Clear enough as it is",
    "box": "Answered by what is in the box",
}


@dataclass
class RankedQuestion:
    question: Question
    finding: Finding
    # Of the likely readings, on the components that were audited, the largest first.
    impacts: list[Impact]
    # How many readings the whole audit compared, for a Bonferroni correction.
    comparisons: int
    # Whether the game can end in a shared win or a draw, which a win rate counts as a part of a win.
    shared: bool = False

    @property
    def group(self) -> str:
        """A key of GROUPS."""
        return "box" if self.question.in_the_box else "fix" if self.question.divides_readers else "clear"

    @property
    def others(self) -> list[str]:
        """The readings besides the one in force, the likely ones first."""
        names = (name for name in self.question.readings if name != self.finding["adopted"])
        return sorted(names, key=lambda name: not self.is_likely(name))

    def is_likely(self, reading: str) -> bool:
        return self.question.likelihood_of(reading) == "likely"

    def impacts_of(self, reading: str) -> list[Impact]:
        return [each for each in self.finding.get("impacts", ()) if each["reading"] == reading]

    def parting_of(self, reading: str) -> Parting | None:
        return next((each for each in self.finding["partings"] if each["reading"] == reading), None)

    @property
    def arises(self) -> float:
        return max((impact["arises"] for impact in self.impacts), default=0)

    @property
    def least_change(self) -> float:
        """A lower bound on the change in winning. The intervals are widened for the number of comparisons."""
        return max((self._least_change_of(impact) for impact in self.impacts), default=0)

    def _least_change_of(self, impact: Impact) -> float:
        if not (rates := win_rates(impact)):
            return 0
        if (check := impact.get("check")) and check["verdict"] == "depends-on-play":
            return nearest_bound(check["win_rate"])
        # With two players, one's rate settles the other's.
        z = NormalDist().inv_cdf(1 - 0.025 / self.comparisons / max(len(rates) - 2, 1))
        least = _least_share(impact["other_winner"] or 0, impact["games"] - impact["unfinished"], z)
        by_rate = max(nearest_bound(rate, z / NormalDist().inv_cdf(0.975)) for rate in rates)
        return max(by_rate, least / 2 if least >= DECISIVE else 0)


def ranked_questions(contents: Contents, audit: Audit) -> list[RankedQuestion]:
    comparisons = max(sum(len(finding["partings"]) for finding in audit["questions"]), 1)
    shared, listed = can_share_a_win(contents), []
    for finding in audit["questions"]:
        question = contents.questions[finding["id"]]
        likely = [
            it for it in ranked_impacts(finding, audit["scope"]) if question.likelihood_of(it["reading"]) == "likely"
        ]
        listed.append(RankedQuestion(question, finding, likely, comparisons, shared))
    return sorted(listed, key=_importance)


def _importance(entry: RankedQuestion) -> tuple[float, ...]:
    finding = entry.finding
    # Figures that may be an effect of invented components raise nothing.
    weight = 0 if finding.get("label") == "stand-in-dependent" else entry.arises + entry.least_change
    differs = any(entry.is_likely(each["reading"]) for each in finding["partings"])
    shown = 0 if differs else 2 if finding["verdict"] == "harmless" else 1
    severity = SEVERITIES.index(entry.question.severity)
    return list(GROUPS).index(entry.group), severity, -weight, shown, -finding["consulted"]


def _least_share(share: float, games: int, z: float) -> float:
    """The lower end of Wilson's interval."""
    spread = z * math.sqrt(share * (1 - share) * games + z**2 / 4)
    return (share * games + z**2 / 2 - spread) / (games + z**2)
