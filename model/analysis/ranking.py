"""Which of a question's impacts matter most."""

from rulewright.model.analysis.results import Finding, Impact


def ranked_impacts(finding: Finding, scope: str) -> list[Impact]:
    """Those measured in one scope, with the largest change in win rate first."""
    own = (impact for impact in finding.get("impacts", ()) if impact["scope"] == scope)
    return sorted(own, key=lambda impact: -abs(impact["win_rate"]["change"]) if impact["win_rate"] else 0)
