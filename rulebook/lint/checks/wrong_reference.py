"""A page or section number that points away from the thing that it stands beside."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Span
from rulewright.rulebook.lint.text.references import Targets, numbered_in, title_from, title_words
from rulewright.rulebook.lint.text.sentence import Sentence
from rulewright.rulebook.lint.text.words import vocabulary

BETWEEN = vocabulary("see ( , on in at - — : \" ' section")


class Reference(NamedTuple):
    sentence: Sentence
    # The number with its word, as in "page 4", and the title beside it.
    span: Span
    title: Span
    number: str
    # The passages that have that title.
    titled: list[Sentence]


def check(book: Book) -> Iterator[Finding]:
    targets = Targets(book)
    yield from _wrong_pages(book, list(_references(book, targets, "page")))
    for each in _references(book, targets, "section"):
        pointed, meant = targets.numbered.get(("section", each.number)), each.titled[0]
        if pointed and pointed.passage.kind == meant.passage.kind == "heading" and len(each.titled) == 1:
            wanted = targets.titled[meant]
            is_named = targets.titled.get(pointed, wanted) <= title_words(each.sentence.words)
            if not is_named and not any(wanted & title_words(near.words) for near in _section_of(book, pointed)):
                why = f'that is "{pointed.text}", and "{meant.text}" is another section'
                yield _finding(each, "problem" if book.is_typed else "hint", why)


def _references(book: Book, targets: Targets, kind: str) -> Iterator[Reference]:
    for sentence in (each for each in book.sentences if each.passage.kind != "heading"):
        for span, number in ((each.span, each.number) for each in numbered_in(sentence) if each.kind == kind):
            # "Pages 8 and 9", "page 4 of the other booklet"
            if sentence.low(span.end) in ("of", "in", "-", "and", "to", "&"):
                continue
            for title in _titles_beside(sentence, span):
                # A numeral or an initial is no title.
                wanted = title_words([word for word in sentence.within(title) if word.low.strip("ivx")[1:]])
                same = [each for each in targets.titled_so(wanted) if _is_titled(each, wanted)] if wanted else []
                if titled := [each for each in same if each.at != sentence.at]:
                    yield Reference(sentence, span, title, number, titled)
                    break


def _is_titled(sentence: Sentence, wanted: frozenset[str]) -> bool:
    """Whether its title is just these words: as a heading, a label, or the capitals that it starts with."""
    own = list(takewhile(lambda word: word.low != "(", sentence.label)) or sentence.within(title_from(sentence, 0))
    return title_words(own) == wanted and (bool(sentence.label) or len(wanted) > 1)


def _titles_beside(sentence: Sentence, span: Span) -> Iterator[Span]:
    """What the number may be for, longest first: "Night Raids, page 4", "a raid (see 3.1)", "page 4: Night Raids"."""
    if sentence.low(span.end) == ":" and (after := title_from(sentence, span.end + 1)).end > after.start:
        yield after
    end = span.start
    while sentence.low(end - 1) in BETWEEN:
        end -= 1
    for start in range(max(end - 6, 0), end):
        if sentence.words[start].is_content:
            yield Span(start, end)
            # The end of a longer name is not the name.
            if sentence.words[start].is_capital and start and all(w.is_capital for w in sentence.words[start:end]):
                return


def _section_of(book: Book, heading: Sentence) -> Iterator[Sentence]:
    """A heading and all that is under it."""
    yield heading
    for each in book.all_sentences[heading.index + 1 : heading.index + 500]:
        if each.passage.kind == "heading" and each.passage.level <= heading.passage.level:
            return
        yield each


def _wrong_pages(book: Book, references: list[Reference]) -> Iterator[Finding]:
    if book.is_typed:
        return
    printed = book.draft.page_numbers

    def pages(sentence: Sentence) -> tuple[int, ...]:
        page = sentence.passage.page
        return printed.get(page, ()) if printed and page else (page,) if page else ()

    known = [
        each for each in references if each.number.isdecimal() and len(each.number) < 5 and all(map(pages, each.titled))
    ]
    misses = [min((page - int(each.number) for one in each.titled for page in pages(one)), key=abs) for each in known]
    # If most are out by the same amount, it is the pages that were counted wrongly here.
    usual, times = next(iter(Counter(misses).most_common(1)), (0, 0))
    if usual and times > 1:
        return
    for each, miss in zip(known, misses, strict=True):
        wanted, number = title_words(each.sentence.within(each.title)), int(each.number)
        mentions = (one for one in book.mentioning(min(wanted)) if wanted <= title_words(one.words))
        if miss and not any(number in pages(one) for one in mentions if one is not each.sentence):
            why = f'"{each.sentence.quote(each.title)}" is on page {number + miss}'
            is_sure = printed and any(word.is_capital for word in each.sentence.within(each.title))
            yield _finding(each, "problem" if is_sure else "hint", why)


def _finding(reference: Reference, level: Level, why: str) -> Finding:
    sentence = reference.sentence
    text, title = sentence.quote(reference.span), sentence.quote(reference.title)
    message, question = f'This points to "{text}", but {why}.', f'Where do I find "{title}"?'
    spot, also = sentence.spot(reference.span), (reference.titled[0].spot(),)
    return Finding("wrong-reference", level, title, message, question, "Correct the number.", spot, also)
