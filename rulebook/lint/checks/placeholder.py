"""A blank still to fill, or a note from the author to the author."""

import re
from collections import Counter
from collections.abc import Iterator

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.sentence import Sentence

# These are the same in every language.
MARKS = re.compile(
    r"""
      \b(?:TBD|TBC|TBA|TODO|TO-DO|FIXME|WIP|TK|tbd|tbc|[Tt]odo(?=:))\b
    | \b(?:X{2,4}|x{2,4}|N{2,3})\b             # XX points
    | (?<![\w?])\?{2,} | \(\?\)
    | (?<![\w#])\#{2,}(?![\w#])
    | \{\{[^{}]{0,60}\}\}
    | (?i:lorem\ ipsum)
    """,
    re.VERBOSE,
)
BLANK = re.compile(r"_{2,}")
BRACKETS = re.compile(r"\[[^\[\]]{1,200}\]|<[^<>]{1,200}>|\{[^{}]{1,200}\}")
TO_THE_AUTHOR = Cue("""
    to be decided|determined|confirmed|written|added|announced|finalised|finalized|completed|balanced|tested $|)|,|after
    placeholder; note to self|editor|layout; coming soon; text|rules|diagram|image|art|example|picture|table go here
    insert|describe .. here $; not yet written|decided|final; need|pending|after [more] playtest|playtesting
    fill|write|finish|fix [this] [in] [section] later; ^ to do :; page|p|pg [.] x|xx|?|00|n; next|later|future draft
    details|rules to come|follow $; ( check|confirm|ask|verify with|this|w; ( .. rewrite|reword|playtest|rebalance
    ( or # ? ); ( maybe|still ... ? ); ( .. go here ); ( insert|add|write|put .. here|later )
    ( .. to come|follow|do|write ); ( .. missing|unfinished|unwritten )""")
IN_BRACKETS = Cue("""
    insert|add|check|confirm|fix|rewrite|reword|update|decide|describe|explain|ask|verify|fill|write|need|finish|expand
    number|amount|value|cost|name|title|date|link|url|email|quantity|count|x|n|here|missing|later|pending|draft|?
    diagram|image|picture|illustration|art|artwork|photo|example|text|test|still|revisit|editor""")
UNKNOWN = Cue("draw|take|gain|pay|score|lose|deal|receive|cost|worth|with|move|of|discard|to|reach|get|after x|n|? _")
EXPLAINS_X = Cue("x|n be|equal|=|stand|mean|represent; where|choose x|n; an|the x; ^ _ x -|:|—")

Found = tuple[Span, Level]


def check(book: Book) -> Iterator[Finding]:
    bracketed = Counter(found[0] for each in book.all_sentences for found in BRACKETS.finditer(each.text))
    x_is_explained = any(EXPLAINS_X(each.words) for each in book.sentences)
    done = -1
    for sentence in book.all_sentences:
        is_english = sentence.at not in book.foreign
        found: Found | None = None
        if mark := MARKS.search(sentence.text):
            # In other languages, XX is as likely to be a century.
            found = _span(sentence, mark), "problem" if is_english else "hint"
        elif is_english:
            found = _note(sentence, bracketed) or _blank(sentence) or (None if x_is_explained else _unknown(sentence))
        if found and sentence.at != done:
            (span, level), done = found, sentence.at
            subject = " ".join(word.low for word in sentence.words[max(span.start - 2, 0) : span.end + 1])
            message = f'"{sentence.quote(span)}" looks like a note to the author, or a blank still to fill.'
            question, fix = "What should it say here?", "Write the final text, or take it out."
            yield Finding("placeholder", level, subject, message, question, fix, sentence.spot(span))


def _note(sentence: Sentence, bracketed: Counter[str]) -> Found | None:
    if span := TO_THE_AUTHOR(sentence.words):
        return span, "problem" if sentence.part != "aside" else "hint"
    for found in BRACKETS.finditer(sentence.text):
        span = _span(sentence, found)
        is_spoken = sum(word.low == '"' for word in sentence.words[: span.start]) % 2
        # What stands in brackets again and again is an icon.
        if not is_spoken and not sentence.passage.caption and bracketed[found[0]] < 3:
            if IN_BRACKETS(sentence.within(span)):
                return span, "hint" if sentence.low(span.start - 1) in ("marked", "a", "an") else "problem"
            if found[0].isupper() and len(bracketed) < 3:
                return span, "hint"
    return None


def _blank(sentence: Sentence) -> Found | None:
    found = BLANK.search(sentence.text)
    if not found or not sentence.is_rule or len(sentence.topic) < 2:
        return None
    return _span(sentence, found), "hint" if sentence.has_any('"') else "problem"


def _unknown(sentence: Sentence) -> Found | None:
    """An X, an N or a question mark where a number should be."""
    if (span := UNKNOWN(sentence.words)) and sentence.words[span.end - 1].is_content:
        is_counted = sentence.words[span.end - 1].is_plural or sentence.low(span.start) in ("pay", "cost", "gain")
        return (Span(span.start + 1, span.end), "problem") if is_counted else None
    is_an_entry = sentence.part == "components" and len(sentence.words) > 1 and sentence.words[1].is_content
    return (Span(0, 2), "problem") if is_an_entry and sentence.low(0) in ("x", "n", "?", "#") else None


def _span(sentence: Sentence, found: re.Match[str]) -> Span:
    start, end = (sentence.words[0].start + at for at in found.span())
    inside = [at for at, word in enumerate(sentence.words) if word.end > start and word.start < end]
    return Span(inside[0], inside[-1] + 1)
