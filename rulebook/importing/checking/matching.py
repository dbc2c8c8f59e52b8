"""Pairs the source's tokens with those that were written, each at most once, whatever order they were put in."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator

from rulewright.rulebook.draft import Remark, SourceText
from rulewright.rulebook.grouping import index_by, stretches
from rulewright.rulebook.importing.checking.tokens import Token, words_of

# Runs of so many tokens are paired wherever they are. Shorter ones must be in the same part of the book.
LONG = (12, 5)
# Lines are taken this many at a time, as if they were a page.
LINES = 12


def unmatched(had: list[Token], written: list[Token]) -> tuple[list[Token], list[Token]]:
    """The source's tokens that have no partner, and the written ones that have none."""
    partners: dict[Token, Token] = {}
    for length in LONG:
        _pair(had, written, length, partners, lambda _: [0], lambda _: [0])
    _note_neighbours(had, written, partners)
    # What is in a margin or a figure comes last, so that a page's number does not stand in for one in a rule.
    body = [each for each in had if not (each.text.in_margin or each.text.in_figure)]
    # Nor does an item's number, which the source may print without storing, unless it starts a line there.
    text, starts = [each for each in written if not each.is_label], [each for each in had if _could_label(each)]
    passes = [(3, had, written), (2, had, written), (1, body, text), (1, starts, written), (1, had, text)]
    for length, old, new in passes:
        _pair(old, new, length, partners, lambda token: [area(token.text)], areas)
    return [each for each in had if each not in partners], [each for each in written if each not in partners]


def _could_label(token: Token) -> bool:
    before, after = token.text.text[: token.start], token.text.text[token.end :]
    return not any(map(str.isalnum, before)) and after[:1] in ("", ".", ")", ":", "\t")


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
    partners: dict[Token, Token],
    place: Callable[[Token], list[int]],
    places: Callable[[Token], range | list[int]],
) -> None:
    """Pairs equal runs of that length, and carries each on for as long as it stays equal."""
    index: dict[tuple[int, tuple[str, ...]], deque[int]] = defaultdict(deque)
    for at in _free_runs(written, length, partners):
        words = tuple(each.word for each in written[at : at + length])
        for each in places(written[at]):
            index[each, words].append(at)
    for at in _free_runs(had, length, partners):
        if had[at] in partners:
            continue
        starts = index.get((place(had[at])[0], tuple(each.word for each in had[at : at + length])))
        while starts and any(each in partners for each in written[starts[0] : starts[0] + length]):
            starts.popleft()
        if starts:
            start = starts.popleft()
            for step in range(min(len(had) - at, len(written) - start)):
                old, new = had[at + step], written[start + step]
                if old.word != new.word or old in partners or new in partners:
                    break
                partners[old], partners[new] = new, old


def _free_runs(tokens: list[Token], length: int, partners: dict[Token, Token]) -> list[int]:
    starts, free = [], 0
    for at, token in enumerate(tokens):
        free = 0 if token in partners else free + 1
        starts += [at - length + 1] * (free >= length)
    return starts


def _note_neighbours(had: list[Token], written: list[Token], partners: dict[Token, Token]) -> None:
    before, after = (had[0].text, had[-1].text) if had else (None, None)
    for token in written:
        token.near = before = partners[token].text if token in partners else before
    for token in reversed(written):
        token.near_after = after = partners[token].text if token in partners else after


def without_respelt(lost: list[Token], spare: list[Token], remarks: list[Remark]) -> list[Token]:
    """Leaves out words whose letters were only joined or parted, and those that a remark says were mended."""
    mended = {word for each in remarks if each.kind == "rejoined" for word in _quoted_words(each.why)}
    by_area = index_by((each for each in spare if not each.is_number), areas)
    letters = {place: "".join(each.word for each in tokens) for place, tokens in by_area.items()}
    # Words that were parted, put together again.
    parted = {"".join(each.word for each in spare[at : at + count]) for at in range(len(spare)) for count in (2, 3, 4)}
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
