"""Finds the noun phrases of a sentence, such as "the 3 Storm cards", from word lists and with no parser."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.rulebook.lint.text import words
from rulewright.rulebook.lint.text.cues import Span
from rulewright.rulebook.lint.text.sentence import Phrase, Sentence
from rulewright.rulebook.lint.text.words import DESCRIPTIVE, PIECES, VERBS, Word, is_english, stem, vocabulary

# After one of these, a word is no verb.
_BEFORE_A_NOUN = words.ARTICLES | (words.PREPOSITIONS - {"to"}) | vocabulary("'s every any another no")
_OPENERS = vocabulary(': | — - ( " . •')
_NOT_A_HEAD = vocabulary("left right equal worth closest nearest adjacent available apart anywhere")
_LONGEST = 6


@dataclass(frozen=True, eq=False)
class NounPhrase(Phrase):
    # What stands before it, as in "the", 3 and "top".
    determiner: str
    count: int | None
    described: tuple[str, ...]
    # Where all of that starts.
    start: int

    @property
    def head(self) -> str:
        return self.sentence.words[self.span.end - 1].lemma

    @property
    def before(self) -> list[Word]:
        return self.sentence.before(self.start, 16)

    @property
    def after(self) -> list[Word]:
        return self.sentence.after(self.span.end, 16)

    @property
    def capitals(self) -> list[Word]:
        """Those of its words that have a capital which their place does not explain."""
        return [self.sentence.words[at] for at in range(*self.span) if is_proper(self.sentence, at)]


def is_proper(sentence: Sentence, at: int) -> bool:
    return at > 0 and sentence.words[at].is_capital and sentence.low(at - 1) not in _OPENERS


def is_verb(sentence: Sentence, at: int) -> bool:
    word, before = sentence.words[at], sentence.low(at - 1)
    if word.low.endswith("ing") and before in ("by", "after", "before", "when", "without"):
        return word.lemma in VERBS or stem(word.lemma) in VERBS
    if word.lemma not in VERBS or is_proper(sentence, at) or before in _BEFORE_A_NOUN:
        return False
    if at and sentence.words[at - 1].number is not None and not word.low.endswith("ed"):
        return False
    # "the Event discard pile", "your Attack roll"
    in_a_name = at > 0 and sentence.words[at - 1].is_content and not sentence.words[at - 1].is_plural
    is_noun = word.low in words.NOUNS_TOO or (word.low == word.lemma and sentence.low(at + 1) in PIECES)
    return not (in_a_name and is_noun)


def noun_phrases(sentence: Sentence) -> Iterator[NounPhrase]:
    at = 0
    while at < len(sentence.words):
        if not _can_name(sentence, at):
            at += 1
            continue
        end = at + 1
        while end < len(sentence.words) and end - at < _LONGEST and _goes_on(sentence, end):
            end += 1
        while at < end - 1 and _describes(sentence, at):
            at += 1
        if not _describes(sentence, at):
            yield _with_what_precedes(sentence, Span(at, end))
        at = end


def _can_name(sentence: Sentence, at: int) -> bool:
    word = sentence.words[at]
    if word.low == "first" and (is_proper(sentence, at) or sentence.low(at + 2) in PIECES):
        return at + 1 < len(sentence.words) and (sentence.low(at + 1) == "player" or is_proper(sentence, at + 1))
    root = word.low.removesuffix("ly")
    is_adverb = root != word.low and len(root) > 3 and not word.is_capital and is_english(root)
    return word.is_content and len(word.low) > 1 and not is_adverb and not is_verb(sentence, at)


def _goes_on(sentence: Sentence, at: int) -> bool:
    word, last = sentence.words[at], sentence.words[at - 1]
    # In "a 40-card deck" it is the cards that are counted.
    if not _can_name(sentence, at) or (word.lemma == "deck" and sentence.low(at - 2) == "-"):
        return False
    if word.lemma in PIECES:
        return not last.is_plural or last.is_capital
    if is_proper(sentence, at):
        return last.lemma not in PIECES or last.is_capital
    is_participle = word.low.endswith(("ed", "ing")) and word.low != word.lemma
    return not (last.is_plural or last.lemma in PIECES or is_participle or word.low in _NOT_A_HEAD)


def _describes(sentence: Sentence, at: int) -> bool:
    return sentence.low(at) in DESCRIPTIVE and sentence.low(at) != "first" and not is_proper(sentence, at)


def _with_what_precedes(sentence: Sentence, span: Span) -> NounPhrase:
    at = span.start
    while sentence.low(at - 1) in DESCRIPTIVE:
        at -= 1
    described = [sentence.low(each) for each in range(at, span.start)]
    # "a 40-card deck", "2x Dice"
    is_a_joint = at > 1 and sentence.low(at - 1) in ("-", "x")
    joined = is_a_joint and sentence.words[at - 2].end + 1 >= sentence.words[at - 1].start
    count = sentence.words[at - 1 - joined].number if at > joined else None
    if count is not None:
        at -= 1 + joined
        while sentence.low(at - 1) in DESCRIPTIVE:
            at -= 1
            described.append(sentence.low(at))
    determiner = sentence.low(at - 1) if sentence.low(at - 1) in words.DETERMINERS | {"'s"} else ""
    return NounPhrase(sentence, span, determiner, count, tuple(described), at - bool(determiner))
