"""Drops what is published around rules, such as shop links and a table of contents, and marks pictures' captions."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile

from rulewright.rulebook.draft import Passage, Remark
from rulewright.rulebook.grouping import group_by
from rulewright.rulebook.importing.cleanup import classify, section_names
from rulewright.rulebook.importing.text_runs import cut, remark
from rulewright.rulebook.sentences import sentences

# Games have shops, links and shares too, so each of these needs a word that belongs only to the web.
_SHOP = re.compile(
    r"\baffiliate (link|commission|program)|\bamazon associate|\bqualifying purchases|\bpurchases? (made )?through th"
    r"|^where to (buy|purchase)\b.{0,30}(amazon|ebay|http|online|store)|^where to (buy|purchase)( it)?:?$"
    r"|\b(buy|order|get|purchase|price|available|find)\b.{0,60}\b(on|at|from|via) (amazon(\.\w+)?(?! \w)|ebay|etsy)\b"
    r"|\bearn (a |an )?(small )?commissions? (if|when|from|at no)|\breview copy\b|^(buy|shop|order) (it )?now\W*$"
)
_SITE = re.compile(
    r"\b(check out|read|see) (our|my) (\w+ ){0,3}(review|posts|guides|list|articles)\b|\bleave a (comment|reply)\b"
    r"|\b(subscribe to|sign up for|join) (our|my|the) (\w+ )?(newsletter|mailing list|channel)"
    r"|\b(follow|like|share|support) (us|me|this|it) on (facebook|twitter|instagram|pinterest|patreon|social)"
    r"|\b(site|website|we) uses? cookies\b|^(share this|related posts?|you (may|might) also like|advertisement"
    r"|skip to (main )?content|back to top|proof of purchase|pin it)\W*$|^posted (on|by|in) .{0,60}\d{4}"
)
_LEGAL_NOTICE = re.compile(
    r"^(©|\(c\) ?\d{4}|copyright (©|\(c\)|\d{4}))|\ball rights reserved\b|\bp\.? ?o\.? box \d|\bwrite to: "
    r"|\b(consumer affairs|toll[- ]free|choking hazard)\b|©\s?(\d{4}|copyright)|\d{4} ©"
    r"|\b(is an?|are( all)?) (registered )?trade ?marks? (of|or|and)\b"
    r"|^(printed|made|manufactured) in [a-z]+( by .*|\W*)$"
)
_PRINTERS_NOTE = re.compile(
    r"^(cuts?|trim( size)?|bleed|die ?line|(flat|finished) size|pantone|proof) ?:.*\d|\w\.(indd|qxd|qxp|sla)\b"
    r"|^\W*continued (on|from) (the )?(page \d+|(next|previous) page)\W*$"
)
_LEADER = re.compile(r"[^\W\d].*?(\.{4}|(\. ){4}|…{2}|_{4})[. …_]* ?\d{1,3}")
_TITLED = re.compile(r"[^\u2014]{3,110} \u2014 (?=[A-Z])")
_POINTS = re.compile(r"\b(This|These|The current|A) (\w+ ){0,2}(player|card)s? (has|have|is about|\w+ed|chose|wants)\b")
_PICTURED = re.compile(
    r"(This|The \w+) player (is about to|has (just )?\w+(ed|en)|just \w+)\b|(Photo|Image) (by|credit)"
)
_STRAY = re.compile(r"\W*|\d{1,5}( \d{1,3}){0,3}|(?i:page) \d+( of \d+)?")
_OF_PLAY = re.compile(r"(?i)\b(players?|turns?|cards?|dice|tokens?|points?|must)\b")


def without_boilerplate(passages: list[Passage], remarks: list[Remark]) -> list[Passage]:
    in_contents = {*_table_of_contents(passages), *_paged_contents(passages)}
    kept = []
    for at, passage in enumerate(passages):
        if at in in_contents:
            remarks.append(remark("dropped", passage, "It is in the table of contents."))
        elif passage.kind == "paragraph" and _STRAY.fullmatch(passage.text):
            # Where there are pages, their numbers have been told by their places, so this one is something else.
            if any(span.icon for span in passage.spans) or (
                passage.page and not passage.lines and re.search(r"\d", passage.text)
            ):
                kept.append(replace(passage, caption=True))
                continue
            remarks.append(remark("dropped", passage, "It is a page number, or a stray mark."))
        elif passage.kind == "row" or passage.drawing or not _why_dropped(passage.text):
            kept.append(passage)
        else:
            kept += _rules_within(passage, remarks)
    return kept


def _rules_within(passage: Passage, remarks: list[Remark]) -> Iterator[Passage]:
    """Drops from the first sentence of boilerplate up to the next that speaks of play, and keeps the rest."""
    why = ""
    reasons = []
    for start, sentence in sentences(passage.text):
        why = _why_dropped(sentence) or ("" if _OF_PLAY.search(sentence) else why)
        reasons.append((why, start, start + len(sentence)))
    for why, stretch in groupby(reasons, key=lambda each: each[0]):
        edges = list(stretch)
        piece = cut(passage, edges[0][1], edges[-1][2])
        if why:
            remarks.append(remark("dropped", piece, why))
        else:
            yield piece


def _why_dropped(text: str) -> str:
    if _SHOP.search(text := text.lower()):
        return "It is a shop's link, or about one."
    if _SITE.search(text):
        return "It belongs to the site or the box, and not to the rules."
    if _PRINTERS_NOTE.search(text):
        return "It is a note on how the book is printed."
    return "It is the publisher's notice." if _LEGAL_NOTICE.search(text) else ""


def _table_of_contents(passages: list[Passage]) -> Iterator[int]:
    """Lines that only repeat a later one, under a heading that says so or with a page number after them."""
    last_at = {_entry(passage): at for at, passage in enumerate(passages) if len(passage.text) < 120}
    listing = False
    for at, passage in enumerate(passages):
        if len(passage.text) > 300:
            listing = False
        elif section_names.CONTENTS.fullmatch(passage.text):
            ahead = passages[at + 1 : at + 3]
            repeats = ahead and all(last_at.get(_entry(each), 0) > at + 2 for each in ahead)
            # A piece's name is often a later heading too.
            repeats = repeats and not all(_counts_pieces(each, passages[last_at[_entry(each)]]) for each in ahead)
            listing = bool(repeats) or not section_names.names_components(passage.text)
            yield from [at] * listing
        elif listing and passage.kind != "heading" and _LEADER.fullmatch(passage.text):
            yield at
        elif last_at.get(_entry(passage), 0) > at and classify.is_open(passage.text):
            is_link = any(span.link.startswith("#") and span.end == len(passage.text) for span in passage.spans)
            yield from [at] * bool(listing or is_link or _LEADER.fullmatch(passage.text))
        else:
            listing = False


def _counts_pieces(line: Passage, later: Passage) -> bool:
    """Whether it starts with a number that is not the later heading's own, and ends with no page."""
    count = classify.COUNT.match(line.text)
    return bool(count and not later.text.startswith(count[1]) and not line.text[-1].isdigit())


