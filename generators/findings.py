"""An audit's questions in order of importance, and their figures in words."""

import csv
import io
from dataclasses import dataclass, field
from statistics import NormalDist

from rulewright.generators import verdicts
from rulewright.generators.spreadsheets import not_a_formula
from rulewright.model.analysis.results import Audit, Change, Finding, Impact, Obligation, Odds, Verification
from rulewright.model.contents import Contents
from rulewright.model.records import Record
from rulewright.rulebook.rules import Question

SEVERITIES = ("high", "medium", "low")
# A question that comes up in at least this share of games is one that a table will meet.
OFTEN = 0.05
GROUPS = {
    "winning": "They change who wins",
    "often": "They come up at the table",
    "rare": "They seldom come up",
    "unweighed": "They can part in play",
    "stand-ins": "They may hang on our stand-ins",
    "text": "Questions about the text",
}
LABELS = {
    "textual": "It follows from the text alone, with no stand-in.",
    "robust": "It recurs on three sets of stand-ins.",
    "stand-in-dependent": "It was not shown on three sets of stand-ins, so the real game may not have it.",
}
COLUMNS = (
    *("id", "question", "kind", "severity", "rules", "our ruling", "verdict", "label", "other reading", "set-up"),
    *("games", "arises", "win rate", "change", "low", "high", "change in turns", "proposed wording"),
)


@dataclass
class Findings:
    """What the searches say of a game. `quick` names those that the build made itself, for want of saved ones."""

    audit: Audit
    verifications: list[Verification] = field(default_factory=list)
    odds: list[Odds] = field(default_factory=list)
    # For each rule, a game in which it applies, or forbids something.
    examples: dict[Obligation, Record] = field(default_factory=dict)
    quick: list[str] = field(default_factory=list)


@dataclass
class Entry:
    question: Question
    finding: Finding
    # On the components that were audited, the largest first.
    impacts: list[Impact]
    # How many readings were weighed in all.
    among: int

    @property
    def arises(self) -> float:
        return max((impact["arises"] for impact in self.impacts), default=0)

    @property
    def surely(self) -> float:
        """The least by which the win rate changes. The intervals are widened so that chance earns no headline."""
        widened = NormalDist().inv_cdf(1 - 0.025 / self.among) / NormalDist().inv_cdf(0.975)
        return max((_surely(impact["win_rate"], widened) for impact in self.impacts), default=0)

    @property
    def group(self) -> str:
        """Only what is textual or robust is headlined."""
        if self.finding["verdict"] == "text-only":
            return "text"
        if self.finding.get("label") == "stand-in-dependent":
            return "stand-ins"
        if "label" not in self.finding and self.finding["verdict"] == "diverges":
            return "unweighed"
        return "winning" if self.surely else "often" if self.arises >= OFTEN else "rare"


def entries(contents: Contents, audit: Audit) -> list[Entry]:
    listed = []
    among = max(sum(len(finding["partings"]) for finding in audit["questions"]), 1)
    for finding in audit["questions"]:
        own = [impact for impact in finding.get("impacts", ()) if impact["scope"] == audit["scope"]]
        own.sort(key=lambda impact: -abs(impact["win_rate"]["change"]) if impact["win_rate"] else 0)
        listed.append(Entry(contents.questions[finding["id"]], finding, own, among))

    def importance(entry: Entry) -> tuple[float, ...]:
        severity = SEVERITIES.index(entry.question.severity)
        return list(GROUPS).index(entry.group), -entry.surely, severity, -entry.arises

    return sorted(listed, key=importance)


def impact_in_words(impact: Impact) -> str:
    games = f"{impact['games']:,} games"
    share = f"in {impact['arises']:.0%} of {games}" if impact["arises"] >= 0.005 else f"in under 1% of {games}"
    said = [f"It parts from ours {share}." if impact["arises"] else f"It parted from ours in none of {games}."]
    who = "The team" if impact["winner"] == "team" else "Whoever goes first"
    if win := impact["win_rate"]:
        said.append(f"{who} wins {win['other']:.0%}, against {win['adopted']:.0%}: {change_in_words(win)}.")
    else:
        said.append("No change in winning is given, since under both readings the result is nearly always the same.")
    if _surely(turns := impact["turns"]):
        said.append(f"A game is {abs(turns['change']):.1f} turns {'longer' if turns['change'] > 0 else 'shorter'}.")
    if impact["unfinished"]:
        said.append(f"In {impact['unfinished']:,} pairs a game did not end, and counts as not won.")
    return " ".join(said)


def change_in_words(win: Change) -> str:
    change, low, high = (f"{round(100 * win[key]):+d}".replace("+0", "0") for key in ("change", "low", "high"))
    return f"{change} points ({low} to {high})"


def set_up_in_words(impact: Impact) -> str:
    options = "".join(f", {name} {str(value).lower()}" for name, value in impact["set"].items())
    scope = "" if impact["scope"] == "full" else f", the scope '{impact['scope']}'"
    playing = "random play" if impact["policy"] == "random" else "the game's policy"
    return f"{impact['players']} player{'s' * (impact['players'] != 1)}{options}{scope}, {playing}"


def as_csv(contents: Contents, audit: Audit) -> str:
    """A row for each reading that was weighed, or else for the question. The mark at its start is for Excel."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow([*COLUMNS, "note"])
    for entry in entries(contents, audit):
        question, finding = entry.question, entry.finding
        numbers = " ".join(f"{rule} ({contents.rulebook.rules[rule].number})" for rule in question.rules)
        head = [question.id, question.ask, question.kind, question.severity, numbers]
        head += [question.readings[finding["adopted"]], finding["verdict"], finding.get("label", "")]
        tail = [question.wording, verdicts.STAND_INS if audit["stand_ins"] else ""]
        for middle in [_figures(question, impact) for impact in finding.get("impacts", ())] or [[""] * 9]:
            writer.writerow(not_a_formula(cell) if isinstance(cell, str) else cell for cell in [*head, *middle, *tail])
    return "\ufeff" + out.getvalue()


def _figures(question: Question, impact: Impact) -> list[str | float]:
    win = impact["win_rate"]
    rates: list[str | float] = [win["adopted"], win["change"], win["low"], win["high"]] if win else [""] * 4
    reading = question.readings[impact["reading"]]
    return [reading, set_up_in_words(impact), impact["games"], impact["arises"], *rates, impact["turns"]["change"]]


def _surely(change: Change | None, widened: float = 1) -> float:
    if change is None:
        return 0
    return max(abs(change["low"] + change["high"]) - widened * (change["high"] - change["low"]), 0) / 2
