"""Rewords a verification for the audit page: labels replace the code's names, and irrelevant checks are dropped."""

import re

from rulewright.generators.view.looks import Looks, capital
from rulewright.model.authoring.gaps import PROPERTIES
from rulewright.model.results import Verification
from rulewright.model.source.citations import calls_of

# The properties that only a game which makes this call can break.
NEEDS_CALL = {PROPERTIES["too-deep"]: "then", PROPERTIES["empty-draw"]: "draw"}
# A name in quotes, but not an apostrophe; or a seat.
NAME = re.compile(r"(?<!\w)'([^'\s]+)'(?!\w)|\bseat-\d+\b")


def plain_verification(looks: Looks, result: Verification) -> Verification:
    irrelevant = {name for name, call in NEEDS_CALL.items() if not calls_of(looks.model.contents, call)}
    reworded = result.copy()
    reworded["properties"] = [
        {**each, "detail": _worded(looks, each["detail"])}
        for each in result["properties"]
        if each["name"] not in irrelevant or each["verdict"] == "violated"
    ]
    return reworded


def _worded(looks: Looks, detail: str) -> str:
    def word(found: re.Match[str]) -> str:
        if found[1] is None:
            return _seat(looks, found[0])
        first, *rest = found[1].split(".")
        if rest and first.startswith("seat-"):
            return f"{_seat(looks, first)}'s “{', '.join(map(looks.label, rest))}”"
        return f"“{', '.join(map(looks.label, [first, *rest]))}”"

    return capital(NAME.sub(word, detail))


def _seat(looks: Looks, name: str) -> str:
    """The search may have had more players than the site's own set-up."""
    number = name.removeprefix("seat-")
    given = looks.view.get("seats", [])[int(number) - 1 :] if number.isdigit() else []
    return given[0]["label"] if given and "label" in given[0] else f"Player {number}"
