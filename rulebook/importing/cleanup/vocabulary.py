"""Which words are real: those that the document itself uses, and, in English, those that are common anywhere."""

import functools
import math
import re
from collections import Counter
from importlib.resources import files
from itertools import islice, pairwise

from rulewright.rulebook.draft import Passage
from rulewright.rulebook.importing.text_runs import LINE_END_HYPHEN, ZERO_WIDTH

_WORD = re.compile(rf"[^\W\d_]+(?:[-{LINE_END_HYPHEN}{ZERO_WIDTH}][^\W\d_]+)*")
_ENGLISH = ("the", "of", "and", "to", "you", "your", "is", "each", "with", "if", "player", "players", "game")
# The counts are of a trillion words from the web. Beyond these, most are names and misprints.
COMMON_WORDS = 60_000
CORPUS = 1e12


class Vocabulary:
    def __init__(self, passages: list[Passage]) -> None:
        self.words: Counter[str] = Counter()
        self.pairs: set[tuple[str, str]] = set()
        # Words that have a capital in the middle of a sentence.
        self.names = {name for passage in passages for name in re.findall(r"(?<=[a-z] )[A-Z][a-z]+", passage.text)}
        for passage in passages:
            words = _WORD.findall(passage.text.lower())
            # Capitals may be letter-spaced, and their pieces are no words.
            if not passage.text.isupper():
                self.words.update(words)
                self.pairs.update(pairwise(words))
        self.total = self.words.total()
        self.is_english = sum(self.words[word] for word in _ENGLISH) >= self.total * 0.06

    def uses(self, word: str) -> bool:
        return word.lower() in self.words

    def frequency(self, word: str) -> float:
        """Its share of all English words. Nothing, in a document in another language."""
        return _unigrams().get(word.lower(), 0) / CORPUS if self.is_english else 0

    def knows(self, word: str) -> bool:
        return self.uses(word) or self.frequency(word) > (1e-4 if len(word) < 3 else 1e-6 if len(word) < 5 else 0)

    def surprisal(self, word: str) -> float:
        """Lower for a likelier word, and infinite for an unknown one."""
        share = self.words[word.lower()] / (self.total + 1000) + self.frequency(word)
        return -math.log(share) if self.knows(word) else math.inf

    def has_pair(self, first: str, second: str) -> bool:
        return (first.lower(), second.lower()) in self.pairs

    def is_likely_pair(self, first: str, second: str) -> bool:
        """Whether the document has this pair elsewhere, or English has it more often than chance would."""
        if self.has_pair(first, second):
            return True
        by_chance = self.frequency(first) * self.frequency(second) * CORPUS
        return by_chance > 0 and _bigrams()[f"{first} {second}".lower().encode()] > by_chance / 4


@functools.cache
def _unigrams() -> dict[str, int]:
    # The package's own loader reads everything, which takes ten times as long.
    with (files("wordsegment") / "unigrams.txt").open(encoding="utf-8") as lines:
        return {word: int(count) for word, count in map(str.split, islice(lines, COMMON_WORDS))}


@functools.cache
def _bigrams() -> Counter[bytes]:
    counts: Counter[bytes] = Counter()
    for line in (files("wordsegment") / "bigrams.txt").read_bytes().splitlines():
        pair, _, count = line.partition(b"\t")
        counts[pair] += int(count)
    return counts
