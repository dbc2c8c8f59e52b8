"""Makes passages from runs of text, and cuts and joins them, so that every word keeps its line and its emphasis."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from rulewright.rulebook.draft import Passage, PassageKind, Picture, Remark, RemarkKind, StyleSpan

# These two stand in the text until spelling.py, which has the whole document's words, settles them.
LINE_END_HYPHEN = "\ufffe"
ZERO_WIDTH = "\u200b"
# Scripts that put no space between words: Thai, Chinese and Japanese.
UNSPACED = "\u0e00-\u0eff\u3000-\u30ff\u3400-\u9fff\uff00-\uff9f"
UNSPACED_LETTER = re.compile(f"[{UNSPACED}]")

_INVISIBLE = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffc\uffff\ud800-\udfff]"
)
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_PLAINER = _LIGATURES | {0x2010: "-", 0x2011: "-"}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_WRAPPED_WORD = re.compile(r"(?<=[^\W\d_])-$")
_SPACES = re.compile(r"\s+")


class Run(NamedTuple):
    """Text in one style. A "\\n" in it is a place where the line was wrapped."""

    text: str
    line: int | None = None
    bold: bool = False
    italic: bool = False
    link: str = ""
    icon: Picture | None = None
    inferred: bool = False


def icon_run(picture: Picture, line: int | None = None) -> Run:
    """A picture within a sentence or a table's cell."""
    return Run(picture.stand_in, line, icon=picture)


def figure(picture: Picture, caption: Iterable[Run] = (), line: int | None = None, page: int | None = None) -> Passage:
    """A picture that stands between passages."""
    passage = compose(caption, page=page)
    return replace(passage, caption=True, figure=picture, lines=passage.lines or (((0, line),) if line else ()))


def split_figures(runs: list[Run]) -> tuple[list[Run], list[Run], list[Run]]:
    """A line's figures that come before its words, its words with their icons, and its other figures."""
    first = next((at for at, run in enumerate(runs) if not run.icon and clean(run.text).strip()), None)
    if first is None:
        return [run for run in runs if run.icon], [], []
    large = {at: run for at, run in enumerate(runs) if run.icon and not run.icon.could_be_icon}
    words = [Run(" ") if at in large else run for at, run in enumerate(runs)]
    return [run for at, run in large.items() if at < first], words, [run for at, run in large.items() if at > first]


def raised(text: str) -> str:
    """A superscript's digits, which would otherwise become part of the number before them."""
    return text.translate(_RAISED) if text.strip().isdecimal() else text


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text).translate(_PLAINER))


def letters_of(text: str) -> str:
    """What is left of it whatever import does to its spacing, hyphens and bullets."""
    return "".join(filter(str.isalnum, clean(text).lower()))


def compose(runs: Iterable[Run], kind: PassageKind = "paragraph", level: int = 0, page: int | None = None) -> Passage:
    """The runs as one line of text, which is empty if they hold only space."""
    parts: list[str] = []
    lines: list[tuple[int, int]] = []
    spans: list[StyleSpan] = []
    last_style: tuple[bool, bool, str, Picture | None, bool] | None = None
    length, gap = 0, ""
    for run in runs:
        for index, piece in enumerate(clean(run.text.replace("\xad\n", LINE_END_HYPHEN)).split("\n")):
            gap = "\n" if index else gap
            gap = gap or " " * piece[:1].isspace()
            if not piece.replace(ZERO_WIDTH, "").strip():
                gap = gap or " " * bool(_SPACES.search(piece))
                if piece != ZERO_WIDTH or gap or not parts:
                    continue
            words = _SPACES.sub(" ", piece).strip()
            if parts and gap:
                before = parts[-1]
                parts[-1] = _wrapped(before, words) if gap == "\n" else before + " "
                length += len(parts[-1]) - len(before)
            if run.line is not None and (not lines or lines[-1][1] != run.line + index):
                lines.append((length, run.line + index))
            style = (run.bold, run.italic, run.link, run.icon, run.inferred)
            if any(style):
                start = spans.pop().start if style == last_style and not run.icon else length
                spans.append(StyleSpan(start, length + len(words), *style))
            parts.append(words)
            length, gap, last_style = length + len(words), " " * piece[-1].isspace(), style
    return Passage(kind, "".join(parts), level, page, tuple(lines), spans=tuple(spans))


