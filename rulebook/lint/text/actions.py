"""The steps that rules allow or demand, each with what it is done to and when."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.names import NounPhrase
from rulewright.rulebook.lint.text.sentence import CONDITIONS, Sentence
from rulewright.rulebook.lint.text.words import ARTICLES, VERBS, Word, content, stem, vocabulary

Modality = Literal["may", "must", "imperative"]

_OBLIGED = "required|forced|obliged|obligated"
MAY = Cue(f"""
    may|can [choose|decide|opt|elect] [whether] [not] [to]; may|can [always] skip|decline|refuse [to|the]
    be free|allowed|permitted|welcome to; optionally; have the option to|of; not|never have|need to; need not
    be not|never {_OBLIGED} to""")
MUST = Cue(f"must; have to; be [always] {_OBLIGED} to; need to; shall; always; may|can not refuse|decline|skip [to]")
EXPLICIT: dict[Modality, Cue] = {
    "may": Cue(
        """
        be [_] optional|voluntary; be not|never compulsory|mandatory|required; ( optional ); be up to you|the
        be your choice $"""
    ),
    "must": Cue("""
        be [always] compulsory|mandatory|obligatory; be required $|,|and|if|when|whenever|each|every
        be not|never optional; can|may not be skipped; ( mandatory|compulsory|required )"""),
}
A_REAL_CHOICE = Cue("if you|they wish|want|like|prefer; if desired; or not; not to; skip|decline|refuse")
# These restrict a step, or offer another. They do not make it optional.
NO_CHOICE = Cue("^ [_] only|not|never|either|also|another|anywhere|through; instead; only if|when")
NOBODY = Cue("nobody|no-one $; no _ $")
FILLERS = vocabulary("then immediately always now first still also be")
WHEN = CONDITIONS | vocabulary("after before at")
SAME_VERB = {
    **dict.fromkeys(["take", "get", "receive", "collect"], "gain"),
    "put": "place",
    "spend": "pay",
    "advance": "move",
    "flip": "reveal",
    "re-roll": "reroll",
    "replenish": "refill",
}
VAGUE = vocabulary("""
    player game time choose want wish like optional mandatory compulsory require remember note able possible number
    active current""")


@dataclass(frozen=True, eq=False)
class Action:
    sentence: Sentence
    span: Span
    modality: Modality
    lemma: str
    thing: frozenset[str]
    # It says in so many words that the step is optional, or compulsory.
    is_explicit: bool

    @functools.cached_property
    def verb(self) -> str:
        return stem(self.lemma)

    @functools.cached_property
    def when(self) -> set[str]:
        """What the clauses that say when are about."""
        sentence, words = self.sentence, list[Word]()
        for at, word in enumerate(sentence.words):
            if word.low in WHEN or (word.low == "on" and not at):
                end = sentence.clause(at).end
                words += sentence.words[at : min(end, self.span.start) if at < self.span.start else end]
        return _stems(words) | {str(word.number) for word in words if word.number}

    @functools.cached_property
    def rest(self) -> set[str]:
        """All else that its sentence is about."""
        return _stems(self.sentence.words) - _stems(self.sentence.within(self.span)) - {"turn"}


def actions_in(book: Book, sentence: Sentence) -> Iterator[Action]:
    words = sentence.words
    for modality, cue in EXPLICIT.items():
        if span := cue(words):
            yield from _named_action(sentence, span, modality)
            return
    musts = {span.end: span for span in MUST.all(words) if sentence.low(span.start - 1) not in ("not", "never")}
    mays = {span.end: span for span in MAY.all(words) if not any(span.start == each.start for each in musts.values())}
    for span in musts.values():
        yield from _action_after(book, sentence, span, "must")
    for span in mays.values():
        # "If you can capture" and "nobody may capture" allow nothing.
        is_asked = sentence.low(span.start - 2) in ("if", "when", "unless", "whenever")
        if not is_asked and not NOBODY(sentence.before(span.start, 2)):
            for action in _action_after(book, sentence, span, "may"):
                yield from (action, *_as_titled(action))
    for at in range(0 if musts or mays else len(words)):
        if _is_imperative(sentence, at):
            yield from _action_after(book, sentence, Span(at, at), "may" if A_REAL_CHOICE(words) else "imperative")


def _as_titled(action: Action) -> Iterator[Action]:
    """Under "Hire a guide", to "take a guide" is to hire one."""
    title = action.sentence.label or action.sentence.heading
    if (
        len(title) > 2
        and title[1].low in ARTICLES
        and action.thing & content(title[2:])
        and _verb(title[0]) != action.lemma
    ):
        yield replace(action, lemma=_verb(title[0]))


def _is_imperative(sentence: Sentence, at: int) -> bool:
    word, before = sentence.words[at], sentence.low(at - 1)
    commanded = before in ("", ",", ":", "then", "and", "immediately") and word.low == word.lemma
    return word.lemma in VERBS and (commanded or (before in ("player", "you") and not sentence.in_condition(at)))


def _named_action(sentence: Sentence, span: Span, modality: Modality) -> Iterator[Action]:
    """As in "Feeding your animals is optional"."""
    start = sentence.clause(span.start - 1).start
    for words in (sentence.words[start : span.start], sentence.label, sentence.heading):
        if named := [word for word in words if word.is_content and word.lemma not in ("step", "action", "phase")]:
            whole = Span(min(start, span.start), span.end)
            yield Action(sentence, whole, modality, _verb(named[0]), frozenset(content(named[1:]) - VAGUE), True)
            return


def _action_after(book: Book, sentence: Sentence, modal: Span, modality: Modality) -> Iterator[Action]:
    at = modal.end
    if sentence.low(at) == "not" or sentence.low(at) in ("choose", "chooses"):
        return
    if modality == "may" and NO_CHOICE(sentence.words[at:]) and not A_REAL_CHOICE(sentence.words):
        return
    while sentence.low(at) in FILLERS:
        at += 1
    if at >= len(sentence.words) or not sentence.words[at].is_content:
        return
    if sentence.low(at - 1) == "be":
        thing, end = next((each for each in reversed(book.names_in(sentence)) if each.span.end <= at), None), at + 1
    else:
        thing = _object(book, sentence, at)
        end = thing.span.end if thing else at + 1
    lemmas = frozenset(thing.lemmas if thing else ()) - VAGUE - {sentence.words[at].lemma}
    is_explicit = modality == "may" and bool(A_REAL_CHOICE(sentence.words))
    yield Action(sentence, Span(modal.start, end), modality, _verb(sentence.words[at]), lemmas, is_explicit)


def _object(book: Book, sentence: Sentence, verb: int) -> NounPhrase | None:
    """What a verb is done to. "Every turn" and "at a port" only say when."""
    thing = book.name_from(sentence, verb + 1, 4)
    if not thing or thing.start >= sentence.clause(verb).end or thing.head == "turn" or sentence.low(verb + 1) == "it":
        return None
    between = {word.low for word in sentence.words[verb : thing.start + 1]}
    return None if between & (WHEN | {"each", "every", "or"}) else thing


def _verb(word: Word) -> str:
    return SAME_VERB.get(word.lemma, word.lemma)


def _stems(words: list[Word]) -> set[str]:
    return {stem(lemma) for lemma in content(words) - VAGUE}
