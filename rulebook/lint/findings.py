"""What lint reports: the kinds of finding, a finding, and a whole report."""

import re
from dataclasses import dataclass, field
from typing import Literal

from rulewright.rulebook.draft import where

Level = Literal["problem", "hint"]

KINDS = {
    "tie": "No rule for a tie",
    "empty-pile": "No rule for an empty pile",
    "two-names": "One thing under two names",
    "undefined-term": "A term that is never defined",
    "count-mismatch": "A count that disagrees with the component list",
    "two-numbers": "One rule with two numbers",
    "may-must": "Optional here and compulsory there",
    "up-to": "A free number that leaves a fixed remainder",
    "dangling-reference": "A reference that leads nowhere",
    "cut-off": "A sentence that is cut off",
    "placeholder": "A placeholder",
    "rounding": "Unclear rounding",
    "no-duration": "An effect with no duration",
    "no-player-count": "No number of players",
    "no-first-player": "No first player",
    "no-turn-order": "No turn order",
    "no-ending": "No ending",
}


def key_word(lemma: str) -> str:
    """A word as the keys of may-must and two-numbers shorten it. Users store keys, so this spelling cannot change."""
    short = re.sub(r"(?<=\w{3})(ing|ment|ed)$", "", lemma)
    return re.sub(r"(?<=\w{3})e$|(?<=([bdgmnpt]))\1$", "", short)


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


@dataclass
class Report:
    # Those of the whole document first, then in reading order.
    findings: list[Finding]
    not_checked: list[str]
    is_english: bool
    # Each with the reason that was given.
    dismissed: list[tuple[Finding, str]] = field(default_factory=list)

    def count(self, level: Level) -> int:
        return sum(finding.level == level for finding in self.findings)
