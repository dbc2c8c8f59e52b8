"""A reference to a section, a figure or a page that is not there."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.parsed_book import Reading
from rulewright.rulebook.lint.text.book import Sentence
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.reference_targets import SORTS, Targets, numbered_in, title
from rulewright.rulebook.lint.text.words import content, vocabulary

# What follows one of these is the title of something in the book.
POINTS_TO = Cue("""
    ^ see [also]; (|,|:|-|—|please|but see [also]; refer [back] to; consult; set out in|under
    described|explained|detailed|outlined|defined|discussed in|under; covered|listed|found|given|shown under
    section|chapter on|called|titled|entitled|headed; rules in|under
    look|read|picture|diagram|table|chart|list|example|more|details [up] under""")
# What follows one of these may be a title, or a thing on the table.
MAY_POINT_TO = Cue("""
    see; under; according to; turn|skip|jump [back|ahead] to; look at; read; as in|per
    covered|listed|found|given|shown|illustrated|pictured|summarised|summarized|noted|stated|specified in""")
A_PAGE = Cue("on|see the back|last|next|opposite|facing|centre|center|inside|front page|cover; overleaf")
LOWER_CASE_TITLE = Cue("^ _ [_] [_] section|chapter|appendix; ^ _ [_] [,] below|above|later")
IS_A_PART = Cue("^ section|chapter|appendix|sidebar")
QUOTED_PART = Cue('section|chapter|appendix|sidebar|heading "')
IS_A_TABLE = Cue("table|chart")
ELSEWHERE = Cue("""
    card|board|mat|sheet|aid|screen|box|website|app|booklet|tile|online|video|deck|pile|track; base|core game""")
UNNUMBERED = Cue("""
    table|chart|diagram|illustration|picture|figure below|above|opposite|overleaf; following table|chart|diagram
    see|in the appendix|glossary|faq|index""")
ON_THE_TABLE = Cue("on|onto the table below|above the|your|it")
JOINS_A_TITLE = vocabulary("of the and a an to & your with - 's up out")
NO_TITLE = vocabulary("next following previous relevant last corresponding example diagram picture table chart list")


class Lost(NamedTuple):
    span: Span
    level: Level
    why: str


def check(book: Reading) -> Iterator[Finding]:
    targets = Targets(book)
    # The part that it points to may be the one that was torn.
    is_torn = any(passage.damaged for passage in book.draft.passages)
    for sentence in (each for each in book.sentences if each.passage.kind != "heading"):
        lost = [*_titles(book, sentence, targets), *_numbers(sentence, targets), *_neighbours(book, sentence, targets)]
        for span, level, why in lost[:1]:
            text = sentence.quote(span).rstrip(".,")
            message, question = f'This points to "{text}", but {why}.', f'Where do I find "{text}"?'
            fix, spot = "Add what is missing, or correct the reference.", sentence.spot(span)
            yield Finding("dangling-reference", "hint" if is_torn else level, text, message, question, fix, spot)


def _titles(book: Reading, sentence: Sentence, targets: Targets) -> Iterator[Lost]:
    pointed = {span.end for span in POINTS_TO.all(sentence.words)}
    pointed |= {at + 2 for at, word in enumerate(sentence.words) if word.low == ";" and sentence.low(at + 1) == "see"}
    pointed |= {span.end - 1 for span in QUOTED_PART.all(sentence.words)}
    perhaps = {span.end for span in MAY_POINT_TO.all(sentence.words) if _looks_like_a_title(book, sentence, span.end)}
    for at in sorted(pointed | perhaps | {at for at, word in enumerate(sentence.words) if word.low == "the"}):
        span = _title_at(sentence, at, at in pointed)
        words, after = sentence.within(span), sentence.after(span.end + (sentence.low(span.end) == '"'), 8)
        is_numbered = words and words[0].lemma in SORTS and (len(words) == 1 or len(words[1].low) == 1)
        if not content(words) or is_numbered or targets.has_title(title(words)):
            continue
        is_a_table = IS_A_TABLE([*words[-1:], *after[:1]])
        is_on_a_piece = ELSEWHERE(words[-1:] + after[:1]) or (
            after and after[0].low in ("of", "on") and ELSEWHERE(after)
        )
        if is_on_a_piece or (is_a_table and ELSEWHERE(after)):
            continue
        if at in pointed or (IS_A_PART(after) and sentence.low(at - 1) in ("in", "under", "to", "per", "read")):
            is_vague = targets.has_part_of(title(words)) and len(title(words)) < 3 and not words[0].is_capital
            has_rows = is_a_table and any(passage.kind == "row" for passage in book.draft.passages[:2000])
            sure = (
                len(book.headings) > 2
                and not is_vague
                and not has_rows
                and (words[0].is_capital or sentence.low(span.start - 1) in ('"', "on"))
            )
            yield Lost(span, "problem" if sure else "hint", "no section has that name")
        elif at in perhaps:
            yield Lost(span, "hint", "no section has that name")
        elif is_a_table and (IS_A_TABLE(words) or sentence.low(at - 1) in ("use", "check", "using", "in", "on")):
            yield Lost(span, "hint", "no table has that name")
        elif "rules" in (words[-1].low, sentence.low(span.end)) and any(
            len(book.mentioning(lemma)) == 1 for lemma in content(words) - {"rule"}
        ):
            yield Lost(span, "hint", "no rules have that name")


def _looks_like_a_title(book: Reading, sentence: Sentence, at: int) -> bool:
    """It starts with a capital, and no other sentence has it as the name of a piece or a place."""
    words = sentence.within(_title_at(sentence, at, False))
    named = content(words)
    if not named or not words[0].is_capital:
        return False
    return not any(each is not sentence and named <= each.topic for each in book.mentioning(min(named))[:30])


def _title_at(sentence: Sentence, at: int, is_pointed_to: bool) -> Span:
    """The title that starts here: in quotes, in capitals, or else before a word such as "section"."""
    while (
        sentence.low(at) in ("the", "section", "chapter", "on", "called", "titled")
        and sentence.words[at].text.islower()
    ):
        at += 1
    if sentence.low(at) in ('"', "'"):
        return Span(
            at + 1, next((end for end in range(at + 1, at + 12) if sentence.low(end) == sentence.low(at)), at + 1)
        )
    end = at
    for place, word in enumerate(sentence.after(at, 8), at):
        if word.is_capital and (place == at or word.lemma not in SORTS or word.lemma in ("table", "rule")):
            end = place + 1
        elif end == at or word.low not in JOINS_A_TITLE:
            break
    if end == at and is_pointed_to and (sentence.low(at - 1) == "on" or LOWER_CASE_TITLE(sentence.after(at, 5))):
        while (
            end < min(at + 3, len(sentence.words))
            and sentence.words[end].is_content
            and sentence.low(end) not in {*NO_TITLE, *SORTS, "later"}
        ):
            end += 1
    return Span(at, end)


def _numbers(sentence: Sentence, targets: Targets) -> Iterator[Lost]:
    for span, sort, number in numbered_in(sentence):
        word = sentence.words[span.start]
        is_pointed_to = word.is_capital or sentence.low(span.start - 1) in (
            "see",
            "(",
            "in",
            "on",
            "to",
            "from",
            "under",
            "per",
        )
        if not is_pointed_to or (sort, number) in targets.numbered:
            continue
        if sort == "page":
            yield from _page(span, number, targets.last_page)
        elif sort == "step":
            if "step" in targets.sorts and span.start:
                yield Lost(span, "problem", "no step has that number")
        elif not (sort == "section" and _may_be_a_step(word.lemma, number, targets)):
            # Pictures, and the words in them, are lost when text is taken from a file.
            sure = sort in targets.sorts or word.lemma in ("appendix", "section")
            yield Lost(span, "problem" if sure else "hint", f"no {sort} is marked so")


def _may_be_a_step(word: str, number: str, targets: Targets) -> bool:
    """ "Rule 3" may be an item of a list, and "4.2" the second item of section 4."""
    section, _, step = number.rpartition(".")
    has_subsections = ("section", f"{section}.1") in targets.numbered
    return (
        ("step", step) in targets.numbered
        and not has_subsections
        and (("section", section) in targets.numbered or word == "rule")
    )


def _page(span: Span, number: str, last: int) -> Iterator[Lost]:
    if not last:
        yield Lost(span, "hint", "this file has no pages")
    elif number.isdecimal() and int(number[:6]) > last:
        # Two printed pages may share one sheet.
        yield Lost(span, "problem" if int(number[:6]) > 2 * last else "hint", f"the last page is {last}")


def _neighbours(book: Reading, sentence: Sentence, targets: Targets) -> Iterator[Lost]:
    if not targets.last_page and (page := A_PAGE(sentence.words)):
        yield Lost(page, "hint", "this file has no pages")
    for span in UNNUMBERED.all(sentence.words):
        said, index = {word.lemma for word in sentence.within(span)}, sentence.index
        near = (
            book.everything[max(index - 40, 0) : index] if "above" in said else book.everything[index + 1 : index + 25]
        )
        if part := said & {"appendix", "glossary", "faq", "index"}:
            if not any(each.topic & {*part, "question"} for each in book.headings[:200]) and not targets.has_title(
                part
            ):
                yield Lost(span, "problem", "the book has none")
        elif said & {"table", "chart"}:
            is_there = any(each.passage.kind == "row" for each in near) or any(
                each.passage.kind == "item" for each in near[:2]
            )
            if not is_there and not ON_THE_TABLE(sentence.words):
                yield Lost(span, "problem" if book.draft.source else "hint", "there is no table near it")
        elif not targets.last_page and not any(each.passage.caption for each in near):
            yield Lost(span, "hint", "no picture was found near it")
