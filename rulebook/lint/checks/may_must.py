"""A step that is optional in one place and compulsory in another."""

from collections.abc import Iterator

from rulewright.rulebook.grouping import index_by
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, key_word
from rulewright.rulebook.lint.text.actions import Action, actions_in
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.sentence import Sentence

# "To play a card, you must pay" is a price, and "If you do, you must" follows from a choice.
A_PRICE = Cue("^ to; in order to; if you|they do|choose; before you|they can|may")
MOST_COMPARED = 40
HINT, PROBLEM = 0.5, 1.0


def check(book: Book) -> Iterator[Finding]:
    rules = (each for each in book.sentences if each.part not in ("variant", "setup", "example", "components"))
    actions = [act for each in rules if not (each.is_title or each.is_question) for act in actions_in(book, each)]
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
    other = musts[0].sentence
    here, there = may.sentence.quote(may.span), other.quote(musts[0].span)
    return Finding(
        "may-must",
        "problem" if score >= PROBLEM else "hint",
        " ".join([key_word(may.lemma), *sorted(may.thing)]),
        f'Here the step is optional ("{here}"), but at {other.spot(musts[0].span).where} it is not ("{there}").',
        "Do I have to, or is it my choice?",
        'Use "may" in both places or "must" in both, or say what makes the two cases differ.',
        may.sentence.spot(may.span),
        tuple(dict.fromkeys(must.sentence.spot(must.span) for must in musts)),
    )
