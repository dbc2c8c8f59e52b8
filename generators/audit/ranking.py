"""Sorts an audit's questions by importance, and puts each in a group."""

import math
from dataclasses import dataclass
from statistics import NormalDist

from rulewright.model.contents.contents import Contents
from rulewright.model.results import Audit, Change, Finding, Impact, ranked_impacts, win_rates
from rulewright.model.source.citations import can_share_a_win
from rulewright.rulebook.rules import SEVERITIES, Question

# A question that comes up in at least this share of games is listed as common.
OFTEN = 0.05
# One that gives another winner in at least this share of games changes who wins, even if it favours no seat.
DECISIVE = 0.05
GROUPS = {
    "winning": "They change who wins",
    "often": "They come up at the table",
    "rare": "They seldom come up",
    "unweighed": "They can change a game",
    "alike": "They were not seen to change play",
    "stand-ins": "They may come from our invented components",
    "text": "Questions about the text",
}


@dataclass
class RankedQuestion:
    question: Question
    finding: Finding
    # On the components that were audited, the largest first.
    impacts: list[Impact]
    # How many readings the whole audit compared, for a Bonferroni correction.
    comparisons: int
    # Whether the game can end in a shared win or a draw, which a win rate counts as a part of a win.
    shared: bool = False
    # If so, seldom seeing it does not show that it is rare.
    games_too_alike: bool = False

    @property
    def arises(self) -> float:
        return max((impact["arises"] for impact in self.impacts), default=0)

    @property
    def least_change(self) -> float:
        """A lower bound on the change in winning. The intervals are widened for the number of comparisons."""
        return max((self._least_change_of(impact) for impact in self.impacts), default=0)

    @property
    def headline(self) -> Impact:
        return max(self.impacts, key=self._least_change_of)

    def _least_change_of(self, impact: Impact) -> float:
        if not (rates := win_rates(impact)):
            return 0
        # With two players, one's rate settles the other's.
        z = NormalDist().inv_cdf(1 - 0.025 / self.comparisons / max(len(rates) - 2, 1))
        least = _least_share(impact["other_winner"] or 0, impact["games"] - impact["unfinished"], z)
        by_rate = max(nearest_bound(rate, z / NormalDist().inv_cdf(0.975)) for rate in rates)
        return max(by_rate, least / 2 if least >= DECISIVE else 0)

    @property
    def group(self) -> str:
        """A key of GROUPS. A divergence is in the first three only if it is textual or robust."""
        if self.finding["verdict"] == "text-only":
            return "text"
        if self.finding.get("label") == "stand-in-dependent":
            return "stand-ins"
        if "label" not in self.finding and self.finding["verdict"] == "diverges":
            return "unweighed"
        if self.finding["verdict"] in ("harmless", "no-difference-seen"):
            return "alike"
        if self.least_change:
            return "winning"
        return "often" if self.arises >= OFTEN else "unweighed" if self.games_too_alike else "rare"


def ranked_questions(contents: Contents, audit: Audit, caution: str = "") -> list[RankedQuestion]:
    comparisons = max(sum(len(finding["partings"]) for finding in audit["questions"]), 1)
    questions, scope, shared = contents.questions, audit["scope"], can_share_a_win(contents)
    listed = [
        RankedQuestion(questions[each["id"]], each, ranked_impacts(each, scope), comparisons, shared, bool(caution))
        for each in audit["questions"]
    ]

    def importance(entry: RankedQuestion) -> tuple[float, ...]:
        severity = SEVERITIES.index(entry.question.severity)
        return list(GROUPS).index(entry.group), -entry.least_change, severity, -entry.arises

    return sorted(listed, key=importance)


def _least_share(share: float, games: int, z: float) -> float:
    """The lower end of Wilson's interval."""
    spread = z * math.sqrt(share * (1 - share) * games + z**2 / 4)
    return (share * games + z**2 / 2 - spread) / (games + z**2)


def nearest_bound(change: Change, widened: float = 1) -> float:
    """How far the interval stays from zero, or 0 if it includes zero."""
    return max(abs(change["low"] + change["high"]) - widened * (change["high"] - change["low"]), 0) / 2
