"""Findings that somebody has read and set aside, each with a reason. They stay so in the next draft."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path
from typing import Annotated, Required, TypedDict

from rapidfuzz import fuzz

from rulewright.common.errors import Mistake, suggest
from rulewright.common.wording import quoted
from rulewright.formats.documents import parse_yaml
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.grouping import group_by
from rulewright.rulebook.lint.findings import Finding, Report

FILE_NAME = "lint-dismissed.yaml"
FORMAT = 1
NEW_FILE = f"""\
# Findings that `rulewright lint` leaves out. Keep this file in the folder that holds your drafts.
# To bring a finding back, delete its lines. To dismiss one by hand, add its `key` and a `reason`.
format: {FORMAT}
dismissed:
"""
# A line with a dash, and the lines under it that are indented further.
_ENTRY = re.compile(r"^( *)-(?!\S).*(?:\s*\n\1 .*)*\n?", re.MULTILINE)
_DRAFT_WORDS = re.compile(r"\b(?:v|ver|version|rev|draft|final|copy|new|old|rules|rulebook|the)\b")


class Entry(TypedDict, total=False):
    key: Required[Annotated[str, "The finding's key, as `rulewright lint` prints it."]]
    reason: Required[Annotated[str, "Why it is no fault."]]
    # One folder may hold the drafts of several games.
    rulebook: Annotated[str, "The title of the rulebook that it is about."]
    quote: Annotated[str, "The words that were found, by which it is known if its key changes."]


class DismissalsFile(TypedDict, total=False):
    """Findings that `rulewright lint` leaves out."""

    format: int
    dismissed: Annotated[list[Entry], "One entry for each finding."]


@dataclass(frozen=True)
class Dismissals:
    """A file of them. It is added to as text, so that its owner's comments and layout stay."""

    path: Path
    text: str = NEW_FILE

    def entries(self) -> list[Entry]:
        document = parse_yaml(self.text, self.path)
        document.check_format(FORMAT)
        entries = document.read(DismissalsFile).get("dismissed", [])
        for at, entry in enumerate(entries):
            if not entry["reason"].strip():
                raise Mistake("This dismissal has no reason.", "Say why.", document.place("dismissed", at))
        return entries

    def apply(self, report: Report, draft: Draft) -> Report:
        entries = (entry for entry in self.entries() if _is_about(entry, draft))
        by_subject = group_by(entries, lambda entry: _subject(entry["key"]))
        reasons = [(finding, _reason(finding, by_subject[_subject(finding.key)])) for finding in report.findings]
        return replace(
            report,
            findings=[finding for finding, reason in reasons if not reason],
            dismissed=[(finding, reason) for finding, reason in reasons if reason],
        )

    def adding(self, key: str, reason: str, report: Report, draft: Draft) -> "Dismissals":
        """The file with one more entry, for one of the findings in a report."""
        if not reason.strip():
            raise Mistake("A finding is dismissed with a reason.", "Say why it is no fault.")
        if any(finding.key == key for finding, _ in self.apply(report, draft).dismissed):
            return self
        quote = _finding(key, report).quote
        return self._with({"key": key, "reason": reason.strip(), "rulebook": draft.title, "quote": quote})

    def removing(self, key: str, report: Report, draft: Draft) -> "Dismissals":
        """The file without the entries that dismiss one of the findings in a report."""
        finding, shorter = _finding(key, report), self
        for at, entry in reversed(list(enumerate(self.entries()))):
            if _is_about(entry, draft) and _subject(entry["key"]) == _subject(key) and _reason(finding, [entry]):
                shorter = shorter._without(at)
        return shorter

    def merging(self, other: "Dismissals") -> "Dismissals":
        """The file with those of another's entries that it lacks, in a layout that can be added to."""
        known = {(entry["key"], entry.get("rulebook")) for entry in self.entries()}
        missing = [entry for entry in other.entries() if (entry["key"], entry.get("rulebook")) not in known]
        try:
            self._with({"key": "any", "reason": "any"})
        except Mistake:
            return self._rewritten([*self.entries(), *missing])
        return reduce(Dismissals._with, missing, self)

    def _rewritten(self, entries: list[Entry]) -> "Dismissals":
        """For a file whose layout cannot be edited line by line, such as a list in brackets."""
        return reduce(Dismissals._with, entries, replace(self, text=NEW_FILE))

    def _with(self, entry: Entry) -> "Dismissals":
        text = self.text if self.text.strip() else NEW_FILE
        indent = found[1] if (found := re.search(r"^( *)- ", text, re.MULTILINE)) else "  "
        lines = [f"{name}: {quoted(str(value))}" for name, value in entry.items() if value]
        longer = replace(self, text=f"{text.rstrip()}\n{indent}- " + f"\n{indent}  ".join(lines) + "\n")
        try:
            longer.entries()
        except Mistake as mistake:
            fix = "End the file with the `dismissed:` list, each entry starting with a dash."
            raise Mistake("An entry cannot be added to this file.", fix, mistake.place) from None
        return longer

    def _without(self, at: int) -> "Dismissals":
        entries = self.entries()
        del entries[at]
        for found in list(_ENTRY.finditer(self.text))[at : at + 1]:
            shorter = replace(self, text=self.text[: found.start()] + self.text[found.end() :])
            with suppress(Mistake):
                if shorter.entries() == entries:
                    return shorter
        return self._rewritten(entries)


def _finding(key: str, report: Report) -> Finding:
    known = {finding.key: finding for finding in report.findings}
    if key not in known:
        raise Mistake(f"There is no finding '{key}'.", suggest(key, known))
    return known[key]


def _is_about(entry: Entry, draft: Draft) -> bool:
    """Titles gain version numbers and subtitles from draft to draft."""
    titles = (entry.get("rulebook", draft.title), draft.title)
    bare = [_DRAFT_WORDS.sub("", re.sub(r"[\W\d_]+", " ", title.lower())).strip() for title in titles]
    return not all(bare) or fuzz.token_set_ratio(bare[0], bare[1]) >= 85


def _subject(key: str) -> str:
    return key.strip().partition(".")[0]


def _reason(finding: Finding, entries: list[Entry]) -> str:
    """A key gains or loses its suffix when a like finding comes or goes. Then the quote decides."""
    for entry in entries:
        if entry["key"].strip() == finding.key or fuzz.ratio(entry.get("quote", "\0"), finding.quote) >= 90:
            return entry["reason"]
    return ""
