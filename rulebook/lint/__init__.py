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
    cut_off,
    dangling_reference,
    empty_pile,
    essentials,
    may_must,
    no_duration,
    placeholder,
    rounding,
    tie,
    two_numbers,
    up_to,
)
from rulewright.rulebook.lint.checks.terminology import one_off_words, two_names, undefined_term
from rulewright.rulebook.lint.findings import NO_READER, UNSEEN, Finding, Report, in_reading_order
from rulewright.rulebook.lint.text.terms import IntroducedTerms

CHECKS = (
    essentials.check,
    tie.check,
    empty_pile.check,
    count_mismatch.check,
    two_numbers.check,
    may_must.check,
    up_to.check,
    dangling_reference.check,
    cut_off.check,
    placeholder.check,
    rounding.check,
    no_duration.check,
)
# These rest on single words, which are the author's own even in a damaged passage.
KEPT_IF_DAMAGED = ("two-names", "may-must")


def lint(draft: Draft) -> Report:
    book = Book(draft)
    terms = IntroducedTerms(book)
    renamed = list(two_names.check(book, terms))
    claimed = {(each.spot.passage, each.spot.start) for each in renamed if each.spot}
    findings = [*renamed, *undefined_term.check(book, terms, claimed)]
    findings += [*one_off_words.check(book, findings), *(each for check in CHECKS for each in check(book))]
    findings = in_reading_order(_allowing_for_damage(findings, draft))
    return Report(list(_with_keys(findings)), [*_not_checked(book), NO_READER], is_english=bool(book.sentences))


def _allowing_for_damage(findings: list[Finding], draft: Draft) -> Iterator[Finding]:
    """Drops a finding in a passage that extraction damaged, or lowers it to a hint."""
    for finding in findings:
        spots = [finding.spot, *finding.also[:1]] if finding.spot else []
        if not any(draft.passages[spot.passage].damaged for spot in spots):
            yield finding
        elif finding.kind in KEPT_IF_DAMAGED or not draft.passages[spots[0].passage].damaged:
            note = " Some of this text was damaged in extraction, so check it against the original."
            yield replace(finding, level="hint", message=finding.message + note)


def _not_checked(book: Book) -> Iterator[str]:
    passages = book.draft.passages
    if not book.sentences:
        yield "Everything but placeholders: the other checks are for English, and this rulebook is not in English."
        return
    if book.foreign:
        yield f"{len(book.foreign)} of {len(passages)} passages, which are not in English, but for placeholders."
    if damaged := sum(passage.damaged for passage in passages):
        yield f"{damaged} of {len(passages)} passages, which were damaged in extraction, but for names and choices."
    if not book.box.components:
        yield "Counts of components: no component list was found."
    if reason := essentials.why_not_checked(book):
        yield f"The number of players, first player, turn order and ending: {reason}."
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
