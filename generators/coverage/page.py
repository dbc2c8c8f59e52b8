"""The page that shows what a game's tests cover, and which planted faults they let through."""

from collections import Counter, defaultdict
from itertools import chain
from typing import NamedTuple

from rulewright.common.wording import counted
from rulewright.generators.diagrams.turn import phase_label
from rulewright.generators.site.pages import GamePages
from rulewright.generators.view.looks import Looks, in_words
from rulewright.model.results import Case, CoverageData, Mutation, Obligation

GROUPS = {"applies": "rules", "forbids": "rules", "reading": "readings", "transition": "turns", "ending": "endings"}


class ObligationRow(NamedTuple):
    obligation: Obligation
    # "witnessed", "unreachable" or "open".
    status: str
    what: str
    detail: str


def add_coverage(
    pages: GamePages, looks: Looks, coverage: CoverageData | None, mutation: Mutation | None, outdated: list[str]
) -> None:
    """Where nothing is saved, the page says how to make it."""
    rows = _rows(looks, coverage) if coverage else []
    grouped: dict[str, dict[str, list[ObligationRow]]] = {group: defaultdict(list) for group in GROUPS.values()}
    for row in rows:
        grouped[GROUPS[row.obligation.kind]][row.obligation.subject].append(row)
    pages.add_page(
        "coverage",
        coverage=coverage,
        mutation=mutation,
        outdated=outdated,
        grouped=grouped,
        groups=GROUPS,
        counts=Counter(row.status for row in rows),
        unmet=[row for row in rows if row.status != "witnessed"],
        phase=lambda name: phase_label(looks, name),
    )


def _rows(looks: Looks, coverage: CoverageData) -> list[ObligationRow]:
    listed = [(each, "witnessed", _game_in_words(looks, each)) for each in coverage["cases"] if each["kind"] in GROUPS]
    unmet = [(each, "unreachable", each["reason"]) for each in coverage["unreachable"]]
    unmet += [(each, "open", each["reason"]) for each in coverage["open"]]
    rows = []
    for each, status, detail in chain(listed, unmet):
        obligation = Obligation(each["kind"], each["subject"], each["to"])
        rows.append(ObligationRow(obligation, status, _what(looks, obligation), detail))
    return rows


def _what(looks: Looks, obligation: Obligation) -> str:
    kind, subject, to = obligation
    if kind == "reading":
        return looks.model.contents.questions[subject].readings[to]
    if kind == "transition":
        return f"Leads to: {phase_label(looks, to)}."
    return {"applies": "It applies.", "forbids": "It alone forbids something.", "ending": "It is reached."}[kind]


def _game_in_words(looks: Looks, case: Case) -> str:
    witness, questions = case["witness"], looks.model.contents.questions
    steps, players = len(witness["answers"]), witness["players"]
    others = [
        f"\u201c{in_words(question)}\u201d"
        for question, reading in witness.get("readings", {}).items()
        if reading != questions[question].adopted and (case["kind"], case["subject"]) != ("reading", question)
    ]
    game = f"{counted(steps, 'answer')} from set-up" if steps else "At set-up"
    otherwise = f", with {' and '.join(others)} read otherwise" if others else ""
    return f"{game}, {counted(players, 'player')}{otherwise}."