def _paged_contents(passages: list[Passage]) -> Iterator[int]:
    """Lines that end in a number, most of which name a heading and the page that it is on."""
    numbers = [_last_number(each) for each in passages]
    titles = (each for each, number in zip(passages, numbers, strict=True) if not number and len(each.text) < 120)
    named = group_by(titles, _entry)
    for is_numbered, group in groupby(range(len(passages)), key=lambda at: bool(numbers[at])):
        run = list(group) if is_numbered else []
        right = [
            at for at in run if any(_is_page(numbers[at], each.page or 0) for each in named[_entry(passages[at])][:20])
        ]
        if len(right) >= max(4, len(run) / 2) and len({named[_entry(passages[at])][0].page for at in right}) > 2:
            yield from run
            yield from [run[0] - 1] * bool(run[0] and section_names.CONTENTS.fullmatch(passages[run[0] - 1].text))


def _is_page(printed: int, page: int) -> bool:
    """The printed numbers may not count the cover, and a spread has two."""
    return abs(printed - page) <= 2 or abs(printed - 2 * page) <= 3


def _last_number(passage: Passage) -> int:
    found = re.search(r"[ .](\d{1,3})$", passage.text[-5:]) if passage.page and len(passage.text) < 300 else None
    return int(found[1]) if found else 0


def _entry(passage: Passage) -> str:
    return re.sub(r"[\W\d_]+", "", passage.text.lower())


def with_captions(passages: list[Passage]) -> list[Passage]:
    """Where a blog was copied as text, a picture leaves its title, a dash, and a sentence about what it shows."""
    titled = [each for each in passages if each.kind == "paragraph" and _TITLED.match(each.text)]
    is_common = len(titled) >= 3 and sum(bool(_POINTS.search(each.text)) for each in titled) * 3 >= len(titled)
    captions = {*(titled if is_common else ()), *_callouts(passages)}
    return [replace(each, caption=True) if each in captions or _is_caption(each) else each for each in passages]


def _callouts(passages: list[Passage]) -> Iterator[Passage]:
    """Several short lines after a bare "Fig 1" label the things in it."""
    for at, passage in enumerate(passages):
        if classify.FIGURE.fullmatch(passage.text):
            labels = list(takewhile(_could_label, passages[at + 1 : at + 12]))
            following = passages[at + 1 + len(labels) : at + 2 + len(labels)]
            is_last = any(each.kind == "heading" or section_names.is_usual(each.text) for each in following)
            yield from labels if is_last else labels[:-1]


def _could_label(passage: Passage) -> bool:
    is_a_heading = section_names.is_usual(passage.text) or passage.text.isupper()
    return passage.kind == "paragraph" and classify.could_be_heading(passage.text) and not is_a_heading


def _is_caption(passage: Passage) -> bool:
    return passage.kind == "paragraph" and bool(classify.is_caption(passage.text) or _PICTURED.match(passage.text))
