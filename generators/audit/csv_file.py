"""The audit as a CSV file."""

import csv
import io

from rulewright.formats.csv_values import not_a_formula
from rulewright.generators.audit import verdicts
from rulewright.generators.audit.findings import seats_in_words, set_up_in_words, settings_in_words, shares_in_words
from rulewright.generators.audit.ranking import ranked_questions
from rulewright.model.contents.contents import Contents
from rulewright.model.results import Audit, Impact
from rulewright.rulebook.rules import Question

COLUMNS = (
    *("id", "question", "kind", "severity", "rules", "our ruling", "verdict", "label", "other reading", "set-up"),
    *("games", "arises", "win rate", "change", "low", "high", "change in turns", "proposed wording"),
    *("note", "settings", "other winner", "seats"),
)
# How every CSV that we write begins.
CSV_MARK = ",".join(COLUMNS[:6])


def as_csv(contents: Contents, audit: Audit, caution: str = "") -> str:
    """A row for each reading whose impact was measured, or else for the question. Excel needs the byte order mark."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(COLUMNS)
    for entry in ranked_questions(contents, audit, caution):
        question, finding = entry.question, entry.finding
        numbers = " ".join(f"{rule} ({contents.rulebook.rules[rule].number})" for rule in question.rules)
        head = [question.id, question.ask, question.kind, question.severity, numbers]
        head += [question.readings[finding["adopted"]], finding["verdict"], finding.get("label", "")]
        notes = [verdicts.STAND_INS if audit["stand_ins"] else "", shares_in_words([entry])]
        notes += [caution] if entry.impacts else []
        settings = settings_in_words(finding["settings"]) if "settings" in finding else ""
        tail = [question.wording, " ".join(filter(None, notes)), settings]
        impacts = finding.get("impacts", ())
        rows = [
            [*head, *_figures(question, each), *tail, each["other_winner"], seats_in_words(each)] for each in impacts
        ]
        for row in rows or [[*head, *[""] * 9, *tail, "", ""]]:
            writer.writerow(not_a_formula(cell) if isinstance(cell, str) else cell for cell in row)
    return "\ufeff" + out.getvalue()


def _figures(question: Question, impact: Impact) -> list[str | float]:
    win = impact["win_rate"]
    rates: list[str | float] = [win["adopted"], win["change"], win["low"], win["high"]] if win else [""] * 4
    reading = question.readings[impact["reading"]]
    return [reading, set_up_in_words(impact), impact["games"], impact["arises"], *rates, impact["turns"]["change"]]
