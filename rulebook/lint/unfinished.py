"""Text that the author has not finished: a sentence that is cut off, or a placeholder."""

import re
from collections import Counter
from collections.abc import Iterator

from rulewright.rulebook.lint.book import Sentence
from rulewright.rulebook.lint.cues import Cue, Span
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.reading import Reading
from rulewright.rulebook.lint.words import ARTICLES, AUXILIARIES, CONJUNCTIONS, PREPOSITIONS, VERBS, vocabulary

# No sentence ends with one of the first. Few end with one of the second, and those have their full stop.
NEVER_LAST = (ARTICLES - {"his", "her"}) | vocabulary(
    "and or but if unless because whether than whose every when whenever nor into onto"
)
SELDOM_LAST = (
    NEVER_LAST | PREPOSITIONS | CONJUNCTIONS | AUXILIARIES | vocabulary(", - ( each any that this you they his her")
)
STOPS = frozenset(".!?:…;")
CLOSERS = frozenset("\"')]*")
CONDITION = Cue("^ if|when|whenever|once|unless|should")
OPENS_A_SENTENCE = vocabulary("The If When Then You Each After Once This Players On A")

MARKS = re.compile(
    r"""
      \b(?:TBD|TBC|TBA|TODO|TO-DO|FIXME|WIP|TK|tbd|tbc|todo|Todo)\b
    | \b(?:X{2,4}|x{2,4}|N{2,3})\b       # XX points
    | \?{2,} | \(\?\) | \[\?\]
    | (?<![\w#])\#{2,}(?![\w#])
    | \{\{[^{}]{0,60}\}\}
    | (?i:lorem\ ipsum)
    """,
    re.VERBOSE,
)
BLANK = re.compile(r"_{2,}")
BRACKETS = re.compile(r"\[[^\[\]]{1,160}\]|<[^<>]{1,160}>|\{[^{}]{1,160}\}")
TO_THE_AUTHOR = Cue("""
    to be decided|determined|confirmed|written|added|announced|finalised|finalized|completed|balanced|defined|tested
    placeholder; note to self|editor|layout; coming soon; text|rules|diagram|image|art|example|picture|table [will] go|goes here
    insert|add|write|put|describe .. here $; not yet written|decided|final; need|needs|pending|after [more] playtest|playtesting|balancing
    fill|write|finish|decide|fix [this] [in] [section] later; ^ to do :; page|p|pg [.] x|xx|?|00|n; details|rules to come|follow $""")
IN_BRACKETS = Cue("""
    insert|add|check|confirm|fix|rewrite|reword|update|decide|describe|explain|ask|verify|fill|write|need|finish|expand|revisit
    number|amount|value|cost|name|title|date|link|url|email|quantity|count|x|n|here|missing|later|pending|draft|?
    diagram|image|picture|illustration|art|artwork|photo|example|text""")
ASIDE_TO_SELF = Cue(
    "( check|confirm|ask|verify with|this|w; ( .. rewrite|reword|playtest|rebalance; ( or # ? ); ( maybe|still ... ? )"
)
UNKNOWN = Cue("draw|take|gain|pay|score|lose|deal|receive|cost|worth|with|move|of|discard|to|reach|get|after x|n|? _")
EXPLAINS_X = Cue("x|n be|equal|=|stand|mean|represent; where|choose x|n; an|the x; up to x")


def cut_off(book: Reading) -> Iterator[Finding]:
    prose = [each for each in book.rules if each.passage.kind != "row" and not each.passage.damaged]
    lasts = [each for each in prose if each is book.passage_of(each)[-1] and len(each.words) > 5]
    stopped = Counter((each.passage.kind, _has_stop(each)) for each in lasts)
    for sentence in prose:
        kind = sentence.passage.kind
        usual = stopped[kind, True] >= 4 * max(stopped[kind, False] - 1, 0.5)
        if level := _breaks_off(book, sentence, usual):
            tail = Span(max(len(sentence.words) - 4, 0), len(sentence.words))
            message = f'The sentence breaks off at "{sentence.quote(tail)}".'
            spot = sentence.spot(Span(tail.end - 1, tail.end))
            yield Finding(
                "cut-off",
                level,
                sentence.quote(tail),
                message,
                "How does this rule end?",
                "Finish the sentence, or take it out.",
                spot,
            )
        elif span := _runs_into_the_next(sentence):
            message = f'A sentence seems to break off, and another to begin, at "{sentence.quote(span)}".'
            yield Finding(
                "cut-off",
                "problem",
                sentence.quote(span),
                message,
                "How does this rule end?",
                "Finish the first sentence.",
                sentence.spot(span),
            )


def _has_stop(sentence: Sentence) -> bool:
    marks = [
        word.low
        for word in sentence.words[-4:]
        if word.low not in CLOSERS and (word.low.isascii() or word.low in STOPS or word.low.isalpha())
    ]
    return not marks or marks[-1] in STOPS


