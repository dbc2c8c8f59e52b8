"""A term that rules depend on, and that nothing explains."""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.rulebook.lint.book import Sentence
from rulewright.rulebook.lint.cues import Cue, Span
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.names import Name, is_proper
from rulewright.rulebook.lint.reading import Reading
from rulewright.rulebook.lint.terms import Terms
from rulewright.rulebook.lint.words import COLOURS, DESCRIPTIVE, PIECES, VERBS, is_english, stem, vocabulary

# What players know without being told.
COMMON = (
    DESCRIPTIVE
    | COLOURS
    | PIECES
    | vocabulary("""
    player game turn round hand point victory action phase step setup rule rulebook supply space table score start finish end
    ace king queen jack joker spade heart diamond club trump suit north south east west left right active winner dealer
    note example important yes no ok figure fig page section appendix chapter vp team level side bonus bank""")
)
PLAIN_STATES = vocabulary("""
    tied occupied unoccupied finished completed allowed required permitted needed connected unconnected blocked eliminated
    numbered coloured colored printed pictured listed described stuck done satisfied unsatisfied unclaimed unopened unrevealed
    closed opened hidden owned controlled limited unlimited defeated destroyed captured surrounded enclosed touching
    interested agreed forced supposed indicated specified seated located involved affected attached reached exhausted depleted
    emptied unfinished uncovered unplayed undecided targeted named desired preferred marked adjoining failed stacked caught""")
IN_A_CONDITION = Cue("if|when|whenever|while|unless|only|during|each|every|per|any|who|not|no; on a|an; for a|an")
STATE = Cue("if|when|whenever|while|unless|who|that|which ... be [not|still|currently] $")
PLACE_ON_THE_BOARD = vocabulary("space square spot area zone side icon symbol slot row column section")
POINTS_AWAY = Cue('see|under|in [the] ["] $')
NEAR = 30


def check(book: Reading, terms: Terms, claimed: set[tuple[int, int]]) -> Iterator[Finding]:
    """`claimed` holds the sentences in which another check has already explained a strange name."""
    strangers: dict[tuple[str, ...], list[tuple[Sentence, Span]]] = defaultdict(list)
    for sentence in book.rules:
        for span in [*_capitalised(book, sentence), *_states(book, sentence), *_quoted(sentence)]:
            lemmas = tuple(word.lemma for word in sentence.words[span.start : span.end])
            if (
                not _is_known(book, terms, lemmas, sentence.words[span.start].is_capital)
                and (sentence, span) not in strangers[lemmas][-1:]
            ):
                strangers[lemmas].append((sentence, span))
    found = [
        uses
        for uses in strangers.values()
        if uses and not any((each.at, each.words[0].start) in claimed for each, _ in uses)
    ]
    for uses in found:
        sentence, span = uses[0]
        if sentence.section > 1 or len(book.headings) < 3:
            yield _finding(uses, _level(book, uses, crowded=len(found) > 4 + book.size / 600))


def _capitalised(book: Reading, sentence: Sentence) -> Iterator[Span]:
    if sum(word.is_capital for word in sentence.words) > 0.6 * len(sentence.words):
        return
    at = 0
    while at < len(sentence.words):
        end = at
        while (
            end < len(sentence.words)
            and is_proper(sentence, end)
            and sentence.words[end].is_content
            and len(sentence.low(end)) > 1
        ):
            end += 1
        if end > at and not _is_a_name_only(sentence, Span(at, end)):
            yield Span(at, end)
        at = max(end, at + 1)


def _is_a_name_only(sentence: Sentence, span: Span) -> bool:
    """A person in an example, a title that is pointed to, one of a list of sorts, or a word stressed in capitals."""
    words = sentence.words[span.start : span.end]
    stressed = words[0].text.isupper() and is_english(words[0].low) and len(words[0].low) > 3
    in_a_list = (
        sentence.low(span.start - 1) in (",", "or", "and")
        and span.start > 1
        and sentence.words[span.start - 2].is_capital
        or sentence.low(span.end) in (",", "or", "and")
        and span.end + 1 < len(sentence.words)
        and sentence.words[span.end + 1].is_capital
    )
    return (
        stressed
        or in_a_list
        or sentence.low(span.start - 1) == "see"
        or sentence.low(span.start - 2) == "see"
        or sentence.low(span.end) in ("section", "chapter")
    )


