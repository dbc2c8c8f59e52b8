"""A step that is optional in one place and compulsory in another."""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.rulebook.lint.findings import Finding, key_word
from rulewright.rulebook.lint.parsed_book import Reading
from rulewright.rulebook.lint.text.actions import Act, acts_in
from rulewright.rulebook.lint.text.book import Sentence
from rulewright.rulebook.lint.text.cues import Cue

# "To play a card, you must pay" is a price, and "If you do, you must" follows from a choice.
A_PRICE = Cue("^ to; in order to; if you|they do|choose; before you|they can|may")
MOST_COMPARED = 40
HINT, PROBLEM = 0.5, 1.0


def check(book: Reading) -> Iterator[Finding]:
    told = (each for each in book.sentences if each.part not in ("variant", "setup", "example", "components"))
    acts = [act for each in told if not each.is_title and not each.is_question for act in acts_in(book, each)]
    by_word: dict[str, list[Act]] = defaultdict(list)
    for act in acts:
        for word in {act.verb, *act.thing}:
            by_word[word].append(act)
    clashes = []
    for free in (act for act in acts if act.force == "may"):
        like = [act for word in (free.verb, *sorted(free.thing)) for act in by_word[word][:MOST_COMPARED]]
        is_rare = len({act.sentence.at for act in like if act.verb == free.verb and act.force != "told"}) <= 3
        rated = {order: _clash(book, free, order, is_rare) for order in like if order.force != "may"}
        best = max(rated.values(), default=0)
        clashing = sorted(
            (each for each in rated if rated[each] >= max(HINT, best - 0.3)), key=lambda each: -rated[each]
        )
        if clashing:
            clashes.append((best, free, clashing))
    reported: set[Sentence] = set()
    # An order goes to the choice that is most like it, which need not be the first.
    for best, free, clashing in sorted(clashes, key=lambda each: -each[0]):
        if not {free.sentence, clashing[0].sentence} & reported:
            reported |= {free.sentence, clashing[0].sentence}
            yield _finding(free, clashing[:3], best)


def _clash(book: Reading, free: Act, order: Act, is_rare: bool) -> float:
    """How surely the two speak of one step. A verb that few rules have is likelier to mean one step."""
    one, other = free.sentence, order.sentence
    if one.at == other.at and (order.force == "told" or abs(one.index - other.index) < 2):
        return 0
    same_thing = free.thing <= order.thing or order.thing <= free.thing or (free.outright and free.thing <= other.topic)
    if not same_thing:
        return 0
    if free.verb != order.verb:
        # "May take" here and "must remove" there, with all else the same.
        shared = free.rest & order.rest
        is_reworded = len(shared) > 1 and min(book.share(free.rest, shared), book.share(order.rest, shared)) > 0.3
        return HINT if is_reworded and order.force == "must" and _is_may(free) else 0
    same_time = min(book.share(free.when, order.when | order.rest), book.share(order.when, free.when | free.rest)) > 0.6
    if order.force == "must":
        return _against_a_must(book, free, order, same_time, is_rare)
    if not free.outright and not (free.thing and order.thing):
        return 0
    if same_time and _is_may(free):
        return PROBLEM if len(free.when & order.when) > 1 else HINT
    return HINT if free.outright and is_rare else 0


def _against_a_must(book: Reading, free: Act, order: Act, same_time: bool, is_rare: bool) -> float:
    alike = max(book.likeness(free.when, order.when), book.likeness(free.rest, order.rest))
    outright = free.outright or order.outright
    if _wording(free) == _wording(order) != [] and free.sentence.section != order.sentence.section:
        is_rare, alike = True, max(alike, 0.3)
    if free.when and order.when and alike < 0.3:
        return HINT if is_rare and free.thing and order.thing else 0
    if _is_may(free) and not _may_be_an_exception(free, order):
        if same_time and (outright or bool(free.thing) == bool(order.thing)):
            return PROBLEM + alike / 10
        if outright and (alike > 0.5 or not order.rest - order.when or not free.rest):
            return PROBLEM
    return HINT + alike / 4 if is_rare or alike > 0.6 or outright else 0


def _wording(act: Act) -> list[str]:
    """The rest of its clause, if that is long enough to tell one step from another."""
    words = act.sentence.words[act.span.start + 1 : act.sentence.clause(act.span.start).end]
    return [word.lemma for word in words if word.low.isalnum()] if len(words) > 3 else []


def _may_be_an_exception(free: Act, order: Act) -> bool:
    has_own_condition = free.sentence.low(0) == "if" and not order.when
    sentences = (free.sentence, order.sentence)
    is_a_power = any(each.label and each.low(len(each.label) + 1) in ("this", "while") for each in sentences)
    is_advice = any(each.part == "aside" for each in sentences)
    return bool(has_own_condition or is_a_power or is_advice or A_PRICE(order.sentence.words))


def _is_may(free: Act) -> bool:
    """A bare "can" often tells only what is possible."""
    return free.outright or free.sentence.low(free.span.start) != "can"


def _finding(free: Act, orders: list[Act], score: float) -> Finding:
    other = orders[0].sentence
    here, there = free.sentence.quote(free.span), other.quote(orders[0].span)
    return Finding(
        "may-must",
        "problem" if score >= PROBLEM else "hint",
        " ".join([key_word(free.lemma), *sorted(free.thing)]),
        f'Here the step is optional ("{here}"), but at {other.spot(orders[0].span).where} it is not ("{there}").',
        "Do I have to, or is it my choice?",
        'Use "may" in both places or "must" in both, or say what makes the two cases differ.',
        free.sentence.spot(free.span),
        tuple(dict.fromkeys(order.sentence.spot(order.span) for order in orders)),
    )
