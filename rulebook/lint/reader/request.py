"""The one text that a reader is given: the instructions, the book, and what the patterns found."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from rulewright.common.wording import printable
from rulewright.rulebook.draft import Draft, Passage
from rulewright.rulebook.lint.findings import Finding

INSTRUCTIONS = Path(__file__).with_name("instructions.md")
# What shows that we wrote a request.
MARK = "[mark 1 of 3: "
# A whole request, as it comes back when somebody copies all of a chat.
ECHOED = re.compile(r"\[mark 1 of 3: ([0-9a-f]{4})\].*?=== END OF RULEBOOK \1 ===", re.DOTALL)


def marks(draft: Draft) -> list[str]:
    """Three codes, for the request's start, middle and end. A reply repeats those that its model saw.

    They are made from the book's words, so they also show which draft a reply is about.
    """
    words = re.findall(r"\w+", " ".join(each.text for each in draft.passages))
    digits = hashlib.sha256(" ".join(words).encode(errors="replace")).hexdigest()
    return [digits[at : at + 4] for at in (0, 4, 8)]


def request(draft: Draft, findings: Sequence[Finding], part: Sequence[int] | None = None) -> str:
    """`part` has the indexes of the passages to give, if not all. Only the findings in those are asked about."""
    first, middle, last = marks(draft)
    shown = range(len(draft.passages)) if part is None else part
    lines = list(_lines(draft, shown))
    half = len(lines) // 2
    is_whole = len(shown) == len(draft.passages)
    book = [
        *([] if is_whole else [_PART]),
        f"=== START OF RULEBOOK {first} ===",
        f"Title: {printable(draft.title)}",
        *lines[:half],
        f"[mark 2 of 3: {middle}]",
        *lines[half:],
        f"=== END OF RULEBOOK {first} ===",
    ]
    within = set(shown)
    asked = [each for each in findings if (each.spot.passage in within if each.spot else is_whole)]
    fields = {"book": "\n\n".join(book), "patterns": _listed(asked)}
    # In one pass, so that a book that has such braces is left as it is.
    text = re.sub(r"\{\{(book|patterns)\}\}", lambda found: fields[found[1]], INSTRUCTIONS.read_text("utf-8"))
    return f"{MARK}{first}]\n\n{text.strip()}\n\n[mark 3 of 3: {last}]\n"


_PART = (
    "This rulebook is too long to give at once, so only a part follows. Of the rest you see only the headings, and "
    "`[left out]`. Do not report that something is missing if a section that is left out may well give it."
)


def _lines(draft: Draft, shown: Sequence[int]) -> Iterator[str]:
    within, page, is_skipping = set(shown), None, False
    figures = sorted(draft.figures, key=lambda each: each.position, reverse=True)
    for at, passage in enumerate(draft.passages):
        before = []
        while figures and figures[-1].position <= passage.position:
            before.append(_picture(figures.pop().picture.description))
        if at in within:
            if passage.page and passage.page != page:
                page = passage.page
                # A reference in the book is to the number that is printed.
                yield from (f"[page {number}]" for number in draft.page_numbers.get(page, (page,)))
            yield from dict.fromkeys(before)
            yield _line(passage)
        elif passage.kind == "heading" and passage.level <= 2:
            yield _line(passage)
            is_skipping = False
            continue
        elif not is_skipping:
            yield "[left out]"
        is_skipping = at not in within
    yield from dict.fromkeys(_picture(each.picture.description) for each in reversed(figures))


def _picture(description: str) -> str:
    return f"[picture: {printable(description)}]" if description else "[picture]"


def _line(passage: Passage) -> str:
    label = f"{passage.label} " if passage.label else ""
    text = passage.drawing or printable(passage.text)
    if passage.kind == "heading":
        return f"{'#' * max(passage.level, 1)} {label}{text}"
    if passage.kind == "item":
        return f"{'  ' * (passage.level - 1)}{label or '- '}{text}"
    return f"| {text} |" if passage.kind == "row" else f"{label}{text}"


def _listed(findings: Sequence[Finding]) -> str:
    lines = [
        f"- key `{each.key}`, {f'at “{printable(each.quote)}”' if each.spot else 'of the whole book'}: "
        + printable(each.message)
        for each in findings
    ]
    return "\n".join(["The patterns' findings:", "", *lines]) if lines else "The patterns found nothing to judge."