def _states(book: Reading, sentence: Sentence) -> Iterator[Span]:
    """ "If your ship is becalmed", "a fortified town", where nothing becalms or fortifies."""
    for at, word in enumerate(sentence.words):
        if (
            not word.low.endswith("ed")
            or len(word.low) < 6
            or is_proper(sentence, at)
            or word.low in PLAIN_STATES
            or word.lemma in VERBS
            or "-" in word.low
        ):
            continue
        describes = (
            at + 1 < len(sentence.words)
            and sentence.words[at + 1].is_content
            and sentence.low(at - 1) in ("", "a", "an", "each", "every", "any", "per", "your", "only", "all")
        )
        is_state = STATE(sentence.words[max(at - 10, 0) : at]) and sentence.low(at + 1) in (
            ",",
            ".",
            "",
            "may",
            "can",
            "must",
            "and",
            "or",
            "at",
        )
        forms = {
            each.low
            for near in book.mentioning(stem(word.lemma))[:NEAR]
            for each in near.words
            if stem(each.lemma) == stem(word.lemma)
        }
        if (describes or is_state) and forms == {word.low}:
            yield Span(at, at + 1)


def _quoted(sentence: Sentence) -> Iterator[Span]:
    marks = [at for at, word in enumerate(sentence.words) if word.low == '"']
    for start, end in zip(marks[::2], marks[1::2], strict=False):
        words = sentence.words[start + 1 : end]
        if (
            0 < len(words) <= 2
            and all(word.is_content and not word.is_capital for word in words)
            and IN_A_CONDITION(sentence.words[:start])
        ):
            yield Span(start + 1, end)


def _is_known(book: Reading, terms: Terms, lemmas: tuple[str, ...], capital: bool) -> bool:
    own = tuple(lemma for lemma in lemmas if lemma not in COMMON)
    if not own or terms.knows(own) or (len(own) > 1 and all(terms.knows((lemma,)) for lemma in own)):
        return True
    if len(lemmas) == 1 and len(lemmas[0]) <= 3 and capital:
        # "AP" for "action points"
        initials = ("".join(word.low[0] for word in name.words) for name in book.names)
        if any(each.endswith(lemmas[0]) for each in initials):
            return True
    uses = book.mentioning(stem(own[0]))[:NEAR]
    return any(_is_made_so(each, own[0]) for each in uses)


MADE_SO = Cue("be|become [now|then] [considered] $")


def _is_made_so(sentence: Sentence, lemma: str) -> bool:
    """ "If you roll a 1, your ship is becalmed." """
    for at, word in enumerate(sentence.words):
        if word.lemma == lemma and MADE_SO(sentence.words[max(at - 3, 0) : at]):
            clause = sentence.clause(at)
            if not STATE(sentence.words[clause.start : at]):
                return True
    return False


def _level(book: Reading, uses: list[tuple[Sentence, Span]], crowded: bool) -> Level:
    """A book that is full of unexplained names has them printed on its board."""
    sentence, span = uses[0]
    words = sentence.words[span.start : span.end]
    printed = (
        sentence.low(span.end).rstrip("s") in PLACE_ON_THE_BOARD | PIECES
        or words[-1].lemma in PLACE_ON_THE_BOARD | PIECES
    )
    placed = (
        sentence.low(span.start - 2) in ("to", "on", "in", "at", "from", "into", "onto", "reach", "reaches")
        and sentence.low(span.start - 1) == "the"
    )
    decides = any(IN_A_CONDITION(each.words[each.clause(at.start).start : at.start]) for each, at in uses)
    everywhere = len(book.mentioning(words[0].lemma)) > max(len(uses), 3) and len(words) == 1 or len(uses) > 4
    sure = (
        words[0].is_capital
        and decides
        and not (printed or placed or crowded or everywhere)
        and all(is_english(word.low) for word in words)
    )
    return "problem" if sure else "hint"


def _finding(uses: list[tuple[Sentence, Span]], level: Level) -> Finding:
    sentence, span = uses[0]
    term = sentence.quote(span)
    return Finding(
        "undefined-term",
        level,
        " ".join(word.lemma for word in sentence.words[span.start : span.end]),
        f'"{term}" is used as if it had been explained, but it never is.',
        f'What does "{term}" mean?',
        "Define it where it is first used, or in a glossary.",
        sentence.spot(span),
        tuple(dict.fromkeys(each.spot(at) for each, at in uses[1:9] if each is not sentence)),
    )
