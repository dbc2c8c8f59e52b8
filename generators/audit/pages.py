"""Adds the audit page, its printable report, its CSV file and the FAQ for players."""

import base64
import json
import math
import zlib
from dataclasses import dataclass, field

from rulewright.generators.audit import findings, verdicts
from rulewright.generators.audit.csv_file import as_csv
from rulewright.generators.audit.ranking import GROUPS, ranked_questions
from rulewright.generators.audit.verifications import grouped, plain_verification
from rulewright.generators.audit.witnesses import witness
from rulewright.generators.site.pages import GamePages
from rulewright.generators.site.templates import data_script
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.results import Audit, Obligation, Odds, Parting, Proposal, Verification, win_rates
from rulewright.model.runtime.records import Record, format_json

# As in site/static/assets/player/storage.js.
LINK_FORMAT = 1


@dataclass
class SearchResults:
    """What the searches found. `quick` names those that the build ran itself, since none was saved."""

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
    # The questions that the audit found by itself.
    proposed: list[Proposal] = field(default_factory=list)


def add_audit(pages: GamePages, found: SearchResults, looks: Looks | None, stage: Json | None) -> None:
    """A game with no model has only its questions."""
    audit, entries = found.audit, ranked_questions(pages.contents, found.audit, found.caution)
    drawn, stories = _add_witnesses(pages, audit, looks) if looks else ({}, {})
    for number, result in enumerate(found.verifications, 1):
        for each in (*result["properties"], *result["notes"]):
            if each["witness"]:
                pages.files[f"witnesses/{number}.{each['name']}.json"] = format_json(each["witness"])
    common = {**vars(found), "entries": entries, "words": findings, "verdicts": verdicts, "groups": GROUPS}
    common["limit"] = _chart_limit(audit)
    if looks:
        pages.files["audit-data.js"] = data_script({"stage": stage, "witnesses": drawn})
        common["verifications"] = grouped([plain_verification(looks, each) for each in found.verifications])
    pages.add_page("audit", runs=looks is not None, stories=stories, **common)
    if entries:
        pages.add_page("report", runs=looks is not None, drawn=drawn, **common)
        pages.add_page("faq", entries=sorted(entries, key=lambda entry: -entry.arises))
        pages.files["audit.csv"] = as_csv(pages.contents, audit, found.caution)


def _add_witnesses(pages: GamePages, audit: Audit, looks: Looks) -> tuple[dict[str, Json], dict[str, list[Json]]]:
    drawn: dict[str, Json] = {}
    stories: dict[str, list[Json]] = {}
    for question, parting in ((each["id"], parting) for each in audit["questions"] for parting in each["partings"]):
        key = f"{question}.{parting['reading']}"
        drawn[key], stories[key] = witness(looks, question, parting)
        for side, readings in zip(drawn[key]["sides"], ({}, {question: parting["reading"]}), strict=True):
            side["playOn"] = _link(parting, readings)
        pages.files[f"witnesses/{key}.json"] = format_json(parting["witness"])
    return drawn, stories


def _chart_limit(audit: Audit) -> float:
    """The largest change that the charts can show. They all share one scale."""
    wins = [win for finding in audit["questions"] for each in finding.get("impacts", ()) for win in win_rates(each)]
    return math.ceil(10 * max((max(win["high"], -win["low"]) for win in wins), default=0.1)) / 10


def _link(parting: Parting, readings: dict[str, str]) -> str:
    """Free play from the witness's last position, as site/static/assets/player/links.js reads it."""
    record = {**parting["witness"], "readings": parting["witness"].get("readings", {}) | readings}
    game = {"format": LINK_FORMAT, "record": record, "seed": 0, "computers": [], "explain": False}
    packed = zlib.compress(json.dumps(game, separators=(",", ":")).encode())
    return "play.html#game=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")
