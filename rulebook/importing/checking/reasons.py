"""Decides whether what import left out was rightly left out. For a number, it is not enough that a remark says so."""

import re
from collections import Counter, defaultdict
from itertools import groupby, pairwise

from rulewright.rulebook.draft import Draft, Remark, SourceText
from rulewright.rulebook.grouping import group_by, index_by
from rulewright.rulebook.importing.checking.matching import LINES, area, runs
from rulewright.rulebook.importing.checking.tokens import Token, words_of
from rulewright.rulebook.importing.cleanup import classify

# In a text with no pages, page numbers are at least this many lines apart.
SHORTEST_PAGE = 8
_BY_ITS_PLACE = re.compile(r"page number|running head|stray")
_SAYS_PAGE = re.compile(r"(?i)\W*(page|seite|p\.) ?\d+( ?(of|von|/) ?\d+)?\W*")
_CLAIMS_RIGHTS = re.compile(r"(?i)(©|\(c\)|copyright)[\W\d]{0,20}$")
_COUNTS_A_THING = re.compile(
    r"(?i) ?([-\u2013] ?\d+ |to \d+ )?(players?|cards?|points?|dice|tokens?|tiles?|spaces?|coins?|turns?|rounds?)\b"
)


def without_good_reason(lost: list[Token], had: list[Token], draft: Draft) -> list[Token]:
    page_numbers = _page_numbers(lost)
    recurring = _recurring(had, page_numbers)
    lost = [each for each in lost if each not in page_numbers]
    dropped = _Dropped(draft)
    alone = {run[0] for run in runs(lost) if len(run) == 1 and len(words_of(run[0].text.text)) > 1}
    kept = []
    for _, group in groupby(lost, key=lambda token: id(token.text)):
        tokens = list(group)
        text = tokens[0].text
        # A running head is reported once, for all its pages.
        if id(text) in recurring and (text.in_margin or dropped.anywhere(tokens)):
            continue
        kept += [each for each in tokens if not dropped.accounts_for(each, is_alone=each in alone)]
    return kept


def _page_numbers(lost: list[Token]) -> set[Token]:
    """The numbers that count up with the pages. In a spread they count up by two."""
    numbers = [each for each in lost if each.word.isdecimal() and len(each.word) < 5]
    found = {each for each in lost if _SAYS_PAGE.fullmatch(each.text.text)}
    edge = [each for each in numbers if each.text.page and each.text.in_margin]
    series = index_by(edge, lambda each: [(step, int(each.word) - step * (each.text.page or 0)) for step in (1, 2)])
    # Each page has room for one number, or two if it is a spread.
    taken: dict[int | None, list[int]] = defaultdict(list)
    for (step, offset), members in sorted(series.items(), key=lambda each: -len(each[1])):
        pages = group_by((each for each in members if each not in found), lambda each: each.text.page)
        if len(pages) > 1 or -step <= offset <= 0:
            for page, same in pages.items():
                if not taken[page] or taken[page] == [step] == [2]:
                    found.update(same)
                    taken[page].append(step)
    alone = [each for each in numbers if each.text.line and words_of(each.text.text) in ([each.word], ["-", each.word])]
    found.update(each for each in alone if each.text.in_margin)
    for first, second in pairwise(alone):
        is_next = 0 < int(second.word) - int(first.word) <= 2
        if is_next and (second.text.line or 0) - (first.text.line or 0) >= SHORTEST_PAGE:
            found |= {first, second}
    return found


def _recurring(had: list[Token], page_numbers: set[Token]) -> set[int]:
    """The ids of the texts that have words, and stand alike on several pages but for the page's number."""
    alike: dict[str, list[SourceText]] = defaultdict(list)
    for _, group in groupby(had, key=lambda token: id(token.text)):
        tokens = [each for each in group if each not in page_numbers]
        if tokens and not all(each.is_number for each in tokens):
            text = tokens[0].text
            words = "".join(each.word for each in tokens)
            alike[re.sub(r"^\d+|\d+$", "", words) if text.line and text.in_margin else words].append(text)
    return {
        id(text) for texts in alike.values() if len({each.page or each.line for each in texts}) > 1 for text in texts
    }


class _Dropped:
    """What the remarks say was dropped, each word of which accounts for one word of the source."""

    def __init__(self, draft: Draft) -> None:
        remarks = [each for each in draft.remarks if each.kind == "dropped"]
        self._words = [Counter(words_of(each.marked_up or each.quote)) for each in remarks]
        self._remarks = remarks
        self._kept = {tuple(words_of(each.text)) for each in draft.passages if len(each.text) < 120}
        self._letters = re.sub(r"\d", "", "\n".join("".join(words_of(each.quote)) for each in remarks))
        self._index = index_by(range(len(remarks)), self._keys)
        self._joined = index_by(remarks, self._areas)

    def _areas(self, remark: Remark) -> range:
        lines = (remark.marked_up.count("\n") * 2 + len(remark.quote) // 30) // LINES if remark.line else 0
        return range(area(remark) - 1, area(remark) + lines + 2)

    def _keys(self, at: int) -> list[tuple[int, str]]:
        remark = self._remarks[at]
        return [
            (place, word) for place in ([-1] if remark.marked_up else self._areas(remark)) for word in self._words[at]
        ]

    def anywhere(self, tokens: list[Token]) -> bool:
        """Whether some remark quotes these words, whatever its page."""
        letters = "".join(each.word for each in tokens if not each.is_number)
        return len(tokens) >= len(words_of(tokens[0].text.text)) - 2 and bool(letters) and letters in self._letters

    def accounts_for(self, token: Token, *, is_alone: bool) -> bool:
        """`is_alone` if the words beside it were kept. It is then no part of a longer piece that was dropped."""
        for key in ((area(token.text), token.word), (-1, token.word)):
            for at in self._index.get(key, ()):
                if is_alone and len(self._words[at]) > 1:
                    continue
                if self._words[at][token.word] > 0 and (
                    not token.is_number or _holds(self._remarks[at], token, self._kept)
                ):
                    self._words[at][token.word] -= 1
                    return True
        # Its spaces or its hyphens may have been mended before it was dropped.
        near = self._joined.get(area(token.text), ())
        return not (token.is_number or is_alone) and any(token.word in "".join(words_of(each.quote)) for each in near)


def _holds(remark: Remark, number: Token, kept: set[tuple[str, ...]]) -> bool:
    """Page numbers and running heads have been told by their own evidence, so a remark that claims one is wrong."""
    if remark.marked_up:
        return True
    if "table of contents" in remark.why:
        # An entry ends with its page.
        if re.search(r"\D\d{1,3}\W*$", remark.quote):
            return True
        # Without one, only the heading that it repeats shows that it is no line of a list of pieces.
        counts = classify.COUNT.match(remark.quote) or _COUNTS_A_THING.match(number.text.text, number.end)
        return not counts or tuple(words_of(remark.quote)) in kept
    beside = {word for word in words_of(number.text.text) if word.isalpha()}
    if _BY_ITS_PLACE.search(remark.why) or beside.isdisjoint(words_of(remark.quote)):
        return False
    is_year = re.fullmatch(r"(19|20)\d\d", number.word) and _CLAIMS_RIGHTS.search(number.text.text[: number.start])
    return bool(is_year) or not _COUNTS_A_THING.match(number.text.text, number.end)
