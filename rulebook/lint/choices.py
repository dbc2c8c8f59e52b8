"""A step that is optional in one place and compulsory in another, and an "up to" that forgets that it is one."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rulewright.rulebook.lint.book import Sentence
from rulewright.rulebook.lint.cues import Cue, Span
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.reading import Reading
from rulewright.rulebook.lint.words import FUNCTION_WORDS, VERBS, content, stem, vocabulary

Force = Literal["may", "must", "told"]

MAY = Cue("""
    may|can [choose|decide|opt] [to]; be free|allowed|permitted|welcome to; optionally; have the option to|of
    not have|need to; need not; never have|need to; be not|never required|forced|obliged|obligated to; if you wish|want|like|choose ,""")
MUST = Cue(
    "must; have|has to; be [always] required|forced|obliged|obligated to; need|needs to; shall; always; may|can not refuse|decline to"
)
IS_OPTIONAL = Cue(
    "be [always|entirely|completely|purely] optional|voluntary; be not|never compulsory|mandatory|required; ( optional )"
)
IS_COMPULSORY = Cue(
    "be [always] compulsory|mandatory|obligatory|required $|,|and|if|when|whenever|each|every; be not|never optional; can|may not be skipped; ( mandatory|compulsory|required )"
)
IF_YOU_LIKE = Cue("if you|they wish|want|like|choose|prefer; if desired")
# These restrict a step, or offer another. They do not make it optional.
RESTRICTS = Cue("only|not|never|instead|either|also|additional|extra|another|again|second|any|anywhere|up")
IF_SO = Cue("^ to; in order to; if you|they do|choose; before you|they can|may; ^ when|if you _ ,")
SAME_ACT = {
    "take": "gain",
    "get": "gain",
    "receive": "gain",
    "collect": "gain",
    "put": "place",
    "spend": "pay",
    "advance": "move",
    "flip": "reveal",
    "re-roll": "reroll",
    "replenish": "refill",
}
VAGUE = vocabulary(
    "player turn game time may must choose want wish optional mandatory compulsory require remember note be have do"
)
CONDITIONS = vocabulary("if when whenever after before once at on unless during")
MOST_COMPARED = 40

UP_TO = Cue("up to #; at most #; any number of; as many .. as you|they; no more than #; a maximum of #")
FIXED_REST = Cue(
    "the remaining|other|last|leftover|unchosen|third|fourth|fifth [#] _; the # remaining|other _; the other $|and|to|face|back"
)


@dataclass(frozen=True, eq=False)
class Act:
    sentence: Sentence
    span: Span
    force: Force
    verb: str
    # What it is done to, and the other words that say when.
    thing: frozenset[str]
    occasion: frozenset[str]
    # It says outright that the step is optional, or compulsory.
    outright: bool = False


def may_must(book: Reading) -> Iterator[Finding]:
    acts: dict[str, list[Act]] = defaultdict(list)
    for sentence in book.rules:
        if sentence.part not in ("variant", "setup") and not sentence.is_question:
            for act in _acts(book, sentence):
                acts[act.verb].append(act)
    reported: set[Sentence] = set()
    for same_verb in acts.values():
        orders = [act for act in same_verb if act.force != "may"][:MOST_COMPARED]
        for free in (act for act in same_verb if act.force == "may"):
            rated = sorted(((_clash(book, free, order), order) for order in orders), key=lambda pair: -pair[0])
            if rated and rated[0][0] >= 0.5 and not {free.sentence, rated[0][1].sentence} & reported:
                reported |= {free.sentence, rated[0][1].sentence}
                yield _finding(
                    free, [order for score, order in rated[:3] if score >= max(0.5, rated[0][0] - 0.2)], rated[0][0]
                )


def _acts(book: Reading, sentence: Sentence) -> Iterator[Act]:
    words = sentence.words
    for cue, force in ((IS_OPTIONAL, "may"), (IS_COMPULSORY, "must")):
        if span := cue(words):
            subject = [
                word
                for word in words[sentence.clause(span.start - 1).start : span.start]
                if word.is_content and word.lemma not in ("step", "action", "phase")
            ]
            subject = subject or [word for word in sentence.label or sentence.heading if word.is_content]
            if subject:
                rest = frozenset(content(subject[1:]) - VAGUE)
                yield Act(
                    sentence, span, force, _verb(subject[0].lemma), rest, _occasion(sentence, {subject[0].lemma}), True
                )
    free = {span.end: span for span in MAY.all(words)}
    bound = {span.end: span for span in MUST.all(words) if span.end not in free}
    for at, span in (free | bound).items():
        yield from _act_at(book, sentence, span.start, at, "may" if at in free else "must")
    if not free and not bound:
        for at, word in enumerate(words):
            ordered = sentence.low(at - 1) in ("", ",", ":", "then", "and", "immediately") and word.low == word.lemma
            stated = (
                sentence.low(at - 1) in ("player", "you", "they")
                and sentence.clause(at).start >= at - 3
                and sentence.low(sentence.clause(at).start) not in CONDITIONS
            )
            if word.lemma in VERBS and (ordered or stated):
                yield from _act_at(book, sentence, at, at, "may" if IF_YOU_LIKE(words) else "told")


def _act_at(book: Reading, sentence: Sentence, start: int, at: int, force: Force) -> Iterator[Act]:
    while sentence.low(at) in ("then", "immediately", "always", "now", "first", "still") or (
        force == "must" and sentence.low(at) == "also"
    ):
        at += 1
    passive = sentence.low(at) == "be"
    at += passive
    if at >= len(sentence.words) or not sentence.words[at].is_content:
        return
    clause = sentence.clause(at)
    if force == "may" and (
        RESTRICTS(sentence.words[at : at + 3])
        and sentence.low(at + 1) != "up"
        or "instead" in sentence.text.lower()
        or sentence.low(start - 1) in ("you", "they")
        and sentence.low(start - 2) in ("if", "as", "before", "that")
    ):
        return
    thing = (
        next((name for name in reversed(book.names_in(sentence)) if name.span.end <= start), None)
        if passive
        else book.name_from(sentence, at + 1, 4)
    )
    lemmas = frozenset(thing.lemmas if thing and thing.start < clause.end else ()) - VAGUE
    verb = sentence.words[at].lemma
    end = thing.span.end if lemmas and thing and not passive else at + 1
    yield Act(sentence, Span(start, end), force, _verb(verb), lemmas, _occasion(sentence, {verb, *lemmas}))


def _verb(lemma: str) -> str:
    return stem(SAME_ACT.get(lemma, lemma))


def _occasion(sentence: Sentence, act: set[str]) -> frozenset[str]:
    numbers = {
        str(word.number)
        for at, word in enumerate(sentence.words)
        if word.number and sentence.low(at - 1) in ("a", "an", "or")
    }
    return frozenset((sentence.topic | numbers) - act - VAGUE)


def _condition(sentence: Sentence) -> set[str]:
    """What the clauses that say when are about."""
    spans = [
        Span(at, sentence.clause(at).end)
        for at, word in enumerate(sentence.words)
        if word.low in CONDITIONS - {"on"} or (word.low == "on" and not at)
    ]
    words = [word for span in spans for word in sentence.words[span.start : span.end]]
    return (content(words) | {str(word.number) for word in words if word.number}) - VAGUE - {"able", "possible"}


def _clash(book: Reading, free: Act, order: Act) -> float:
    """How surely the two speak of one step: 0.5 is worth a hint, and 1 a problem."""
    if free.sentence.at == order.sentence.at and (
        order.force == "told" or abs(free.sentence.index - order.sentence.index) < 2
    ):
        return 0
    outright = free.outright or order.outright
    same_thing = bool(free.thing and order.thing and (free.thing <= order.thing or order.thing <= free.thing))
    if (
        free.thing
        and order.thing
        and not same_thing
        and not (free.thing & (order.thing | order.occasion) and order.thing & (free.thing | free.occasion))
    ):
        return 0
    when, then = _condition(free.sentence), _condition(order.sentence)
    same_time = book.likeness(when, then)
    alike = book.likeness(set(free.occasion), set(order.occasion))
    if when and then and same_time < 0.4 and alike < 0.5:
        return 0
    if order.force == "told":
        if outright:
            return 0.6 if same_thing or not free.thing else 0
        if not same_thing:
            return 0
        return (
            1
            if same_time > 0.9 and len(when & then) > 1
            else 0.5
            if same_time > 0.6 or (alike > 0.7 and len(free.occasion & order.occasion) > 1)
            else 0
        )
    if IF_SO(order.sentence.words) and same_time < 0.6:
        return 0.5 * (alike > 0.6)
    if outright:
        return 1 if bool(when) == bool(then) or alike > 0.5 else 0.8
    if not same_thing:
        return (
            1
            if same_time > 0.8 and not free.thing and not order.thing
            else 0.6
            if alike > 0.5 or same_time > 0.6
            else 0.5 * (not free.thing and not order.thing and bool(when) == bool(then))
        )
    return 1 + alike / 10 if same_time > 0.6 or (alike > 0.6 and bool(when) == bool(then)) else 0.6 + alike / 10


def _finding(free: Act, orders: list[Act], score: float) -> Finding:
    step, other = free.sentence.quote(free.span), orders[0].sentence.spot(orders[0].span)
    return Finding(
        "may-must",
        "problem" if score >= 1 else "hint",
        " ".join([free.verb, *sorted(free.thing)]),
        f'Here the step is optional ("{step}"), but at {other.where} it is not ("{orders[0].sentence.quote(orders[0].span)}").',
        "Do I have to, or is it my choice?",
        'Use "may" in both places or "must" in both, or say what makes the two cases differ.',
        free.sentence.spot(free.span),
        tuple(dict.fromkeys(order.sentence.spot(order.span) for order in orders)),
    )


def up_to(book: Reading) -> Iterator[Finding]:
    for sentence in book.rules:
        if not (free := UP_TO(sentence.words)):
            continue
        for near in book.around(sentence, 0, 1):
            start = free.end if near is sentence else 0
            rest = next((span for span in FIXED_REST.all(near.words) if span.start >= start), None)
            if rest and _is_fixed(book, sentence, near, rest):
                yield Finding(
                    "up-to",
                    "problem",
                    f"{sentence.quote(free)} {near.quote(rest)}",
                    f'"{sentence.quote(free)}" leaves the number free, but "{near.quote(rest)}" takes it as fixed.',
                    "May I take fewer, and what happens to the others if I do?",
                    'Give an exact number, or speak of "the rest".',
                    sentence.spot(free),
                    () if near is sentence else (near.spot(rest),),
                )
                break


def _is_fixed(book: Reading, offer: Sentence, sentence: Sentence, rest: Span) -> bool:
    """Whether the remainder is of the things on offer, and is said to be one or some other exact number."""
    words = sentence.words[rest.start : rest.end]
    thing = book.name_from(sentence, rest.start + 1, 2)
    offered = {
        lemma
        for each in book.around(offer, 1, 0)
        for name in book.names_in(each)
        if name.words[-1].is_plural
        for lemma in name.lemmas
    }
    if thing is None or thing.span.start > rest.end:
        return words[1].low in ("other", "remaining") and (
            any(word.number for word in words) or words[-1].low in FUNCTION_WORDS | {"other"}
        )
    return thing.head in offered - {"player"} and (any(word.number for word in words) or not thing.words[-1].is_plural)
