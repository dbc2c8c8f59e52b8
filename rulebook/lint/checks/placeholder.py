"""A blank still to fill, or a note from the author to the author."""

import re
from collections import Counter
from collections.abc import Iterator

from rulewright.rulebook.grouping import group_by
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.sentence import Sentence

# These are the same in every language.
MARKS = re.compile(r"\b(?:TBD|TBC|TODO|TO-DO|FIXME|tbd|[Tt]odo(?=:)|(?i:lorem ipsum))\b")
# In other languages, XX is as likely to be a century.
ENGLISH_MARKS = re.compile(
    r"""
      \bTBA\b
    | (?<!\S)\?\?(?=\ [a-z]+s\b)
    | (?:(?<=[a-z:]\ )|^)(?:X{2,3}|x{2,3})(?=\ [a-z]+s\b)   # XX points
    | (?<=page\ )(?:XX?|xx?|\?+)(?!\w)
    | (?<![^\s(])\?{3}(?![^\s).,])
    | \{\{\w{1,30}\}\}
    """,
    re.VERBOSE,
)
BLANK = re.compile(r"(?<=\w )(?:_{2,}|[-—]{3,})(?= [a-z]+s\b)")
BRACKETS = re.compile(r"\[[^\[\]]{1,200}\]")
TO_THE_AUTHOR = Cue("""
    to be decided|determined|confirmed|written|finalised|finalized|balanced $|); note to self|editor|layout
    text|rules|diagram|image|art|example|picture|table go here; ^ insert|describe .. here $
    not yet written|decided|final
    need|pending [more] playtest|playtesting; ^ to do :; details|rules to come $; ( check|confirm|verify with|this
    in the|a next|later|future draft; ( .. rewrite|reword|rebalance; ( .. go here )
    ( insert|add|write|put .. here|later )""")
# What a note in brackets starts or ends with.
OPENS_A_NOTE = Cue("""
    ^ _ n|number|amount _ $
    ^ _ insert|add|check|confirm|fix|rewrite|reword|update|decide|describe|explain|verify|placeholder""")
ENDS_A_NOTE = Cue("""
    still right|true|needed; here|missing|later|pending|placeholder|diagram|image|picture|illustration|photo $""")
UNKNOWN = Cue("draw|take|gain|pay|score|lose|deal|receive|cost|worth|with|move|discard x|? _")

Found = tuple[Span, Level]


def check(book: Book) -> Iterator[Finding]:
    bracketed = Counter(found[0] for each in book.all_sentences for found in BRACKETS.finditer(each.text))
    # An X that comes again is a variable.
    unknowns = sum(word.low == "x" for each in book.sentences for word in each.words)
    by_passage: dict[int, tuple[Sentence, Found]] = {}
    for sentence in book.all_sentences:
        is_english = sentence.at not in book.foreign
        found: Found | None = None
        if mark := MARKS.search(sentence.text) or (is_english and ENGLISH_MARKS.search(sentence.text)):
            found = _span(sentence, mark), "problem"
        elif is_english and sentence.part != "aside":
            found = _note(book, sentence, bracketed) or (_blank(sentence, unknowns) if book.is_typed else None)
        if found:
            by_passage.setdefault(sentence.at, (sentence, found))
    # A sentence that stands in for many sections is one finding.
    for (sentence, (span, level)), *others in group_by(by_passage.values(), lambda each: each[0].text).values():
        subject = " ".join(word.low for word in sentence.words[max(span.start - 2, 0) : span.end + 1])
        message = f'"{sentence.quote(span)}" looks like a note to the author, or a blank still to fill.'
        question, fix = "What should it say here?", "Write the final text, or take it out."
        also = tuple(each.spot() for each, _ in others[:20])
        yield Finding("placeholder", level, subject, message, question, fix, sentence.spot(span), also)


def _note(book: Book, sentence: Sentence, bracketed: Counter[str]) -> Found | None:
    if span := TO_THE_AUTHOR(sentence.words):
        return span, "problem"
    for found in BRACKETS.finditer(sentence.text):
        span = _span(sentence, found)
        words = sentence.within(span)
        is_spoken = sum(word.low == '"' for word in sentence.words[: span.start]) % 2
        # An icon stands in a sentence as its name in brackets, and so does whatever is in brackets again and again.
        is_an_icon = any(each.icon and each.start <= words[0].start < each.end for each in sentence.passage.spans)
        if is_spoken or is_an_icon or sentence.passage.caption or bracketed[found[0]] > 2:
            continue
        if OPENS_A_NOTE(words) or ENDS_A_NOTE(words):
            return span, "problem" if book.is_typed else "hint"
        if book.is_typed and found[0] == sentence.passage.text and len(words) > 3:
            return span, "hint"
    return None


def _blank(sentence: Sentence, unknowns: int) -> Found | None:
    """A line, an X or a question mark where a number should be."""
    if not sentence.is_rule or sentence.has_any('"'):
        return None
    if found := BLANK.search(sentence.text):
        return _span(sentence, found), "problem"
    if unknowns < 2 and (span := UNKNOWN(sentence.words)) and sentence.words[span.end - 1].is_plural:
        return Span(span.start + 1, span.end), "hint" if sentence.low(span.start + 1) == "x" else "problem"
    return None


def _span(sentence: Sentence, found: re.Match[str]) -> Span:
    start, end = (sentence.words[0].start + at for at in found.span())
    inside = [at for at, word in enumerate(sentence.words) if word.end > start and word.start < end]
    return Span(inside[0], inside[-1] + 1)
