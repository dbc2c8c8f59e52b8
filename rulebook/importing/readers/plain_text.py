"""Reads plain text, in which only spacing, capitals and rows of dashes show what each line is."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from rulewright.rulebook.draft import Passage, Remark
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.text_runs import UNSPACED_LETTER, ZERO_WIDTH, Run, clean, compose, row

_DIVIDER = re.compile(r"[-=_*~#+|:\u2013\u2014─━═ ]*[-=_*~#\u2013\u2014─━═]{3}[-+|: ]*|([-*] ){2,}[-*]")
_ORNAMENT = "-=_*~#\u2013\u2014─━═"
_SIGNED = re.compile(r"(?P<sign>#{1,6}|\*{2,4}|={1,6}) +\S")
_BRACKETED = re.compile(r"\[[^\[\]]+\]|【[^【】]+】")
_CELL_GAP = re.compile(r" *\t[ \t]*| {2,}")
# Wider than this, a line is a paragraph that nobody wrapped.
WIDEST_WRAP = 135


class TextLine(NamedTuple):
    number: int
    raw: str

    @property
    def text(self) -> str:
        return self.raw.strip()

    @property
    def indent(self) -> int:
        return len(self.raw.expandtabs(4)) - len(self.raw.expandtabs(4).lstrip())

    @property
    def width(self) -> int:
        return _width(self.raw.expandtabs(4))


def read_plain(text: str, remarks: list[Remark], first_line: int = 1, *, preformatted: bool = False) -> list[Passage]:
    lines = [TextLine(number, raw) for number, raw in enumerate(text.rstrip().split("\n"), first_line)]
    lines = [TextLine(line.number, _tidy(line.raw)) for line in _without_running_heads(lines, remarks)]
    if preformatted and _is_drawing(lines):
        return [each for each in [_drawing(lines)] if each.text]
    lines = [TextLine(line.number, part) for line in lines for part in re.split("[\u2028\u2029]", line.raw)]
    blocks = list(_blocks(_in_reading_order(lines, remarks)))
    wrap = _wrap_width(blocks)
    return list(_nested(passage for block in blocks for passage in _read_block(block, wrap) if passage.text))


def _tidy(raw: str) -> str:
    raw = re.sub("\xad$", "\ufffe", raw.rstrip())
    # A typewriter's bullet.
    raw = re.sub(r"^(\s+)o(?= +[A-Z\d])|^o(?=\s\s|\t)", r"\1•", raw)
    return clean(raw).replace("\xa0", " ").replace("\f", "").strip(ZERO_WIDTH).rstrip()


def _width(text: str) -> int:
    if not UNSPACED_LETTER.search(text):
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(each) in ("W", "F", "A")) for each in text)


def _without_running_heads(lines: list[TextLine], remarks: list[Remark]) -> list[TextLine]:
    """Text that was extracted from pages has a form feed between them, with the page's head and foot on each side."""
    pages: list[list[TextLine]] = [[]]
    for line in lines:
        if "\f" in line.raw:
            pages.append([])
        pages[-1] += [line] * bool(line.text)
    if len(pages) < 2:
        return lines
    edges = {line: re.sub(r"^\d+|\d+$|\s", "", line.text) for page in pages for line in page[:1] + page[-1:]}
    seen = Counter(edges.values())
    heads = {
        line
        for line, words in edges.items()
        if classify.PAGE_NUMBER.fullmatch(line.text)
        or (seen[words] > max(1, len(pages) // 3) and classify.is_open(line.text))
    }
    why = "It is a running head or a page number."
    remarks += [Remark("dropped", " ".join(line.text.split()), why, line.number) for line in sorted(heads)]
    return [line for line in lines if line not in heads]


def _in_reading_order(lines: list[TextLine], remarks: list[Remark]) -> Iterator[TextLine]:
    """Columns of prose that were typed or extracted side by side, one after the other."""
    starts = Counter(found.end() for line in lines for found in re.finditer(r"(?<=\S) {3,}(?=\S+ \S+ \S)", line.raw))
    edge = next((at for at, count in starts.most_common(1) if count >= 3 and at >= 24), 0)
    for fits, group in groupby(lines, key=lambda line: edge > 0 and not line.raw[edge - 2 : edge].strip()):
        stretch = list(group)
        both = [index for index, line in enumerate(stretch) if fits and line.raw[edge:]]
        beside = stretch[both[0] :] if both else []
        halves = slice(edge), slice(edge, None)
        sides = [[TextLine(line.number, line.raw[half].rstrip()) for line in beside] for half in halves]
        if len(both) >= 3 and all(map(_is_flowing, sides)):
            why = "Two columns stand side by side from here. They were read one after the other."
            remarks.append(Remark("rejoined", sides[1][0].text, why, beside[0].number))
            stretch = [*stretch[: both[0]], *sides[0], TextLine(0, ""), *_in_reading_order(sides[1], remarks)]
        yield from stretch


def _is_flowing(lines: list[TextLine]) -> bool:
    texts = [line.text for line in lines if line.text]
    runs_on = sum(classify.length(first) > 3 and classify.starts_lower(second) for first, second in pairwise(texts))
    return runs_on * 4 >= len(texts) > 0 and any(map(classify.is_finished, texts))


def _blocks(lines: Iterator[TextLine]) -> Iterator[list[TextLine]]:
    """Lines that no blank one parts. What stands between <pre> and </pre> is one block, tags and all."""
    block: list[TextLine] = []
    for line in lines:
        within = bool(block) and block[0].text == "<pre>" and block[-1].text != "</pre>" and len(block) < 200
        if block and not within and (line.text in ("", "<pre>") or block[-1].text == "</pre>"):
            yield block
            block = []
        block += [line] * bool(line.text or within)
    if block:
        yield block


def _wrap_width(blocks: list[list[TextLine]]) -> int | None:
    """The column at which lines were broken, if they were."""
    broken = sorted(
        first.width
        for block in blocks
        for first, second in pairwise(block)
        if classify.is_open(first.text) and classify.length(first.text) > 3 and not classify.MARKER.match(second.text)
        if classify.starts_lower(second.text) or (UNSPACED_LETTER.match(second.text) and first.width > 50)
    )
    if not broken:
        return None
    width = broken[len(broken) * 3 // 4]
    longer = sum(line.width > width * 1.5 for block in blocks for line in block)
    return width if width <= WIDEST_WRAP and longer <= len(broken) / 2 else None


def _read_block(block: list[TextLine], wrap: int | None) -> Iterator[Passage]:
    fenced = block[0].text == "<pre>"
    block = [line for line in block if line.text not in ("<pre>", "</pre>")]
    tables = _table_rows(block)
    if block and not tables and (fenced or _is_drawing(block)):
        yield _drawing(block)
        return
    held: list[TextLine] = []
    for line, after in zip(block, [*block[1:], None], strict=False):
        alone = tables.get(line) or _heading(line, after, held[-1] if held else None)
        is_divider = _is_divider(line.text)
        if held and (alone or is_divider or not _carries_on(held, line, wrap)):
            yield _paragraph(held)
            held = []
        if alone:
            yield alone
        elif not is_divider:
            held.append(line)
    if held:
        yield _paragraph(held)


def _is_divider(text: str) -> bool:
    return len(text) < 300 and not any(map(str.isalnum, text)) and bool(_DIVIDER.fullmatch(text))


def _is_drawing(block: list[TextLine]) -> bool:
    drawn = "".join(line.text for line in block if not _is_divider(line.text))
    marks = re.sub(r"[\s.=*#~\u2014-]", "", drawn)
    return len(block) > 2 and sum(map(str.isalnum, marks)) < len(marks) / 2


def _drawing(block: list[TextLine]) -> Passage:
    words = compose(Run(f"{line.text} ", line.number) for line in block)
    return replace(words, caption=True, drawing="\n".join(line.raw for line in block).replace("\ufffe", "-"))


def _table_rows(block: list[TextLine]) -> dict[TextLine, Passage]:
    """Neighbouring lines that tabs, bars or runs of spaces part into as many cells."""
    rows = {}
    parted = [(line, _cells(line.text)) for line in block if not _is_divider(line.text)]
    for _, group in groupby(parted, key=lambda each: len(each[1]) > 1):
        lines = list(group)
        count, agreeing = Counter(len(cells) for _, cells in lines).most_common(1)[0]
        if count > 1 and agreeing > max(1, len(lines) // 2):
            for line, cells in lines:
                corner = [""] * (line == lines[0][0] and len(cells) == count - 1)
                rows[line] = row(corner + cells, line.number)
    return rows


def _cells(text: str) -> list[str]:
    if "|" in text:
        return text.strip("|").split("|")
    cells = text.split("\t") if "\t" in text and "\t\t" not in text else _CELL_GAP.split(text)
    # Typists put two spaces after a sentence, and a tab after a bullet.
    is_prose = "\t" not in text and (any(map(classify.is_finished, cells[:-1])) or classify.length(cells[0]) > 6)
    return [text] if is_prose or classify.is_marker(cells[0].strip()) else cells


def _heading(line: TextLine, after: TextLine | None, before: TextLine | None) -> Passage | None:
    text, bare = line.text, line.text.strip(_ORNAMENT + " ")
    if before and classify.must_continue(before.text):
        return None
    if signed := _SIGNED.match(text):
        rank = len(signed["sign"])
    elif after and _is_divider(after.text) and "|" not in after.text and not classify.MARKER.match(text):
        rank = 2 if after.text[0] in "=═#*" else 3
    elif len(text.replace(" ", "")) - len(bare.replace(" ", "")) >= 3:
        rank = classify.CAPITALS_RANK
    elif _BRACKETED.fullmatch(text) and (text[0] != "[" or (after and not re.search(r"TBD|TODO|(?i:insert)", text))):
        rank, bare = classify.CAPITALS_RANK, text[1:-1]
    else:
        return None
    if not classify.could_be_heading(bare, 24 if signed else 12):
        return None
    return compose([Run(_closed_up(bare), line.number)], "heading", rank)


def _closed_up(text: str) -> str:
    """Where single letters stand a space apart and words further, the words."""
    words = re.split(r" {2,}", text)
    if all(re.fullmatch(r"\S( \S)*", word) for word in words) and len(words) > 1 and len(text) > 8:
        return " ".join(word.replace(" ", "") for word in words)
    return text


def _carries_on(held: list[TextLine], line: TextLine, wrap: int | None) -> bool:
    last = held[-1]
    is_open = classify.is_open(last.text)
    first_word = line.text[:2] if UNSPACED_LETTER.match(line.text) else line.text.split()[0]
    is_full = wrap is not None and wrap * 0.92 < last.width + 1 + _width(first_word) and last.width < wrap * 1.5
    in_item = classify.MARKER.match(held[0].text)
    if marker := classify.MARKER.match(line.text):
        is_cut = (is_full and is_open) or (classify.must_continue(last.text) and last.text[-1].isalpha())
        return is_cut and (not in_item or line.indent > held[0].indent) and classify.may_be_wrapped_text(marker)
    if in_item and line.indent > held[0].indent:
        return True
    if is_open and classify.starts_lower(line.text):
        may_start_list = classify.starts_lower(held[0].text) and len(held) == 1
        return is_full or classify.must_continue(last.text) or not may_start_list
    if classify.must_continue(last.text) and wrap:
        return True
    if not is_full or (line.indent > last.indent + 1 and not is_open) or classify.is_capitals(line.text) > is_open:
        return False
    counted = classify.COUNT.match(line.text) and classify.COUNT.match(held[0].text)
    return not counted and not (classify.is_capitals(last.text) and len(held) == 1 and not line.text.isupper())


def _paragraph(lines: list[TextLine]) -> Passage:
    """Its level is its indent, for now."""
    passage = compose((Run(f"{_closed_up(line.text)}\n", line.number) for line in lines), level=lines[0].indent)
    return classify.as_item(passage, passage.level) or passage


def _nested(passages: Iterator[Passage]) -> Iterator[Passage]:
    """An item is nested if it is indented further than the last, or is a bullet under a numbered step."""
    above: list[tuple[int, bool]] = []
    for passage in passages:
        if passage.kind == "item":
            # Numbers are often set flush right, so that "10." starts before "9.".
            is_step = passage.label[:1].isdigit()
            place = (passage.level + (len(passage.label) if is_step else 2), not is_step)
            above = [*(each for each in above if each < place), place]
            yield replace(passage, level=len(above))
        else:
            above = above if passage.kind == "paragraph" and above and passage.level >= above[0][0] else []
            yield replace(passage, level=0) if passage.kind == "paragraph" else passage
