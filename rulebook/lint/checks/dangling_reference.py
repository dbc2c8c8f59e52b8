"""A reference to a title, or to a numbered section, step, figure or page, that is not there."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.references import TARGET_KINDS, Targets, numbered_in, title_from, title_words
from rulewright.rulebook.lint.text.sentence import Sentence
from rulewright.rulebook.lint.text.words import content, is_english, vocabulary

# What follows one of these is the title of something in the book.
POINTS_TO = Cue("""
    ^ see [also]; (|,|:|-|—|please|but see [also]; refer [back] to; described|explained|detailed|covered in|under
    section|chapter on|called|titled|entitled; in the section|chapter""")
ELSEWHERE = Cue("""
    card|board|mat|sheet|aid|screen|box|website|app|booklet|tile|online|video|deck|pile|track|guide|faq|manual|rulebook
    book|reference|glossary|document|file|pdf|wiki|almanac|playbook|expansion|lid|diagram|example|figure|chart|table
    base|core game""")
A_TABLE = Cue("in|see|use|consult|per|to the [_] table|chart below; the following table")
BEFORE_A_NUMBER = vocabulary("see ( in on to from under per")


class Dangling(NamedTuple):
    span: Span
    level: Level
    why: str


def check(book: Book) -> Iterator[Finding]:
    targets = Targets(book)
    for sentence in (each for each in book.sentences if each.passage.kind != "heading" and each.part != "aside"):
        if found := next(_dangling(book, sentence, targets), None):
            text = sentence.quote(found.span).rstrip(".,")
            message, question = f'This points to "{text}", but {found.why}.', f'Where do I find "{text}"?'
            fix = "Add what is missing, or correct the reference."
            yield Finding("dangling-reference", found.level, text, message, question, fix, sentence.spot(found.span))


def _dangling(book: Book, sentence: Sentence, targets: Targets) -> Iterator[Dangling]:
    for pointer in POINTS_TO.all(sentence.words):
        yield from _title(book, sentence, title_from(sentence, pointer.end), targets)
    for span, kind, number in numbered_in(sentence):
        is_pointed_to = sentence.words[span.start].is_capital or sentence.low(span.start - 1) in BEFORE_A_NUMBER
        is_elsewhere = sentence.low(span.end) in ("of", "in", "on") and ELSEWHERE(sentence.after(span.end, 7))
        if is_pointed_to and not is_elsewhere and (kind, number) not in targets.numbered:
            yield from _page(book, span, number) if kind == "page" else _number(book, span, kind, number, targets)
    if book.is_typed and (table := A_TABLE(sentence.words)):
        below = book.draft.passages[sentence.at + 1 : sentence.at + 8]
        is_there = any(each.kind in ("row", "item") or each.caption for each in below)
        if not is_there and not any(map(book.has_figure_after, range(sentence.at, sentence.at + 8))):
            start = table.end - 2 if sentence.low(table.end - 1) == "below" else table.start + 1
            yield Dangling(Span(start, table.end), "hint", "there is no table near it")


def _title(book: Book, sentence: Sentence, span: Span, targets: Targets) -> Iterator[Dangling]:
    words = sentence.within(span)
    if not content(words) or words[0].lemma in TARGET_KINDS or ELSEWHERE(words + sentence.after(span.end, 5)):
        return
    after = sentence.after(span.end + (sentence.low(span.end) == '"'), 3)
    if after and after[0].low in ("in", "of") and after[-1].is_capital:
        return
    is_a_link = any(each.link and each.start <= words[0].start < each.end for each in sentence.passage.spans)
    # A short word in capitals is an abbreviation.
    if is_a_link or (words[0].text.isupper() and len(words) == 1):
        return
    if targets.may_have_title(title_words(words), sentence):
        return
    if book.is_typed:
        yield Dangling(span, "problem" if len(book.headings) > 2 else "hint", "no section has that name")
    # A heading of a PDF may be read as a part of any sentence, or be a picture.
    elif len(book.headings) > 2 and len(words) > 1 and all(is_english(word.low) for word in words if word.is_content):
        named = content(words)
        if all(each is sentence or not named <= each.topic for each in book.mentioning(min(named))):
            yield Dangling(span, "hint", "no section has that name")


def _number(book: Book, span: Span, kind: str, number: str, targets: Targets) -> Iterator[Dangling]:
    # In a PDF, a number is often a part of a picture or of a heading's ornament.
    if not book.is_typed or (kind == "section" and _may_be_a_step(number, targets)):
        return
    if kind in targets.kinds and (kind != "step" or span.start):
        yield Dangling(span, "problem", f"no {kind} has that number")
    elif (
        kind == "appendix"
        or (kind == "section" and "step" not in targets.kinds)
        or (kind == "figure" and not book.draft.figures)
    ):
        yield Dangling(span, "hint", f"no {kind} is marked so")


def _may_be_a_step(number: str, targets: Targets) -> bool:
    """ "Rule 3" may be an item of a list, and "4.2" the second item of section 4."""
    section, _, step = number.rpartition(".")
    has_subsections = ("section", f"{section}.1") in targets.numbered
    has_a_list = not section or ("section", section) in targets.numbered
    return (
        ("step", step) in targets.numbered
        and has_a_list
        and not has_subsections
        and ("section", step) not in targets.numbered
    )


def _page(book: Book, span: Span, number: str) -> Iterator[Dangling]:
    last = max((each for printed in book.draft.page_numbers.values() for each in printed), default=0)
    if book.is_typed and book.draft.source:
        yield Dangling(span, "hint", "this file has no pages")
    # The last pages often bear no number.
    elif last and number.isdecimal() and int(number[:6]) > last + 2:
        yield Dangling(span, "hint", f"the last page is {last}")
