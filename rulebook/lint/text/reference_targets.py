"""Whatever a reference can lead to: a book's titles, and its numbered sections, steps and figures."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz import fuzz, process

from rulewright.rulebook.lint.book import RULE_NUMBER, Book
from rulewright.rulebook.lint.text.cues import Span
from rulewright.rulebook.lint.text.sentence import Sentence
from rulewright.rulebook.lint.text.words import Word, content, stem, vocabulary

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
BARE_NUMBER = re.compile(r"\d+(\.\d+)+")
MOST_TITLES = 2000


class NumberedReference(NamedTuple):
    """As in "Fig. 3"."""

    span: Span
    kind: str
    number: str


class ReferenceTargets:
    def __init__(self, book: Book) -> None:
        self.titles: list[set[str]] = []
        self.numbered: set[tuple[str, str]] = set()
        self.last_page = max((passage.page or 0 for passage in book.draft.passages), default=0)
        for sentence in book.all_sentences:
            if not sentence.index or book.all_sentences[sentence.index - 1].at != sentence.at:
                self._add_title(sentence)
                self._add_numbers(sentence)
        self.kinds = {kind for kind, _ in self.numbered}
        self._spelled = [" ".join(sorted(each)) for each in self.titles]

    def _add_title(self, sentence: Sentence) -> None:
        is_short = len(sentence.words) <= 5 and sentence.low(0) not in ("see", "refer")
        found = title(sentence.label or (sentence.words if is_short else []))
        if found and len(self.titles) < MOST_TITLES and not any(word.low == "see" for word in sentence.label):
            self.titles.append(found)

    def _add_numbers(self, sentence: Sentence) -> None:
        passage = sentence.passage
        for span, kind, number in numbered_in(sentence):
            goes_on = sentence.low(span.end).isalpha() and not sentence.words[span.end].is_capital
            if span.start <= 1 and sentence.low(0) != "see" and (passage.kind == "heading" or not goes_on):
                self.numbered.add((kind, number))
        typed = (
            found[0] if (found := RULE_NUMBER.match(passage.text)) else sentence.low(0) * sentence.low(0)[0].isdigit()
        )
        if own := passage.label.strip(".)(").lower() or typed:
            is_a_heading = passage.kind == "heading" or bool(passage.lead)
            if passage.label or is_a_heading or "." in own:
                self.numbered.add(("step", own))
            if passage.kind == "heading" or "." in own:
                self.numbered |= {("section", own), ("section", own.removesuffix(".0"))}

    def has_title(self, wanted: set[str]) -> bool:
        if any(wanted <= each for each in self.titles):
            return True
        return bool(process.extractOne(" ".join(sorted(wanted)), self._spelled, scorer=fuzz.ratio, score_cutoff=86))

    def has_part_of(self, wanted: set[str]) -> bool:
        return any(each <= wanted for each in self.titles)


def title(words: list[Word]) -> set[str]:
    return {stem(SAME_TITLE.get(lemma, lemma)) for lemma in content(words) - NO_PART_OF_A_TITLE or content(words)}


def numbered_in(sentence: Sentence) -> Iterator[NumberedReference]:
    for at, word in enumerate(sentence.words):
        if BARE_NUMBER.fullmatch(word.low) and sentence.low(at - 1) in ("(", "see", "in", "under", "per"):
            if sentence.low(at + 1) in ("", ")", ".", ",", ";", "for", "below", "above"):
                yield NumberedReference(Span(at, at + 1), "section", word.low)
        elif kind := TARGET_KINDS.get(word.lemma):
            place = at + 1 + (sentence.low(at + 1) == "." and len(word.low) <= 3)
            for number in sentence.after(place, 1):
                is_a_letter = number.text.isupper() and len(number.low) == 1 and kind not in ("page", "step")
                if (number.low[0].isdigit() or is_a_letter) and (number.start > word.end or word.low == "§"):
                    yield NumberedReference(Span(at, place + 1), kind, number.low)
