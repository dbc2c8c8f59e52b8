"""Folds the verifications of many set-ups into a few groups, so that the page stays short."""

from typing import NamedTuple

from rulewright.common.wording import counted, series
from rulewright.generators.audit import verdicts
from rulewright.model.results import Verification, violations

# Up to this many results are all shown in full.
MOST_UNGROUPED = 4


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
    return (
        f"{more} that {'are' if results[1:] else 'is'} proved"
        if results[0]["complete"]
        else f"{more} with no fault seen, and no proof"
    )
