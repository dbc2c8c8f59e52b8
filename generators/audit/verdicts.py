"""Verdicts in words, the same on the page and in the terminal, and never stronger than what was shown."""

from rulewright.common.wording import series, set_up_in_words
from rulewright.generators.audit.figures import side_in_words
from rulewright.generators.view.looks import capital
from rulewright.model.results import NEVER_ENDS, Odds, Verification, violations

STAND_INS = "These results use stand-in components, so they do not describe the published game."
PROPERTIES_IN_WORDS = {
    "never-draws-from-empty": "The rules always say what to do when a pile is empty",
    "never-takes-what-is-missing": "The rules always say what to do when something has run out",
    "never-overflows": "The rules always say what to do when there is no room",
    "numbers-stay-in-range": "The rules always say what to do at the end of a track",
    "hand-overs-stay-bounded": "Bonus actions do not pile up without end",
    "always-has-an-option": "Whoever must choose has something to choose",
    "never-loses-a-component": "No card or token goes missing",
    "never-duplicates-a-component": "No card or token turns into two",
    "keeps-secrets": "Nobody is shown what they should not see",
    "unwinnable": "A game can become unwinnable",
    "stallable": "Players can keep a game going for ever",
    "can-always-end": "The game can always come to an end",
}
VERDICTS_IN_WORDS = {
    "proved": "proved",
    "violated": "fails",
    "bounded": "held as far as was searched",
    "sampled": "not seen to fail",
}
PLAYING_IN_WORDS = {
    "chance-only": "Nobody has a choice, so luck alone decides.",
    "co-operative": "The players work together, and play as well as can be.",
    "zero-sum": "Both players play as well as can be.",
    "policy": "Everybody follows the computer's strategy for this game, which need not be the best play.",
}
OUTCOMES_IN_WORDS = {"win": "Everybody wins", "loss": "Everybody loses", "draw": "A draw", NEVER_ENDS: "It never ends"}


def summary_in_words(result: Verification, where: str = "") -> str:
    """A search's set-up and outcome, in one line. Here and below, `where` words the set-up for somebody else."""
    if violations(result):
        outcome_text = "a fault was found"
    elif result["complete"]:
        outcome_text = "proved never to get stuck"
    elif _is_partly_proved(result):
        outcome_text = "proved that the rules cover every position, but not that a game can always end"
    else:
        outcome_text = f"no fault seen in {'test games' if result['games'] else 'a partial search'}, but no proof"
    return f"{capital(where or settings_in_words(result))}: {outcome_text}."


def search_in_words(result: Verification, where: str = "") -> str:
    """What was searched, and so how strong the verdicts are."""
    where = (where or settings_in_words(result)) + (", after its fixed opening" if "opening" in result else "")
    if result["complete"]:
        searched = f"Searched all {result['states']:,} positions of {where}."
        if "reached" in result:
            searched = f"Checked {result['states']:,} positions of {where}: all that play can reach, and maybe more."
        searched += " The proofs hold only for these settings."
        unsettled = " or whether ".join(PROPERTIES_IN_WORDS[name].lower() for name in result.get("unsettled", ()))
        return f"{searched} It was not settled whether {unsettled}." if unsettled else searched
    bounded = f"every line of play for the first {result['depth']} steps"
    worth = "This is not a proof."
    if _is_partly_proved(result):
        worth = "Another search covered every position, but was stopped before it showed that each can end."
    if result["engine"] != "sampled":
        return f"Searched {result['states']:,} positions of {where}, with {bounded}. {worth}"
    also = f", and searched {bounded}" if result["depth"] else ""
    played = f"Played {result['games']:,} games of {where}, through {result['states']:,} positions"
    return f"{played}{also}. {worth}"


def _is_partly_proved(result: Verification) -> bool:
    return any(each["verdict"] == "proved" for each in result["properties"])


def never_fired_in_words(result: Verification) -> str:
    """What to call the rules that did not fire. Only a finished search shows that they cannot."""
    return "Rules that can never apply there" if result["complete"] else "Rules that never came up there"


def odds_in_words(result: Odds, where: str = "") -> str:
    searched = f"Worked out over all {result['states']:,} positions of {where or settings_in_words(result)}."
    return f"{searched} {PLAYING_IN_WORDS[result['playing']]} Each chance is right to within {result['error_bound']:g}."


def outcome_in_words(outcome: str) -> str:
    sides = [side_in_words(side) for side in outcome.split("+")]
    return OUTCOMES_IN_WORDS.get(outcome, capital(f"{series(sides)} {'win' if sides[1:] else 'wins'}"))


def length_in_words(result: Odds) -> str:
    if result["expected_turns"] is None:
        return "No game ends."
    if result["expected_turns"] == 1:
        return "Every game is over before the model hands the turn on, so it counts as one turn."
    game = "A game that ends" if result["outcomes"][NEVER_ENDS] else "A game"
    return f"{game} lasts {result['expected_turns']:.2f} turns on average."


def settings_in_words(result: Verification | Odds) -> str:
    readings = (f", reading {question} as {name}" for question, name in result.get("readings", {}).items())
    set_up = set_up_in_words(result["players"], result.get("set", {}))
    return f"{scope_in_words(result['scope'])} with {set_up}{''.join(readings)}"


def scope_in_words(scope: str) -> str:
    return "the full game" if scope == "full" else f"the scope '{scope}'"
