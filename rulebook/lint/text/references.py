"""The places that a book refers to by title or by number, and the titles and numbers that it has."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz import fuzz, process

from rulewright.rulebook.grouping import index_by
from rulewright.rulebook.lint.book import RULE_NUMBER, Book
from rulewright.rulebook.lint.text.cues import Span
from rulewright.rulebook.lint.text.sentence import Sentence
from rulewright.rulebook.lint.text.words import Word, content, split_words, stem, vocabulary

TARGET_KINDS = {
    **dict.fromkeys(["figure", "fig", "diagram", "illustration", "picture", "image"], "figure"),
    **dict.fromkeys(["section", "chapter", "rule", "§", "paragraph", "article", "clause"], "section"),
    **dict.fromkeys(["page", "p", "pg", "pp"], "page"),
    **dict.fromkeys(["appendix", "annex"], "appendix"),
    **dict.fromkeys(["table", "chart"], "table"),
    "step": "step",
}
NO_PART_OF_A_TITLE = vocabulary("section chapter appendix sidebar rule table chart list page heading")
SAME_TITLE = dict.fromkeys(["setup", "set-up", "setting", "preparation"], "set") | {"content": "component"}
BEFORE_A_TITLE = vocabulary("the section chapter on called titled")
JOINS_A_TITLE = vocabulary("of the and a an to & your with - 's up out")
BARE_NUMBER = re.compile(r"\d+(\.\d+)+")
MOST_TITLES = 2000


class Numbered(NamedTuple):
    """Such as "Fig. 3"."""

    span: Span
    kind: str
    number: str


class Targets:
    def __init__(self, book: Book) -> None:
        # The first sentence of each passage that has a title, or starts as if it had one.
        self.titled: dict[Sentence, frozenset[str]] = {}
        self.numbered: dict[tuple[str, str], Sentence] = {}
        for sentence in (each for each in book.sentences if each is book.passage_of(each)[0]):
            self._add_numbers(sentence)
            words = sentence.label or sentence.words[:6]
            if len(self.titled) < MOST_TITLES and not any(word.low in ("see", "refer") for word in words):
                self.titled[sentence] = title_words(words)
        self.kinds = {kind for kind, _ in self.numbered}
        self._by_word = index_by(self.titled, lambda each: self.titled[each])
        self._bold = [
            (at, title_words(split_words(passage.text[span.start : span.end][:80])))
            for at, passage in enumerate(book.draft.passages)
            for span in passage.spans
            if span.bold
        ][:MOST_TITLES]
        self._spelled = {sentence: " ".join(sorted(words)) for sentence, words in self.titled.items()}

    def _add_numbers(self, sentence: Sentence) -> None:
        passage = sentence.passage
        found: list[tuple[str, str]] = []
        for span, kind, number in numbered_in(sentence):
            goes_on = sentence.low(span.end).isalpha() and not sentence.words[span.end].is_capital
            if span.start <= 1 and sentence.low(0) != "see" and (passage.kind == "heading" or not goes_on):
                found.append((kind, number))
        rule_number = RULE_NUMBER.match(passage.text)
        typed = rule_number[0] if rule_number else sentence.low(0) * sentence.low(0)[0].isdigit()
        if own := passage.label.strip(".)(").lower() or typed:
            if passage.label or passage.kind == "heading" or passage.lead or "." in own:
                found.append(("step", own))
            if passage.kind == "heading" or "." in own:
                found += [("section", own), ("section", own.removesuffix(".0"))]
        for each in found:
            self.numbered.setdefault(each, sentence)

    def titled_so(self, wanted: frozenset[str]) -> list[Sentence]:
        """The passages whose title has all these words."""
        return [each for each in self._by_word.get(min(wanted), []) if wanted <= self.titled[each]]

    def may_have_title(self, wanted: frozenset[str], pointer: Sentence) -> bool:
        """Whether any passage but the one that points to it may have this title, give or take a slip."""
        if any(each is not pointer for each in self.titled_so(wanted)):
            return True
        if any(at != pointer.at and wanted <= words for at, words in self._bold):
            return True
        near = process.extract(" ".join(sorted(wanted)), self._spelled, scorer=fuzz.ratio, score_cutoff=86, limit=2)
        return any(each is not pointer for _, _, each in near)


def title_words(words: list[Word]) -> frozenset[str]:
    return frozenset(stem(SAME_TITLE.get(each, each)) for each in content(words) - NO_PART_OF_A_TITLE or content(words))


def numbered_in(sentence: Sentence) -> Iterator[Numbered]:
    for at, word in enumerate(sentence.words):
        if BARE_NUMBER.fullmatch(word.low) and sentence.low(at - 1) in ("(", "see", "in", "under", "per"):
            if sentence.low(at + 1) in ("", ")", ".", ",", ";", "for", "below", "above"):
                yield Numbered(Span(at, at + 1), "section", word.low)
        elif kind := TARGET_KINDS.get(word.lemma):
            place = at + 1 + (sentence.low(at + 1) == "." and len(word.low) <= 3)
            for number in sentence.after(place, 1):
                is_a_letter = number.text.isupper() and len(number.low) == 1 and kind not in ("page", "step")
                if (number.low[0].isdigit() or is_a_letter) and (number.start > word.end or word.low == "§"):
                    yield Numbered(Span(at, place + 1), kind, number.low)


def title_from(sentence: Sentence, at: int) -> Span:
    """The title that starts here, in quotes or in capitals. The span is empty if there is none."""
    while sentence.low(at) in BEFORE_A_TITLE and sentence.words[at].text.islower():
        at += 1
    if (quote := sentence.low(at)) in ('"', "'"):
        return Span(at + 1, next((end for end in range(at + 1, at + 12) if sentence.low(end) == quote), at + 1))
    end = at
    for place, word in enumerate(sentence.after(at, 8), at):
        if word.is_capital and (place == at or word.lemma not in TARGET_KINDS or word.lemma in ("table", "rule")):
            end = place + 1
        elif end == at or word.low not in JOINS_A_TITLE:
            break
    return Span(at, end)
