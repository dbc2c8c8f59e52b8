"""One rule stated twice, with a different number each time."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from rulewright.rulebook.grouping import group_by, index_by
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level, key_word
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.player_counts import player_counts
from rulewright.rulebook.lint.text.quantities import PERIODS, Quantity, quantities_in
from rulewright.rulebook.lint.text.sentence import Phrase
from rulewright.rulebook.lint.text.words import PIECES, content, stem, vocabulary

ADVICE = Cue("best|recommend|ideal|team")
IN_HAND = vocabulary("hand hold discard")
OF_ANY_RULE = vocabulary("hand limit start action turn")
OFTEN_COUNTED = PIECES | vocabulary("space point")
MOST_COMPARED = 25
HINT, PROBLEM = 0.5, 1.0


def check(book: Book) -> Iterator[Finding]:
    quantities = [each for sentence in book.sentences for each in quantities_in(book, sentence)]
    index = index_by(quantities, _index_words)
    reported: set[Quantity] = set()
    for quantity in quantities:
        # The rarest words lead to the likeliest matches.
        alike = sorted((index[key] for key in _index_words(quantity)), key=len)
        others = dict.fromkeys(islice(chain.from_iterable(alike), 2 * MOST_COMPARED))
        scores = {each: _same_rule_score(book, quantity, each) for each in list(others)[:MOST_COMPARED]}
        differing = (each for each in scores if each.value != quantity.value)
        earlier = [each for each in differing if each.sentence.index < quantity.sentence.index]
        best = max((scores[each] for each in earlier), default=0)
        # If it matches better with an equal number, that is the rule which it restates.
        agreed = max((scores[each] for each in scores if each.value == quantity.value and not quantity.rule), default=0)
        clashing = [each for each in earlier if scores[each] == best or scores[each] >= PROBLEM]
        is_new = not reported & {quantity, *clashing}
        if is_new and best >= HINT and best > agreed and not _has_both(book, quantity, clashing[0]):
            reported |= {quantity, *clashing}
            subject = quantity.rule or _shared_words(quantity, clashing[0])
            places = [quantity, *clashing[:4]]
            yield _finding(f"{subject} {quantity.unit}", best, quantity.text, clashing[0].text, places)
    yield from _never_given(book, [each for each in quantities if not each.is_for_another_case], reported)
    yield from _player_counts(book)


def _never_given(book: Book, quantities: list[Quantity], reported: set[Quantity]) -> Iterator[Finding]:
    """A number that recalls a rule, as in "the 3-coin fee", though the book only ever gives another."""
    by_unit = group_by(quantities, lambda each: each.unit)
    for quantity in (each for each in reversed(quantities) if each.value > 1 and each not in reported):
        others = [each for each in by_unit[quantity.unit][: 4 * MOST_COMPARED] if each is not quantity]
        listed = [each.count for each in book.box.with_word(quantity.unit)]
        if quantity.sentence.part in ("setup", "components") or quantity.value in listed:
            continue
        scores = {each: _source_score(book, quantity, each) for each in others}
        source = max(others, key=lambda each: scores[each], default=None)
        if not source or source in reported or _has_both(book, quantity, source):
            continue
        equal = (each for each in others if each.value == quantity.value)
        is_given = any(scores[each] > scores[source] / 2 or each.sentence.at == quantity.sentence.at for each in equal)
        is_a_reminder = quantity.is_restated or not quantity.sentence.is_rule
        needed = 0.25 if quantity.is_in_passing else 0.5 if is_a_reminder else 0.8
        if not is_given and (scores[source] > needed or _is_the_only_number(quantity, others)):
            reported |= {quantity, source}
            subject = f"{_shared_words(quantity, source)} {quantity.unit}"
            yield _finding(subject, HINT, quantity.text, source.text, [quantity, source])


def _shared_words(quantity: Quantity, other: Quantity) -> str:
    """Two words for the finding's key."""
    return " ".join(sorted({key_word(lemma) for lemma in quantity.about if stem(lemma) in other.context})[:2])


def _is_the_only_number(quantity: Quantity, others: list[Quantity]) -> bool:
    """If lives are counted in one other rule alone, that is the one recalled. Cards are counted for many reasons."""
    if len({each.value for each in others}) != 1 or (quantity.unit in OFTEN_COUNTED and not quantity.modifiers):
        return False
    other = others[0]
    may_recall = quantity.is_in_passing or quantity.unit in (*PERIODS, "second", "minute")
    is_elsewhere = other.sentence.at != quantity.sentence.at
    is_another_number = other.value not in (0, 1, quantity.value)
    return may_recall and is_elsewhere and is_another_number and other.modifiers == quantity.modifiers


def _source_score(book: Book, quantity: Quantity, other: Quantity) -> float:
    here, there = quantity.sentence, other.sentence
    if other.value < 2 or (quantity.modifiers and other.modifiers and not quantity.modifiers & other.modifiers):
        return 0
    if there.at == here.at or there.part == "example":
        return 0
    alike = max(book.share(quantity.topic, other.context), book.share(other.topic, quantity.context))
    if quantity.is_in_passing:
        return alike
    if not quantity.verb or quantity.verb != other.verb or (here.section == there.section and here.is_rule):
        return 0
    # "Each search costs 3" recalls the cost that is given under "Search".
    title = {stem(word) for word in content(there.label or there.heading)} - {stem(quantity.unit)}
    own = {stem(word) for word in content(here.within(here.clause(quantity.span.start)))}
    return alike + 0.5 * bool(title & own & quantity.topic)