def _breaks_off(book: Reading, sentence: Sentence, stops_are_usual: bool) -> Level | None:
    words = [word for word in sentence.words if word.low not in STOPS]
    if len(words) < 3 or sentence.is_question:
        return None
    last, mark = words[-1], sentence.words[-1].low
    dangles = not last.is_capital and last.low in SELDOM_LAST
    following = book.everything[sentence.index + 1] if sentence.index + 1 < len(book.everything) else None
    leads_on = (
        following is not None
        and following.passage.kind in ("item", "row")
        and following.passage.level > sentence.passage.level
    )
    if mark in ":;" or (
        leads_on
        and following
        and following.at != sentence.at
        and not last.low in ARTICLES
        and last.low in ("if", "either", "may", "must", "can", "to", "by", "when", "are", "is", "of")
    ):
        return None
    if _has_stop(sentence):
        trails = sentence.text.endswith(("...", "…"))
        if (last.low in NEVER_LAST and not last.is_capital) or (trails and dangles and not leads_on):
            return "problem"
        return (
            "hint"
            if _lacks_a_main_clause(sentence) or sentence.text.count("(") > sentence.passage.text.count(")")
            else None
        )
    if (
        sentence.passage.kind == "item"
        and last.low in (",", "and", "or")
        and following
        and following.passage.kind == "item"
        and not following.words[0].is_capital
    ):
        return None
    if following and following.passage.kind == "paragraph" and following.words[0].text.islower():
        # The rest is in the next paragraph: the fault is in the layout.
        return None
    if dangles and last.low in NEVER_LAST | vocabulary("to of with from at by for must may , then is are"):
        return "problem" if len(words) > 3 or stops_are_usual else "hint"
    is_prose = (
        len(words) > 5
        and sum(word.is_capital for word in words) < len(words) / 2
        and "|" not in sentence.text
        and "http" not in sentence.text
    )
    if not is_prose or not (stops_are_usual or len(book.passage_of(sentence)) > 1):
        return None
    if (
        not any(word.lemma in VERBS or word.low in AUXILIARIES for word in words)
        or sentence.section <= 1 < len(book.headings) - 1
    ):
        return None
    return (
        "problem"
        if stops_are_usual
        and (dangles or last.low in VERBS - {"turn", "play", "end", "roll"} or _lacks_a_main_clause(sentence))
        else "hint"
    )


def _lacks_a_main_clause(sentence: Sentence) -> bool:
    """ "If the bag is empty." """
    if (
        not CONDITION(sentence.words[:1])
        or sentence.part == "glossary"
        or sentence.passage.kind == "item"
        and len(sentence.passage.text) == len(sentence.text)
    ):
        return False
    verbs = [word for word in sentence.words[1:] if word.lemma in VERBS or word.low in AUXILIARIES - {"not", "'s"}]
    return (
        len(verbs) <= 1
        and not any(word.low in (",", ":", "—", "-", "then", "per") for word in sentence.words)
        and len(sentence.words) < 12
    )


def _runs_into_the_next(sentence: Sentence) -> Span | None:
    """ "Move your pawn to the Then draw a card." """
    for at, word in enumerate(sentence.words[2:-2], 2):
        following, then = sentence.words[at + 1 : at + 3]
        hangs = word.text in NEVER_LAST or word.text in ("to", "of", "with", "from")
        if (
            hangs
            and following.text in OPENS_A_SENTENCE - {"A", "Players", "On"}
            and then.text.islower()
            and then.low.isalpha()
        ):
            return Span(at - 1, at + 3)
    return None


def placeholders(book: Reading) -> Iterator[Finding]:
    bracketed = Counter(found[0] for each in book.everything for found in BRACKETS.finditer(each.text))
    letter_is_explained = bool(book.says(EXPLAINS_X))
    done = -1
    for sentence in book.everything:
        if sentence.at != done and (
            found := _placeholder(sentence, bracketed, letter_is_explained, sentence.at in book.foreign)
        ):
            span, level = found
            done, text = sentence.at, sentence.quote(span)
            message = f'"{text}" looks like a note to the author, or a blank still to fill.'
            subject = f"{sentence.quote(Span(max(span.start - 2, 0), min(span.end + 1, len(sentence.words))))}"
            yield Finding(
                "placeholder",
                level,
                subject,
                message,
                "What should it say here?",
                "Write the final text, or take it out.",
                sentence.spot(span),
            )


def _placeholder(
    sentence: Sentence, bracketed: Counter[str], letter_is_explained: bool, foreign: bool
) -> tuple[Span, Level] | None:
    if found := MARKS.search(sentence.text):
        # "todo" and "XX" are words in some languages, and people who are surprised write "??".
        plain = foreign or (found[0][0] == "?" and sentence.text[: found.start()][-1:].isalpha())
        if not (foreign and found[0].lower() == "todo" and not found[0].isupper()):
            return _span(sentence, found), "hint" if plain else "problem"
    if foreign:
        return None
    if span := TO_THE_AUTHOR(sentence.words) or ASIDE_TO_SELF(sentence.words):
        in_a_rule = (
            sentence.low(span.start) == "to"
            and sentence.low(span.start - 1) not in ("", "(", "[", ":", "-", "—", "still", "yet")
            and sentence.low(span.end) not in ("", ".", ")", "]")
        )
        if not in_a_rule:
            return span, "problem"
    for found in BRACKETS.finditer(sentence.text):
        span = _span(sentence, found)
        spoken = sum(word.low == '"' for word in sentence.words[: span.start]) % 2
        if not spoken and IN_BRACKETS(sentence.words[span.start : span.end]) and not sentence.passage.caption:
            return span, "problem" if bracketed[found[0]] < 3 else "hint"
    if (found := BLANK.search(sentence.text)) and sentence.is_rule and len(sentence.topic) > 1:
        return _span(sentence, found), "hint" if '"' in {word.low for word in sentence.words} else "problem"
    if not letter_is_explained and (span := UNKNOWN(sentence.words)) and (sentence.words[span.end - 1].is_plural):
        return Span(span.start + 1, span.end), "problem"
    if (
        sentence.part == "components"
        and sentence.low(0) in ("x", "n", "?", "#")
        and len(sentence.words) > 1
        and sentence.words[1].is_content
    ):
        return Span(0, 2), "problem"
    return None


def _span(sentence: Sentence, found: re.Match[str]) -> Span:
    start, end = (sentence.words[0].start + at for at in found.span())
    inside = [at for at, word in enumerate(sentence.words) if word.end > start and word.start < end]
    return Span(inside[0], inside[-1] + 1)
