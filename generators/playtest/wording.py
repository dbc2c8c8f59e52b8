"""A playtest's findings as sentences, which the terminal and the page share."""

from itertools import groupby
from typing import NamedTuple

from rulewright.common.wording import counted, series, set_up_in_words, setting_text
from rulewright.generators.audit.verdicts import outcome_in_words
from rulewright.generators.view.looks import Looks, capital, in_words
from rulewright.model.playtest_results import STUCK, Comparison, Estimate, Neglected, SetUpReport, SkillReport
from rulewright.model.results import NEVER_ENDS

PLAYERS = {"search": "the built-in player", "policy": "the game's own policy", "random": "random choices"}
METHODS = {"exact": ", which has solved this game", "learned": ", which learned the game and looks ahead"}
VERDICTS = {
    "never-allowed": "Never affordable or allowed",
    "never-chosen": "Not worth taking, to this player: never picked",
    "rarely-chosen": "Not worth taking, to this player: hardly ever picked",
}
MOST_NAMED = 12


class Row(NamedTuple):
    label: str
    estimate: Estimate


def percent(estimate: Estimate) -> str:
    return f"{estimate['value']:.0%} ({100 * estimate['low']:.0f} to {100 * estimate['high']:.0f})"


def average(estimate: Estimate) -> str:
    return f"{estimate['value']:.1f} ({estimate['low']:.1f} to {estimate['high']:.1f})"


def who_played(report: SetUpReport) -> str:
    names = [PLAYERS[each] + METHODS.get(report["method"], "") * (each == "search") for each in report["played_by"]]
    games = f"{counted(report['games'], 'game')} with {set_up_in_words(report['players'], report['set'])}"
    games += "".join(f", {name} read as {each}" for name, each in report["readings"].items())
    games += f", in the scope {report['scope']}" * (report["scope"] != "full")
    if "search" in report["played_by"] and report["method"] == "none":
        return f"{games}. Nobody has a choice to make."
    if len(set(names)) == 1:
        return f"{games}, played by {names[0]}."
    return f"{games}. " + " ".join(f"Player {seat}: {name}." for seat, name in enumerate(names, 1))


def outcome_rows(report: SetUpReport) -> list[Row]:
    """Each seat's wins, shared ones included, and then the endings with no winner that came about."""
    together = "win" in report["outcomes"] and "loss" in report["outcomes"]
    rows = [] if together else [Row(f"Player {at} wins", each) for at, each in enumerate(report["seats"], 1)]
    labels = {STUCK: "The rules give out", NEVER_ENDS: "It never ends"}
    for name in ("win", "loss", "draw", NEVER_ENDS, STUCK):
        if (value := report["outcomes"].get(name, 0)) or (together and name == "win"):
            low, high = report["intervals"][name]
            rows.append(Row(labels.get(name) or outcome_in_words(name), {"value": value, "low": low, "high": high}))
    return rows


def balance(report: SetUpReport) -> str:
    """Only between equal players does a seat's lead say anything of the game."""
    seats = report["seats"]
    if len(seats) == 1 or "loss" in report["outcomes"] or len(set(report["played_by"])) > 1:
        return ""
    best, worst = (pick(range(len(seats)), key=lambda at: seats[at]["value"]) for pick in (max, min))
    if seats[best]["low"] > seats[worst]["high"]:
        return f"Player {best + 1} wins more often than player {worst + 1}."
    return "These games show no seat to be better than another."


def length(report: SetUpReport) -> str:
    if not (turns := report["length"]):
        return "No game ended."
    usual = f"Eight games in ten last from {turns['short']} to {turns['long']}."
    return f"A game that ends lasts {average(turns['mean'])} turns on average. {usual}"


def skill(report: SkillReport) -> str:
    who, games = capital(PLAYERS[report["player"]]), counted(report["games"], "game")
    against = "" if report["together"] else " against random play"
    blind = percent(report["random"])
    return f"{who} wins {percent(report['skilled'])} of {games}{against}. Random play in its place wins {blind}."


def neglected(looks: Looks, report: SetUpReport) -> dict[str, list[str]]:
    """Under each verdict, a line for each prompt."""
    found: dict[str, list[str]] = {}
    ordered = sorted(report["neglected"], key=lambda each: (list(VERDICTS).index(each["verdict"]), each["prompt"]))
    for (verdict, prompt), group in groupby(ordered, lambda each: (each["verdict"], each["prompt"])):
        names = [_answer(looks, each) for each in group]
        more = [f"{len(names) - MOST_NAMED} more"] if len(names) > MOST_NAMED else []
        found.setdefault(VERDICTS[verdict], []).append(f"At “{in_words(prompt)}”: {series(names[:MOST_NAMED] + more)}.")
    return found


def _answer(looks: Looks, found: Neglected) -> str:
    label = looks.label(found["answer"])
    if found["rules"]:
        rule = looks.model.rules[found["rules"][0]]
        return f"{label} (by rule {rule.number} {rule.title})"
    return f"{label} ({found['chosen']:,} of {counted(found['offered'], 'chance')})"


def changed(comparison: Comparison) -> str:
    return series(f"{name}={setting_text(value)}" for name, value in comparison["changed"].items())


def differences(comparison: Comparison) -> list[str]:
    together = "loss" in comparison["other"]["outcomes"]
    names = ["Winning"] if together else [f"Player {at + 1}'s wins" for at in range(len(comparison["seats"]))]
    lines = [_change(name, each, 100, "points") for name, each in zip(names, comparison["seats"], strict=False)]
    return lines + ([_change("Length", comparison["turns"], 1, "turns")] if comparison["turns"] else [])


def _change(name: str, change: Estimate, scale: int, unit: str) -> str:
    value, low, high = scale * change["value"], scale * change["low"], scale * change["high"]
    doubt = ", which may be luck" if low <= 0 <= high else ""
    return f"{name}: {value:+.1f} {unit} ({low:+.1f} to {high:+.1f}){doubt}."
