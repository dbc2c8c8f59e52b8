"""A step that is optional in one place and compulsory in another."""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.rulebook.lint.acts import Act, acts_in
from rulewright.rulebook.lint.book import Sentence
from rulewright.rulebook.lint.cues import Cue
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.reading import Reading

# "To play a card, you must pay" is a price, and "If you do, you must" follows from a choice.
A_PRICE = Cue("^ to; in order to; if you|they do|choose; before you|they can|may")
MOST_COMPARED = 40
HINT, PROBLEM = 0.5, 1.0


def check(book: Reading) -> Iterator[Finding]:
    acts: dict[str, list[Act]] = defaultdict(list)
    for sentence in book.rules:
        if sentence.part not in ("variant", "setup") and not sentence.is_question:
            for act in acts_in(book, sentence):
                acts[act.verb].append(act)
    reported: set[Sentence] = set()
    for same_verb in acts.values():
        orders = [act for act in same_verb if act.force != "may"][:MOST_COMPARED]
        is_rare = len({act.sentence.at for act in same_verb if act.force != "told"}) <= 3
        for free in (act for act in same_verb if act.force == "may"):
            rated = {order: _clash(book, free, order, is_rare) for order in orders}
            best = max(rated.values(), default=0)
            clashing = sorted(
                (each for each in orders if rated[each] >= max(HINT, best - 0.3)), key=lambda each: -rated[each]
            )
            if clashing and not {free.sentence, clashing[0].sentence} & reported:
                reported |= {free.sentence, clashing[0].sentence}
                yield _finding(free, clashing[:3], best)


def _clash(book: Reading, free: Act, order: Act, is_rare: bool) -> float:
    """How surely the two speak of one step. A verb that few rules have is likelier to mean one step."""
    if free.sentence.at == order.sentence.at and (
        order.force == "told" or abs(free.sentence.index - order.sentence.index) < 2
    ):
        return 0
    same_thing = free.thing <= order.thing or order.thing <= free.thing
    if not same_thing and not (free.outright and free.thing <= order.sentence.topic):
        return 0
    same_time = min(book.share(free.when, order.when | order.rest), book.share(order.when, free.when | free.rest))
    overlap = book.likeness(free.rest | free.sentence.setting - order.sentence.setting, order.rest)
    alike = max(overlap, book.likeness(free.when, order.when), book.likeness(free.rest, order.rest))
    is_bare = not free.rest - free.when and not order.rest - order.when
    if order.force == "told":
        if not free.outright and not (free.thing and order.thing):
            return 0
        if same_time > 0.6 and len(free.when & order.when) > 1:
            return PROBLEM if _is_may(free) else HINT
        return HINT if (free.outright and is_rare) or (same_time > 0.6 and _is_may(free)) else 0
    if free.when and order.when and alike < 0.3:
        return HINT if is_rare and free.thing and order.thing else 0
    is_exception = bool(free.when) and not order.when and free.sentence.low(0) == "if"
    # A named power may well be an exception.
    is_exception = is_exception or any(
        each.sentence.label and each.sentence.low(len(each.sentence.label) + 1) in ("this", "while")
        for each in (free, order)
    )
    if not A_PRICE(order.sentence.words) and not is_exception and _is_may(free):
        outright = free.outright or order.outright
        if (same_time > 0.6 and (bool(free.thing) == bool(order.thing) or outright)) or (
            outright and (is_bare or alike > 0.5 or not order.rest or not free.rest)
        ):
            return PROBLEM + alike / 10
    return HINT + alike / 4 if is_rare or alike > 0.6 or free.outright or order.outright else 0


def _is_may(free: Act) -> bool:
    """A bare "can" often tells only what is possible."""
    return free.outright or free.sentence.low(free.span.start) != "can"


def _finding(free: Act, orders: list[Act], score: float) -> Finding:
    other = orders[0].sentence
    here, there = free.sentence.quote(free.span), other.quote(orders[0].span)
    return Finding(
        "may-must",
        "problem" if score >= PROBLEM else "hint",
        " ".join([free.verb, *sorted(free.thing)]),
        f'Here the step is optional ("{here}"), but at {other.spot(orders[0].span).where} it is not ("{there}").',
        "Do I have to, or is it my choice?",
        'Use "may" in both places or "must" in both, or say what makes the two cases differ.',
        free.sentence.spot(free.span),
        tuple(dict.fromkeys(order.sentence.spot(order.span) for order in orders)),
    )
