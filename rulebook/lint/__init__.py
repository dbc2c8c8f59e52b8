"""Lint: finds what would stop a game at the table, from the rulebook's words alone."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.checks import (
    count_mismatch,
    dangling_reference,
    empty_pile,
    essentials,
    impossible_number,
    placeholder,
    rounding,
    sections,
    slips,
    tie,
    two_names,
    unused_component,
    up_to,
    wrong_reference,
)
from rulewright.rulebook.lint.findings import NO_READER, UNSEEN, Finding, Report, in_reading_order

CHECKS = (
    essentials.check,
    sections.check,
    tie.check,
    empty_pile.check,
    count_mismatch.check,
    unused_component.check,
    two_names.check,
    impossible_number.check,
    up_to.check,
    rounding.check,
    dangling_reference.check,
    wrong_reference.check,
    placeholder.check,
    slips.check,
)


def lint(draft: Draft) -> Report:
    book = Book(draft)
    findings = in_reading_order(each for check in CHECKS for each in check(book) if not _rests_on_damage(each, draft))
    return Report(list(_with_keys(findings)), [*_not_checked(book), NO_READER], is_english=bool(book.sentences))


def _rests_on_damage(finding: Finding, draft: Draft) -> bool:
    """What extraction did to a passage is not the author's fault."""
    return bool(finding.spot) and any(draft.passages[spot.passage].damaged for spot in finding.spots[:2])


def _not_checked(book: Book) -> Iterator[str]:
    passages = book.draft.passages
    if not book.sentences:
        yield "Everything but placeholders: the other checks are for English, and this rulebook is not in English."
        return
    if book.foreign:
        yield f"{len(book.foreign)} of {len(passages)} passages, which are not in English, but for placeholders."
    if damaged := sum(passage.damaged for passage in passages):
        yield f"{damaged} of {len(passages)} passages, which were damaged in extraction."
    if not book.box.components:
        yield "Counts of components: no component list was found."
    if reason := essentials.why_not_checked(book):
        yield f"The number of players, playing time, first player, turn order, ending and sections: {reason}."
    yield UNSEEN


def _with_keys(findings: list[Finding]) -> Iterator[Finding]:
    """A check gives each finding a subject. Findings that share one are told apart by their words."""
    subjects = ("-".join(re.findall(r"\w+", each.key.lower())[:6]) for each in findings)
    keys = [f"{each.kind}:{subject}".removesuffix(":") for each, subject in zip(findings, subjects, strict=True)]
    shared, seen = Counter(keys), Counter[str]()
    for finding, key in zip(findings, keys, strict=True):
        if shared[key] > 1:
            words = " ".join(re.findall(r"\w+", finding.quote.lower()))
            key += "." + hashlib.sha256(words.encode()).hexdigest()[:4]
        seen[key] += 1
        yield replace(finding, key=key if seen[key] == 1 else f"{key}.{seen[key]}")
