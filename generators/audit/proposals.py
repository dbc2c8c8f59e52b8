"""The questions that the audit found by itself, in the view's labels."""

import shlex
from typing import Any, NamedTuple

from rulewright.common.wording import series
from rulewright.generators.audit.figures import share
from rulewright.generators.audit.pictures import Moment, compared, undrawn_differences
from rulewright.generators.audit.set_ups import SetUpNames
from rulewright.generators.audit.witnesses import LEAD_IN, moment_of, story_of
from rulewright.generators.view.looks import Json, Looks, capital, in_words
from rulewright.model.authoring.tape import CHANCE
from rulewright.model.results import Aftermath, Proposal
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.records import Record

KINDS = {
    "tie": "A tie that no rule breaks",
    "order": "An order that no rule gives",
    "skipped": "An effect that cannot be carried out",
    "clash": "Two rules that meet",
    "text-mismatch": "The text and the computer's game differ",
    "gap": "Not covered",
}
ABOUT = "To play this game, the computer had to decide each of these, and no rule says how. Nobody has judged them yet."
RARE = "It came up only in games whose dice and choices were steered towards rare positions."
FINDS_ONLY = "It looks only for ties, orders, limits, landings, rules that meet, and code that differs from the text."


class ShownProposal(NamedTuple):
    proposal: Proposal
    kind: str
    # Each of these is empty where it is not known: how often it arises, its line of code, and any unusual set-up.
    arises: str
    source: str
    set_up: str
    story: list[str]
    # As an example's, for what the computer does and for the other way. Empty if the other cannot be played.
    sides: list[Json]
    accept: str
    # Whether the view has no sentences, so that the story is only answers and the titles of rules.
    is_terse: bool

    @property
    def lead_in(self) -> list[str]:
        return self.story[-LEAD_IN * (3 if self.is_terse else 1) :]


def shown_proposal(looks: Looks, proposal: Proposal, game: str) -> ShownProposal:
    """`game` is its name in a command."""
    rate, witness = proposal["arises"], proposal["witness"]
    arises = f"It came up in {share(rate)} of the test games." if rate else "" if rate is None else RARE
    source = f"{proposal['file']}, line {proposal['line']}" if proposal["file"] else ""
    accept = f"rulewright audit {shlex.quote(game)} --accept {shlex.quote(proposal['id'])}"
    shown = ShownProposal(
        proposal, KINDS[proposal["kind"]], arises, source, "", [], [], accept, "events" not in looks.view
    )
    if witness is None:
        return shown
    record = Record.from_data(witness)
    set_up = SetUpNames(looks.model.contents, looks).unusual(witness)
    looks = looks.of_model(looks.model.set_up(record.settings))
    play = Play(looks.model).replay(record.answers)
    shown = shown._replace(set_up=set_up, story=[each + "." * each[-1:].isalnum() for each in story_of(looks, play)])
    played, other = proposal["after_played"], proposal["after_other"]
    if not (played and other):
        return shown
    moments = [_moment(looks, play, each) for each in (played, other)]
    pairs = list(zip(moments, moments[::-1], strict=True))
    if len({str(compared(looks, *pair)["differences"]) for pair in pairs}) == 1:
        for this, that in pairs:
            this.notes = undrawn_differences(looks, this.fields, that.fields)
    readings = proposal["played"], proposal["other"]
    sides = [
        {"reading": text, "told": [], **compared(looks, *pair)} for text, pair in zip(readings, pairs, strict=True)
    ]
    return shown._replace(sides=sides)


def _moment(looks: Looks, play: Play, after: Aftermath) -> Moment:
    """An aftermath has only the fields that differ, so the rest are as the witness leaves them."""
    reached = moment_of(looks, play)
    fields: dict[str, Any] = reached.fields | after["table"]
    if not (asked := after["prompt"]):
        return Moment(fields, ending=_ending(looks, after), scores=after.get("scores", {}))
    key = asked["id"], asked["actor"]
    view = looks.view.get("prompts", {}).get(asked["id"], {})
    known = reached.options if key == reached.asked else {}
    # It has no odds, and a roll's results are not for anybody to pick.
    chance = float(asked["actor"] == CHANCE)
    options = {
        name: (
            known[name][0] if name in known else view.get("answers", {}).get(name, capital(looks.label(name))),
            chance,
        )
        for name in asked["options"]
    }
    # The view's own sentence needs facts that only the witness's last prompt has.
    plain = in_words(asked["id"]) if chance else f"{looks.label(asked['actor'])}: {in_words(asked['id'])}"
    return Moment(fields, key, reached.question if key == reached.asked else capital(plain), options)


def _ending(looks: Looks, after: Aftermath) -> str:
    if after["gap"]:
        return "The game is stuck: the rules do not say what happens now."
    if not (outcome := after["ending"]):
        return ""
    usual = {"win": "Everybody wins.", "loss": "Everybody loses.", "draw": "It is a draw."}
    return f"The game is over. {usual.get(outcome) or capital(series(map(looks.label, outcome.split('+'))) + ' won!')}"
