"""A sentence as a list of words, which knows what part of the book it is in, and a phrase within one."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass

from rulewright.rulebook.draft import Passage
from rulewright.rulebook.lint.findings import Spot
from rulewright.rulebook.lint.text.cues import Span
from rulewright.rulebook.lint.text.sections import Part
from rulewright.rulebook.lint.text.words import Word, content, vocabulary

BREAKS = frozenset(",;:()—")
CONDITIONS = vocabulary("if when whenever while unless once should who whoever whose during")


@dataclass(eq=False)
class Sentence:
    words: list[Word]
    passage: Passage
    # The index of its passage in the draft, of itself among the book's sentences, and of its section.
    at: int
    index: int
    section: int
    # The nearest heading above it, and the name that its passage starts with.
    heading: list[Word]
    label: list[Word]
    part: Part

    @property
    def text(self) -> str:
        return self.quote(Span(0, len(self.words)))

    @property
    def is_title(self) -> bool:
        """A heading, or the bold name of a rule."""
        lead = len(self.passage.lead)
        return self.passage.kind == "heading" or self.words[-1].end <= lead + 1 < len(self.passage.text)

    @property
    def is_rule(self) -> bool:
        return not self.is_title and self.part not in ("example", "aside", "components")

    @property
    def is_question(self) -> bool:
        return self.words[-1].low == "?"

    @functools.cached_property
    def topic(self) -> set[str]:
        return content(self.words)

    @functools.cached_property
    def title_topic(self) -> set[str]:
        """What its heading and its label are about."""
        return content(self.heading) | content(self.label)

    def low(self, at: int) -> str:
        """The word at this place in lower case, or nothing beyond either end."""
        return self.words[at].low if 0 <= at < len(self.words) else ""

    def has_any(self, *words: str) -> bool:
        return any(word.low in words for word in self.words)

    def before(self, at: int, most: int) -> list[Word]:
        return self.words[max(at - most, 0) : max(at, 0)]

    def after(self, at: int, most: int) -> list[Word]:
        return self.words[at : at + most]

    def within(self, span: Span) -> list[Word]:
        return self.words[span.start : span.end]

    def quote(self, span: Span) -> str:
        return self.passage.text[self.words[span.start].start : self.words[span.end - 1].end]

    def clause(self, at: int) -> Span:
        """The words between the punctuation on either side of this one."""
        start = next((each + 1 for each in range(at - 1, -1, -1) if self.low(each) in BREAKS), 0)
        size = len(self.words)
        return Span(start, next((each for each in range(at + 1, size) if self.low(each) in BREAKS), size))

    def clauses(self, span: Span) -> Span:
        """These words, widened to whole clauses."""
        return Span(self.clause(span.start).start, self.clause(span.end - 1).end)

    def in_condition(self, at: int) -> bool:
        return any(word.low in CONDITIONS for word in self.words[self.clause(at).start : at])

    def spot(self, span: Span | None = None) -> Spot:
        """The whole sentence, on the line of the words that matter."""
        start, end = self.words[0].start, self.words[-1].end
        line = self.passage.line_at(self.words[span.start].start if span else start)
        return Spot(self.at, start, end, self.text, line, self.passage.page)


@dataclass(frozen=True, eq=False)
class Phrase:
    """Some words in a row, which a check has picked out."""

    sentence: Sentence
    span: Span

    @property
    def words(self) -> list[Word]:
        return self.sentence.within(self.span)

    @functools.cached_property
    def lemmas(self) -> tuple[str, ...]:
        return tuple(word.lemma for word in self.words)

    @property
    def text(self) -> str:
        return self.sentence.quote(self.span)

    def spot(self) -> Spot:
        return self.sentence.spot(self.span)


def spots_of(phrases: Iterable[Phrase]) -> tuple[Spot, ...]:
    """Where they stand, without repeats."""
    return tuple(dict.fromkeys(phrase.spot() for phrase in phrases))
