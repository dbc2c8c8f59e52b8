"""Finds a reader's quotation in the book, by its letters, digits and signs alone."""

import html
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby

from rapidfuzz import fuzz

from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint.findings import Spot

# The most characters that an ellipsis may stand for.
LONGEST_GAP = 600
_ELLIPSIS = re.compile(r"\s*[\[(]?(?:\.\s?\.\s?\.|…)[\])]?\s*")
# What a request adds to the book, and the marks of Markdown and HTML that hold letters or signs.
_MARKUP = re.compile(
    r"\[(?:page \d+|picture(?::[^\]]*)?|mark \d of 3: \w+)\]|!\[[^\]]*\]\([^)]*\)|(?<=\])\([^)\s]*\)|\{#[^}]*\}"
    r"|</?(?:b|i|u|em|strong|br|p|li|td|th|tr|sup|sub|span)\b[^<>]*>|^[ \t]*(?:[-+*>][ \t]+)+",
    re.MULTILINE,
)
_DASH = re.compile("[\u00ad\u2010-\u2015\u2212\u301c~]")
_SIGNED = re.compile(r"(?<![\w-])-(?=\d)")
_DIGITS_APART = re.compile(r"(?<=\d)[\W_]+(?=\d)")
# Scripts that put no space between words, and Korean, which joins particles to them.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\ud7af\uf900-\ufaff\uff66-\uff9f]")
# After a quotation, these would make its last word or number another one.
_GOES_ON = re.compile(r"(?<=n)['\u2019]t\b|(?<=\d)(?:[.,/\u2013-]\d|[+%])")
_COMES_BEFORE = re.compile(r"(?<=\d[.,/\u2013-])\d|(?<=\s[\u2212-])\d")
_CLOSING = re.compile(r"[.!?。\uff01\uff1f]*[\"”\u2019)\]」』\uff09]*[.!?。]*")


class BookIndex:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        # A quotation that runs through a numbered list may have the numbers or leave them out.
        labels = [[""] * len(draft.passages), [f"{each.label} " if each.label else "" for each in draft.passages]]
        self._texts = [_Text(draft, each) for each in labels[: 1 + any(labels[1])]]

    def find(self, quote: str) -> list[Spot]:
        """Where it stands: a spot in each passage that it runs through, or none. They have the book's own words."""
        return next(iter(self.find_all(quote)), [])

    def find_all(self, quote: str) -> list[list[Spot]]:
        """Each place that has these words, the likeliest first."""
        for wording in dict.fromkeys([quote, html.unescape(_MARKUP.sub(" ", quote))]):
            for pieces in dict.fromkeys([(wording,), tuple(filter(None, _ELLIPSIS.split(wording)))]):
                for text in self._texts:
                    if found := text.find(pieces):
                        return [spots for each in found if (spots := list(self._spots(text, *each)))]
        return []

    def has_much_like(self, quote: str) -> bool:
        """Whether it is a misquotation of this book, rather than a quotation of another."""
        return bool(fuzz.partial_ratio(_folded(quote[:300])[0], self._texts[0].folded, score_cutoff=75))

    def _spots(self, text: "_Text", start: int, end: int) -> Iterator[Spot]:
        for at in range(max(bisect_right(text.starts, start) - 1, 0), bisect_right(text.starts, end - 1)):
            passage = self._draft.passages[at]
            first, last = max(start - text.starts[at], 0), min(end - text.starts[at], len(passage.text))
            if first < last:
                yield Spot(at, first, last, passage.text[first:last], passage.line_at(first), passage.page)


class _Text:
    """The whole book as one string, and the same folded for searching."""

    def __init__(self, draft: Draft, labels: list[str]) -> None:
        lines = [f"{label}{each.text}\n" for label, each in zip(labels, draft.passages, strict=True)]
        self.whole = "".join(lines)
        # Where each passage's own text starts.
        self.starts = [
            at + len(label) for at, label in zip(accumulate(map(len, lines), initial=0), labels, strict=False)
        ]
        self.folded, self.origins = _folded(self.whole)

    def find(self, pieces: tuple[str, ...]) -> list[tuple[int, int]]:
        wanted = [folded for piece in pieces if (folded := _folded(piece)[0])]
        if not wanted:
            # Nothing but punctuation, as a placeholder may be.
            start = self.whole.find(pieces[0]) if len(pieces) == 1 and pieces[0].strip() else -1
            return [(start, start + len(pieces[0]))] if start >= 0 else []
        found = []
        for start, end in self._matches(wanted[0], 0, len(self.folded)):
            for piece in wanted[1:]:
                end = next(self._matches(piece, end, end + LONGEST_GAP + len(piece)), (0, 0))[1] if end else 0
            if end:
                found.append(self._with_punctuation(self.origins[start], self.origins[end - 1] + 1, pieces))
        # Those with the very same spelling come first.
        return sorted(found, key=lambda each: not self.whole.startswith(pieces[0], each[0]))

    def _matches(self, wanted: str, start: int, end: int) -> Iterator[tuple[int, int]]:
        while (at := self.folded.find(wanted, start, end)) >= 0:
            first, last = self.origins[at], self.origins[at + len(wanted) - 1] + 1
            is_longer = _COMES_BEFORE.match(self.whole, first) or _GOES_ON.match(self.whole, last)
            if not (self._is_within_word(first) or self._is_within_word(last) or is_longer):
                yield at, at + len(wanted)
            start = at + 1

    def _is_within_word(self, at: int) -> bool:
        pair = self.whole[max(at - 1, 0) : at + 1]
        return at > 0 and pair.isalnum() and (pair.isnumeric() or not _UNSPACED.search(pair))

    def _with_punctuation(self, start: int, end: int, pieces: tuple[str, ...]) -> tuple[int, int]:
        while start and not pieces[0][0].isalnum() and self.whole[start - 1] in '"“\u2018([「『¿¡':
            start -= 1
        while unicodedata.combining(self.whole[end]):
            end += 1
        closing = None if pieces[-1][-1].isalnum() else _CLOSING.match(self.whole, end)
        return start, closing.end() if closing else end


def _folded(text: str) -> tuple[str, list[int]]:
    """A text without its spaces, punctuation and case, and where each remaining character came from.

    What stands between two digits is kept, and so is a minus sign, or "8-9" would be "89".
    """
    plain, origins = [], []
    for at, letter in enumerate(text):
        spelt = letter.lower() if letter.isascii() else unicodedata.normalize("NFKD", letter.casefold())
        plain.append(spelt)
        origins += [at] * len(spelt)
    whole = _DASH.sub("-", "".join(plain)).replace("\u2044", "/").replace("\u00d7", "x")
    kept = {at: letter for at, letter in enumerate(whole) if _counts(letter)}
    kept |= {found.start(): "-" for found in _SIGNED.finditer(whole)}
    for gap in _DIGITS_APART.finditer(whole):
        if not any(at in kept and whole[at] != "-" for at in range(*gap.span())):
            kept |= dict.fromkeys(range(*gap.span()), "") | {gap.start(): _separator(gap[0])}
    order = [at for at in sorted(kept) if kept[at]]
    return "".join(kept[at] for at in order), [origins[at] for at in order]


def _counts(letter: str) -> bool:
    if letter.isalnum() or letter in "%&":
        return True
    category = unicodedata.category(letter)
    return category[0] in "MS" and category != "Sk" and letter not in "|\ufe0e\ufe0f"


def _separator(gap: str) -> str:
    """The one character that stands for what is between two digits."""
    signs = "".join(each for each, _ in groupby(gap) if each not in " *_`")
    return signs if signs in ("-", "/") or gap in (".", ",", ":") else " "
