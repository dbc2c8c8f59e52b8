"""An audit as lines for the terminal."""

from rulewright.generators.audit import findings, verdicts
from rulewright.generators.audit.ranking import ranked_questions
from rulewright.generators.player.terminal import witness_lines
from rulewright.model.contents.contents import Contents
from rulewright.model.results import Audit


def audit_lines(contents: Contents, result: Audit, caution: str) -> list[str]:
    entries = ranked_questions(contents, result, caution)
    if not entries:
        return [f"{contents.title} has no open questions. Note any that the rules leave in questions.yaml."]
    lines = [f"{contents.title}: open questions, the most important first"]
    lines += ["Under each are its readings, the ways to answer it. * marks our ruling, which the game is played by."]
    lines += [verdicts.STAND_INS] if result["stand_ins"] else []
    lines += filter(None, [findings.shares_in_words(entries)])
    for entry in entries:
        question, finding = entry.question, entry.finding
        lines += ["", f"{question.id} ({question.kind}, {question.severity} severity): {question.ask}"]
        for name, text in question.readings.items():
            lines.append(f"  {'*' if name == finding['adopted'] else '-'} {name}: {text}")
            for each in (each for each in finding.get("impacts", ()) if each["reading"] == name):
                lines.append(f"      {findings.impact_in_words(each, entry.shared)} [{findings.set_up_in_words(each)}]")
        lines.append(f"  {finding['verdict']}: {findings.finding_in_words(finding, result)}")
        if finding["verdict"] == "diverges":
            lines += [f"  {finding['label']}: {findings.LABELS[finding['label']]}"] if "label" in finding else []
            lines.append(f"  Shown in {findings.settings_in_words(finding['settings'])}.")
        for parting in finding["partings"]:
            given = "".join(f", if {other} is read as {name}" for other, name in parting["given"].items())
            lines.append(f"  After these rolls, draws and choices, '{parting['reading']}' makes a difference{given}:")
            lines += witness_lines(parting["witness"])
            for shown in parting.get("shown", ()):
                lines.append(f"    Only under '{shown['reading']}', {findings.shown_in_words(shown)}")
    return lines
