"""An audit's findings and their figures, in words that the pages, the terminal and the CSV file share."""

from collections.abc import Callable

from rulewright.common.wording import counted, series, setting_text
from rulewright.generators.audit import verdicts
from rulewright.generators.audit.ranking import RankedQuestion, nearest_bound
from rulewright.generators.view.looks import capital
from rulewright.model.results import Audit, Change, Finding, Impact, Shown, VerdictSettings, win_rates

LABELS = {
    "textual": "It follows from the rules alone, with no invented component.",
    "robust": "It shows with three different sets of invented components.",
    "stand-in-dependent": "It was not shown with three sets of invented components, so the real game may lack it.",
}
SHARES = (
    "A win rate here is a share of the wins: one of two winners gets half, and a draw is split among all. "
    "So it can be far below how often that player is among the winners."
)


def finding_in_words(finding: Finding, audit: Audit) -> str:
    games, verdict = audit["games"], finding["verdict"]
    if verdict == "text-only":
        return "Only a reader can judge it: the model plays the same under every reading."
    if verdict == "diverges":
        return "The readings lead to different games."
    where = settings_in_words(finding["settings"])
    if any(each is not finding and each["verdict"] != "text-only" for each in audit["questions"]):
        where += ", and any other question read as adopted"
    if verdict == "harmless":
        return (
            f"It comes up, and never changes play: the readings agree at all {finding['states']:,} points of {where}."
        )
    if "agrees_at" in finding:
        agree = f"The readings agree at all {finding['agrees_at']:,} points of {where}."
        if "diverges_with" in finding:
            return f"{agree} They differ in {settings_in_words(finding['diverges_with'])}."
        return f"{agree} They may differ with other settings."
    if verdict == "never-reached":
        return f"The situation never came up in {games:,} games of {where}."
    return f"No difference in {games:,} games of {where}, though it came up in {finding['consulted']:,}."


def settings_in_words(settings: VerdictSettings) -> str:
    """As in "the full game with 2 or 3 players, long=false or true"."""
    counts = settings["players"]
    players = f"{counts[0]} to {counts[-1]}" if len(counts) > 2 and len(counts) == counts[-1] - counts[0] + 1 else ""
    said = [f"{players or series(counts, 'or')} player{'s' * (counts != [1])}"]
    values = settings["options"] | {name: [value] for name, value in settings["set"].items()}
    said += [f"{name}={series(map(setting_text, each), 'or')}" for name, each in values.items()]
    said += [f"reading {question} as {name}" for question, name in settings["readings"].items()]
    return f"{verdicts.scope_in_words(settings['scope'])} with {', '.join(said)}"


def shown_in_words(shown: Shown, label: Callable[[str], str] = str, verb: str = "shown") -> str:
    seats = shown["seats"]
    return f"{series(map(label, seats))} {'is' if len(seats) == 1 else 'are'} {verb} {shown['what']}."


def shares_in_words(listed: list[RankedQuestion]) -> str:
    """What the win rates are, if any of them counts a part of a win."""
    impacts = ((entry, impact) for entry in listed for impact in entry.finding.get("impacts", ()))
    return SHARES if any(_is_a_share(impact, entry.shared) for entry, impact in impacts) else ""


def impact_in_words(impact: Impact, shared: bool) -> str:
    games = f"{impact['games']:,} games"
    winner = f", and the winner in {_share(impact['other_winner'])}" if impact["other_winner"] else ""
    winner = winner.replace("winner", "result") if impact["winner"] == "team" else winner
    said = [f"Playing this way changes the play or the options in {_share(impact['arises'])} of {games}{winner}."]
    if unended := impact.get("unended"):
        stuck = f"{unended['other']:,} got stuck or did not end this way, and {unended['adopted']:,} by our ruling"
        said.append(f"Of those, {stuck}. Winning and length are compared only where both games ended.")
    who = _whose(impact)
    if win := impact["win_rate"]:
        rate = f"wins {win['other']:.0%} of the time"
        if _is_a_share(impact, shared):
            rate = f"gets {win['other']:.0%} of the wins (a shared win or a draw is split equally)"
        rates = f"{rate}, against {win['adopted']:.0%} by our ruling"
        said.append(f"{who} {rates}: {change_in_words(win)}{'' if nearest_bound(win) else ', which may be chance'}.")
        said += [f"{capital(seats_in_words(impact))}."] if impact["winner"] != "team" else []
    else:
        few = "too few games ended, or " if unended else ""
        same = "under both readings the result is nearly always the same"
        said.append(f"No change in winning is given, since {few}{same}.")
    if nearest_bound(turns := impact["turns"]):
        said.append(f"A game is {abs(turns['change']):.1f} turns {'longer' if turns['change'] > 0 else 'shorter'}.")
    return " ".join(said)


def _whose(impact: Impact) -> str:
    return "Whoever goes first" if impact["winner"] != "team" else "The team" if impact["players"] > 1 else "The player"


def _share(share: float) -> str:
    return f"{share:.0%}" if share >= 0.005 else "under 1%" if share else "none"


def seats_in_words(impact: Impact) -> str:
    return ", ".join(
        f"player {number}{' goes' * (number == 1)} from {each['adopted']:.0%} to {each['other']:.0%}"
        for number, each in enumerate(impact["seats"], 1)
    )


def largest_change(impact: Impact) -> tuple[str, Change]:
    """Whose win rate changes most, and how."""
    rates = win_rates(impact)
    number = max(range(len(rates)), key=lambda number: abs(rates[number]["change"]))
    return f"Player {number}" if number else _whose(impact), rates[number]


def headline_in_words(impact: Impact) -> str:
    who, rate = largest_change(impact)
    another = f"Another {'result' if impact['winner'] == 'team' else 'winner'} in {_share(impact['other_winner'] or 0)}"
    return f"{who}: {change_in_words(rate)}. {another} of games."


def change_in_words(win: Change) -> str:
    change, low, high = (f"{round(100 * win[key]):+d}".replace("+0", "0") for key in ("change", "low", "high"))
    if int(change) != round(100 * win["other"]) - round(100 * win["adopted"]):
        # Beside the two rounded rates, a whole number would look like a wrong sum.
        change = f"{100 * win['change']:+.1f}"
    return f"{change} {'point' if change in ('+1', '-1') else 'points'} (likely {low} to {high})"


def set_up_in_words(impact: Impact) -> str:
    options = "".join(f", {name} {setting_text(value)}" for name, value in impact["set"].items())
    scope = "" if impact["scope"] == "full" else f", the scope '{impact['scope']}'"
    playing = "random play" if impact["policy"] == "random" else "played by the game's policy"
    return f"{counted(impact['players'], 'player')}{options}{scope}, {playing}"


def _is_a_share(impact: Impact, shared: bool) -> bool:
    return shared and impact["winner"] != "team" and impact["win_rate"] is not None
