"""What changed between two drafts: their rules, and what lint finds in them."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.rulebook.changes.match_passages import Pair, pair_equal, pair_up, tokens
from rulewright.rulebook.draft import Draft, Passage
from rulewright.rulebook.grouping import group_by
from rulewright.rulebook.importing.cleanup import section_names
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.sentences import sentences


class Change(NamedTuple):
    old: Passage
    new: Passage


@dataclass
class Comparison:
    added: list[Passage] = field(default_factory=list)
    dropped: list[Passage] = field(default_factory=list)
    reworded: list[Change] = field(default_factory=list)
    # In the same words, but in another order, which changes a turn or a set-up.
    moved: list[Change] = field(default_factory=list)


def compare(old_draft: Draft, new_draft: Draft) -> Comparison:
    old, new = _comparable(old_draft), _comparable(new_draft)
    pairs = _by_id(old, new)
    pairs += _among_rest(old, new, pairs)
    pairs.sort(key=lambda pair: pair[1])
    same = [pair for pair in pairs if _wording(old[pair[0]]) == _wording(new[pair[1]])]
    # A change of format splits and merges paragraphs, and changes none of their sentences.
    in_old, in_new = _sentences_outside(old, {at for at, _ in same}), _sentences_outside(new, {at for _, at in same})
    lost, gained = in_old - in_new, in_new - in_old
    changed = [Change(old[before], new[after]) for before, after in sorted(set(pairs) - set(same), key=lambda p: p[1])]
    paired_old, paired_new, unmoved = {at for at, _ in pairs}, {at for _, at in pairs}, _longest_in_order(same)
    return Comparison(
        _unpaired(new, paired_new, gained, old_draft),
        _unpaired(old, paired_old, lost, new_draft),
        [each for each in changed if _has(each.old, lost) or _has(each.new, gained) or _is_rearranged(each)],
        [Change(old[before], new[after]) for before, after in same if before not in unmoved],
    )


def _unpaired(own: list[Passage], paired: set[int], only_here: Counter[tuple[str, ...]], other: Draft) -> list[Passage]:
    """Those with a sentence or an id that the other draft lacks."""
    rest = (each for at, each in enumerate(own) if at not in paired)
    return [each for each in rest if _has(each, only_here) or (each.id and other.has_ids)]


def _comparable(draft: Draft) -> list[Passage]:
    """All but the title, which may come from the file's name, and a glossary that only repeats the rules."""
    placed = list(section_names.in_parts(draft.passages))
    title = next((each for each in draft.passages if each.kind == "heading" and each.level == 1), None)
    said = "\n".join(passage.text for part, passage in placed if part != "glossary")
    return [
        passage
        for part, passage in placed
        if not (passage.kind == "heading" and (passage is title or part == "glossary"))
        if not (part == "glossary" and passage.lead and passage.text[len(passage.lead) :].strip() in said)
    ]


def _wording(passage: Passage) -> tuple[str, ...]:
    """A term's stop is a colon in one format and a full stop in another."""
    words = tokens(passage.text)
    after_lead = len(tokens(passage.lead.rstrip(".:")))
    if passage.lead and words[after_lead : after_lead + 1] == [":"]:
        words[after_lead] = "."
    return (*words, passage.mark * (passage.mark != "advice"))


def _sentences(passage: Passage) -> list[tuple[str, ...]]:
    return [tuple(tokens(text)) for _, text in sentences(passage.text)]


def _sentences_outside(passages: list[Passage], places: set[int]) -> Counter[tuple[str, ...]]:
    return Counter(each for at, passage in enumerate(passages) if at not in places for each in _sentences(passage))


def _has(passage: Passage, among: Counter[tuple[str, ...]]) -> bool:
    return any(each in among for each in _sentences(passage))


def _is_rearranged(change: Change) -> bool:
    """Whether it differs though none of its sentences is new to the draft, and no split or merge explains that."""
    before, after = (" ".join(tokens(each.text)) for each in change)
    return bool(change.old.id and change.new.id) or not (before in after or after in before)


def _by_id(old: list[Passage], new: list[Passage]) -> list[Pair]:
    places = {passage.id: at for at, passage in enumerate(old) if passage.id}
    return [(places.pop(passage.id), at) for at, passage in enumerate(new) if passage.id in places]


def _among_rest(old: list[Passage], new: list[Passage], pairs: list[Pair]) -> list[Pair]:
    before = sorted(set(range(len(old))) - {at for at, _ in pairs})
    after = sorted(set(range(len(new))) - {at for _, at in pairs})
    return [(before[i], after[j]) for i, j in pair_up([old[at].text for at in before], [new[at].text for at in after])]


def _longest_in_order(pairs: list[Pair]) -> set[int]:
    """The most old places that stand in the same order as before. The others are what moved."""
    ends: list[int] = []
    previous: dict[int, int | None] = {}
    for place, _ in pairs:
        length = bisect_left(ends, place)
        previous[place] = ends[length - 1] if length else None
        ends[length : length + 1] = [place]
    unmoved: set[int] = set()
    last = ends[-1] if ends else None
    while last is not None:
        unmoved.add(last)
        last = previous[last]
    return unmoved


def compare_findings(old: list[Finding], new: list[Finding]) -> tuple[list[Finding], list[Finding]]:
    """Those that were fixed, and those that are new. One whose sentence was only reworded is neither."""
    pairs = pair_equal([each.key for each in old], [each.key for each in new])
    in_old, in_new = {at for at, _ in pairs}, {at for _, at in pairs}
    fixed = [each for at, each in enumerate(old) if at not in in_old]
    fresh = [each for at, each in enumerate(new) if at not in in_new]
    for kind, before in group_by(fixed, lambda each: each.kind).items():
        after = [each for each in fresh if each.kind == kind]
        for i, j in pair_up([each.quote for each in before], [each.quote for each in after]):
            if before[i].key.partition(".")[0] == after[j].key.partition(".")[0]:
                fixed.remove(before[i])
                fresh.remove(after[j])
    return fixed, fresh
