"""Rejoins sentences that extraction tore, where that is certain, and marks the rest as damage.

A passage that stops short, before one that starts small, is usually one sentence. But where columns were shuffled,
two halves can meet by chance, and joining them would make up a rule. So a shuffled document must give more evidence.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rulewright.rulebook.draft import Passage, Remark
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.cleanup.vocabulary import Vocabulary
from rulewright.rulebook.importing.text_runs import cut, join, remark
from rulewright.rulebook.sentences import sentences

# Extractors often part a column's line from the next, but they part a longer block only where its column ends.
COLUMN_WIDTH = 60
MOST_LABELS = 4
# How many passages apart two torn halves can be, and still be taken for one sentence.
NEAR = 60
# It adds nothing to a rule, and so cannot make one up.
_CROSS_REFERENCE = re.compile(r"\(see [^()]{1,40}\)\.")


def rejoin_sentences(
    passages: list[Passage], words: Vocabulary, remarks: list[Remark], *, extracted: bool
) -> list[Passage]:
    """`extracted` is for formats that lose their paragraphs. In others, a sentence that stops is the author's."""
    # A PDF's passages are put in order by where they stand, so one tear in it says nothing of the rest.
    is_typeset = extracted and not any(passage.lines for passage in passages)
    is_shuffled = not is_typeset and _is_shuffled(passages, 3 if extracted else 4)
    rivals = _unmatched_starts(passages) if is_shuffled else None
    joined: list[Passage] = []
    at = 0
    while at < len(passages):
        halves, labels = [passages[at]], []
        while found := _second_half(passages, at, words, rivals):
            quote = classify.quote_join(passages[at].text, passages[found].text)
            line = passages[at].line_at(len(passages[at].text))
            remarks.append(Remark("rejoined", quote, "One sentence stood in two paragraphs.", line, passages[at].page))
            labels += [replace(label, caption=True) for label in passages[at + 1 : found]]
            halves.append(passages[at := found])
        joined += [join(*halves), *labels]
        at += 1
    if not (is_shuffled or extracted):
        return joined
    return list(_with_damage(joined, *(_halves(joined) if is_typeset else _tears(joined, is_shuffled, words)), remarks))


def _is_prose(passage: Passage) -> bool:
    return passage.kind in ("paragraph", "item") and not passage.caption


def _first_word(passage: Passage) -> str:
    return re.split(r"\W", passage.text[:40])[0]


def _stops_short(passage: Passage) -> bool:
    if not _is_prose(passage) or not classify.is_open(passage.text):
        return False
    if passage.kind == "item":
        return classify.must_continue(passage.text) and not re.search(r"([,;]|\b(and|or))$", passage.text[-6:])
    last = sentences(passage.text[-400:])[-1][1]
    is_listing = classify.COUNT.match(passage.text) and last == passage.text
    is_worded = sum(map(classify.starts_lower, last.split())) >= max(3, len(last.split()) / 2)
    return classify.must_continue(last) or (not is_listing and (is_worded or last != passage.text[-400:]))


def _starts_mid_sentence(before: Passage | None, passage: Passage) -> bool:
    """Whether it starts in mid-sentence, with nothing to lead into it."""
    is_led = before is not None and (classify.ends_in_colon(before.text) or before.kind == "item")
    is_sentence = classify.length(passage.text) > 1 and bool(re.search(r"[.!?]", passage.text))
    return passage.kind == "paragraph" and classify.starts_lower(passage.text) and is_sentence and not is_led


def _is_shuffled(passages: list[Passage], least: int) -> bool:
    """Whether several halves lack a neighbour that could be their other half."""
    prose = [passage for passage in passages if _is_prose(passage)]
    pairs = list(pairwise(prose))
    ends = sum(_stops_short(first) and not classify.starts_lower(second.text) for first, second in pairs)
    starts = sum(_starts_mid_sentence(first, second) and classify.is_finished(first.text) for first, second in pairs)
    bad_joins = sum(
        _stops_short(first) and _starts_mid_sentence(first, second) and not classify.can_follow(first.text, second.text)
        for first, second in pairs
    )
    # Some authors never use capitals.
    is_lowercase_style = starts > 3 and starts > len(prose) / 3
    return min(ends, starts) + bad_joins >= 1 and ends + starts + 3 * bad_joins >= least and not is_lowercase_style


def _second_half(passages: list[Passage], at: int, words: Vocabulary, rivals: dict[int, str] | None) -> int | None:
    first = passages[at]
    if not _is_prose(first) or not classify.is_open(first.text):
        return None
    for later, second in enumerate(passages[at + 1 : at + 2 + MOST_LABELS], at + 1):
        if later == at + 1 and _CROSS_REFERENCE.fullmatch(second.text) and not classify.must_continue(first.text):
            return later
        if second.kind == "paragraph" and _can_join(first, second, words, rivals is not None or later > at + 1):
            near = [(rivals or {}).get(other, "") for other in range(at - NEAR, at + NEAR) if other != later]
            return None if _has_better(first, second, near, words) else later
        if second.kind != "paragraph" or not _is_label(second):
            break
    return None


def _unmatched_starts(passages: list[Passage]) -> dict[int, str]:
    """The first word of each second half that stands after no first half."""
    return {
        at: _first_word(second)
        for at, (first, second) in enumerate(pairwise(passages), 1)
        if _starts_mid_sentence(first, second) and not _stops_short(first)
    }


