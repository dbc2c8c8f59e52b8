"""The text audit: finds what would stop a game at the table, from the rulebook's words alone."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint import essentials
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Report

CHECKS = (essentials.check,)


def lint(draft: Draft) -> Report:
    book = Book(draft)
    findings = [finding for check in CHECKS for finding in check(book)]
    findings.sort(key=lambda finding: (finding.spot.passage, finding.spot.start) if finding.spot else (-1, 0))
    return Report(list(_keyed(findings)), [])


def _keyed(findings: list[Finding]) -> Iterator[Finding]:
    """A check gives each finding a subject. Findings that share one are told apart by their words."""
    keys = [
        ":".join(filter(None, [each.kind, "-".join(re.findall(r"\w+", each.key.lower())[:6])])) for each in findings
    ]
    shared, seen = Counter(keys), Counter[str]()
    for finding, key in zip(findings, keys, strict=True):
        if shared[key] > 1:
            words = " ".join(re.findall(r"\w+", finding.quote.lower()))
            key += "." + hashlib.sha256(words.encode()).hexdigest()[:4]
        seen[key] += 1
        yield replace(finding, key=key if seen[key] == 1 else f"{key}.{seen[key]}")
