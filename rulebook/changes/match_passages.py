"""Finds which passages of one version are which of the next."""

import re
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Sequence

from rapidfuzz import fuzz

from rulewright.rulebook.draft import ICON
from rulewright.rulebook.grouping import index_by

Pair = tuple[int, int]
# Out of 100. Less will do for two that stand in the same place.
ALIKE, ALIKE_IN_PLACE = 70, 45
CANDIDATES = 8
# A word that this many passages have says little about which is which.
COMMON = 40

_TYPOGRAPHY = str.maketrans("\u2018\u2019\u201a“”„«»\u2013\u2014\u2212", '\'\'\'"""""---')
_TOKEN = re.compile(r"[\u3000-\u9fff]|[^\W\u3000-\u9fff]+|\S")


def tokens(text: str) -> list[str]:
    """Its words and signs, apart from what a change of format changes: case, spacing, and the shape of quotes."""
    return _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold().translate(_TYPOGRAPHY).replace(ICON, " "))


def pair_up(old: list[str], new: list[str]) -> list[Pair]:
    """The places of those that are the same or much alike, in the order of the new."""
    before, after = [tuple(tokens(text)) for text in old], [tuple(tokens(text)) for text in new]
    pairs = pair_equal(before, after)
    return sorted(pairs + _pair_alike(before, after, pairs), key=lambda pair: pair[1])


def pair_equal(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[Pair]:
    """One that is there several times goes with the copy that has the same neighbours."""
    counts, places = Counter(new), defaultdict[Hashable, deque[int]](deque)
    for at, key in enumerate(old):
        places[key].append(at)
    old_of = {at: places[key][0] for at, key in enumerate(new) if counts[key] == 1 == len(places[key])}
    taken = set(old_of.values())
    for step, order in ((1, range(len(new))), (-1, reversed(range(len(new))))):
        for at in order:
            beside = old_of[at - step] + step if at - step in old_of else -1
            if at not in old_of and beside not in taken and 0 <= beside < len(old) and old[beside] == new[at]:
                old_of[at] = beside
                taken.add(beside)
    for at, key in enumerate(new):
        while at not in old_of and places[key]:
            if (place := places[key].popleft()) not in taken:
                old_of[at] = place
    return [(old_of[at], at) for at in sorted(old_of)]


def _pair_alike(old: list[tuple[str, ...]], new: list[tuple[str, ...]], pairs: list[Pair]) -> list[Pair]:
    old_of = {after: before for before, after in pairs}
    free = set(range(len(old))) - set(old_of.values())
    by_word = index_by(sorted(free), lambda at: old[at])
    scored, expected = [], -1
    for at, words in enumerate(new):
        expected = old_of.get(at, expected + 1)
        if at in old_of:
            continue
        rare = (word for word in sorted(set(words)) if len(by_word[word]) <= COMMON)
        sharing = Counter(other for word in rare for other in by_word[word])
        for other in {other for other, _ in sharing.most_common(CANDIDATES)} | ({expected} & free):
            score = _similarity(old[other], words)
            if score >= (ALIKE_IN_PLACE if other == expected else ALIKE):
                scored.append((-score, abs(other - expected), other, at))
    found = []
    for *_, other, at in sorted(scored):
        if other in free and at not in old_of:
            free.remove(other)
            old_of[at] = other
            found.append((other, at))
    return found


def _similarity(old: tuple[str, ...], new: tuple[str, ...]) -> float:
    """By words. One that holds all of the other, with a sentence added, is alike however much was added."""
    whole = fuzz.ratio(old[:2000], new[:2000])
    shorter = min(len(old), len(new), 2000)
    shared = whole * (len(old[:2000]) + len(new[:2000])) / 200
    return max(whole, ALIKE) if shorter >= 6 and shared >= 0.9 * shorter else whole
