"""Rewrites Pandoc's Markdown as CommonMark, which would take its lists for code and run its tables together."""

import re
from itertools import groupby, pairwise

_RULER = re.compile(r" *-{3,}( +-{3,})+ *")
_RULE = re.compile(r" *-{3}[- ]*")


def as_commonmark(text: str) -> str:
    """It has as many lines as before."""
    text = re.sub(r"\A% ", "# ", text)
    text = re.sub(r"(?m)^( *)#\.(?= +\S)", r"\g<1>1.", text)
    text = re.sub(r"(?<!!)\[([^\[\]\n]*+)\]\{(?:[.#]|\w+=)[^{}\n]*+\}", r"\1", text)
    lines, done = text.split("\n"), 0
    for at in [at for at, line in enumerate(lines) if _RULER.fullmatch(line)]:
        if at >= done:
            done = _rewrite_table(lines, at, done)
    return re.sub(r"(?m)^( *)([A-Za-z]\.)  (?=\S)", r"\1-   \2 ", "\n".join(lines))


def _rewrite_table(lines: list[str], ruler: int, done: int) -> int:
    """Its ruler's dashes show where the columns are. Returns the index of the line after it."""
    start = ruler
    while start > done and lines[start - 1].strip() and (start == ruler or not _RULE.fullmatch(lines[start])):
        start -= 1
    # Only a table that starts with dashes can have rows of several lines, and it ends with dashes too.
    is_closed = bool(_RULE.fullmatch(lines[start]))
    ends = range(ruler + 1, min(ruler + 400, len(lines)))
    end = next((at for at in ends if _RULE.fullmatch(lines[at]) or not (is_closed or lines[at].strip())), None)
    end = len(lines) if end is None and not is_closed else end
    if end is None or not lines[ruler + 1 : end] or not lines[ruler + 1].strip():
        return ruler + 1
    edges = [found.start() for found in re.finditer("-+", lines[ruler])]
    head, body = lines[start + is_closed : ruler], lines[ruler + 1 : end]
    rows = [list(group) for is_text, group in groupby(body, key=lambda line: bool(line.strip())) if is_text]
    rows = [head] * bool(head) + ([[line] for line in rows[0]] if len(rows) == 1 else rows)
    written = [_row(each, edges) for each in rows]
    written.insert(1, " " * edges[0] + "|---" * len(edges) + "|")
    end += end < len(lines) and bool(lines[end].strip())
    lines[start:end] = written + [""] * (end - start - len(written))
    return end


def _row(lines: list[str], edges: list[int]) -> str:
    cells: list[list[str]] = [[] for _ in edges]
    for line in lines:
        # A cell that juts out to the left is not cut in the middle of a word.
        cuts = [0, *(line.rfind(" ", 0, edge + 1) + 1 if edge < len(line) else edge for edge in edges[1:]), len(line)]
        for cell, (start, end) in zip(cells, pairwise(cuts), strict=True):
            cell += line[start:end].replace("|", "\\|").split()
    return " " * edges[0] + "| " + " | ".join(map(" ".join, cells)) + " |"
