"""A step that is optional in one place and compulsory in another."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rulewright.rulebook.grouping import index_by
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level, key_word
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.names import NounPhrase
from rulewright.rulebook.lint.text.sentence import CONDITIONS, Phrase, Sentence, spots_of
from rulewright.rulebook.lint.text.words import ARTICLES, VERBS, Word, content, stem, vocabulary

Modality = Literal["may", "must", "imperative"]

_OBLIGED = "required|forced|obliged|obligated"
MAY = Cue(f"""
    may|can [choose|decide|opt|elect] [whether] [not] [to]; may|can [always] skip|decline|refuse [to|the]
    be free|allowed|permitted|welcome to; optionally; have the option to|of; not|never have|need to; need not
    be not|never {_OBLIGED} to""")
MUST = Cue(f"must; have to; be [always] {_OBLIGED} to; need to; shall; always; may|can not refuse|decline|skip [to]")
EXPLICIT: dict[Modality, Cue] = {
    "may": Cue("""
        be [_] optional|voluntary; be not|never compulsory|mandatory|required; ( optional ); be up to you|the
        be your choice $"""),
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

# "To play a card, you must pay" is a price, and "If you do, you must" follows from a choice.
A_PRICE = Cue("^ to; in order to; if you|they do|choose; before you|they can|may")
MOST_COMPARED = 40
HINT, PROBLEM = 0.5, 1.0


@dataclass(frozen=True, eq=False)
class Action(Phrase):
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
        return _stems(self.sentence.words) - _stems(self.words) - {"turn"}


def _actions_in(book: Book, sentence: Sentence) -> Iterator[Action]:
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
    names_its_thing = len(title) > 2 and title[1].low in ARTICLES and action.thing & content(title[2:])
    if names_its_thing and _verb(title[0]) != action.lemma:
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


def check(book: Book) -> Iterator[Finding]:
    rules = (each for each in book.sentences if each.part not in ("variant", "setup", "example", "components"))
    actions = [act for each in rules if not (each.is_title or each.is_question) for act in _actions_in(book, each)]
    by_word = index_by(actions, lambda act: (act.verb, *act.thing))
    conflicts = []
    for may in (act for act in actions if act.modality == "may"):
        similar = [act for word in (may.verb, *sorted(may.thing)) for act in by_word[word][:MOST_COMPARED]]
        modal = {each.sentence.at for each in similar if each.verb == may.verb and each.modality != "imperative"}
        scores = {each: _conflict(book, may, each, len(modal) <= 3) for each in similar if each.modality != "may"}
        best = max(scores.values(), default=0)
        if conflicting := [each for each in scores if scores[each] >= max(HINT, best - 0.3)]:
            conflicts.append((best, may, sorted(conflicting, key=lambda each: -scores[each])))
    reported: set[Sentence] = set()
    # Best first, so that a compulsory step is paired with the optional one that is most like it.
    for best, may, conflicting in sorted(conflicts, key=lambda each: -each[0]):
        if not {may.sentence, conflicting[0].sentence} & reported:
            reported |= {may.sentence, conflicting[0].sentence}
            yield _finding(may, conflicting[:3], best)


def _conflict(book: Book, may: Action, must: Action, is_rare: bool) -> float:
    """How surely the two speak of one step. A verb that few rules have is likelier to mean one step."""
    one, other = may.sentence, must.sentence
    if one.at == other.at and (must.modality == "imperative" or abs(one.index - other.index) < 2):
        return 0
    same_thing = may.thing <= must.thing or must.thing <= may.thing or (may.is_explicit and may.thing <= other.topic)
    if not same_thing:
        return 0
    if may.verb != must.verb:
        # "May take" here and "must remove" there, with all else the same.
        shared = may.rest & must.rest
        is_reworded = len(shared) > 1 and min(book.share(may.rest, shared), book.share(must.rest, shared)) > 0.3
        return HINT if is_reworded and must.modality == "must" and _is_may(may) else 0
    same_time = min(book.share(may.when, must.when | must.rest), book.share(must.when, may.when | may.rest)) > 0.6
    if must.modality == "must":
        return _score_against_must(book, may, must, same_time, is_rare)
    if not may.is_explicit and not (may.thing and must.thing):
        return 0
    if same_time and _is_may(may):
        return PROBLEM if len(may.when & must.when) > 1 else HINT
    return HINT if may.is_explicit and is_rare else 0


def _score_against_must(book: Book, may: Action, must: Action, same_time: bool, is_rare: bool) -> float:
    alike = max(book.similarity(may.when, must.when), book.similarity(may.rest, must.rest))
    is_explicit = may.is_explicit or must.is_explicit
    if _wording(may) == _wording(must) != [] and may.sentence.section != must.sentence.section:
        is_rare, alike = True, max(alike, 0.3)
    if may.when and must.when and alike < 0.3:
        return HINT if is_rare and may.thing and must.thing else 0
    if _is_may(may) and not _may_be_an_exception(may, must):
        if same_time and (is_explicit or bool(may.thing) == bool(must.thing)):
            return PROBLEM + alike / 10
        if is_explicit and (alike > 0.5 or not must.rest - must.when or not may.rest):
            return PROBLEM
    return HINT + alike / 4 if is_rare or alike > 0.6 or is_explicit else 0


def _wording(act: Action) -> list[str]:
    """The rest of its clause, if that is long enough to tell one step from another."""
    words = act.sentence.words[act.span.start + 1 : act.sentence.clause(act.span.start).end]
    return [word.lemma for word in words if word.low.isalnum()] if len(words) > 3 else []


def _may_be_an_exception(may: Action, must: Action) -> bool:
    has_own_condition = may.sentence.low(0) == "if" and not must.when
    sentences = (may.sentence, must.sentence)
    is_a_power = any(each.label and each.low(len(each.label) + 1) in ("this", "while") for each in sentences)
    is_advice = any(each.part == "aside" for each in sentences)
    return bool(has_own_condition or is_a_power or is_advice or A_PRICE(must.sentence.words))


def _is_may(may: Action) -> bool:
    """A bare "can" often tells only what is possible."""
    return may.is_explicit or may.sentence.low(may.span.start) != "can"


def _finding(may: Action, musts: list[Action], score: float) -> Finding:
    level: Level = "problem" if score >= PROBLEM else "hint"
    subject = " ".join([key_word(may.lemma), *sorted(may.thing)])
    message = f'Here the step is optional ("{may.text}"), but at {musts[0].spot().where} it is not ("{musts[0].text}").'
    question = "Do I have to, or is it my choice?"
    fix = 'Use "may" in both places or "must" in both, or say what makes the two cases differ.'
    return Finding("may-must", level, subject, message, question, fix, may.spot(), spots_of(musts))
