"""Finds the headings and lists that nothing but their looks marks, and gives every heading its level."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from rulewright.rulebook.draft import Passage
from rulewright.rulebook.grouping import stretches
from rulewright.rulebook.importing.cleanup import classify, section_names
from rulewright.rulebook.importing.text_runs import cut, follows_directly, substitute
from rulewright.rulebook.roles import named_role

DEEPEST = 6
_NUMBERED = re.compile(r"(\d{1,2}(?:\.\d{1,2})+)\.? +\w")
_LISTS_ENDINGS = re.compile(r"(?i)(the )?game (ends|is over)\b[^.]{0,50}:")
_ORNAMENT = re.compile(r"\s*[:\uff1a]$")


def with_structure(passages: list[Passage], *, unmarked: bool) -> list[Passage]:
    """`unmarked` is for a document whose headings may be no more than short lines."""
    passages = [_heading_by_emphasis(passage, passages[at + 1 : at + 2]) for at, passage in enumerate(passages)]
    found: list[Passage] = []
    groups = stretches(passages, _is_next_short_line)
    for group, after in zip(groups, [*(each[0] for each in groups[1:]), None], strict=False):
        shaped = _as_list_or_headings(group, found[-1] if found else None, after, unmarked)
        is_subtitle = len(found) == 1 and found[0].kind == "heading" and not section_names.is_usual(found[0].text)
        found += [old if is_subtitle and new.kind == "item" else new for old, new in zip(group, shaped, strict=True)]
    return [
        substitute(each, _ORNAMENT, lambda _: "") if each.kind == "heading" and each.text[1:] else each
        for each in _without_labels(found)
    ]


def _without_labels(passages: list[Passage]) -> list[Passage]:
    """A short line with nothing under it heads nothing. It labels a picture."""
    kept: list[Passage] = []
    is_empty = True
    for passage in reversed(passages):
        is_guess = passage.kind == "heading" and passage.level == classify.GUESSED_RANK
        if is_guess and is_empty and not section_names.is_usual(passage.text):
            passage = replace(passage, kind="paragraph", level=0, caption=True)
        elif not passage.caption:
            is_empty = passage.kind == "heading" and passage.level < classify.GUESSED_RANK
        kept.append(passage)
    return kept[::-1]


def _heading_by_emphasis(passage: Passage, following: list[Passage]) -> Passage:
    """A heading, if it is short and is all in bold or capitals."""
    if passage.kind not in ("paragraph", "item") or passage.caption or passage.damaged or not following:
        return passage
    text, after = passage.text, following[0]
    if passage.kind == "item" and not (passage.label and passage.level == 1 and after.kind != "item"):
        return passage
    is_bold, is_capitals = (
        passage.lead.rstrip(":") in (text.rstrip(":"), classify.without_aside(text)),
        classify.is_capitals(text),
    )
    if is_bold and passage.kind == "paragraph" and _opens_a_part(text, after):
        return classify.as_heading(cut(passage, 0, len(text.rstrip("."))), classify.BOLD_RANK)
    if not classify.could_be_heading(text, 10) or classify.COUNT.match(text) or classify.starts_lower(text):
        return passage
    if (classify.ends_in_colon(text) or classify.is_finished(text)) and classify.length(text) > 5 and not is_capitals:
        return passage
    if (is_capitals or is_bold) and not classify.is_statement(classify.without_aside(text)):
        rank = classify.CAPITALS_RANK if is_capitals else classify.BOLD_RANK + bool(passage.label)
        return classify.as_heading(passage, rank)
    return passage


def _opens_a_part(text: str, after: Passage) -> bool:
    """Whether it names the set-up, the turn or the ending, though it has a full stop or leads into a list."""
    is_name = text.endswith(".") and classify.length(text) <= 4 and bool(named_role(text))
    return after.kind != "heading" and (is_name or (after.kind == "item" and bool(_LISTS_ENDINGS.fullmatch(text))))


def _is_short(passage: Passage) -> bool:
    is_plain = passage.kind == "paragraph" and not (passage.caption or passage.damaged)
    text = passage.text
    is_counted = classify.COUNT.match(text) and not text.endswith(".") and classify.length(text) <= 24
    return is_plain and not classify.ends_in_colon(text) and bool(is_counted or classify.could_be_heading(text))


def _is_next_short_line(group: list[Passage], passage: Passage) -> bool:
    return _is_short(group[-1]) and _is_short(passage) and follows_directly(group[-1], passage)


def _as_list_or_headings(
    group: list[Passage], before: Passage | None, after: Passage | None, unmarked: bool
) -> list[Passage]:
    """The first may be the title, and the last may head what follows. Several others together are a list."""
    if not _is_short(group[0]):
        return [_lone_heading(group[0], after) if unmarked else group[0]]
    is_led = before is not None and classify.ends_in_colon(before.text)
    ranks: dict[int, int] = {}
    for at, passage in enumerate(group):
        is_usual = at == 0 and not is_led and section_names.is_usual(passage.text)
        if at == 0 and before is None and unmarked and not is_usual and not classify.starts_lower(passage.text):
            ranks[at] = 0
        elif is_usual or section_names.names_components(passage.text):
            ranks[at] = classify.GUESSED_RANK
    others = [passage for at, passage in enumerate(group) if at not in ranks]
    if others and after and _ends_in_heading(others, before, after, unmarked):
        ranks.setdefault(len(group) - 1, classify.GUESSED_RANK)
    is_list = len(group) - len(ranks) > 1 and before is not None
    rest = [replace(passage, kind="item", level=1) for passage in group] if is_list else group
    return [classify.as_heading(group[at], ranks[at]) if at in ranks else each for at, each in enumerate(rest)]


def _ends_in_heading(lines: list[Passage], before: Passage | None, after: Passage, unmarked: bool) -> bool:
    last, is_alone = lines[-1], len(lines) == 1
    is_led = before is not None and classify.ends_in_colon(before.text)
    if is_led if is_alone else not follows_directly(last, after):
        return False
    if section_names.is_usual(last.text):
        return True
    if not unmarked or (is_led and after.kind == "heading"):
        return False
    if is_alone:
        return classify.reads_as_heading(last.text) or _is_numbered_name(last, before, after)
    # Before words that lead into another list, it is more likely this one's last item.
    return classify.reads_as_heading(last.text) and (last.text.istitle() or not classify.ends_in_colon(after.text))


def _is_numbered_name(passage: Passage, before: Passage | None, after: Passage) -> bool:
    """A name that starts with a number, as "3 Players" does, and no count of pieces."""
    is_alone = before is not None and classify.is_finished(before.text) and not classify.COUNT.match(after.text)
    return is_alone and passage.text.istitle() and classify.length(passage.text) <= 3 and classify.is_open(passage.text)


def _lone_heading(passage: Passage, after: Passage | None) -> Passage:
    """A usual name with a colon, or a number and a few words that stand over a paragraph."""
    if after is None or passage.damaged or passage.caption:
        return passage
    if passage.kind == "paragraph" and section_names.is_usual(passage.text) and classify.ends_in_colon(passage.text):
        return classify.as_heading(passage, classify.GUESSED_RANK)
    is_numbered = passage.kind == "item" and passage.label[:1].isdigit() and passage.level == 1
    heads = after.kind == "paragraph" or (not after.label and not follows_directly(passage, after))
    if is_numbered and heads and classify.reads_as_heading(passage.text) and classify.length(passage.text) <= 6:
        return classify.as_heading(passage, classify.GUESSED_RANK)
    return passage


def with_levels(passages: list[Passage], given_title: str, *, is_pdf: bool) -> tuple[str, list[Passage]]:
    """The title, if there is one, and the passages with the title at level 1 and sections at 2."""
    headings = {at: passage for at, passage in enumerate(passages) if passage.kind == "heading"}
    title_at = _title(headings, passages, is_pdf)
    ranks = _ranks({at: heading for at, heading in headings.items() if at != title_at})
    levelled, above = list(passages), list[float]()
    for at, heading in headings.items():
        if at != title_at:
            above = [*(rank for rank in above if rank < ranks[at]), ranks[at]]
        levelled[at] = replace(cut(heading, 0), level=1 if at == title_at else min(len(above) + 1, DEEPEST))
    return given_title if title_at is None else passages[title_at].text, levelled


def _title(headings: dict[int, Passage], passages: list[Passage], is_pdf: bool) -> int | None:
    """The highest heading near the start, unless it is only the first section."""
    early = [at for at in headings if at < 8 and sum(len(each.text) for each in passages[:at]) < 400]
    at = min(early, key=lambda at: headings[at].level, default=None)
    if at is None or section_names.is_usual(headings[at].text) or re.match(r"\d+[.)] ", headings[at].text):
        return None
    others = [heading.level for other, heading in headings.items() if other != at]
    is_first = at == 0 and (passages[0].page is None or headings[at].level <= min(others, default=0))
    # A PDF's title is often a logo, and then its first heading is only one of many alike.
    is_first = is_first and not (is_pdf and others.count(headings[at].level) > 1)
    return at if is_first or headings[at].level < min(others, default=classify.GUESSED_RANK + 1) else None


def _ranks(headings: dict[int, Passage]) -> dict[int, float]:
    """Among headings that look alike, "2.1" ranks below "2", and one that names the game, as in blogs, above all."""
    guessed = [each.text.lower().split() for each in headings.values() if each.level == classify.GUESSED_RANK]
    pairs = Counter(pair for words in guessed for pair in set(pairwise(words)) if min(map(len, pair)) > 3)
    name = next((" ".join(pair) for pair, count in pairs.most_common(1) if count >= max(5, len(guessed) / 10)), None)
    usual = {at: each.level for at, each in headings.items() if section_names.is_usual(each.text)}
    highest = min(usual.values(), default=classify.GUESSED_RANK)
    ranks: dict[int, float] = {}
    for at, heading in headings.items():
        number = _NUMBERED.match(heading.text)
        ranks[at] = heading.level + (number[1].count(".") / 10 if number else 0)
        if heading.level == classify.GUESSED_RANK and (at in usual or (name and name in heading.text.lower())):
            ranks[at] = max(highest, classify.CAPITALS_RANK) - 0.5 * bool(name and highest == classify.GUESSED_RANK)
    return ranks
