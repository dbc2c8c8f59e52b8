"""Makes the component list a list, one kind of piece to an item, however it was set."""

import re
from dataclasses import replace
from itertools import pairwise

from rulewright.rulebook.draft import Passage
from rulewright.rulebook.importing.cleanup import classify, section_names
from rulewright.rulebook.importing.text_runs import cut, substitute

_LEADER = re.compile(r" ?(?:\.{3,}|…+|(?:\. ){3,})[. …]*(?=\w)")
_BAR = re.compile(r" \|( |$)")
_BRACKETS = re.compile(r"\([^()]*\)")
_COMMA = re.compile(r"[,;•] (?:and )?")
# The labels under a row of pictures.
_ROW_OF_COUNTS = re.compile(r"(\d{1,3}( [A-Z][^\W\d]+){1,2}( |$)){3,}")
_NEXT_COUNT = re.compile(r"(?<=[^\W\d]) (?=\d{1,3}x? [^\W\d])")


def with_inline_list(passages: list[Passage]) -> list[Passage]:
    """Where a paragraph is "Components: a board, 2 dice, ...", a heading and the list."""
    found = []
    for at, passage in enumerate(passages):
        name, colon, rest = passage.text.partition(": ")
        items = _split(cut(passage, len(name + colon)), _COMMA) if passage.kind == "paragraph" and colon else []
        is_list = len(items) > 2 and section_names.names_components(name) and not re.search(r"\w\. \w", rest)
        # A heading would take in whatever follows, up to the next.
        ends_section = all(each.kind == "heading" for each in passages[at + 1 : at + 2])
        if is_list and ends_section:
            found += [classify.as_heading(cut(passage, 0, len(name)), classify.GUESSED_RANK), *items]
        else:
            found += [cut(passage, 0, len(name) + 1), *items] if is_list else [passage]
    return found


def with_component_list(passages: list[Passage]) -> list[Passage]:
    found: list[Passage] = []
    for part, passage in section_names.in_parts(passages):
        # A table with a head stays a table.
        is_headed = passage.kind == "row" and found and found[-1].kind == "row"
        found += _as_items(passage) if part == "components" and not is_headed else [passage]
    return found


def _as_items(passage: Passage) -> list[Passage]:
    if passage.kind == "row" and len(passage.cells) == 2 and classify.COUNT.fullmatch(f"{passage.cells[0]} "):
        passage = replace(substitute(passage, _BAR, lambda _: " "), kind="item", level=1, cells=())
    if passage.kind not in ("paragraph", "item") or passage.caption or passage.damaged:
        return [passage]
    if not classify.COUNT.match(passage.text) and not re.search(r"\.{3} ?\d+$|^([A-Z]\w+ )+\d+ [A-Z]", passage.text):
        return [passage]
    passage = substitute(passage, _LEADER, lambda _: " ")
    if passage.kind == "item" and _ROW_OF_COUNTS.fullmatch(passage.text):
        return _split(passage, _NEXT_COUNT)
    if passage.kind == "item" or re.search(r"\w\. \w|\b(is|are|will|may|must|can)\b", passage.text):
        return [passage]
    by_commas = _split(passage, _COMMA)
    if sum(bool(classify.COUNT.match(each.text)) for each in by_commas) > 1:
        return by_commas
    by_counts = _split(passage, _NEXT_COUNT)
    # Not "1 track of 20 spaces".
    is_run_on = all(each.text.split()[-1][0].isupper() or each.text.endswith("s") for each in by_counts[:-1])
    return by_counts if is_run_on else [replace(passage, kind="item", level=1)]


def _split(passage: Passage, separator: re.Pattern[str]) -> list[Passage]:
    outside = _BRACKETS.sub(lambda found: "x" * len(found.group()), passage.text.rstrip("."))
    edges = [(0, 0), *(found.span() for found in separator.finditer(outside)), (len(outside), len(outside))]
    pieces = (cut(passage, start, end) for (_, start), (end, _) in pairwise(edges))
    return [replace(each, kind="item", level=1) for each in pieces if each.text]
