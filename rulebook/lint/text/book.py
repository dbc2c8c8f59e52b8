"""A draft as sentences, each of which knows what part of the book it is in."""

import functools
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass

from rulewright.rulebook.draft import Draft, Passage
from rulewright.rulebook.lint.findings import Spot
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.languages import foreign_passages
from rulewright.rulebook.lint.text.sections import Outline, Part, part_from
from rulewright.rulebook.lint.text.words import Word, content, split_words, stem, vocabulary
from rulewright.rulebook.sentences import sentences

# Text with no full stops is read in pieces of this many words, so that no check's time grows with its square.
LONGEST_SENTENCE = 120
# As in "5.2 Entering a wood ...". It is no part of the sentence.
RULE_NUMBER = re.compile(r"\d+(?:\.\d+)+(?= [A-Z])")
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
    def heading_topic(self) -> set[str]:
        """What its heading and its label are about."""
        return content(self.heading) | content(self.label)

    def low(self, at: int) -> str:
        """The word at this place in lower case, or nothing beyond either end."""
        return self.words[at].low if 0 <= at < len(self.words) else ""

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

    def in_condition(self, at: int) -> bool:
        return any(word.low in CONDITIONS for word in self.words[self.clause(at).start : at])

    def spot(self, span: Span | None = None) -> Spot:
        """The whole sentence, on the line of the words that matter."""
        start, end = self.words[0].start, self.words[-1].end
        line = self.passage.line_at(self.words[span.start].start if span else start)
        return Spot(self.at, start, end, self.text, line, self.passage.page)


class Book:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.all_sentences = list(_read(draft))
        self.foreign = foreign_passages((each.at, each.words) for each in self.all_sentences)
        self.sentences = [each for each in self.all_sentences if each.at not in self.foreign]
        self.rules = [each for each in self.sentences if each.is_rule]
        self.headings = [each for each in self.sentences if each.passage.kind == "heading"]
        self.size = sum(word.low[0].isalnum() for each in self.sentences for word in each.words)
        self._by_passage: dict[int, list[Sentence]] = defaultdict(list)
        self._by_word: dict[str, list[Sentence]] = defaultdict(list)
        for sentence in self.sentences:
            self._by_passage[sentence.at].append(sentence)
            for form in {form for word in sentence.words for form in (word.lemma, stem(word.lemma))}:
                self._by_word[form].append(sentence)
        self._rarity = {
            word: math.log(1 + len(self.sentences) / (1 + len(uses))) for word, uses in self._by_word.items()
        }

    def mentioning(self, lemma: str) -> list[Sentence]:
        return self._by_word.get(lemma, [])

    def passage_of(self, sentence: Sentence) -> list[Sentence]:
        return self._by_passage[sentence.at]

    def around(self, sentence: Sentence, before: int, after: int) -> list[Sentence]:
        """A sentence and its neighbours in the same section."""
        near = self.all_sentences[max(sentence.index - before, 0) : sentence.index + after + 1]
        return [each for each in near if each.section == sentence.section]

    def is_preamble(self, sentence: Sentence) -> bool:
        """Whether it is where a book sets the scene, and words may not be meant as rules."""
        return sentence.part == "goal" or (sentence.section <= 1 and len(self.headings) > 2)

    def first_rule_with(self, cue: Cue) -> Sentence | None:
        """The first rule that has one of these phrases."""
        return next((each for each in self.rules if cue(each.words)), None)

    def weight(self, lemmas: Iterable[str]) -> float:
        """How much it means that two sentences share these words: the rarer in this book, the more."""
        return math.fsum(self._rarity.get(each, 1) for each in lemmas)

    def share(self, topic: Set[str], other: Set[str]) -> float:
        """From 0 to 1, how much of a topic is in another."""
        shared = topic & other
        return self.weight(shared) / self.weight(topic) if shared else 0

    def similarity(self, one: Set[str], other: Set[str]) -> float:
        return max(self.share(one, other), self.share(other, one))


def _read(draft: Draft) -> Iterator[Sentence]:
    outline = Outline(draft.passages)
    index = 0
    for at, passage in enumerate(draft.passages):
        part, label = outline.enter(at), _label(passage)
        for offset, text in [(0, passage.text)] if passage.kind in ("heading", "row") else sentences(passage.text):
            words = split_words(text, offset)
            words = words[1:] if not offset and passage.kind != "heading" and RULE_NUMBER.match(text) else words
            part = part_from(words, part)
            for start in range(0, len(words), LONGEST_SENTENCE):
                piece = words[start : start + LONGEST_SENTENCE]
                yield Sentence(piece, passage, at, index, outline.section, outline.heading, label, part)
                index += 1


def _label(passage: Passage) -> list[Word]:
    """The name that a passage starts with: in bold, in a first cell, or before a colon or a dash."""
    if given := passage.text if passage.kind == "heading" else passage.lead or "".join(passage.cells[:1]):
        return split_words(given[:200])
    number = RULE_NUMBER.match(passage.text)
    if number and passage.spans and (bold := passage.spans[0]).start == number.end() + 1:
        return split_words(passage.text[bold.start : bold.end][:200])
    words = split_words(passage.text[:60])[bool(number) : 7]
    for at, word in enumerate(words):
        if word.low in (":", "—") or (word.low == "-" and passage.text[word.end : word.end + 1] == " "):
            return [] if words[0].low in CONDITIONS else words[:at]
    return []
