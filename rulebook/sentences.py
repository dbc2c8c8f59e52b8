"""Splits a passage into sentences. Traces store their fingerprints, so no library's version may affect this."""

import re

_END = re.compile(r"(?<![.!?…])[.!?…]++[\"'”\u2019»«“)\]]*+\s+|[。\uff01\uff1f।؟]++[」』\uff09)”]*+\s*")
_LAST_WORD = re.compile(r"[\w.]+$")
# A stop after one of these ends nothing.
_ABBREVIATION = re.compile(
    r"mrs?|ms|dr|prof|st|mt|vs|cf|e\.g|i\.e|incl|approx|dept|bzw|ca|ggf|vgl|inkl|evtl|z|z\.b|d\.h"
)
# These end nothing when a number follows.
_BEFORE_NUMBER = re.compile(r"figs?|no|nr|pp?|pg|s|sec|sect|ch|chap|art|abb|vol|max|min|ex|tel|p[aá]g")


def sentences(text: str) -> list[tuple[int, str]]:
    """Each sentence, with where in the text it starts."""
    found, start = [], 0
    for end in _END.finditer(text):
        if _ends_sentence(text, start, end):
            found.append((start, text[start : end.end()]))
            start = end.end()
    found.append((start, text[start:]))
    return [(at + len(each) - len(each.lstrip()), each.strip()) for at, each in found if each.strip()]


def _ends_sentence(text: str, start: int, end: re.Match[str]) -> bool:
    following = text[end.end() : end.end() + 1]
    if following.islower():
        return False
    if end.group().rstrip() != ".":
        return True
    last = _LAST_WORD.search(text[max(start, end.start() - 24) : end.start()])
    word = last.group() if last else ""
    if _ABBREVIATION.fullmatch(word.lower()) or (following.isdigit() and _BEFORE_NUMBER.fullmatch(word.lower())):
        return False
    is_label = len(word) == end.start() - start and re.fullmatch(r"[\d.]+|\w", word)
    is_initials = re.search(r"(?<!\w)([^\W\d]\. ?)+[^\W\d]$", text[max(start, end.start() - 12) : end.start()])
    return not (is_label or is_initials)
