"""A step that is optional in one place and compulsory in another."""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.rulebook.lint.findings import Finding, key_word
from rulewright.rulebook.lint.parsed_book import ParsedBook
from rulewright.rulebook.lint.text.actions import Action, actions_in
from rulewright.rulebook.lint.text.book import Sentence
from rulewright.rulebook.lint.text.cues import Cue

# "To play a card, you must pay" is a price, and "If you do, you must" follows from a choice.
A_PRICE = Cue("^ to; in order to; if you|they do|choose; before you|they can|may")
MOST_COMPARED = 40
HINT, PROBLEM = 0.5, 1.0


def check(book: ParsedBook) -> Iterator[Finding]:
    rules = (each for each in book.sentences if each.part not in ("variant", "setup", "example", "components"))
    actions = [
        action for each in rules if not each.is_title and not each.is_question for action in actions_in(book, each)
    ]
    by_word: dict[str, list[Action]] = defaultdict(list)
    for action in actions:
        for word in {action.verb, *action.thing}:
            by_word[word].append(action)
    conflicts = []
    for optional in (action for action in actions if action.modality == "may"):
        similar = [
            action for word in (optional.verb, *sorted(optional.thing)) for action in by_word[word][:MOST_COMPARED]
        ]
        is_rare = (
            len(
                {
                    action.sentence.at
                    for action in similar
                    if action.verb == optional.verb and action.modality != "imperative"
                }
            )
            <= 3
        )
        scores = {
            required: _conflict_score(book, optional, required, is_rare)
            for required in similar
            if required.modality != "may"
        }
        best = max(scores.values(), default=0)
        conflicting = sorted(
            (each for each in scores if scores[each] >= max(HINT, best - 0.3)), key=lambda each: -scores[each]
        )
        if conflicting:
            conflicts.append((best, optional, conflicting))
    reported: set[Sentence] = set()
    # Best first, so that a compulsory step is paired with the optional one that is most like it.
    for best, optional, conflicting in sorted(conflicts, key=lambda each: -each[0]):
        if not {optional.sentence, conflicting[0].sentence} & reported:
            reported |= {optional.sentence, conflicting[0].sentence}
            yield _finding(optional, conflicting[:3], best)


def _conflict_score(book: ParsedBook, optional: Action, required: Action, is_rare: bool) -> float:
    """How surely the two speak of one step. A verb that few rules have is likelier to mean one step."""
    one, other = optional.sentence, required.sentence
    if one.at == other.at and (required.modality == "imperative" or abs(one.index - other.index) < 2):
        return 0
    same_thing = (
        optional.thing <= required.thing
        or required.thing <= optional.thing
        or (optional.is_explicit and optional.thing <= other.topic)
    )
    if not same_thing:
        return 0
    if optional.verb != required.verb:
        # "May take" here and "must remove" there, with all else the same.
        shared = optional.rest & required.rest
        is_reworded = (
            len(shared) > 1 and min(book.share(optional.rest, shared), book.share(required.rest, shared)) > 0.3
        )
        return HINT if is_reworded and required.modality == "must" and _is_may(optional) else 0
    same_time = (
        min(
            book.share(optional.when, required.when | required.rest),
            book.share(required.when, optional.when | optional.rest),
        )
        > 0.6
    )
    if required.modality == "must":
        return _score_against_must(book, optional, required, same_time, is_rare)
    if not optional.is_explicit and not (optional.thing and required.thing):
        return 0
    if same_time and _is_may(optional):
        return PROBLEM if len(optional.when & required.when) > 1 else HINT
    return HINT if optional.is_explicit and is_rare else 0


def _score_against_must(book: ParsedBook, optional: Action, required: Action, same_time: bool, is_rare: bool) -> float:
    alike = max(book.similarity(optional.when, required.when), book.similarity(optional.rest, required.rest))
    is_explicit = optional.is_explicit or required.is_explicit
    if _wording(optional) == _wording(required) != [] and optional.sentence.section != required.sentence.section:
        is_rare, alike = True, max(alike, 0.3)
    if optional.when and required.when and alike < 0.3:
        return HINT if is_rare and optional.thing and required.thing else 0
    if _is_may(optional) and not _may_be_an_exception(optional, required):
        if same_time and (is_explicit or bool(optional.thing) == bool(required.thing)):
            return PROBLEM + alike / 10
        if is_explicit and (alike > 0.5 or not required.rest - required.when or not optional.rest):
            return PROBLEM
    return HINT + alike / 4 if is_rare or alike > 0.6 or is_explicit else 0


def _wording(action: Action) -> list[str]:
    """The rest of its clause, if that is long enough to tell one step from another."""
    words = action.sentence.words[action.span.start + 1 : action.sentence.clause(action.span.start).end]
    return [word.lemma for word in words if word.low.isalnum()] if len(words) > 3 else []


def _may_be_an_exception(optional: Action, required: Action) -> bool:
    has_own_condition = optional.sentence.low(0) == "if" and not required.when
    sentences = (optional.sentence, required.sentence)
    is_a_power = any(each.label and each.low(len(each.label) + 1) in ("this", "while") for each in sentences)
    is_advice = any(each.part == "aside" for each in sentences)
    return bool(has_own_condition or is_a_power or is_advice or A_PRICE(required.sentence.words))


def _is_may(optional: Action) -> bool:
    """A bare "can" often tells only what is possible."""
    return optional.is_explicit or optional.sentence.low(optional.span.start) != "can"


def _finding(optional: Action, requirements: list[Action], score: float) -> Finding:
    other = requirements[0].sentence
    here, there = optional.sentence.quote(optional.span), other.quote(requirements[0].span)
    return Finding(
        "may-must",
        "problem" if score >= PROBLEM else "hint",
        " ".join([key_word(optional.lemma), *sorted(optional.thing)]),
        f'Here the step is optional ("{here}"), but at {other.spot(requirements[0].span).where} it is not ("{there}").',
        "Do I have to, or is it my choice?",
        'Use "may" in both places or "must" in both, or say what makes the two cases differ.',
        optional.sentence.spot(optional.span),
        tuple(dict.fromkeys(required.sentence.spot(required.span) for required in requirements)),
    )
