"""Findings that somebody has read and set aside, each with a reason. They stay so in the next draft."""

import re
from collections.abc import Sequence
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
from rulewright.rulebook.lint.findings import KINDS, Finding, Report
from rulewright.rulebook.lint.reader.recognising import recognised

FILE_NAME = "lint-dismissed.yaml"
FORMAT = 1
# A key such as kind:rounding switches that kind off.
WHOLE_KIND = "kind:"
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
    key: Required[Annotated[str, "The finding's key, as `rulewright lint` prints it, or kind:NAME for a whole kind."]]
    reason: Required[Annotated[str, "Why it is no fault."]]
    # One folder may hold the drafts of several games.
    rulebook: Annotated[str, "The title of the rulebook that it is about."]
    quote: Annotated[str, "The words that were found, by which it is known if its key changes."]
    question: Annotated[str, "What a reader asked, by which it is told from other findings at the same words."]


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

    def apply(self, report: Report, draft: Draft, skipped: Sequence[str] = ()) -> Report:
        """`skipped` are kinds that are switched off for this run alone."""
        entries = self.entries()
        own = self._entries_of(report, draft)
        off = dict.fromkeys(skipped, "By --skip.") | {kind: entries[at]["reason"] for kind, at in self._kinds(draft)}
        rest = [finding for finding in report.findings if not own[finding.key]]
        return replace(
            report,
            findings=[finding for finding in rest if finding.kind not in off],
            dismissed=[(each, entries[own[each.key][0]]["reason"]) for each in report.findings if own[each.key]],
            switched_off=[(finding, off[finding.kind]) for finding in rest if finding.kind in off],
        )

    def adding(self, key: str, reason: str, report: Report, draft: Draft) -> "Dismissals":
        """The file with one more entry, for one of the findings in a report or for a whole kind."""
        if not reason.strip():
            raise Mistake("A finding is dismissed with a reason.", "Say why it is no fault.")
        entry: Entry = {"key": key, "reason": reason.strip(), "rulebook": draft.title}
        if key.startswith(WHOLE_KIND):
            check_kinds([kind := key.removeprefix(WHOLE_KIND)])
            return self if kind in dict(self._kinds(draft)) else self._with(entry)
        finding = _finding(key, report)
        if self._entries_of(report, draft)[key]:
            return self
        return self._with(entry | {"quote": finding.quote, "question": finding.question * (finding.by == "reader")})

    def removing(self, key: str, report: Report, draft: Draft) -> "Dismissals":
        """The file without the entries that dismiss one of the findings in a report, or else switch its kind off."""
        finding = _finding(key, report)
        own = self._entries_of(report, draft)[key] or [at for kind, at in self._kinds(draft) if kind == finding.kind]
        return reduce(Dismissals._without, sorted(own, reverse=True), self)

    def _about(self, draft: Draft) -> dict[int, Entry]:
        return {at: entry for at, entry in enumerate(self.entries()) if _is_about(entry, draft)}

    def _kinds(self, draft: Draft) -> list[tuple[str, int]]:
        """Each kind that is switched off, with the index of its entry."""
        keys = ((entry["key"].strip(), at) for at, entry in self._about(draft).items())
        return [(key.removeprefix(WHOLE_KIND), at) for key, at in keys if key.startswith(WHOLE_KIND)]

    def _entries_of(self, report: Report, draft: Draft) -> dict[str, list[int]]:
        """For each finding's key, the indexes of the entries that dismiss it."""
        entries = self._about(draft)
        by_subject = group_by(entries, lambda at: _subject(entries[at]["key"]))
        own = {
            each.key: [
                at for at in by_subject[_subject(each.key)] if each.by == "pattern" and _is_of(entries[at], each)
            ]
            for each in report.findings
        }
        used = {at for indexes in own.values() for at in indexes}
        earlier = {
            at: (entry["key"].strip(), entry.get("quote", ""), entry.get("question", ""))
            for at, entry in entries.items()
            if at not in used
        }
        readers = [each for each in report.findings if (each.by == "reader" or each.confirmed) and not own[each.key]]
        return own | {finding.key: [at] for at, finding in recognised(earlier, readers, draft).items()}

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


def check_kinds(kinds: Sequence[str]) -> None:
    for kind in kinds:
        if kind not in KINDS:
            raise Mistake(
                f"There is no kind of finding '{kind}'.", suggest(kind, KINDS, f"Use one of: {', '.join(KINDS)}.")
            )


def _finding(key: str, report: Report) -> Finding:
    known = {finding.key: finding for finding in report.findings}
    if key not in known:
        advice = "" if report.reader else " If a reader found it, give the same --reply or --reader again."
        raise Mistake(f"There is no finding '{key}'.", suggest(key, known) + advice)
    return known[key]


def _is_about(entry: Entry, draft: Draft) -> bool:
    """Titles gain version numbers and subtitles from draft to draft."""
    titles = (entry.get("rulebook", draft.title), draft.title)
    bare = [_DRAFT_WORDS.sub("", re.sub(r"[\W\d_]+", " ", title.lower())).strip() for title in titles]
    return not all(bare) or fuzz.token_set_ratio(bare[0], bare[1]) >= 85


def _subject(key: str) -> str:
    return key.strip().partition(".")[0]


def _is_of(entry: Entry, finding: Finding) -> bool:
    """A pattern's key gains or loses its suffix when a like finding comes or goes. Then the quote decides."""
    return entry["key"].strip() == finding.key or fuzz.ratio(entry.get("quote", "\0"), finding.quote) >= 90
