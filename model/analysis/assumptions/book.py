"""The written rules, as the kinds search them for words that settle a decision. The words sought are English."""

import html
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

import snowballstemmer

from rulewright.rulebook.rules import Rule, Rulebook, Section
from rulewright.rulebook.sentences import sentences

_WORD = re.compile(r"[^\W\d_]{2,}|\d+")
_FILLER = """
    about all an and any are as at be been but by can do does each every everybody everyone for from has have he her his
    if in into is it its may must no not of on once one or own player players she so that the their them then there they
    this those to up when whenever which who whoever with you your
"""
_STOP_WORDS = frozenset(_FILLER.split())
_STEP = re.compile(r"^(?:<p>(?:<span[^>]*>)?\(\d+\)|<ol)")
# With the comma that led into them, if they end their sentence.
_INFERRED_WORDS = re.compile(r"(?:,\s*(?=<ins>(?:(?!</ins>).)*</ins>\.)|\s*)<ins>.*?</ins>", re.DOTALL)
_SPELT = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
NUMBER_WORDS = {word: value for value, word in enumerate(_SPELT.split())} | {"twenty": 20, "thirty": 30, "dozen": 12}
_SAME = {"begin": "start", "close": "end", "over": "end", "finish": "end"}
# A word that so many rules use does not point to any one of them.
COMMON = 4
# One that so many use is found in sentences about anything.
EVERYWHERE = 10


def cues(*phrases: str) -> re.Pattern[str]:
    """Matches any of these patterns, as whole words and in either case."""
    return re.compile(rf"\b(?:{'|'.join(phrases)})(?!\w)", re.IGNORECASE)


@cache
def _stem(word: str) -> str:
    stem = str(snowballstemmer.stemmer("english").stemWord(word))
    return _SAME.get(stem, stem)


@lru_cache(maxsize=4096)
def stems(text: str) -> frozenset[str]:
    """Of the words that carry meaning. The text can be an id or a name in the code."""
    return frozenset(_stem(word) for word in _WORD.findall(text.lower()) if word not in _STOP_WORDS)


def numbers_in(text: str) -> set[int]:
    words = re.findall(r"[a-z]+|[0-9]+", text.lower())
    return {
        int(each) if each.isdigit() else NUMBER_WORDS[each] for each in words if each.isdigit() or each in NUMBER_WORDS
    }


class Sentence(NamedTuple):
    # Empty for text that stands between the rules.
    rule: str
    section: str
    text: str