def _index_words(quantity: Quantity) -> list[tuple[str, str]]:
    words = (quantity.rule, *sorted(quantity.topic), *sorted(quantity.context)[:8], quantity.verb, quantity.unit)
    return [(quantity.unit, word) for word in words if word]


def _same_rule_score(book: Book, one: Quantity, other: Quantity) -> float:
    """How surely two quantities belong to one rule."""
    if one.sentence is other.sentence or (one.modifiers and other.modifiers and not one.modifiers & other.modifiers):
        return 0
    if one.is_for_another_case or other.is_for_another_case:
        return 0
    # How much of each one's topic is found at the other.
    least, most = sorted(book.share(a.topic, b.context) if a.topic else 0.5 for a, b in ((one, other), (other, one)))
    if one.rule and one.rule == other.rule:
        return _score_by_rule(one, other, most) + least / 10
    rules, parts = {one.rule, other.rule}, {one.sentence.part, other.sentence.part}
    # A game that lasts ten rounds has no twelve, and a row is refilled to what it was set up with.
    is_length = "length" in rules and one.modifiers == other.modifiers and min(one.value, other.value) > 3
    if is_length or ("refill" in rules and "setup" in parts and one.topic & other.topic):
        return HINT
    if "aside" in parts:
        return 0
    differ = (one.rule and other.rule) or (one.verb and other.verb and one.verb != other.verb)
    on_other_rolls = any(each[0] == "#" for each in one.topic ^ other.topic)
    return 0 if differ or on_other_rolls else _score_by_wording(one, other, least, most)


def _score_by_wording(one: Quantity, other: Quantity, least: float, most: float) -> float:
    parts, same_verb = [one.sentence.part, other.sentence.part], one.verb == other.verb != ""
    if "example" in parts:
        return HINT + least / 10 if most > 0.7 and same_verb and parts[0] != parts[1] else 0
    # Neighbours are a list of different cases.
    if one.sentence.section == other.sentence.section and abs(one.sentence.index - other.sentence.index) < 8:
        return 0
    restated = one.is_restated or other.is_restated
    if not (one.topic & other.context or other.topic & one.context):
        return HINT if restated and same_verb and not (one.topic and other.topic) else 0
    if restated:
        sure = most > 0.9 and least > 0.4 and same_verb
    else:
        sure = least > 0.9 and same_verb and one.verb in ("pay", "gain")
    if sure and one.value > 0 < other.value:
        return PROBLEM + least / 10
    likely = most > 0.45 if restated else most > 0.6 and (least > 0.4 or (same_verb and (least > 0.2 or most > 0.9)))
    return HINT + (least + most) / 5 if likely else 0


def _score_by_rule(one: Quantity, other: Quantity, alike: float) -> float:
    both = one.context & other.context
    if one.rule == "target" and ("lose" in one.sentence.topic) != ("lose" in other.sentence.topic):
        return HINT * (alike > 0.9)
    # "The Scholar may hold 9" is an exception.
    is_general = not (_proper_names(one) - other.context or _proper_names(other) - one.context)
    if one.rule == "limit":
        sure = is_general and (alike > 0.6 or all(IN_HAND & each.context for each in (one, other)))
    elif one.rule == "target":
        sure = alike > 0.6 or one.unit == "point" or (is_general and "win" in both)
    elif one.rule == "start":
        sure = is_general and not one.sentence.part == other.sentence.part == "setup"
    elif one.rule == "time" or one.rule.endswith("each turn"):
        sure = alike > 0.6
    else:
        sure = is_general or one.rule == "length"
    is_advice = "aside" in (one.sentence.part, other.sentence.part) and one.rule in ("limit", "target")
    return PROBLEM if sure and not is_advice and one.sentence.at != other.sentence.at else HINT


def _proper_names(quantity: Quantity) -> set[str]:
    sentence = quantity.sentence
    words = [*sentence.words[1:], *(sentence.label if len(sentence.label) < 4 else ())]
    named = {stem(word.lemma) for word in words if word.is_capital and word.is_content}
    return named - OF_ANY_RULE - {stem(word.lemma) for word in quantity.words}


def _has_both(book: Book, one: Quantity, other: Quantity) -> bool:
    """A sentence with both numbers tells them apart."""
    pairs = ((one, other), (other, one))
    return any(name.count == b.value and name.head == a.unit for a, b in pairs for name in book.names_in(a.sentence))


def _player_counts(book: Book) -> Iterator[Finding]:
    ranges = [each for each in player_counts(book) if each.most > each.fewest and not ADVICE(each.sentence.words)]
    for later in ranges[1:]:
        first = ranges[0]
        differs = (later.fewest, later.most) != (first.fewest, first.most)
        if differs and later.most >= first.most - 1 and later.sentence.at != first.sentence.at:
            here, there = (f"{each.fewest} to {each.most} players" for each in (later, first))
            yield _finding("players", PROBLEM if later.most > first.most else HINT, here, there, [later, first])
            return


def _finding(subject: str, score: float, here: str, there: str, places: Sequence[Phrase]) -> Finding:
    spot, *also = (each.spot() for each in places)
    message = f'This says "{here}", but what seems to be the same rule at {also[0].where} says "{there}".'
    question = f'Which is it, "{there}" or "{here}"?'
    fix = "Use one number in both places, or say what makes the two cases differ."
    level: Level = "problem" if score >= PROBLEM else "hint"
    return Finding("two-numbers", level, subject, message, question, fix, spot, tuple(also))
