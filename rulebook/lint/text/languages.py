"""Finds the passages that are not in English, which the checks must leave alone."""

from collections import Counter
from collections.abc import Iterable

from rulewright.rulebook.lint.text.words import FUNCTION_WORDS, Word, is_english, vocabulary

# Short words that other languages share with English say nothing about which one a passage is in.
GRAMMAR = FUNCTION_WORDS - vocabulary("a i in an no so was will also me on as do per am of is we her at for")
FEWEST_LETTERS = 40


def foreign_passages(sentences: Iterable[tuple[int, list[Word]]]) -> set[int]:
    """A passage too short to judge is taken to be in the language of the last one that was judged."""
    letters, english, grammar = Counter[int](), Counter[int](), Counter[int]()
    for at, words in sentences:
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
