"""Pairs the source's tokens with those that were written, each at most once, whatever order they were put in."""

import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from rulewright.rulebook.draft import Remark, SourceText
from rulewright.rulebook.grouping import index_by, stretches
from rulewright.rulebook.importing.checking.tokens import Token, words_of

# Runs of so many tokens are paired wherever they are. Shorter ones must be in the same part of the book.
LONG = (12, 5)
# Lines are taken this many at a time, as if they were a page.
LINES = 12


def unmatched(had: list[Token], written: list[Token]) -> tuple[list[Token], list[Token]]:
    """The source's tokens that have no partner, and the written ones that have none."""
    for length in LONG:
        _pair(had, written, length, lambda _: 0, lambda _: [0])
    _note_neighbours(had, written)
    # What is in a margin or a figure comes last, so that a page's number does not stand in for one in a rule.
    body = [each for each in had if not (each.text.in_margin or each.text.in_figure)]
    # Nor does an item's number, which the source may print without storing, unless it starts a line there.
    text, starts = [each for each in written if not each.is_label], [each for each in had if _could_label(each)]
    passes = [(3, body, written), (2, body, written), (1, body, text), (1, starts, written)]
    passes += [(3, had, written), (2, had, written), (1, had, text)]
    for length, old, new in passes:
        _pair(old, new, length, lambda token: area(token.text), areas)
    return [each for each in had if not each.is_paired], [each for each in written if not each.is_paired]


def _could_label(token: Token) -> bool:
    text = token.text.text
    return text[token.end : token.end + 1] in ("", ".", ")", ":", "\t") and not any(
        map(str.isalnum, text[: token.start])
    )


def area(text: SourceText | Remark) -> int:
    return text.page or (text.line or 0) // LINES


def areas(written: Token) -> range:
    """Where in the source it can have come from."""
    ends = [each for each in (written.near, written.near_after) if each]
    low, high = min(map(area, ends), default=0), max(map(area, ends), default=0)
    slack = 0 if all(each.page for each in ends) else 1
    return range(low - slack, min(high, low + 50) + slack + 1)


def _pair(
    had: list[Token],
    written: list[Token],
    length: int,
    place: Callable[[Token], int],
    places: Callable[[Token], Iterable[int]],
) -> None:
    """Pairs equal runs of that length, and carries each on for as long as it stays equal."""
    # A chained hash table, earliest run first. A tuple and a queue for each run would take ten times the memory.
    first: dict[int, int] = {}
    starts, following = array("l"), array("l")
    for at in reversed(_free_runs(written, length)):
        for each in places(written[at]):
            key = _key(each, written[at : at + length])
            following.append(first.get(key, -1))
            first[key] = len(starts)
            starts.append(at)
    for at in _free_runs(had, length):
        if had[at].is_paired or (key := _key(place(had[at]), had[at : at + length])) not in first:
            continue
        entry = first[key]
        while entry >= 0 and any(each.is_paired for each in written[starts[entry] : starts[entry] + length]):
            entry = following[entry]
        first[key] = entry
        for step in range(min(len(had) - at, len(written) - starts[entry]) if entry >= 0 else 0):
            old, new = had[at + step], written[starts[entry] + step]
            if old.word != new.word or old.is_paired or new.is_paired:
                break
            old.is_paired = new.is_paired = True
            new.near = new.near or old.text


def _key(place: int, run: list[Token]) -> int:
    return hash((place, *(each.word for each in run)))


def _free_runs(tokens: list[Token], length: int) -> Sequence[int]:
    starts, free = array("l"), 0
    for at, token in enumerate(tokens):
        free = 0 if token.is_paired else free + 1
        if free >= length:
            starts.append(at - length + 1)
    return starts


def _note_neighbours(had: list[Token], written: list[Token]) -> None:
    before, after = (had[0].text, had[-1].text) if had else (None, None)
    for token in reversed(written):
        token.near_after = after = token.near or after
    for token in written:
        token.near = before = token.near or before


def without_respelt(lost: list[Token], had: list[Token], spare: list[Token], remarks: list[Remark]) -> list[Token]:
    """Leaves out words whose letters were only joined or parted, and those that a remark says were mended."""
    mended = {word for each in remarks if each.kind == "rejoined" for word in _quoted_words(each.why)}
    by_area = index_by((each for each in spare if not each.is_number), areas)
    letters = {place: "".join(each.word for each in tokens) for place, tokens in by_area.items()}
    # Words that were parted, put together again.
    parted = {"".join(each.word for each in spare[at : at + count]) for at in range(len(spare)) for count in (2, 3, 4)}
    # Likewise a word that was broken at a line's end. Either half may have been paired with the same word elsewhere.
    whole = {place: {each.word for each in tokens} for place, tokens in by_area.items()}
    lost = [each for each in lost if not _unbroken(each, had) & whole.get(area(each.text), set())]
    kept = []
    for run in runs(lost):
        # A short word that is lost from the middle of a line is found within a longer one only by chance.
        if len(run) == 1 and not run[0].is_at_an_edge:
            kept += run * (run[0].is_number or (run[0].word not in mended and run[0].word not in parted))
            continue
        for token in run:
            near = letters.get(area(token.text), "")
            if not token.is_number and token.word in near:
                letters[area(token.text)] = near.replace(token.word, "", 1)
            elif token.is_number or token.word not in mended:
                kept.append(token)
    return kept


def _unbroken(token: Token, had: list[Token]) -> set[str]:
    """The words that it makes with a neighbour that a hyphen parts it from."""
    pairs = pairwise(had[max(token.at - 1, 0) : token.at + 2])
    return {one.word + other.word for one, other in pairs if one.text.text[one.end : one.end + 1] == "-"}


def runs(tokens: list[Token]) -> list[list[Token]]:
    """Those that are neighbours on one page, together."""
    return stretches(tokens, lambda run, token: (token.at - 1, token.text.page) == (run[-1].at, run[-1].text.page))


def without_moved(lost: list[Token], spare: list[Token]) -> list[Token]:
    """A heading or a label may have been moved to another page. A number may not: too many are alike."""
    left = Counter(each.word for each in spare if not each.is_number)
    kept = []
    for token in lost:
        left[token.word] -= 1
        kept += [token] * (left[token.word] < 0)
    return kept


def _quoted_words(why: str) -> Iterator[str]:
    return (word for quoted in re.findall("“(.*?)”", why) for word in words_of(quoted))


def invented(spare: list[Token], had: list[Token]) -> list[Token]:
    """The written numbers that the source has nowhere near. One that it has may be repeated, as a merged cell's is."""
    known = {(area(each.text), each.word) for each in had if each.is_number}
    numbers = (each for each in spare if each.is_number and each.word[0].isdigit() and not each.is_label)
    return [each for each in numbers if not any((place, each.word) in known for place in areas(each))]