def _has_better(first: Passage, second: Passage, rivals: list[str], words: Vocabulary) -> bool:
    """Whether the document's own wording points to another second half, and not to this one."""
    last, following = first.text.split()[-1], _first_word(second)
    is_distinctive = not classify.must_continue(last) and not words.has_pair(last, following)
    return is_distinctive and any(words.has_pair(last, rival) for rival in rivals if len(rival) > 3)


def _is_label(passage: Passage) -> bool:
    """A few words from a picture."""
    words = passage.text.split()
    is_name = len(words) <= 4 and all(word[0].isupper() for word in words) and classify.is_open(passage.text)
    return passage.caption or is_name or bool(classify.FIGURE.fullmatch(passage.text.rstrip(".")))


def _can_join(first: Passage, second: Passage, words: Vocabulary, needs_evidence: bool) -> bool:
    if second.caption or not classify.can_follow(first.text, second.text):
        return False
    if not classify.starts_lower(second.text):
        is_next_line = classify.is_finished(second.text) and len(first.text) <= 2 * COLUMN_WIDTH and not first.page
        is_cut = classify.must_continue(first.text) and not first.text.endswith((",", ";"))
        is_cut = is_cut and first.kind == "paragraph"
        is_name = _first_word(second) in words.names
        return is_cut and is_next_line and is_name and _is_paired(first, second, words) and not needs_evidence
    if not needs_evidence:
        # Neither a heading over a line in small letters, nor a list of them.
        is_worded = classify.length(first.text) > 3 and not (first.text.istitle() or first.text.isupper())
        is_ended = classify.is_finished(second.text) or classify.length(second.text) > 4
        return classify.must_continue(first.text) or first.text.endswith("-") or (is_worded and is_ended)
    return len(first.text) <= COLUMN_WIDTH and _is_paired(first, second, words)


def _is_paired(first: Passage, second: Passage, words: Vocabulary) -> bool:
    last, following = re.search(r"\w+$", first.text[-40:]), re.match(r"\w+", second.text)
    return bool(last and following and words.is_likely_pair(last.group(), following.group()))


def _halves(passages: list[Passage]) -> tuple[set[int], set[int]]:
    """Those that start in mid-sentence and those that stop short, where one of each is on a page or the one before."""
    starts, ends = set(), set()
    for at, (before, passage) in enumerate(pairwise(passages), 1):
        # A heading or a row can be the subject of the sentence under it.
        if _starts_mid_sentence(before, passage) and before.kind == "paragraph":
            near = (
                other
                for other in range(at - 1, max(at - NEAR, -1), -1)
                if (passage.page or 0) - (passages[other].page or 0) <= 1
            )
            short = (other for other in near if _stops_short(passages[other]) and other not in ends)
            if (
                end := next(
                    (other for other in short if other == at - 1 or classify.must_continue(passages[other].text)), None
                )
            ) is not None:
                starts.add(at)
                ends.add(end)
    return starts, ends


def _tears(passages: list[Passage], is_shuffled: bool, words: Vocabulary) -> tuple[set[int], set[int]]:
    """The indexes of the passages whose start is torn, and of those whose end is."""
    befores: list[Passage | None] = [None, *passages]
    starts = {at for at, passage in enumerate(passages) if _starts_mid_sentence(befores[at], passage)}
    ends = {at for at, passage in enumerate(passages) if _stops_short(passage)}
    if not is_shuffled:
        # A lost start is the fault of extraction. A missing end may well be the author's.
        starts, ends = {at for at in starts if passages[at].page}, set()
    torn_pages = {passages[at].page for at in starts}
    ends = {at for at in ends if passages[at].page in torn_pages and not starts.isdisjoint(range(at - NEAR, at + NEAR))}
    if is_shuffled:
        before = {at - 1: passages[at - 1] for at in starts if at}
        ends |= {at for at, passage in before.items() if _is_prose(passage) and classify.is_open(passage.text)}
        starts |= set(_remainders(passages, ends, words.names))
    return starts, ends


def _with_damage(passages: list[Passage], starts: set[int], ends: set[int], remarks: list[Remark]) -> Iterator[Passage]:
    for at, passage in enumerate(passages):
        for piece in _pieces(passage, at in starts, at in ends):
            if piece.damaged:
                why = "Extraction tore this sentence, and its other part cannot be told for certain."
                remarks.append(remark("doubt", piece, why))
            yield piece


def _remainders(passages: list[Passage], ends: set[int], names: set[str]) -> Iterator[int]:
    """What follows a first half and starts with a number or a name, which a capital cannot tell from a new sentence."""
    for at, passage in enumerate(passages):
        first_word = _first_word(passage)
        is_near = at - 1 in ends or (at - 2 in ends and passages[at - 1].text[0].isdigit())
        is_number = first_word.isdigit() and passage.text.endswith(".")
        if passage.kind == "paragraph" and not passage.caption and not classify.reads_as_heading(passage.text):
            yield from [at] * (is_number or (is_near and (first_word in names or first_word.isdigit())))


def _pieces(passage: Passage, torn_start: bool, torn_end: bool) -> list[Passage]:
    """Only the torn sentences are damaged. Those between them are whole."""
    if not (torn_start or torn_end):
        return [passage]
    starts = [start for start, _ in sentences(passage.text)] + [len(passage.text)]
    begin, end = starts[1] if torn_start else 0, starts[-2] if torn_end else len(passage.text)
    if begin > end:
        return [replace(passage, damaged=True)]
    pieces = [cut(passage, 0, begin), cut(passage, begin, end), cut(passage, end)]
    return [replace(piece, damaged=at != 1) for at, piece in enumerate(pieces) if piece.text]
