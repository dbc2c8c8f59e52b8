"""Words that turn up once, in a rule that is otherwise in the book's own words.

"Your skiff" takes something for known, so it may be another name for a piece. "A remote island" picks out a sort, so it
may be a term that was never defined. Most such words are only good prose, so a book gets at most one hint of each kind.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.checks.terminology import two_names, undefined_term
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.text import words
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.names import NounPhrase, is_verb
from rulewright.rulebook.lint.text.sentence import CONDITIONS, Phrase, Sentence
from rulewright.rulebook.lint.text.terms import is_defined_at
from rulewright.rulebook.lint.text.words import PIECES, VERBS, Word, content, is_english, stem, vocabulary

# Any rulebook may use these once, and they mean what they always do.
EVERYDAY = (
    two_names.TOO_PLAIN | undefined_term.COMMON | undefined_term.PLAIN_STATES | VERBS | set(words.ORDINALS)
) | vocabulary("""
    result value price amount sum limit maximum minimum target effect bonus penalty reward benefit reverse following
    moment list picture text name colour color kind type size corner edge arrow symbol icon letter word note seat
    owner opponent rival friend neighbour neighbor partner teammate person loser mind eye face finger foot head fist
    shoulder voice fresh exact later earlier straight diagonal ordinary plain real good bad few exception mistake
    spot manner lot part job world money cash unit usual bit sense rate fee""")
ABSTRACT = ("tion", "sion", "ness", "ment", "ity", "ence", "ance", "ing", "est", "ly", "wards")
OWNERS = vocabulary("your their its his her")
ANY_ONE = vocabulary("a an each every")
TESTS = CONDITIONS | vocabulary("that which each every")
SHOWN = Cue("show|pictured|printed|marked|symbol|icon")
MOST_COMPARED = 200
LIKELY = 1.0


def check(book: Book, found: Iterable[Finding]) -> Iterator[Finding]:
    """`found` holds what the surer checks of names and terms have said."""
    claimed = {(spot.passage, spot.start) for each in found for spot in (each.spot, *each.also[1:]) if spot}
    rules = [each for each in book.rules if each.part in ("play", "ending") and not book.is_preamble(each)]
    rules = [each for each in rules if not each.is_question and (each.at, each.words[0].start) not in claimed]
    listed = [name for name in book.names if name.sentence.is_rule and _is_a_piece(book, name)][:MOST_COMPARED]
    for guesses in (
        [guess for each in rules for guess in _two_names(book, each, listed)],
        [guess for each in rules for guess in _undefined_terms(book, each)],
    ):
        score, finding = max(guesses, key=lambda guess: guess[0], default=(0, None))
        if finding and score >= LIKELY:
            yield finding


def _is_one_off(book: Book, word: Word) -> bool:
    if not word.is_content or len(word.low) < 3 or {word.low, word.lemma} & EVERYDAY:
        return False
    # Whoever buys is the buyer.
    is_agent_noun = word.lemma.endswith("er") and any(book.mentioning(word.lemma[:-cut]) for cut in (1, 2, 3))
    return not is_agent_noun and len(book.mentioning(stem(word.lemma))) == 1


def _familiar_share(book: Book, sentence: Sentence, span: Span) -> float:
    """From 0 to 1, how much of the rest of a sentence is in words that the book uses elsewhere. Flavour text is not."""
    rest = sentence.topic - content(sentence.within(span))
    known = sum(word in EVERYDAY or len(book.mentioning(stem(word))) > 1 for word in rest)
    return known / (len(rest) + 1)


def _is_a_piece(book: Book, name: NounPhrase) -> bool:
    """The box has such things, and not only a track for them or a picture of one."""
    entries = (each.name for each in book.box.meant_by(name.lemmas) if not each.is_part)
    return any(each.head == name.head or each.head in two_names.SMALL_PIECES for each in entries)


def _without_its_verb(name: NounPhrase) -> NounPhrase:
    """In "the bell rings", the thing is the bell."""
    last = name.span.end - 1
    is_a_verb = len(name.words) > 1 and not name.count and name.head not in PIECES and _may_be_a_verb(name.words[-1])
    return replace(name, span=Span(name.span.start, last)) if is_a_verb else name


def _two_names(book: Book, sentence: Sentence, listed: list[NounPhrase]) -> Iterator[tuple[float, Finding]]:
    for name in map(_without_its_verb, book.names_in(sentence)):
        is_compound = len(name.words) > 1 and two_names.names_a_type(name)
        is_known_of = name.determiner in {"the", *OWNERS} or name.count or (is_compound and name.span.start == 1)
        is_a_thing = not (name.head.endswith(ABSTRACT) or name.described or sentence.low(name.span.end) == "of")
        if name.capitals or not (is_known_of and is_a_thing and (is_compound or len(name.words) == 1)):
            continue
        if _is_one_off(book, name.words[-1]) and not is_defined_at(sentence, name.span):
            scores = {each: _fit(book, name, each) for each in listed if each.head not in sentence.topic}
            if usual := max(scores, key=lambda each: scores[each], default=None):
                is_owned = name.determiner in OWNERS
                score = _familiar_share(book, sentence, name.span) + scores[usual] / 2 + 0.15 * is_owned
                message = (
                    f'"{name.text}" is named only here, and is not in the component list. '
                    f'It may be another name for something that is, such as "{usual.text}" ({usual.spot().where}).'
                )
                yield score, replace(two_names.finding([name], usual, "hint"), key=name.text, message=message)


def _fit(book: Book, unknown: NounPhrase, listed: NounPhrase) -> float:
    """How well a listed piece, as it is used in one rule, would fill the unknown name's place."""
    topic = unknown.sentence.topic - set(unknown.lemmas)
    nearby = {word for each in book.around(listed.sentence, 1, 1) for word in each.topic}
    overlap = (book.share(topic, listed.sentence.topic) + book.share(topic, nearby)) / 2
    overlap += 0.3 * bool(content(unknown.before[-3:]) & content(listed.before[-3:]))
    # Writers seldom vary "card" or "token", but often a piece's own name.
    has_own_name = listed.head not in PIECES
    return overlap + 0.25 * (_role(unknown) == _role(listed)) + 0.25 * has_own_name


