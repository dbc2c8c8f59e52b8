"""What `playtest` prints."""

from rulewright.common.wording import series
from rulewright.generators.audit.verdicts import STAND_INS
from rulewright.generators.playtest import wording
from rulewright.generators.view.looks import Looks
from rulewright.model.playtest_results import STUCK, Playtest, SetUpReport

MOST_RULES = 10


def playtest_lines(looks: Looks, result: Playtest) -> list[str]:
    parts = [[*([STAND_INS] if result["stand_ins"] else []), "Figures in brackets are 95% intervals."]]
    parts += [_set_up(looks, each) for each in result["setups"]]
    if result["skill"]:
        parts.append([wording.skill(result["skill"])])
    parts.append(_rules(looks, result))
    parts += [[verdict, *_indented(lines)] for verdict, lines in wording.neglected(looks, result).items()]
    if versus := result.get("versus"):
        parts.append([f"With {wording.changed(versus)}:", *_set_up(looks, versus["other"])])
        parts.append(["What that changes", *_indented(wording.differences(versus))])
    return [line for part in parts for line in ("", *part)][1:]


def _set_up(looks: Looks, report: SetUpReport) -> list[str]:
    lines = [f"{wording.percent(row.estimate):>17}  {row.label}" for row in wording.outcome_rows(report)]
    lines += filter(None, [wording.balance(report), wording.length(report)])
    if scores := report["scores"]:
        parts = series(f"{points:.1f} for {looks.label(name)}" for name, points in scores["categories"].items())
        lines.append(f"A score is {wording.average(scores['totals']['mean'])} on average: {parts}.")
    if STUCK in report["outcomes"]:
        lines.append("Run verify, which shows where the rules give out.")
    return [wording.who_played(report), *_indented(lines)]


def _rules(looks: Looks, report: SetUpReport) -> list[str]:
    named = {name: f"{rule.number} {rule.title}" for name, rule in looks.model.rules.items()}
    met = [each for each in report["rules"] if each["games"]]
    lines = [
        f"{each['games']:>4.0%} of games, {each['times']:>6.1f} times a game  {named[each['rule']]}" for each in met
    ]
    if unmet := [named[each["rule"]] for each in report["rules"] if not each["games"]]:
        more = [f"{len(unmet) - MOST_RULES} more"] if len(unmet) > MOST_RULES else []
        lines[MOST_RULES:] = [f"Never came up: {series(unmet[:MOST_RULES] + more)}."]
    return ["The rules that come up most, and so are the first to teach", *_indented(lines[: MOST_RULES + bool(unmet)])]


def _indented(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]
