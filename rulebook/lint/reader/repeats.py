"""Tells when two findings are one fault in different words, and gives a reader's findings their keys."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, count

from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint.findings import Finding, Spot
from rulewright.rulebook.lint.text.words import FUNCTION_WORDS
from rulewright.rulebook.sentences import sentences

# A book has each of these faults once at most.
ONE_A_BOOK = ("no-player-count", "no-first-player", "no-turn-order", "no-ending", "no-playing-time")
# One sentence has each of these faults once at most, however it is asked about.
ONE_A_PLACE = ("tie", "empty-pile", "rounding", "dangling-reference", "placeholder", "count-mismatch", "contradiction")
LONGEST_SUBJECT = 40


def likeness(one: str, other: str) -> float:
    """From 0 to 1, how alike two questions are. It counts runs of three letters, which needs no spaces or stems."""
    runs = []
    for text in (one, other):
        words = [word for word in re.findall(r"\w+", text.casefold()) if word not in FUNCTION_WORDS] or [text]
        runs.append({word[at : at + 3] for word in words for at in range(max(len(word) - 2, 1))})
    return 2 * len(runs[0] & runs[1]) / (len(runs[0]) + len(runs[1]))


def overlap(one: Iterable[Spot], other: Iterable[Spot]) -> bool:
    others = list(other)
    return any(a.passage == b.passage and a.start < b.end and b.start < a.end for a in one for b in others)


def is_repeat(one: Finding, other: Finding) -> bool:
    if one.kind == other.kind and one.kind in ONE_A_BOOK:
        return True
    if not one.spot or not other.spot:
        return not one.spot and not other.spot and likeness(one.question, other.question) >= 0.7
    if not (overlap([one.spot], other.spots) and overlap([other.spot], one.spots)):
        return False
    if one.kind == other.kind and (one.kind in ONE_A_PLACE or one.by != other.by):
        return True
    return likeness(one.question, other.question) >= (0.5 if one.kind == other.kind else 0.7)


def merged(patterns: list[Finding], proposed: list[Finding]) -> tuple[list[Finding], list[Finding]]:
    """The patterns' findings, confirmed where the reader repeats them; and the reader's others, each once."""
    kept = list(patterns)
    for finding in proposed:
        at = next((at for at, each in enumerate(kept) if is_repeat(each, finding)), None)
        if at is None:
            kept.append(finding)
        else:
            kept[at] = _joined(kept[at], finding)
    return kept[: len(patterns)], kept[len(patterns) :]


def _joined(first: Finding, repeat: Finding) -> Finding:
    more = tuple(spot for spot in repeat.spots if not overlap([spot], first.spots))
    level = "problem" if "problem" in (first.level, repeat.level) else first.level
    joined = replace(first, level=level, also=first.also + more, readings=first.readings or repeat.readings)
    # A pattern's question and fix are stock phrases, and the reader's are about this game.
    return (
        replace(joined, confirmed=True, question=repeat.question, fix=repeat.fix) if first.by == "pattern" else joined
    )


def with_keys(findings: list[Finding], draft: Draft, taken: set[str]) -> Iterator[Finding]:
    """A key is made from the book's sentence, since each reply words the finding and cuts the quotation its own way."""
    taken = set(taken)
    for finding in findings:
        words = re.findall(
            r"\w+", (whole_sentences(min(finding.spots), draft).quote if finding.spot else finding.question).lower()
        )
        subject = "" if finding.kind in ONE_A_BOOK else "-".join(words[:6])[:LONGEST_SUBJECT].rstrip("-")
        stem = f"{finding.kind}:{subject}".removesuffix(":")
        longer = f"{stem}.{hashlib.sha256(' '.join(words).encode()).hexdigest()[:4]}"
        key = next(each for each in chain([stem, longer], (f"{longer}.{at}" for at in count(2))) if each not in taken)
        taken.add(key)
        yield replace(finding, key=key)


def whole_sentences(spot: Spot, draft: Draft) -> Spot:
    """A spot widened to the sentences that it touches."""
    text = draft.passages[spot.passage].text
    spans = [(at, at + len(each)) for at, each in sentences(text) if at < spot.end and spot.start < at + len(each)]
    start, end = (spans[0][0], spans[-1][1]) if spans else (spot.start, spot.end)
    return replace(spot, start=start, end=end, quote=text[start:end])