def _role(name: NounPhrase) -> tuple[bool, ...]:
    return name.determiner in OWNERS, name.determiner == "the", bool(name.count), name.words[-1].is_plural


def _undefined_terms(book: Book, sentence: Sentence) -> Iterator[tuple[float, Finding]]:
    for at, word in enumerate(sentence.words[:-1]):
        if (at and sentence.low(at - 1) not in ANY_ONE) or word.low.endswith(ABSTRACT) or not _is_one_off(book, word):
            continue
        noun = sentence.words[at + 1]
        has_a_noun = noun.is_content and not is_verb(sentence, at + 1) and not noun.low.endswith(("ed", "ing"))
        has_a_noun &= noun.is_plural == (at == 0)
        span, clause = Span(at, at + 1 + has_a_noun), sentence.clause(at)
        is_acting = sentence.low(span.end) in words.AUXILIARIES or any(map(_may_be_a_verb, sentence.after(span.end, 1)))
        is_a_subject = at - clause.start <= 1 + has_a_noun and is_acting
        is_tested = any(each.low in TESTS for each in sentence.words[clause.start : at])
        is_a_sort = has_a_noun and len(book.mentioning(noun.lemma)) > 2
        # "If the card shows a flame" is answered by looking at the card.
        is_shown = bool(SHOWN(sentence.words[clause.start : span.end + 1]))
        if (at or (is_a_sort and is_a_subject)) and not is_shown and not is_defined_at(sentence, span):
            role = 0.25 * (is_a_subject or is_tested) + 0.1 * (has_a_noun + is_a_sort)
            finding = undefined_term.finding([Phrase(sentence, span)], sure=False)
            yield _familiar_share(book, sentence, span) + role, finding


def _may_be_a_verb(word: Word) -> bool:
    return word.lemma in VERBS or (word.is_plural and is_english(word.lemma.removesuffix("e") + "ing"))
