"""Takes a reply's kinds, levels and verdicts, however it spells them, to ours."""

import re
import unicodedata
from typing import Literal

from rulewright.rulebook.lint.findings import KINDS, Level

Verdict = Literal["problem", "hint", "real", "wrong"]

# The first that matches decides, so the narrower come first.
KIND_CUES = {
    "example-mismatch": r"example|summary",
    "tie": r"\btie",
    "empty-pile": r"empty (pile|deck)|runs? out|exhaust",
    "no-player-count": r"player count|number of players",
    "no-first-player": r"(first|start\w*) player",
    "no-turn-order": r"turn order",
    "dangling-reference": r"referenc|\bx?ref\b",
    "count-mismatch": r"\bcount",
    "contradiction": r"contradict|conflict|inconsistent (rule|number)|inconsistency$|two numbers|may must",
    "timing": r"timing|\border|simultan|same (moment|time)|priority",
    "who-acts": r"\bwho\b|actor",
    "rounding": r"rounding",
    "no-duration": r"duration",
    "two-names": r"names|naming|terminology|inconsistent term",
    "undefined-term": r"\bterm\b|undefined$|definition",
    "impossible-number": r"impossible",
    "placeholder": r"placeholder|todo",
    "unhandled-case": r"unhandled|\bcase|no rule|missing rule|\bgap|uncovered",
    "missing-step": r"missing|omission|incomplete|amount",
    "ambiguous": r"ambigu|unclear|vague|readings",
}
_SERIOUS = r"problem|error|fault|high|major|critical|block|severe|serious|fatal|must"
_DENIED = r"\b(no|not|non)\b"


def kind_of(given: str) -> str:
    words = _words(given)
    if (name := words.replace(" ", "-")) in KINDS:
        return name
    return next((kind for kind, cue in KIND_CUES.items() if re.search(cue, words)), "other")


def level_of(given: str) -> Level:
    """Whatever does not plainly say that it is serious is a hint."""
    words = _words(given)
    is_doubted = re.search(rf"{_DENIED}|minor|possib|potential|maybe", words)
    return "problem" if re.search(_SERIOUS, words) and not is_doubted else "hint"


def verdict_of(given: str) -> Verdict | None:
    """None if the reader did not make up its mind. "real" leaves the level as it is."""
    words = _words(given)
    if re.match(r"wrong|reject|false|invalid|incorrect|no$|not (an? )?(real|problem|fault)", words):
        return "wrong"
    if re.match(r"confirm|real|true|yes|right|correct|valid|accept", words):
        return "real"
    return level_of(words) if words in ("problem", "hint") else None


def _words(text: str) -> str:
    text = unicodedata.normalize("NFKC", text)
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()))
