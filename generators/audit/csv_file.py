"""The audit as a CSV file."""

import csv
import io
from collections.abc import Iterator, Sequence

from rulewright.formats.csv_values import not_a_formula
from rulewright.generators.audit import figures
from rulewright.generators.audit.findings import INVENTED, KINDS, LIKELIHOODS, Findings
from rulewright.generators.audit.proposals import ShownProposal
from rulewright.generators.audit.ranking import GROUPS, RankedQuestion
from rulewright.model.results import Impact

Row = dict[str, str | float]
COLUMNS = (
    *("rank", "list", "question", "proposed wording", "where", "what the rulebook says", "what is wrong", "severity"),
    *("our ruling", "other reading", "how likely the other reading is", "what play showed", "set-up", "test games"),
    *("% of games where it makes a difference", "% of games with another winner", "whose wins"),
    *("wins in 100 by our ruling", "change in wins by the other reading", "change, at least", "change, at most"),
    *("change for each player", "change in turns", "rules", "note", "short name"),
)
# How every CSV that we write begins, and how those of the first release did, which may be written over.
CSV_MARK = ",".join(COLUMNS[:6]), "id,question,kind,severity,rules,our ruling"


def as_csv(found: Findings, proposed: Sequence[ShownProposal] = ()) -> str:
    """A row for each other reading, and for each set-up that it was measured in. Excel needs the byte order mark."""
    out = io.StringIO()
    writer = csv.DictWriter(out, COLUMNS)
    writer.writeheader()
    rows = [row for rank, entry in enumerate(found.entries, 1) for row in _rows(found, entry, rank)]
    for row in [*rows, *(_proposal_row(found, each) for each in proposed)]:
        writer.writerow({name: not_a_formula(cell) if isinstance(cell, str) else cell for name, cell in row.items()})
    return "\ufeff" + out.getvalue()


def _rows(found: Findings, entry: RankedQuestion, rank: int) -> Iterator[Row]:
    question, finding = entry.question, entry.finding
    common: Row = {
        "rank": rank,
        "list": GROUPS[entry.group],
        "question": question.ask,
        "proposed wording": question.wording,
        "where": found.place(question),
        "what the rulebook says": found.passage(question),
        "what is wrong": KINDS[question.kind],
        "severity": question.severity,
        "our ruling": question.readings[finding["adopted"]],
        "rules": _rules(found, question.rules),
        "short name": question.id,
    }
    for name in entry.others:
        is_unseen = finding["verdict"] == "diverges" and not entry.parting_of(name)
        row = common | {
            "other reading": question.readings[name],
            "how likely the other reading is": LIKELIHOODS[question.likelihood_of(name)],
            "what play showed": "No difference was seen." if is_unseen else found.verdict(finding),
            "note": found.doubt(finding),
        }
        yield from [row | _figures(found, entry, each) for each in entry.impacts_of(name)] or [row]


def _figures(found: Findings, entry: RankedQuestion, impact: Impact) -> Row:
    notes = [INVENTED * impact["stand_ins"], found.doubt(entry.finding), figures.SHARES * found.counts_shares()]
    row: Row = {
        "what play showed": figures.impact_in_words(impact, entry.shared),
        "set-up": found.set_ups.of(impact),
        "test games": impact["games"],
        "% of games where it makes a difference": _in_100(impact["arises"]),
        "% of games with another winner": "" if impact["other_winner"] is None else _in_100(impact["other_winner"]),
        "change for each player": figures.seats_in_words(impact),
        "change in turns": round(impact["turns"]["change"], 1),
        "note": " ".join(filter(None, [*notes, found.caution])),
    }
    if (win := impact["win_rate"]) and (usual := found.baseline(impact)["win_rate"]):
        row |= {
            "whose wins": figures.whose(impact),
            "wins in 100 by our ruling": _in_100(usual["adopted"]),
            "change in wins by the other reading": _in_100(win["change"]),
            "change, at least": _in_100(win["low"]),
            "change, at most": _in_100(win["high"]),
        }
    return row


def _proposal_row(found: Findings, shown: ShownProposal) -> Row:
    proposal = shown.proposal
    return {
        "list": "Found by the computer",
        "question": proposal["ask"],
        "what is wrong": shown.kind,
        "our ruling": proposal["played"],
        "other reading": proposal["other"],
        "what play showed": " ".join(
            f"{name}: {' '.join(side['differences'])}"
            for name, side in zip(("As played", "The other way"), shown.sides, strict=False)
        ),
        "set-up": shown.set_up,
        "% of games where it makes a difference": "" if proposal["arises"] is None else _in_100(proposal["arises"]),
        "rules": _rules(found, proposal["rules"]),
        "note": f"It is decided in {shown.source}. " * bool(shown.source) + f"To keep it, run: {shown.accept}",
        "short name": proposal["id"],
    }


def _rules(found: Findings, ids: list[str]) -> str:
    rules = (found.contents.rulebook.rules[each] for each in ids)
    return "; ".join(f"rule {rule.number} {rule.title}".rstrip(". ") for rule in rules)


def _in_100(part: float) -> float:
    return round(100 * part, 1) + 0.0