def _wrapped(before: str, after: str) -> str:
    """The end of a line, ready for the next to follow it."""
    if before.endswith(LINE_END_HYPHEN) or (UNSPACED_LETTER.match(before[-1]) and UNSPACED_LETTER.match(after)):
        return before
    if _WRAPPED_WORD.search(before[-2:]) and after[0].isalnum():
        return before[:-1] + LINE_END_HYPHEN
    return before if re.search(r"[^\W\d]/$|\d[-\u2013]$|\S\u2014$", before[-2:]) else before + " "


def row(cells: Iterable[str | Iterable[Run]], line: int | None = None, page: int | None = None) -> Passage:
    """A cell that holds icons is given as runs. Its emphasis is not kept."""
    composed = [compose([Run(cell)] if isinstance(cell, str) else cell) for cell in cells]
    texts = tuple(cell.text for cell in composed)
    icons = tuple(
        StyleSpan(start + span.start, start + span.end, icon=span.icon)
        for start, cell in zip(cell_starts(texts), composed, strict=True)
        for span in cell.spans
        if span.icon
    )
    return Passage("row", " | ".join(texts).strip(), 0, page, ((0, line),) if line else (), texts, spans=icons)


def cell_starts(cells: tuple[str, ...]) -> list[int]:
    """Where each cell starts in its row's text, which has no space at its start."""
    return list(accumulate((len(cell) + len(" | ") for cell in cells), initial=0 if any(cells[:1]) else -1))[:-1]


def join(first: Passage, *others: Passage) -> Passage:
    """One passage, where wrapping had made several."""
    parts, lines, spans = [first.text], list(first.lines), list(first.spans)
    shift = 0
    for other in others:
        parts[-1] = _wrapped(parts[-1], other.text)
        shift += len(parts[-1])
        parts.append(other.text)
        lines += [(start + shift, line) for start, line in other.lines]
        spans += [span._replace(start=span.start + shift, end=span.end + shift) for span in other.spans]
    return replace(first, text="".join(parts), lines=tuple(lines), spans=tuple(spans))


def cut(passage: Passage, start: int, end: int | None = None) -> Passage:
    """A stretch of a passage, less the space around it."""
    stretch = passage.text[start:end]
    start += len(stretch) - len(stretch.lstrip())
    text = stretch.strip()
    end = start + len(text)
    first = max(bisect_right(passage.lines, start, key=lambda each: each[0]) - 1, 0)
    last = bisect_right(passage.lines, max(start, end - 1), key=lambda each: each[0])
    lines = tuple((max(at - start, 0), line) for at, line in passage.lines[first:last])
    spans = tuple(
        span._replace(start=max(span.start - start, 0), end=min(span.end, end) - start)
        for span in passage.spans
        if span.start < end and span.end > start
    )
    return replace(passage, text=text, lines=lines, spans=spans)


def substitute(passage: Passage, pattern: re.Pattern[str], mend: Callable[[re.Match[str]], str]) -> Passage:
    edits = [(found, new) for found in pattern.finditer(passage.text) if (new := mend(found)) != found.group()]
    if not edits:
        return passage
    ends = [found.end() for found, _ in edits]
    growth = [0, *accumulate(len(new) - len(found.group()) for found, new in edits)]
    kept = (passage.text[start : found.start()] + new for start, (found, new) in zip([0, *ends], edits, strict=False))
    text = "".join(kept) + passage.text[ends[-1] :]

    def moved(offset: int) -> int:
        return min(max(offset + growth[bisect_right(ends, offset)], 0), len(text))

    return replace(
        passage,
        text=text,
        lines=tuple((moved(start), line) for start, line in passage.lines),
        spans=tuple(span._replace(start=moved(span.start), end=moved(span.end)) for span in passage.spans),
        cells=tuple(pattern.sub(mend, cell) for cell in passage.cells),
    )


def remark(kind: RemarkKind, passage: Passage, why: str) -> Remark:
    quote = passage.text.replace(LINE_END_HYPHEN, "-").replace(ZERO_WIDTH, "")
    return Remark(kind, quote, why, passage.line_at(), passage.page)


def follows_directly(first: Passage, second: Passage) -> bool:
    """Whether no blank line parts them. Where there are no lines, none does."""
    return not (first.lines and second.lines) or second.lines[0][1] - first.lines[-1][1] <= 1
