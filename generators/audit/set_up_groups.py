"""Folds the verifications of many set-ups into a few groups, so that the page stays short."""

from typing import NamedTuple

from rulewright.common.wording import counted, series
from rulewright.generators.audit import verdicts
from rulewright.model.results import Verification

# So few are all shown whole.
FEW = 4


class Group(NamedTuple):
    # Empty for a single result that is shown whole.
    title: str
    # Each with its place among all of them, from 1, by which its witnesses' files are named.
    results: list[tuple[int, Verification]]


def grouped(verifications: list[Verification]) -> list[Group]:
    """The first with each set of faults is shown whole, as is the first of each scope that has none."""
    groups: list[Group] = []
    alike: dict[tuple[str, ...], list[tuple[int, Verification]]] = {}
    shown = set()
    for number, result in enumerate(verifications, 1):
        faults = tuple(_faults(result))
        if len(verifications) <= FEW or (faults or result["scope"]) not in shown:
            shown.add(faults or result["scope"])
            groups.append(Group("", [(number, result)]))
        else:
            alike.setdefault(faults or ("", str(result["complete"])), []).append((number, result))
    groups += [Group(_title([result for _, result in each]), each) for each in alike.values()]
    return sorted(groups, key=lambda group: (not _faults(group.results[0][1]), bool(group.title)))


def _faults(result: Verification) -> list[str]:
    return [each["name"] for each in result["properties"] if each["verdict"] == "violated"]


def _title(results: list[Verification]) -> str:
    more = counted(len(results), "more set-up")
    if faults := _faults(results[0]):
        names = (f"\u201c{verdicts.PROPERTIES_IN_WORDS.get(name, name.replace('-', ' '))}\u201d" for name in faults)
        return f"{more} in which {series(names)} {'fail' if len(faults) > 1 else 'fails'}"
    return (
        f"{more} that {'are' if results[1:] else 'is'} proved"
        if results[0]["complete"]
        else f"{more} with no fault seen, and no proof"
    )
