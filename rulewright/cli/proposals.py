"""Accepts the questions that the audit proposed into questions.yaml, or dismisses them there."""

from collections.abc import Sequence
from typing import Any

from rulewright.cli.streams import tell
from rulewright.common.errors import Mistake, Place, suggest
from rulewright.model.contents.contents import Contents
from rulewright.model.results import Proposal
from rulewright.rulebook.question_edits import add_entries

KINDS = {"clash": "contradiction", "text-mismatch": "contradiction"}


def settle(
    contents: Contents, proposed: Sequence[Proposal], accept: Sequence[str], dismiss: Sequence[str], reason: str
) -> None:
    """Nothing is written unless every name is known."""
    path = contents.folder / "questions.yaml"
    accepted = {name: _question(_named(proposed, name)) for name in accept if name not in contents.questions}
    dismissed = {_named(proposed, name)["id"]: reason.strip() for name in dismiss}
    if accepted:
        add_entries(path, "questions", accepted)
    for name in accept:
        tell(f"'{name}' is {'now' if name in accepted else 'already'} a question in {Place(path)}.")
    if accepted:
        tell("Put its readings in your own words. To see what they change, have the code ask for the `reading`.")
    if dismissed:
        add_entries(path, "dismissed", dismissed)
        tell(f"Kept the dismissal in {Place(path)}. Delete its line there to bring it back.")


def _named(proposed: Sequence[Proposal], name: str) -> Proposal:
    known = {each["id"]: each for each in proposed}
    if name not in known:
        fix = "List them with --proposed, and give the same flags here as there."
        raise Mistake(f"The audit proposes no question '{name}'.", suggest(name, known, fix))
    return known[name]


def _question(proposal: Proposal) -> dict[str, Any]:
    return {
        "ask": proposal["ask"],
        "kind": KINDS.get(proposal["kind"], "gap"),
        "rules": proposal["rules"],
        "readings": {"as-played": proposal["played"], "otherwise": proposal["other"]},
        "adopted": "as-played",
    }
