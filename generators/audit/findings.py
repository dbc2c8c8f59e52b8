"""An audit's questions in order of importance, and their figures in words."""

import csv
import io
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import NormalDist

from rulewright.common.wording import counted, series, setting_text
from rulewright.formats.csv_values import not_a_formula
from rulewright.generators.audit import verdicts
from rulewright.generators.view.looks import capital
from rulewright.model.contents.contents import Contents
from rulewright.model.results import (
    Audit,
    Change,
    Finding,
    Impact,
    Obligation,
    Odds,
    Shown,
    VerdictSettings,
    Verification,
    ranked_impacts,
    win_rates,
)
from rulewright.model.runtime.records import Record
from rulewright.model.source.citations import can_share_a_win
from rulewright.rulebook.rules import SEVERITIES, Question

# A question that comes up in at least this share of games is one that a table will meet.
OFTEN = 0.05
# One that surely gives another winner in this share of games changes who wins, even if it favours no seat.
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
LABELS = {
    "textual": "It follows from the rules alone, with no invented component.",
    "robust": "It shows with three different sets of invented components.",
    "stand-in-dependent": "It was not shown with three sets of invented components, so the real game may lack it.",
}
SHARES = (
    "A win rate here is a share of the wins: one of two winners gets half, and a draw is split among all. "
    "So it can be far below how often that player is among the winners."
)
COLUMNS = (
    *("id", "question", "kind", "severity", "rules", "our ruling", "verdict", "label", "other reading", "set-up"),
    *("games", "arises", "win rate", "change", "low", "high", "change in turns", "proposed wording"),
)
LATER_COLUMNS = ("note", "settings", "other winner", "seats")
# How every CSV that we write begins.
CSV_MARK = ",".join(COLUMNS[:6])


@dataclass
class Findings:
    """What the searches say of a game. `quick` names those that the build made itself, for want of saved ones."""

    audit: Audit
    verifications: list[Verification] = field(default_factory=list)
    odds: list[Odds] = field(default_factory=list)
    # For each rule, a game in which it applies, or forbids something.
    examples: dict[Obligation, Record] = field(default_factory=dict)
    quick: list[str] = field(default_factory=list)
    # Why the figures say little, if they do.
    caution: str = ""
    # In words, each saved result that no longer holds.
    outdated: list[str] = field(default_factory=list)


@dataclass
class Entry:
    question: Question
    finding: Finding
    # On the components that were audited, the largest first.
    impacts: list[Impact]
    # How many readings were weighed in all.
    among: int
    # Whether the game can end in a shared win or a draw, which a win rate counts as a part of a win.
    shared: bool = False
    # The games were too alike to show that it is rare.
    doubted: bool = False

    @property
    def arises(self) -> float:
        return max((impact["arises"] for impact in self.impacts), default=0)

    @property
    def surely(self) -> float:
        """The least by which winning changes. The intervals are widened so that chance earns no headline."""
        return max((self._surely(impact) for impact in self.impacts), default=0)

    @property
    def headline(self) -> Impact:
        return max(self.impacts, key=self._surely)

    def _surely(self, impact: Impact) -> float:
        if not (rates := win_rates(impact)):
            return 0
        # With two players, one's rate settles the other's.
        z = NormalDist().inv_cdf(1 - 0.025 / self.among / max(len(rates) - 2, 1))
        least = _least_share(impact["other_winner"] or 0, impact["games"] - impact["unfinished"], z)
        by_rate = max(_surely(rate, z / NormalDist().inv_cdf(0.975)) for rate in rates)
        return max(by_rate, least / 2 if least >= DECISIVE else 0)

    @property
    def group(self) -> str:
        """Only what is textual or robust is headlined."""
        if self.finding["verdict"] == "text-only":
            return "text"
        if self.finding.get("label") == "stand-in-dependent":
            return "stand-ins"
        if "label" not in self.finding and self.finding["verdict"] == "diverges":
            return "unweighed"
        if self.finding["verdict"] in ("harmless", "no-difference-seen"):
            return "alike"
        if self.surely:
            return "winning"
        return "often" if self.arises >= OFTEN else "unweighed" if self.doubted else "rare"


def entries(contents: Contents, audit: Audit, caution: str = "") -> list[Entry]:
    listed = []
    among = max(sum(len(finding["partings"]) for finding in audit["questions"]), 1)
    shared = can_share_a_win(contents)
    for finding in audit["questions"]:
        own = ranked_impacts(finding, audit["scope"])
        listed.append(Entry(contents.questions[finding["id"]], finding, own, among, shared, bool(caution)))

    def importance(entry: Entry) -> tuple[float, ...]:
        severity = SEVERITIES.index(entry.question.severity)
        return list(GROUPS).index(entry.group), -entry.surely, severity, -entry.arises

    return sorted(listed, key=importance)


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


def shares_in_words(listed: list[Entry]) -> str:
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
        said.append(f"{who} {rates}: {change_in_words(win)}{'' if _surely(win) else ', which may be chance'}.")
        said += [f"{capital(seats_in_words(impact))}."] if impact["winner"] != "team" else []
    else:
        few = "too few games ended, or " if unended else ""
        same = "under both readings the result is nearly always the same"
        said.append(f"No change in winning is given, since {few}{same}.")
    if _surely(turns := impact["turns"]):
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


def as_csv(contents: Contents, audit: Audit, caution: str = "") -> str:
    """A row for each reading that was weighed, or else for the question. The mark at its start is for Excel."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow([*COLUMNS, *LATER_COLUMNS])
    for entry in entries(contents, audit, caution):
        question, finding = entry.question, entry.finding
        numbers = " ".join(f"{rule} ({contents.rulebook.rules[rule].number})" for rule in question.rules)
        head = [question.id, question.ask, question.kind, question.severity, numbers]
        head += [question.readings[finding["adopted"]], finding["verdict"], finding.get("label", "")]
        notes = [verdicts.STAND_INS if audit["stand_ins"] else "", shares_in_words([entry])]
        notes += [caution] if entry.impacts else []
        settings = settings_in_words(finding["settings"]) if "settings" in finding else ""
        tail = [question.wording, " ".join(filter(None, notes)), settings]
        rows = [[*head, *_figures(question, each), *tail, *_winners(each)] for each in finding.get("impacts", ())]
        for row in rows or [[*head, *[""] * 9, *tail, "", ""]]:
            writer.writerow(not_a_formula(cell) if isinstance(cell, str) else cell for cell in row)
    return "\ufeff" + out.getvalue()


def _figures(question: Question, impact: Impact) -> list[str | float]:
    win = impact["win_rate"]
    rates: list[str | float] = [win["adopted"], win["change"], win["low"], win["high"]] if win else [""] * 4
    reading = question.readings[impact["reading"]]
    return [reading, set_up_in_words(impact), impact["games"], impact["arises"], *rates, impact["turns"]["change"]]


def _winners(impact: Impact) -> list[str | float]:
    return ["" if impact["other_winner"] is None else impact["other_winner"], seats_in_words(impact)]


def _least_share(share: float, games: int, z: float) -> float:
    """The lower end of Wilson's interval."""
    spread = z * math.sqrt(share * (1 - share) * games + z**2 / 4)
    return (share * games + z**2 / 2 - spread) / (games + z**2)


def _is_a_share(impact: Impact, shared: bool) -> bool:
    return shared and impact["winner"] != "team" and impact["win_rate"] is not None


def _surely(change: Change | None, widened: float = 1) -> float:
    if change is None:
        return 0
    return max(abs(change["low"] + change["high"]) - widened * (change["high"] - change["low"]), 0) / 2
