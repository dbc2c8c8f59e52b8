"""A draft as every check sees it: its sentences, their noun phrases, and its component list."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator

from rulewright.rulebook.draft import Draft, Passage
from rulewright.rulebook.grouping import group_by, index_by
from rulewright.rulebook.lint.text.component_list import ComponentList
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.names import NounPhrase, noun_phrases
from rulewright.rulebook.lint.text.scope import adds_to_another, comes_in_a_box, is_garbled, is_typed
from rulewright.rulebook.lint.text.sections import Outline, part_from
from rulewright.rulebook.lint.text.sentence import CONDITIONS, Sentence
from rulewright.rulebook.lint.text.words import FUNCTION_WORDS, Word, is_english, split_words, stem, vocabulary
from rulewright.rulebook.sentences import sentences

# Text with no full stops is read in pieces of this many words, so that no check's time grows with its square.
LONGEST_SENTENCE = 120
# As in "5.2 Entering a wood ...". It is no part of the sentence.
RULE_NUMBER = re.compile(r"\d+(?:\.\d+)+(?= [A-Z])")

# Short words that other languages share with English say nothing about which one a passage is in.
GRAMMAR = FUNCTION_WORDS - vocabulary("a i in an no so was will also me on as do per am of is we her at for")
FEWEST_LETTERS = 40


class Book:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.is_typed = is_typed(draft)
        self.all_sentences = list(_read(draft))
        self.foreign = _foreign_passages(self.all_sentences)
        self.sentences = [each for each in self.all_sentences if each.at not in self.foreign]
        self.rules = [each for each in self.sentences if each.is_rule]
        self.headings = [each for each in self.sentences if each.passage.kind == "heading"]
        self.size = sum(word.low[0].isalnum() for each in self.sentences for word in each.words)
        self._by_passage = group_by(self.sentences, lambda each: each.at)
        self._by_word = index_by(self.sentences, _lemmas_and_stems)
        self._figure_positions = sorted(each.position for each in draft.figures)
        self._names_in = {sentence: list(noun_phrases(sentence)) for sentence in self.sentences}
        self.names = [name for names in self._names_in.values() for name in names]
        self.uses_of = group_by(self.names, lambda name: name.lemmas)
        self.box = ComponentList(self.names)
        # The box gives the number of players, the playing time and the contents.
        self.is_boxed = not self.is_typed and comes_in_a_box(draft)
        # Why a rule that is not found here may exist all the same, or nothing.
        self.why_partial = self._why_partial()

    def _why_partial(self) -> str:
        if len(self.sentences) < len(self.all_sentences) / 4:
            return "there is too little English text"
        if is_garbled(self.sentences, least_whole=0.7 if self.is_typed else 0.95):
            return "too much of the text was damaged in extraction"
        return "this seems to add to another rulebook" if adds_to_another(self.sentences) else ""

    def names_in(self, sentence: Sentence) -> list[NounPhrase]:
        return self._names_in.get(sentence, [])

    def name_from(self, sentence: Sentence, at: int, within: int = 4) -> NounPhrase | None:
        """The next thing that a sentence names."""
        return next((name for name in self.names_in(sentence) if at < name.span.end and name.start < at + within), None)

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

    def has_figure_after(self, at: int) -> bool:
        """Whether a picture stands between this passage and the next."""
        positions = [each.position for each in self.draft.passages[at : at + 2]]
        if not positions:
            return False
        first = bisect_right(self._figure_positions, positions[0])
        return any(each <= min(positions[1:], default=each) for each in self._figure_positions[first : first + 1])


def _lemmas_and_stems(sentence: Sentence) -> list[str]:
    return [form for word in sentence.words for form in (word.lemma, stem(word.lemma))]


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


def _foreign_passages(sentences: list[Sentence]) -> set[int]:
    """Those that are not in English. One too short to judge is taken to be in the language of the last one judged."""
    letters, english, grammar = Counter[int](), Counter[int](), Counter[int]()
    for at, words in ((each.at, each.words) for each in sentences):
        letters[at] += 0
        for word in (word for word in words if word.low[0].isalpha()):
            letters[at] += len(word.low)
            english[at] += len(word.low) * all(map(is_english, word.low.split("-")))
            grammar[at] += word.low in GRAMMAR
    if english.total() < 0.6 * letters.total() and grammar.total() < letters.total() / 100:
        return set(letters)
    judged = {
        at: english[at] < (0.35 if grammar[at] else 0.6) * size and grammar[at] < size / 40
        for at, size in letters.items()
        if size >= FEWEST_LETTERS
    }
    # A list of made-up names is no other language: that takes two passages.
    if sum(judged.values()) < 2:
        return set()
    foreign, is_foreign = set(), next(iter(judged.values()))
    for at in letters:
        if is_foreign := judged.get(at, is_foreign):
            foreign.add(at)
    return foreign
