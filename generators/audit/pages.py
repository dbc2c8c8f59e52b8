"""Adds the audit page, its printable report, its CSV file and the FAQ for players."""

import base64
import json
import zlib
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.common.errors import Mistake, Place
from rulewright.generators.audit import findings, proposals, ranking, verdicts
from rulewright.generators.audit.csv_file import as_csv
from rulewright.generators.audit.findings import Findings
from rulewright.generators.audit.pictures import look_alike
from rulewright.generators.audit.proposals import ShownProposal, shown_proposal
from rulewright.generators.audit.verifications import grouped, plain_verification
from rulewright.generators.audit.witnesses import Example, example
from rulewright.generators.site.pages import GamePages
from rulewright.generators.site.templates import data_script
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.results import Audit, Obligation, Odds, Proposal, Verification
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.records import Record, format_json

# As in site/static/assets/player/storage.js.
LINK_FORMAT = 1
# What the two sides of an example are called.
OF_A_QUESTION, OF_A_PROPOSAL = ("Our ruling", "The other reading"), ("As the computer plays", "The other way")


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
    # Whether `serve` is still looking for those.
    pending: bool = False


class DrawnExample(NamedTuple):
    story: list[str]
    # For site/static/assets/player/audit.js.
    data: Json


def add_audit(pages: GamePages, results: SearchResults, looks: Looks | None, stage: Json | None) -> None:
    """A game with no model has only its questions."""
    found = Findings(pages.contents, results.audit, looks, results.caution)
    examples: dict[str, DrawnExample] = {}
    proposed: list[ShownProposal] = []
    checks = []
    if looks:
        examples = _add_examples(pages, results.audit, looks)
        proposed = [shown_proposal(looks, each, pages.contents.name) for each in results.proposed]
        drawn = {key: each.data for key, each in examples.items()}
        drawn |= _add_proposals(pages, proposed)
        pages.files["audit-data.js"] = data_script({"stage": stage, "witnesses": drawn})
        checks = grouped([plain_verification(looks, each) for each in results.verifications])
    for number, result in enumerate(results.verifications, 1):
        for each in (*result["properties"], *result["notes"]):
            if each["witness"]:
                pages.files[f"witnesses/{number}.{each['name']}.json"] = format_json(each["witness"])
    common = {**vars(results), "found": found, "examples": examples, "proposed": proposed, "verifications": checks}
    common |= {"words": findings, "verdicts": verdicts, "ranking": ranking, "about_proposed": proposals.ABOUT}
    pages.add_page("audit", **common)
    if found.entries or proposed:
        pages.add_page("report", **common)
        pages.files["audit.csv"] = as_csv(found, proposed)
    if found.entries:
        pages.add_page("faq", entries=found.entries)


def _add_examples(pages: GamePages, audit: Audit, looks: Looks) -> dict[str, DrawnExample]:
    """By QUESTION.READING. One whose sides would look the same is left out, with a warning."""
    examples, drawn = {}, pages.remember(_draw_examples, looks, audit)
    for question, parting in ((each["id"], parting) for each in audit["questions"] for parting in each["partings"]):
        key = f"{question}.{parting['reading']}"
        pages.files[f"witnesses/{key}.json"] = format_json(parting["witness"])
        if key not in drawn:
            cause = f"The example for '{parting['reading']}' would show the same picture twice, and is left out."
            place = Place(pages.contents.folder / "questions.yaml", pages.contents.questions[question].line)
            pages.warnings.append(Mistake(cause, "In view.yaml, give the things that differ different labels.", place))
        else:
            examples[key] = drawn[key]
    return examples


def _draw_examples(looks: Looks, audit: Audit) -> dict[str, DrawnExample]:
    drawn = {}
    for question, parting in ((each["id"], parting) for each in audit["questions"] for parting in each["partings"]):
        if not look_alike(*(shown := example(looks, question, parting)).sides):
            drawn[f"{question}.{parting['reading']}"] = DrawnExample(shown.story, _drawn(question, shown))
    return drawn


def _drawn(question: str, shown: Example) -> Json:
    named = zip(shown.sides, OF_A_QUESTION, shown.plays, strict=True)
    sides = [side | {"name": name, "playOn": play.prompt and _link(play, question)} for side, name, play in named]
    return {"leadIn": shown.lead_in, "common": shown.common_picture(), "shared": shown.frames(), "sides": sides}


def _add_proposals(pages: GamePages, proposed: list[ShownProposal]) -> dict[str, Json]:
    drawn: dict[str, Json] = {}
    for shown in proposed:
        key = f"proposed-{shown.proposal['id']}"
        if witness := shown.proposal["witness"]:
            pages.files[f"witnesses/{key}.json"] = format_json(witness)
        if shown.sides:
            sides = [
                side | {"name": name, "playOn": None} for side, name in zip(shown.sides, OF_A_PROPOSAL, strict=True)
            ]
            drawn[key] = {"leadIn": shown.lead_in, "common": None, "shared": [], "sides": sides}
    return drawn


def _link(play: Play, question: str) -> str:
    """Free play from this position, as site/static/assets/player/play/links.js reads it."""
    record = play.record().to_data()
    record["readings"] = record.get("readings", {}) | {question: play.model.readings[question]}
    game = {"format": LINK_FORMAT, "record": record, "seed": 0, "computers": [], "explain": False, "question": question}
    packed = zlib.compress(json.dumps(game, separators=(",", ":")).encode())
    return "play.html#game=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")