class Book:
    """A rule or a phrase that is marked `inferred` is not in the printed book, so it settles nothing."""

    def __init__(self, rulebook: Rulebook, fields: Mapping[str, Collection[str]], general: Collection[str]) -> None:
        """`fields` has the names that each rule's own code uses. The `general` rules are cited all over the code."""
        self.fields, self._general = fields, general
        rulebook = _as_printed(rulebook)
        self.rules = rulebook.rules
        self.section_of = {each.id: section for section in rulebook.sections for each in _rules_in(section)}
        self.sentences = [
            Sentence("" if isinstance(block, str) else block.id, section.number, text)
            for section in rulebook.sections
            for block in section.blocks
            if isinstance(block, str) or block.mark != "inferred"
            for _, text in sentences(_plain(block))
        ]
        self._saying: dict[re.Pattern[str], Collection[Sentence]] = {}
        self._texts = {name: _plain(rule) for name, rule in self.rules.items() if rule.mark != "inferred"}
        self._uses = Counter(stem for rule in self.rules.values() for stem in stems(_plain(rule)))

    def saying(self, cue: re.Pattern[str]) -> Collection[Sentence]:
        """The sentences in which a cue is found. Each of a game's many trials asks for the same few."""
        if cue not in self._saying:
            self._saying[cue] = dict.fromkeys(each for each in self.sentences if cue.search(each.text))
        return self._saying[cue]

    def text(self, rule: str) -> str:
        """With its title. Empty for one that is inferred."""
        return self._texts.get(rule, "")

    def body(self, rule: str) -> str:
        """Without its title."""
        return self.rules[rule].text.replace("\u2019", "'")

    def name(self, rule: str) -> str:
        """What a question calls it, in quotes."""
        own = self.rules[rule]
        return f"“{own.title.rstrip('!?') if _has_title(own) else rule.replace('-', ' ').capitalize()}”"

    def in_order(self, rules: Iterable[str]) -> list[str]:
        wanted = set(rules)
        return [each for each in self.rules if each in wanted]

    def is_inferred(self, rule: str) -> bool:
        return self.rules[rule].mark == "inferred"

    def likeliest(self, rules: Iterable[str]) -> list[str]:
        """Those that are printed, with any that are general last."""
        printed = (each for each in dict.fromkeys(rules) if each in self.rules and not self.is_inferred(each))
        return sorted(printed, key=self._general.__contains__)

    def follows(self, rule: str, earlier: str) -> bool:
        ids = list(self.rules)
        return ids.index(rule) == ids.index(earlier) + 1

    def rare(self, words: Iterable[str]) -> set[str]:
        return {each for each in words if self._uses[each] < COMMON and not each.isdigit()}

    def is_everywhere(self, words: Iterable[str]) -> bool:
        return any(self._uses[each] >= EVERYWHERE for each in words)

    def names(self, rule: str, *, rarely: bool = False) -> Collection[str]:
        """The stems of its title and id that few rules use. Failing those, and unless `rarely`, all of them."""
        own = self.rules[rule]
        named = stems(f"{own.title if _has_title(own) else ''} {rule}")
        return self.rare(named) or (() if rarely else named)

    def refers_to(self, text: str, rule: str, *, rarely: bool = False) -> bool:
        return not stems(text).isdisjoint(self.names(rule, rarely=rarely))

    def with_its_steps(self, rule: str) -> str:
        """Its text, with any numbered steps beside it that have no ids of their own."""
        own, blocks = self.rules[rule], self.section_of[rule].blocks
        at = blocks.index(own)
        before, after = (list(takewhile(_is_step, side)) for side in (blocks[:at][::-1], blocks[at + 1 :]))
        parts = [*before[::-1], own.html, *after] if _STEP.search(own.html) else [own.html, *after]
        return _plain(re.sub(r"<li\b[^>]*>", "(1) ", " ".join(map(str, parts))))

    def links(self, rule: str, to: str) -> bool:
        return f'href="#{to}"' in self.rules[rule].html


def _as_printed(rulebook: Rulebook) -> Rulebook:
    def printed(block: Rule | str) -> Rule | str:
        if isinstance(block, str):
            return _INFERRED_WORDS.sub("", block)
        if not block.is_partly_inferred:
            return block
        rest = _INFERRED_WORDS.sub("", block.html)
        text = _plain(re.sub(r"</?(?:a|em|strong)\b[^>]*>", "", _STEP.sub("", rest)))
        # A title that is only how the text begins may hold those words too.
        return replace(block, html=rest, text=text, title=block.title if _has_title(block) else text)

    return replace(rulebook, sections=[replace(it, blocks=list(map(printed, it.blocks))) for it in rulebook.sections])


def _is_step(block: Rule | str) -> bool:
    return isinstance(block, str) and bool(_STEP.search(block))


def _rules_in(section: Section) -> list[Rule]:
    return [each for each in section.blocks if isinstance(each, Rule)]


def _has_title(rule: Rule) -> bool:
    """If not, its title is only the start of its text."""
    return not rule.text.startswith(rule.title.removesuffix("…")) or f"{rule.title} " in f"{rule.text[:12]} "


def _plain(block: Rule | str) -> str:
    if isinstance(block, str):
        text = html.unescape(re.sub(r"<[^>]*>", " ", block))
    else:
        text = f"{block.title.rstrip('!?')}: {block.text}" if _has_title(block) else block.text
    return " ".join(text.replace("\u2019", "'").split())
