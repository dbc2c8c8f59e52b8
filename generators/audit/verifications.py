"""Verifications as the audit page shows them: in the players' words, and in a few groups, so that it stays short."""

import re
from typing import NamedTuple

from rulewright.common.wording import counted, series
from rulewright.generators.audit import verdicts
from rulewright.generators.view.looks import Looks, capital
from rulewright.model.authoring.gaps import PROPERTIES
from rulewright.model.results import Verification, violations
from rulewright.model.source.citations import calls_of

# Up to this many results are all shown in full.
MOST_UNGROUPED = 4
# The properties that only a game which makes this call can break.
NEEDS_CALL = {PROPERTIES["too-deep"]: "then", PROPERTIES["empty-draw"]: "draw"}
# A name in quotes, but not an apostrophe; or a seat.
NAME = re.compile(r"(?<!\w)'([^'\s]+)'(?!\w)|\bseat-\d+\b")


class SetUpGroup(NamedTuple):
    # Empty for a single result that is shown whole.
    title: str
    # Each with its number among all the results, from 1, which names its witnesses' files.
    results: list[tuple[int, Verification]]


def grouped(verifications: list[Verification]) -> list[SetUpGroup]:
    """The first with each set of faults is shown whole, as is the first of each scope that has none."""
    groups: list[SetUpGroup] = []
    alike: dict[tuple[str, ...], list[tuple[int, Verification]]] = {}
    shown = set()
    for number, result in enumerate(verifications, 1):
        faults = tuple(_faults(result))
        if len(verifications) <= MOST_UNGROUPED or (faults or result["scope"]) not in shown:
            shown.add(faults or result["scope"])
            groups.append(SetUpGroup("", [(number, result)]))
        else:
            alike.setdefault(faults or ("", str(result["complete"])), []).append((number, result))
    groups += [SetUpGroup(_title([result for _, result in each]), each) for each in alike.values()]
    return sorted(groups, key=lambda group: (not _faults(group.results[0][1]), bool(group.title)))


def _faults(result: Verification) -> list[str]:
    return [each["name"] for each in violations(result)]


def _title(results: list[Verification]) -> str:
    more = counted(len(results), "more set-up")
    if faults := _faults(results[0]):
        names = (f"\u201c{verdicts.PROPERTIES_IN_WORDS.get(name, name.replace('-', ' '))}\u201d" for name in faults)
        return f"{more} in which {series(names)} {'fail' if len(faults) > 1 else 'fails'}"
    proved = f"that {'are' if results[1:] else 'is'} proved"
    return f"{more} {proved if results[0]['complete'] else 'with no fault seen, and no proof'}"


def plain_verification(looks: Looks, result: Verification) -> Verification:
    """Labels replace the code's names, and irrelevant checks are dropped."""
    irrelevant = {name for name, call in NEEDS_CALL.items() if not calls_of(looks.model.contents, call)}
    reworded = result.copy()
    reworded["properties"] = [
        {**each, "detail": in_labels(looks, each["detail"])}
        for each in result["properties"]
        if each["name"] not in irrelevant or each["verdict"] == "violated"
    ]
    return reworded


def in_labels(looks: Looks, detail: str) -> str:
    """A search's sentence, with labels in place of the code's names."""

    def word(found: re.Match[str]) -> str:
        if found[1] is None:
            return _seat(looks, found[0])
        first, *rest = found[1].split(".")
        if rest and first.startswith("seat-"):
            return f"{_seat(looks, first)}'s “{', '.join(map(looks.label, rest))}”"
        return f"“{', '.join(map(looks.label, [first, *rest]))}”"

    return capital(NAME.sub(word, re.sub(r"(?<=\d) answers\b", " moves", detail)))


def _seat(looks: Looks, name: str) -> str:
    """The search may have had more players than the site's own set-up."""
    number = name.removeprefix("seat-")
    given = looks.view.get("seats", [])[int(number) - 1 :] if number.isdigit() else []
    return given[0]["label"] if given and "label" in given[0] else f"Player {number}"
