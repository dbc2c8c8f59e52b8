"""Cues: phrases to look for, written so that an editor can read and add to them.

    run out              a word matches as it stands or in any inflection: "runs out", "ran out"
    deck|pile|bag        any one of these
    [the|a]              may be left out
    #                    a number, in figures or in words
    _                    any one word
    ..   ...             up to 3 words in the same clause; up to 10 words of any kind
    ,                    a comma or a semicolon
    ^   $                the start and the end of the sentence

Phrases are separated by semicolons or line breaks.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rulewright.rulebook.lint.text.words import Word

_GAPS = {"..": 3, "...": 10}
_BREAKS = frozenset(",;:()")


class Span(NamedTuple):
    """The words of a sentence from `start` up to `end`."""

    start: int
    end: int


class _Slot(NamedTuple):
    text: str
    choices: frozenset[str]
    optional: bool


class Cue:
    def __init__(self, phrases: str) -> None:
        # By first word, so that the time to read a sentence does not depend on the number of phrases.
        self._phrases: dict[str, list[tuple[bool, list[_Slot]]]] = defaultdict(list)
        for phrase in filter(None, map(str.split, re.split(r"[;\n]", phrases))):
            anchored = phrase[0] == "^"
            slots = [_Slot(each, frozenset(each.strip("[]").split("|")), each[0] == "[") for each in phrase[anchored:]]
            if slots[0].text in _GAPS:
                # With nothing skipped, the next slot comes first; otherwise any word does.
                self._phrases["_"].append((anchored, slots))
                slots = slots[1:]
            for at, first in enumerate(slots):
                for word in first.choices:
                    self._phrases[word].append((anchored, slots[at + 1 :]))
                if not first.optional:
                    break

    def all(self, words: Sequence[Word]) -> Iterator[Span]:
        """Each match, from left to right, without overlaps."""
        done = 0
        starts = self._phrases.keys()
        for start, word in enumerate(words):
            if start >= done and not starts.isdisjoint(word.forms) and (span := self.at(words, start)):
                done = span.end
                yield span

    def at(self, words: Sequence[Word], start: int) -> Span | None:
        """The longest match that starts at this word."""
        longest = 0
        for form in words[start].forms if 0 <= start < len(words) else ():
            for anchored, slots in self._phrases.get(form, ()):
                if not (anchored and start):
                    longest = max(longest, _end(slots, words, start + 1))
        return Span(start, longest) if longest else None

    def outside(self, words: Sequence[Word], spans: Iterable[Span]) -> Iterator[Span]:
        """Those of the spans that overlap no match."""
        covered = {at for span in self.all(words) for at in range(*span)} if (spans := list(spans)) else set()
        return (span for span in spans if covered.isdisjoint(range(*span)))

    def __call__(self, words: Sequence[Word]) -> Span | None:
        return next(self.all(words), None)


def _end(slots: list[_Slot], words: Sequence[Word], at: int) -> int:
    """Where the slots end if they match from here, or 0."""
    if not slots:
        return at
    slot, rest = slots[0], slots[1:]
    if "$" in slot.choices and not any(word.low[0].isalnum() for word in words[at:]):
        return at
    if slot.text in _GAPS:
        for skip_to in range(at, min(at + _GAPS[slot.text], len(words)) + 1):
            if end := _end(rest, words, skip_to):
                return end
            if slot.text == ".." and skip_to < len(words) and words[skip_to].low in _BREAKS:
                break
        return 0
    if at < len(words) and not slot.choices.isdisjoint(words[at].forms) and (end := _end(rest, words, at + 1)):
        return end
    return _end(rest, words, at) if slot.optional else 0
