"""Verdicts in words, the same on the page and in the terminal, and never stronger than what was shown."""

from rulewright.model.analysis.results import Audit, Finding, Verification

STAND_INS = "These results use stand-in components, so they do not describe the published game."
PROPERTIES_IN_WORDS = {
    "never-draws-from-empty": "Nobody has to draw from an empty pile",
    "never-takes-what-is-missing": "Nobody has to take something that is not there",
    "never-overflows": "Nothing has to go where there is no room",
    "numbers-stay-in-range": "No count runs off its track",
    "hand-overs-stay-bounded": "Bonus actions do not pile up without end",
    "always-has-an-option": "Whoever must choose has something to choose",
    "can-always-end": "The game can always come to an end",
}
VERDICTS_IN_WORDS = {
    "proved": "proved",
    "violated": "fails",
    "bounded": "held as far as was searched",
    "sampled": "not seen to fail",
}


def finding_in_words(finding: Finding, audit: Audit) -> str:
    games = audit["games"]
    return {
        "diverges": "The readings part in play.",
        "harmless": "It comes up, and never changes play.",
        "no-difference-seen": f"No difference in {games:,} games, though it came up in {finding['consulted']:,}.",
        "never-reached": f"Never reached in {games:,} games.",
        "text-only": "A question about the text: the model plays one way only.",
    }[finding["verdict"]]


def search_in_words(result: Verification) -> str:
    """What was searched, and so what the verdicts are worth."""
    scope = "the full game" if result["scope"] == "full" else f"the scope '{result['scope']}'"
    where = f"{scope} with {result['players']} players"
    if result["complete"]:
        return f"Searched all {result['states']:,} positions of {where}. The proofs hold for that alone."
    bounded = f"every line of play up to {result['depth']} phases deep"
    if result["engine"] == "explicit":
        return f"Searched {result['states']:,} positions of {where}: {bounded}. This is not a proof."
    also = f", and searched {bounded}" if result["depth"] else ""
    played = f"Played {result['games']:,} games of {where}, through {result['states']:,} positions"
    return f"{played}{also}. This is not a proof."
