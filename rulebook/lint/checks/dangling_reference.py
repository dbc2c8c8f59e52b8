"""A reference to a title, or to a numbered section, step, figure or page, that is not there."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from rapidfuzz import fuzz, process

from rulewright.rulebook.lint.book import RULE_NUMBER, Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.sentence import Sentence
from rulewright.rulebook.lint.text.words import Word, content, stem, vocabulary

TARGET_KINDS = {
    **dict.fromkeys(["figure", "fig", "diagram", "illustration", "picture", "image"], "figure"),
    **dict.fromkeys(["section", "chapter", "rule", "§", "paragraph", "article", "clause"], "section"),
    **dict.fromkeys(["page", "p", "pg", "pp"], "page"),
    **dict.fromkeys(["appendix", "annex"], "appendix"),
    **dict.fromkeys(["table", "chart"], "table"),
    "step": "step",
}
NO_PART_OF_A_TITLE = vocabulary("section chapter appendix sidebar rule table chart list page heading")
SAME_TITLE = dict.fromkeys(["setup", "set-up", "setting", "preparation"], "set") | {"content": "component"}
BARE_NUMBER = re.compile(r"\d+(\.\d+)+")
MOST_TITLES = 2000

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
BEFORE_A_NUMBER = vocabulary("see ( in on to from under per")
BEFORE_A_TITLE = vocabulary("the section chapter on called titled")
JOINS_A_TITLE = vocabulary("of the and a an to & your with - 's up out")
NO_TITLE = vocabulary("next following previous relevant last corresponding example diagram picture table chart list")


class ReferenceTargets:
    def __init__(self, book: Book) -> None:
        self.titles: list[set[str]] = []
        self.numbered: set[tuple[str, str]] = set()
        self.last_page = max((passage.page or 0 for passage in book.draft.passages), default=0)
        for sentence in book.all_sentences:
            if not sentence.index or book.all_sentences[sentence.index - 1].at != sentence.at:
                self._add_title(sentence)
                self._add_numbers(sentence)
        self.kinds = {kind for kind, _ in self.numbered}
        self._spelled = [" ".join(sorted(each)) for each in self.titles]

    def _add_title(self, sentence: Sentence) -> None:
        is_short = len(sentence.words) <= 5 and sentence.low(0) not in ("see", "refer")
        found = _title(sentence.label or (sentence.words if is_short else []))
        if found and len(self.titles) < MOST_TITLES and not any(word.low == "see" for word in sentence.label):
            self.titles.append(found)

    def _add_numbers(self, sentence: Sentence) -> None:
        passage = sentence.passage
        for span, kind, number in _numbered_in(sentence):
            goes_on = sentence.low(span.end).isalpha() and not sentence.words[span.end].is_capital
            if span.start <= 1 and sentence.low(0) != "see" and (passage.kind == "heading" or not goes_on):
                self.numbered.add((kind, number))
        rule_number = RULE_NUMBER.match(passage.text)
        typed = rule_number[0] if rule_number else sentence.low(0) * sentence.low(0)[0].isdigit()
        if own := passage.label.strip(".)(").lower() or typed:
            is_a_heading = passage.kind == "heading" or bool(passage.lead)
            if passage.label or is_a_heading or "." in own:
                self.numbered.add(("step", own))
            if passage.kind == "heading" or "." in own:
                self.numbered |= {("section", own), ("section", own.removesuffix(".0"))}

    def has_title(self, wanted: set[str]) -> bool:
        if any(wanted <= each for each in self.titles):
            return True
        return bool(process.extractOne(" ".join(sorted(wanted)), self._spelled, scorer=fuzz.ratio, score_cutoff=86))


def _title(words: list[Word]) -> set[str]:
    return {stem(SAME_TITLE.get(lemma, lemma)) for lemma in content(words) - NO_PART_OF_A_TITLE or content(words)}


def _numbered_in(sentence: Sentence) -> Iterator[tuple[Span, str, str]]:
    """Each reference such as "Fig. 3", with its kind of target and its number."""
    for at, word in enumerate(sentence.words):
        if BARE_NUMBER.fullmatch(word.low) and sentence.low(at - 1) in ("(", "see", "in", "under", "per"):
            if sentence.low(at + 1) in ("", ")", ".", ",", ";", "for", "below", "above"):
                yield Span(at, at + 1), "section", word.low
        elif kind := TARGET_KINDS.get(word.lemma):
            place = at + 1 + (sentence.low(at + 1) == "." and len(word.low) <= 3)
            for number in sentence.after(place, 1):
                is_a_letter = number.text.isupper() and len(number.low) == 1 and kind not in ("page", "step")
                if (number.low[0].isdigit() or is_a_letter) and (number.start > word.end or word.low == "§"):
                    yield Span(at, place + 1), kind, number.low


class Dangling(NamedTuple):
    span: Span
    level: Level
    why: str


def check(book: Book) -> Iterator[Finding]:
    targets = ReferenceTargets(book)
    # The part that it points to may have been lost in extraction.
    is_damaged = any(passage.damaged for passage in book.draft.passages)
    for sentence in (each for each in book.sentences if each.passage.kind != "heading"):
        dangling = [
            *_dangling_titles(book, sentence, targets),
            *_dangling_numbers(sentence, targets),
            *_dangling_unnumbered(book, sentence, targets),
        ]
        for span, level, why in dangling[:1]:
            text = sentence.quote(span).rstrip(".,")
            message, question = f'This points to "{text}", but {why}.', f'Where do I find "{text}"?'
            fix, spot = "Add what is missing, or correct the reference.", sentence.spot(span)
            yield Finding("dangling-reference", "hint" if is_damaged else level, text, message, question, fix, spot)


def _dangling_titles(book: Book, sentence: Sentence, targets: ReferenceTargets) -> Iterator[Dangling]:
    pointed = {span.end for span in POINTS_TO.all(sentence.words)}
    pointed |= {at + 2 for at, word in enumerate(sentence.words) if word.low == ";" and sentence.low(at + 1) == "see"}
    pointed |= {span.end - 1 for span in QUOTED_PART.all(sentence.words)}
    perhaps = {span.end for span in MAY_POINT_TO.all(sentence.words) if _looks_like_a_title(book, sentence, span.end)}
    for at in sorted(pointed | perhaps | {at for at, word in enumerate(sentence.words) if word.low == "the"}):
        span = _title_at(sentence, at, at in pointed)
        words, after = sentence.within(span), sentence.after(span.end + (sentence.low(span.end) == '"'), 8)
        is_numbered = words and words[0].lemma in TARGET_KINDS and (len(words) == 1 or len(words[1].low) == 1)
        if not content(words) or is_numbered or targets.has_title(wanted := _title(words)):
            continue
        is_a_table = IS_A_TABLE([*words[-1:], *after[:1]])
        says_where = is_a_table or (after and after[0].low in ("of", "on"))
        if ELSEWHERE(words[-1:] + after[:1]) or (says_where and ELSEWHERE(after)):
            continue
        mentions = (len(book.mentioning(lemma)) for lemma in content(words) - {"rule"})
        if at in pointed or (IS_A_PART(after) and sentence.low(at - 1) in ("in", "under", "to", "per", "read")):
            is_vague = len(wanted) < 3 and any(each <= wanted for each in targets.titles) and not words[0].is_capital
            has_rows = is_a_table and any(passage.kind == "row" for passage in book.draft.passages[:2000])
            is_a_title = words[0].is_capital or sentence.low(span.start - 1) in ('"', "on")
            sure = len(book.headings) > 2 and is_a_title and not is_vague and not has_rows
            yield Dangling(span, "problem" if sure else "hint", "no section has that name")
        elif at in perhaps:
            yield Dangling(span, "hint", "no section has that name")
        elif is_a_table and (IS_A_TABLE(words) or sentence.low(at - 1) in ("use", "check", "using", "in", "on")):
            yield Dangling(span, "hint", "no table has that name")
        elif "rules" in (words[-1].low, sentence.low(span.end)) and 1 in mentions:
            yield Dangling(span, "hint", "no rules have that name")


def _looks_like_a_title(book: Book, sentence: Sentence, at: int) -> bool:
    """It starts with a capital, and no other sentence has it as the name of a piece or a place."""
    words = sentence.within(_title_at(sentence, at, False))
    named = content(words)
    if not named or not words[0].is_capital:
        return False
    return not any(each is not sentence and named <= each.topic for each in book.mentioning(min(named))[:30])


def _title_at(sentence: Sentence, at: int, is_pointed_to: bool) -> Span:
    """The title that starts here: in quotes, in capitals, or else before a word such as "section"."""
    while sentence.low(at) in BEFORE_A_TITLE and sentence.words[at].text.islower():
        at += 1
    if (quote := sentence.low(at)) in ('"', "'"):
        return Span(at + 1, next((end for end in range(at + 1, at + 12) if sentence.low(end) == quote), at + 1))
    end = at
    for place, word in enumerate(sentence.after(at, 8), at):
        if word.is_capital and (place == at or word.lemma not in TARGET_KINDS or word.lemma in ("table", "rule")):
            end = place + 1
        elif end == at or word.low not in JOINS_A_TITLE:
            break
    if end == at and is_pointed_to and (sentence.low(at - 1) == "on" or LOWER_CASE_TITLE(sentence.after(at, 5))):
        ends_it = {*NO_TITLE, *TARGET_KINDS, "later"}
        end += len(list(takewhile(lambda word: word.is_content and word.low not in ends_it, sentence.after(at, 3))))
    return Span(at, end)


def _dangling_numbers(sentence: Sentence, targets: ReferenceTargets) -> Iterator[Dangling]:
    for span, kind, number in _numbered_in(sentence):
        word = sentence.words[span.start]
        is_pointed_to = word.is_capital or sentence.low(span.start - 1) in BEFORE_A_NUMBER
        if not is_pointed_to or (kind, number) in targets.numbered:
            continue
        if kind == "page":
            yield from _dangling_page(span, number, targets.last_page)
        elif kind == "step":
            if "step" in targets.kinds and span.start:
                yield Dangling(span, "problem", "no step has that number")
        elif not (kind == "section" and _may_be_a_step(word.lemma, number, targets)):
            # Pictures, and the words in them, are lost when text is taken from a file.
            sure = kind in targets.kinds or word.lemma in ("appendix", "section")
            yield Dangling(span, "problem" if sure else "hint", f"no {kind} is marked so")


def _may_be_a_step(word: str, number: str, targets: ReferenceTargets) -> bool:
    """ "Rule 3" may be an item of a list, and "4.2" the second item of section 4."""
    section, _, step = number.rpartition(".")
    has_subsections = ("section", f"{section}.1") in targets.numbered
    has_a_list = ("section", section) in targets.numbered or word == "rule"
    return ("step", step) in targets.numbered and has_a_list and not has_subsections


def _dangling_page(span: Span, number: str, last: int) -> Iterator[Dangling]:
    if not last:
        yield Dangling(span, "hint", "this file has no pages")
    elif number.isdecimal() and int(number[:6]) > last:
        # Two printed pages may share one sheet.
        yield Dangling(span, "problem" if int(number[:6]) > 2 * last else "hint", f"the last page is {last}")


def _dangling_unnumbered(book: Book, sentence: Sentence, targets: ReferenceTargets) -> Iterator[Dangling]:
    if not targets.last_page and (page := A_PAGE(sentence.words)):
        yield Dangling(page, "hint", "this file has no pages")
    for span in UNNUMBERED.all(sentence.words):
        said, index = {word.lemma for word in sentence.within(span)}, sentence.index
        start, end = (max(index - 40, 0), index) if "above" in said else (index + 1, index + 25)
        near = [each.passage for each in book.all_sentences[start:end]]
        if part := said & {"appendix", "glossary", "faq", "index"}:
            has_a_heading = any(each.topic & {*part, "question"} for each in book.headings[:200])
            if not has_a_heading and not targets.has_title(part):
                yield Dangling(span, "problem", "the book has none")
        elif said & {"table", "chart"}:
            is_there = any(each.kind == "row" for each in near) or any(each.kind == "item" for each in near[:2])
            if not is_there and not ON_THE_TABLE(sentence.words):
                yield Dangling(span, "problem" if book.draft.source else "hint", "there is no table near it")
        elif not targets.last_page and not any(each.caption for each in near):
            yield Dangling(span, "hint", "no picture was found near it")
