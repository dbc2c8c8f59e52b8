"""One thing under two names."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from rulewright.rulebook.grouping import index_by
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text import words
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.names import NounPhrase, is_verb
from rulewright.rulebook.lint.text.sentence import spots_of
from rulewright.rulebook.lint.text.synonyms import synonyms
from rulewright.rulebook.lint.text.terms import IntroducedTerms
from rulewright.rulebook.lint.text.words import PIECE_GROUPS, PIECES, vocabulary

Lemmas = tuple[str, ...]
CONTAINERS = vocabulary("sack bundle bale crate barrel basket jar ingot bar block bead stone")
HEAD_GROUPS = [
    *PIECE_GROUPS,
    vocabulary("token marker counter chip cube piece") | CONTAINERS,
    vocabulary("token marker counter tracker indicator"),
    vocabulary("phase step stage"),
    vocabulary("space square spot cell"),
    vocabulary("row display line area zone"),
    vocabulary("supply pool reserve bank"),
]
# A "Storm deck" and a "Storm pile", or a "Market row" and a "Market area", may well be two things.
LOOSE_HEADS = CONTAINERS | vocabulary("deck pile stack space spot area row zone line")
SMALL_PIECES = PIECE_GROUPS[0] | {"tracker", "indicator"}
EVERYDAY = words.DESCRIPTIVE | words.COLOURS | vocabulary("player game opponent colour color type sort kind")
# Alone, these mean too many things to be taken for another name of anything.
TOO_PLAIN = vocabulary("""
    turn round point start score order row area power goal box token marker victory figure space action time card tile
    side player way place game end table hand rest top bottom left right center centre middle number total step
    minute second hour thing pair set copy item more""")
# Two roles that a name can have: something that is paid or gained, and a number that goes up and down.
COUNTED, GAUGE = ("counted",), ("gauge",)
HANDLES = vocabulary("""
    pay spend cost gain take collect lose receive earn carry hold keep discard return give steal trade get place put""")
READS = Cue("^ to|by|at #; ^ reach|hit|be|drop|fall|rise [to|below|above] #")
MOST_COMPARED = 20


class NamePair(NamedTuple):
    """A rare name, and the usual one that it may stand for."""

    variant: Lemmas
    usual: Lemmas
    level: Level


class NameIndex:
    """The names that a book uses, and the ways in which one may be a variant of another."""

    def __init__(self, book: Book, terms: IntroducedTerms) -> None:
        self.book, self.terms = book, terms
        used = {
            lemmas: [each for each in names if each.sentence.part != "aside" or _is_advice(each)]
            for lemmas, names in book.uses_of.items()
        }
        self.used = {lemmas: names for lemmas, names in used.items() if names}
        self.by_word = index_by(self.used, lambda lemmas: lemmas)
        # Only a name that rules use, and that the component list does not have, can be the variant.
        self.variants = {
            lemmas: rules
            for lemmas, names in self.used.items()
            if (rules := [each for each in names if self._is_in_a_rule(each)])
            if not book.box.lists(lemmas)
        }

    def _is_in_a_rule(self, name: NounPhrase) -> bool:
        return (name.sentence.is_rule or _is_advice(name)) and not self.book.is_preamble(name.sentence)

    def is_rarer(self, one: Lemmas, other: Lemmas) -> bool:
        def rank(lemmas: Lemmas) -> tuple[bool, bool, int, int]:
            names = self.used[lemmas]
            return self.book.box.lists(lemmas), self.terms.knows(lemmas), len(names), -names[0].sentence.index

        return rank(one) < rank(other)

    def other_head(self) -> Iterator[NamePair]:
        """As with "Storm token" and "Storm marker"."""
        for variant, names in self.variants.items():
            *modifier, head = variant
            if not modifier or (set(modifier) <= EVERYDAY and modifier != ["first", "player"]):
                continue
            for other in _heads_like(head):
                usual = (*modifier, other)
                if usual in self.used and self.is_rarer(variant, usual):
                    is_close = not {head, other} & (LOOSE_HEADS | {"card"}) or {head, other} == {"card", "tile"}
                    is_set = self.book.box.lists(usual) or (names[0].capitals and not self.terms.knows(variant))
                    yield NamePair(variant, usual, "problem" if is_close and is_set else "hint")

    def other_word(self) -> Iterator[NamePair]:
        """As with "coins" and "gold", or "Treasure cards" and "Loot cards"."""
        for variant, names in self.variants.items():
            is_known, is_counted = self.terms.knows(variant), any(each.count for each in names)
            is_a_thing = is_counted or any(each.determiner in words.ARTICLES or each.capitals for each in names)
            is_its_own = variant[0] in TOO_PLAIN or (is_known and names[0].sentence.part != "setup")
            if len(variant) == 1 and (is_its_own or not is_a_thing):
                continue
            for usual in self._reworded(variant):
                is_established = self.terms.knows(usual) or len(self.used[usual]) > 1 or len(variant) > 1
                if is_established and self.is_rarer(variant, usual):
                    sure = is_counted and self.book.box.lists(usual) and not is_known and len(self.used[variant]) <= 3
                    yield NamePair(variant, usual, "problem" if sure else "hint")

    def _reworded(self, variant: Lemmas) -> Iterator[Lemmas]:
        for at, word in enumerate(variant):
            for other in synonyms(word):
                usual = (*variant[:at], other, *variant[at + 1 :])
                if usual in self.used and (len(variant) > 1 or other not in TOO_PLAIN):
                    yield usual
                elif len(variant) == 1 and other not in TOO_PLAIN:
                    listed = (each.name.lemmas for each in self.book.box.with_word(other))
                    yield from (one for one in listed if one[-1] == other or (one[-1] in PIECES and one[-2] == other))

    def other_words(self) -> Iterator[NamePair]:
        """As with "timber bundles" and "wood cubes"."""
        for variant in (each for each in self.variants if len(each) == 2 and not self.terms.knows(each)):
            for usual in product(synonyms(variant[0]), _heads_like(variant[1])):
                if usual in self.used and self.book.box.lists(usual):
                    yield NamePair(variant, usual, "hint")

    def not_in_the_box(self) -> Iterator[NamePair]:
        """A "luck chip" where the box has none is likely to be one of the tokens that it does have."""
        box = self.book.box
        small = [each.name.lemmas for each in box.components[:100] if each.name.head in SMALL_PIECES]
        small = [each for each in small if len(each) > 1 and each in self.used]
        for variant, (first, *_) in self.variants.items():
            is_new = len(variant) == 2 and variant[0] not in EVERYDAY and not box.with_word(variant[0])
            is_small = is_new and variant[1] in SMALL_PIECES
            if small and is_small and names_a_type(first) and not self.terms.knows(variant):
                yield NamePair(variant, max(small, key=lambda each: self._similarity(variant, each)), "hint")

    def same_list(self) -> Iterator[NamePair]:
        """Two lists of the same things, in which one name has changed."""
        lists = [self.book.names_in(each) for each in self.book.rules if each.text.count(",") > 1]
        lists = [[name for name in names if name.words[0].is_capital] for names in lists]
        for one, other in combinations([names for names in lists if len(names) > 2][:60], 2):
            shared = {name.head for name in one} & {name.head for name in other}
            old, new = (self._one_offs(names, shared) for names in (one, other))
            if len(shared) > 1 and len(old) == len(new) == 1 and len(old[0].words) == len(new[0].words):
                yield NamePair(new[0].lemmas, old[0].lemmas, "hint")

    def _one_offs(self, names: list[NounPhrase], shared: set[str]) -> list[NounPhrase]:
        own = (name for name in names if name.head not in shared and name.capitals)
        return [name for name in own if len(self.book.mentioning(name.lemmas[0])) == 1]

    def other_modifier(self) -> Iterator[NamePair]:
        """A piece that is not in the box, spoken of in the same words as one of that shape which is."""
        for variant, names in self.variants.items():
            new = [word for word in variant[:-1] if word not in EVERYDAY and not self.terms.knows((word,))]
            is_a_piece = variant[-1] in PIECES or variant[-1] == "phase"
            is_specific = names[0].count or names[0].determiner not in ("", "each", "every", "any")
            is_a_noun = names[0].capitals or (is_specific and names_a_type(names[0]))
            if not new or not is_a_piece or not is_a_noun or (len(variant) > 2 and self.terms.knows(variant[-2:])):
                continue
            head = variant[-1]
            alike = [each for each in self.by_word[head][:MOST_COMPARED] if each[-1] == head and len(each) > 1]
            known = [each for each in alike if self.terms.knows(each) and not set(each[:-1]) <= EVERYDAY]
            if any(self._stands_beside(new[-1], each) for each in known):
                continue
            rated = {each: self._similarity(variant, each) for each in known}
            best = max(known, key=lambda each: rated[each], default=None)
            is_similar = best and rated[best] > (0.2 if self.book.box.lists(best) else 0.3)
            if best and (is_similar or len(known) == 1 or len(self.used[best]) <= 2):
                yield NamePair(variant, best, "hint")

    def _stands_beside(self, word: str, usual: Lemmas) -> bool:
        """After "The higher bid wins the prize", a bid card is a sort of its own."""
        return any(set(usual[:-1]) <= each.topic for each in self.book.mentioning(word)[:MOST_COMPARED])

    def _context(self, lemmas: Lemmas) -> set[str]:
        return {word for name in self.used[lemmas][:10] for word in name.sentence.topic} - set(lemmas)

    def same_role(self) -> Iterator[NamePair]:
        """An unknown name in the role of a known one: "take a card from the ...", "pay 2 ..."."""
        known = (lemmas for lemmas in self.used if self.terms.knows(lemmas) and lemmas[-1] not in TOO_PLAIN)
        by_role = index_by(known, lambda lemmas: _roles(self.used[lemmas]))
        for variant, (first, *_) in self.variants.items():
            is_known = self.terms.knows(variant[-1:]) or variant[-1] in TOO_PLAIN | PIECES
            if not is_known and len(self.book.mentioning(variant[-1])) <= 3:
                pairs = [each for each in by_role[_role(first)][:MOST_COMPARED] if self._can_stand_for(first, each)]
                around = self.book.around(first.sentence, 3, 3)
                near = {word for each in around for word in each.topic | each.title_topic}
                if pairs:
                    best = max(pairs, key=lambda each: (each[0] in near, self._similarity(variant, each)))
                    yield NamePair(variant, best, "hint")

    def _can_stand_for(self, variant: NounPhrase, usual: Lemmas) -> bool:
        if _role(variant) == COUNTED:
            return not variant.capitals and self.book.box.lists(usual)
        return _role(variant) == GAUGE or bool(variant.capitals and self.used[usual][-1].capitals)

    def _similarity(self, one: Lemmas, other: Lemmas) -> float:
        return self.book.similarity(self._context(one), self._context(other))


def _heads_like(head: str) -> list[str]:
    return sorted({each for group in HEAD_GROUPS if head in group for each in group})


def _is_advice(name: NounPhrase) -> bool:
    """Tips speak loosely of most things, but call the pieces by their names."""
    return name.sentence.part == "aside" and len(name.lemmas) > 1 and name.head in PIECES and bool(name.determiner)


def names_a_type(name: NounPhrase) -> bool:
    """Its first word says what sort of piece it is, and not what has happened to it."""
    first = name.words[0]
    return first.low == first.lemma and not first.low.endswith(("ed", "ing", "est", "ive"))


def _roles(names: list[NounPhrase]) -> set[Lemmas]:
    return {_role(each) for each in names[:MOST_COMPARED] if each.sentence.is_rule} - {()}


def _role(name: NounPhrase) -> Lemmas:
    sentence = name.sentence
    places = range(name.start - 1, max(name.start - 7, -1), -1)
    verb = next((sentence.words[at].lemma for at in places if is_verb(sentence, at)), "")
    if name.count and verb in HANDLES:
        return COUNTED
    if name.determiner in ("your", "their") and READS(name.after):
        return GAUGE
    preposition = sentence.low(name.start - 1)
    is_a_place = name.determiner in ("the", "your") and preposition in words.PREPOSITIONS
    return (verb, preposition) if verb and is_a_place else ()


def check(book: Book, terms: IntroducedTerms) -> Iterator[Finding]:
    names = NameIndex(book, terms)
    reported: set[Lemmas] = set()
    by_wording = (names.other_head, names.other_word, names.other_words)
    for pairs in (*by_wording, names.same_list, names.other_modifier, names.not_in_the_box, names.same_role):
        for variant, usual, level in pairs():
            # A sentence with both names either means two things, or says that they are one.
            rare, common = book.uses_of[variant], book.uses_of[usual]
            together = {each.sentence for each in rare} & {each.sentence for each in common[:200]}
            if variant not in reported and not together:
                reported.add(variant)
                yield finding(names.variants.get(variant) or rare, common[0], level)


def finding(variants: list[NounPhrase], usual: NounPhrase, level: Level) -> Finding:
    first = variants[0]
    subject = " ".join(sorted([" ".join(first.lemmas), " ".join(usual.lemmas)]))
    message = f'"{first.text}" seems to be another name for "{usual.text}" ({usual.spot().where}).'
    question = f'Are "{first.text}" and "{usual.text}" the same thing?'
    fix = "Use one name throughout. If they are two things, introduce both."
    also = spots_of(each for each in [usual, *variants[:8]] if each.sentence is not first.sentence)
    return Finding("two-names", level, subject, message, question, fix, first.spot(), also)
