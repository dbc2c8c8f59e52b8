"""What lint reports: the kinds of finding, a finding, and a whole report."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from rulewright.rulebook.draft import where

Level = Literal["problem", "hint"]

KINDS = {
    "tie": "No rule for a tie",
    "empty-pile": "No rule for an empty pile",
    "two-names": "One thing under two names",
    "count-mismatch": "A count that disagrees with the component list",
    "two-numbers": "One rule with two numbers",
    "up-to": "A free number that leaves a fixed remainder",
    "dangling-reference": "A reference that leads nowhere",
    "cut-off": "A sentence that is cut off",
    "placeholder": "A placeholder",
    "rounding": "Unclear rounding",
    "no-player-count": "No number of players",
    "no-first-player": "No first player",
    "no-turn-order": "No turn order",
    "no-ending": "No ending",
    "no-playing-time": "No playing time",
    "missing-section": "A section that is missing",
    "empty-section": "A section that is empty",
    "unused-component": "A component that no rule uses",
    "wrong-reference": "A reference to the wrong place",
    "impossible-number": "A number that cannot be reached",
    "doubled-word": "A doubled word",
}
# The kinds that only a reader finds. It may use those above too.
KINDS |= {
    "contradiction": "Two rules that disagree",
    "example-mismatch": "An example or summary that breaks its rule",
    "unhandled-case": "A case with no rule",
    "timing": "Unclear order or timing",
    "missing-step": "A missing step or amount",
    "ambiguous": "Two ways to read it",
    "who-acts": "Unclear who acts",
    "undefined-term": "A term that is never defined",
    "may-must": "Optional here and compulsory there",
    "no-duration": "An effect with no duration",
    "other": "Another fault",
}
# Of an editor's faults in published rulebooks, the share that the patterns do not find. docs/lint.md has the method.
UNFOUND_BY_PATTERNS = "more than nine in ten"
NO_READER = (
    f"Contradictions, cases with no rule and missing steps. With no reader, {UNFOUND_BY_PATTERNS} of the faults that "
    "an editor would raise go unfound. To get one, add --request request.txt, paste that file into any chat assistant, "
    "and give its answer with --reply; or use the two buttons on the page of `rulewright serve`."
)
UNSEEN = "Pictures, and whatever is printed only on the cards and the board."


@dataclass(frozen=True, order=True)
class Spot:
    """Some words of the draft: `draft.passages[passage].text[start:end]`."""

    passage: int
    start: int
    end: int
    quote: str
    line: int | None
    page: int | None

    @property
    def where(self) -> str:
        return where(self.line, self.page) or f"paragraph {self.passage + 1}"


@dataclass(frozen=True)
class Finding:
    kind: str
    level: Level
    # Made from what the finding is about and never from its place, so that it is the same in the next draft.
    key: str
    message: str
    # What a player would ask at the table.
    question: str
    fix: str
    # None when something is missing from the whole document.
    spot: Spot | None = None
    # The other places that it concerns, such as the other half of a contradiction.
    also: tuple[Spot, ...] = ()
    by: Literal["pattern", "reader"] = "pattern"
    # A pattern found it, and the reader agrees.
    confirmed: bool = False
    # The ways that tables would play it, the likeliest first. Only a reader gives them.
    readings: tuple[str, ...] = ()

    @property
    def spots(self) -> tuple[Spot, ...]:
        return (self.spot, *self.also) if self.spot else self.also

    @property
    def found_by(self) -> str:
        return "the reader" if self.by == "reader" else "a pattern" + ", and confirmed by the reader" * self.confirmed

    @property
    def quote(self) -> str:
        return self.spot.quote if self.spot else ""

    @property
    def line(self) -> int | None:
        return self.spot.line if self.spot else None

    @property
    def page(self) -> int | None:
        return self.spot.page if self.spot else None

    @property
    def where(self) -> str:
        return self.spot.where if self.spot else "whole document"


def in_reading_order(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: (finding.spot.passage, finding.spot.start) if finding.spot else (-1, 0))


@dataclass
class ReaderSummary:
    """What became of a reader's replies."""

    proposed: int = 0
    # Those whose quotation is not in the book.
    dropped: int = 0
    # False if a reply was cut short, or its model did not see all that it was given.
    complete: bool = True
    notes: list[str] = field(default_factory=list)


@dataclass
class Report:
    # Those of the whole document first, then in reading order.
    findings: list[Finding]
    not_checked: list[str]
    is_english: bool
    # Each with the reason that was given.
    dismissed: list[tuple[Finding, str]] = field(default_factory=list)
    # The patterns' findings that the reader holds to be wrong, each with its reason.
    rejected: list[tuple[Finding, str]] = field(default_factory=list)
    # The findings of kinds that are switched off, each with the reason.
    switched_off: list[tuple[Finding, str]] = field(default_factory=list)
    reader: ReaderSummary | None = None

    @property
    def set_aside(self) -> dict[str, list[tuple[Finding, str]]]:
        """The findings that do not count, by what became of them."""
        groups = {
            "dismissed": self.dismissed,
            "rejected by the reader": self.rejected,
            "switched off": self.switched_off,
        }
        return {how: findings for how, findings in groups.items() if findings}

    @property
    def fails(self) -> bool:
        """A book that was only partly read is not known to be sound."""
        return self.count("problem") > 0 or bool(self.reader and not self.reader.complete)

    def count(self, level: Level) -> int:
        return sum(finding.level == level for finding in self.findings)
