"""Which of a question's impacts matter most."""

from rulewright.model.analysis.results import Change, Finding, Impact


def ranked_impacts(finding: Finding, scope: str) -> list[Impact]:
    """Those measured in one scope, with the largest change in winning first."""
    own = (impact for impact in finding.get("impacts", ()) if impact["scope"] == scope)
    return sorted(own, key=lambda impact: -_size(impact))


def win_rates(impact: Impact) -> list[Change]:
    """The team's; or in a contest, that of whoever goes first and each seat's. None where they are withheld."""
    if impact["win_rate"] is None:
        return []
    return [impact["win_rate"], *(impact["seats"] if impact["winner"] != "team" else ())]


def _size(impact: Impact) -> float:
    """Games that change hands count half, since as many may go one way as the other."""
    changes = [abs(each["change"]) for each in win_rates(impact)]
    return max(*changes, (impact["other_winner"] or 0) / 2) if changes else 0
