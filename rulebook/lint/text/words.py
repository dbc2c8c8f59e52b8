"""English words, as far as the checks need to know them."""

import functools
import re
from collections.abc import Iterable
from typing import NamedTuple

import simplemma
import snowballstemmer


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = vocabulary("a an the your their its his her our my")
DETERMINERS = ARTICLES | vocabulary("""
    this that these those each every any all some no another both either neither whichever""")
PREPOSITIONS = vocabulary("""
    of to in on at by for from with into onto over under above below beside besides between among through across along
    around near next behind before after during until per without within against toward towards off out up down upon
    past beneath underneath inside outside about via than as like except plus minus according""")
CONJUNCTIONS = vocabulary("""
    and or but nor so then if when whenever while once unless because although though whether where which who whom whose
    whoever whatever what how why otherwise however since""")
PRONOUNS = vocabulary("""
    i we you he she it they me us him them yourself themselves itself himself herself yours theirs everyone everybody
    anyone anybody someone somebody nobody none anything everything nothing something there here others""")
AUXILIARIES = vocabulary("""
    be is are was were been being am have has had having do does did may must can could will would shall should might
    not 's""")
ADVERBS = vocabulary("""
    again ahead already also always aside away back backward backwards clockwise else even ever exactly face
    face-down face-up facedown faceup fewer fewest finally first forward forwards immediately instead just least
    less many more most much never now only other own randomly same secretly simply still such together too twice
    very well yet""")
FUNCTION_WORDS = DETERMINERS | PREPOSITIONS | CONJUNCTIONS | PRONOUNS | AUXILIARIES | ADVERBS

# What rules tell players to do.
VERBS = vocabulary("""
    add advance announce arrange assemble attach attack become begin bid bring build buy call carry cast change
    check choose claim collect come compare contain continue cost count cover create cross deal decide declare
    deliver discard divide draw drop earn end enter equal exchange fall fill find finish flip follow form gain
    gather get give go hit hold ignore include increase insert keep land lay lead leave let lie look lose lower
    make mark match mean meet mix move need occupy offer pass pay perform pick place play proceed pull push put
    raise re-roll reach read receive reduce refill regain remain remove repeat replace require reroll reshuffle
    resolve restore return reveal roll rotate run say score see select sell send separate set share show shuffle
    sit skip slide sort spend spin split stand start stay steal steer stop succeed swap take tell throw trade
    travel trigger try turn use visit vote want win""")
# Those of them that also end the name of a thing, as in "the Action roll".
NOUNS_TOO = vocabulary("attack bid check cost count deal draw end match move offer pass roll score set trade turn vote")

# What one thing in a box may be called. Words in one group can stand for each other.
PIECE_GROUPS = [
    vocabulary("token marker counter chip chit disc disk cube pawn meeple figure figurine piece peg standee miniature"),
    vocabulary("token tile chit"),
    vocabulary("card tile"),
    vocabulary("card token"),
    vocabulary("deck pile stack"),
    vocabulary("board mat sheet"),
    vocabulary("track meter gauge dial"),
    vocabulary("bag pouch sack"),
    vocabulary("screen shield"),
    vocabulary("die dice"),
]
PIECES = frozenset().union(*PIECE_GROUPS) | vocabulary("spinner pad timer")
# Words before a name that are no part of it.
DESCRIPTIVE = vocabulary("""
    new old remaining extra additional top bottom topmost matching corresponding chosen unused used leftover spare own
    other same different single random shuffled drawn revealed played discarded available empty open current entire
    whole last first second third fourth fifth final next previous adjacent appropriate respective personal shared
    common general central main wooden plastic cardboard metal glass double-sided six-sided standard custom large small
    big little face-down face-up facedown faceup starting total full free unspent more fewer further identical
    multiple several associated specific replacement special regular normal basic certain various separate""")
COLOURS = vocabulary("red blue green yellow black white purple orange pink brown grey gray")

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: value for value, word in enumerate(_UNITS.split())}
_NUMBERS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)} | {"dozen": 12, "hundred": 100}

_WORD = re.compile(
    r"""
      \d{1,3}(?:,\d{3})+(?!\d)             # 1,000
    | \d+(?:[./]\d+)*(?:st|nd|rd|th)?      # 12, 4.2, 1/2, 3rd
    | (?i:can(?=not\b|'t)|[a-z]+(?=n't))   # the first half of "cannot" and "don't"
    | n?'(?:t|s|ll|re|ve|d|m)\b            # and the second
    | [^\W\d_]+(?:-[^\W\d_]+)*
    | \S
    """,
    re.VERBOSE,
)
_TO_ASCII = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2212\u00d7", "''\"\"--x")
_SPELLED_OUT = {"n't": "not", "'t": "not", "'ll": "will", "wo": "will", "'re": "are", "'ve": "have"}
# Where the dictionary's first choice is not the one that a rulebook means.
_LEMMAS = {"thieves": "thief", "bidding": "bid", "us": "us", "lives": "life", "'s": "'s", "worse": "worse"}


class Word(NamedTuple):
    """A word, a number or a mark of punctuation."""

    text: str
    low: str
    lemma: str
    number: int | None
    # Each thing in a cue that matches it.
    forms: frozenset[str]
    # Where it stands in its passage.
    start: int
    end: int

    @property
    def is_content(self) -> bool:
        return self.low[0].isalpha() and self.number is None and self.low not in FUNCTION_WORDS

    @property
    def is_capital(self) -> bool:
        return self.text[0].isupper()

    @property
    def is_plural(self) -> bool:
        return self.low == "dice" or (self.low.endswith("s") and self.low != self.lemma)


def split_words(text: str, offset: int = 0) -> list[Word]:
    return [
        Word(found[0], *_analyse(found[0]), offset + found.start(), offset + found.end())
        for found in _WORD.finditer(text.translate(_TO_ASCII))
    ]


def content(words: Iterable[Word]) -> set[str]:
    """What some words are about."""
    return {word.lemma for word in words if word.is_content}


@functools.lru_cache(maxsize=50_000)
def stem(lemma: str) -> str:
    """The same for "trade" and "trading", which a dictionary holds to be two words."""
    return str(snowballstemmer.stemmer("english").stemWord(lemma))


@functools.lru_cache(maxsize=50_000)
def is_english(word: str) -> bool:
    return simplemma.is_known(word, lang="en")


@functools.lru_cache(maxsize=50_000)
def _analyse(text: str) -> tuple[str, str, int | None, frozenset[str]]:
    low = _SPELLED_OUT.get(text.lower(), text.lower())
    lemma, number = _lemma(low), _number(low)
    forms = {low, lemma, "_", "#"} if number is not None else {low, lemma, "_"} - {"#"}
    return low, lemma, number, frozenset(forms | {","} if low == ";" else forms)


def _lemma(low: str) -> str:
    if low in _LEMMAS or not low[0].isalpha() or len(low) == 1:
        return _LEMMAS.get(low, low)
    if is_english(low):
        return simplemma.lemmatize(low, lang="en").lower()
    # Games make up words, and give them the usual plural.
    return low[:-1] if len(low) > 3 and low.endswith("s") and not low.endswith("ss") else low


def _number(low: str) -> int | None:
    if (digits := low.replace(",", "")).isdecimal():
        return int(digits) if len(digits) < 10 else None
    parts = [_NUMBERS.get(part) for part in low.split("-")]
    if len(parts) == 2 and parts[0] and parts[1] and parts[0] >= 20 > parts[1]:
        return parts[0] + parts[1]
    return parts[0] if len(parts) == 1 else None
