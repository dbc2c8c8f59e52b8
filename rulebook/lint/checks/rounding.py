"""A fraction of an amount, with no word on which way to round."""

from collections.abc import Iterator

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.sentence import Phrase, Sentence, spots_of

_HALF = "half|one-half|one-third|1/2|1/3|½"
# What a player holds or rolls can be any number.
OF_A_HOLDING = Cue(f"""
    {_HALF} [of] your|their|his|her _; {_HALF} [of] the _ in your|their hand
    your|their _ be halved; divide your|their [_] _ by #; {_HALF} [of] the [_] roll|damage|points|score|total|number
    a third|quarter of your|their|his|her; halve|halving your|their|his|her|the""")
# The designer may have made every price even, and every prize a multiple of the players who can share it.
OF_A_PRICE = Cue(f"""
    {_HALF} [of] [the|its|their] [_] cost|price|value|amount; half-price; half of the _ in|on
    be halved; # %|percent of your|their|his|her
    split|divide|share the|those|these|your|their [_] points|coins|reward|pot|bonus|prize|money|gold
    points|coins|reward|pot|prize|money be split|divided|shared""")
NOT_ARITHMETIC = Cue("""
    first|second|top|bottom|upper|lower|left|right|other|each|either|this|that|your|their|own half; than|least|over _
    half [of] _ board|table|map|turn|time|move; split|divide|share ... as you|they""")
ROUNDS = Cue("""
    rounded|rounding; round [it|this|that|them|the|any|all|your] [result|total|number|halves] up|down|off
    round .. to the nearest; remainder|fraction|fractional|decimal; odd number|one|coin|point|card|amount
    not .. evenly|equally; always even; half points""")
A_FRACTION = Cue(f"{_HALF}|third|quarter|halve|divide|%|percent")
GENERAL = Cue("always|whenever|all|any|every|throughout|fractions")
BY_A_FRACTION = Cue("reduce|decrease|lower|cut|lessen ... by half|third|1/2 ... round|rounded|rounding up|down [)] $")


def check(book: Book) -> Iterator[Finding]:
    for sentence in book.rules:
        if span := BY_A_FRACTION(sentence.words):
            yield _finding(
                [Phrase(sentence, span)], "problem", "It is not clear which is rounded: the part taken, or the rest."
            )
    rules = [each for each in book.sentences if ROUNDS(each.words)][:100]
    if book.why_partial or not all(A_FRACTION(each.words) and not GENERAL(each.words) for each in rules):
        return
    holdings, prices = (
        [each for each in _fractions(book, cue) if not any(_may_round(rule, each.sentence) for rule in rules)]
        for cue in (OF_A_HOLDING, OF_A_PRICE)
    )
    holdings = [each for each in holdings if not each.sentence.has_any("cost", "price", "value")]
    prices = [each for each in prices if all(each.sentence is not other.sentence for other in holdings[:50])]
    for each in holdings:
        yield _finding([each], "hint" if rules else "problem", _uneven(each))
    # One word on whether prices are even answers them all.
    if prices and not book.is_boxed:
        yield _finding(prices, "hint", _uneven(prices[0]))


def _uneven(fraction: Phrase) -> str:
    return f'"{fraction.text}" may not come out even, and no rule says how to round.'


def _may_round(rule: Sentence, sentence: Sentence) -> bool:
    """As a neighbour, or as another telling of the same rule."""
    return abs(rule.index - sentence.index) <= 2 or 2 * len(rule.topic & sentence.topic) >= len(sentence.topic)


def _fractions(book: Book, cue: Cue) -> list[Phrase]:
    found = (
        (each, cue(each.words)) for each in book.rules if each.part not in ("setup", "goal") and not each.is_question
    )
    return [
        Phrase(each, span)
        for each, span in found
        if span and any(NOT_ARITHMETIC.outside(each.words, [Span(span.start, span.start + 1)]))
    ]


def _finding(found: list[Phrase], level: Level, message: str) -> Finding:
    first = found[0]
    subject = " ".join(word.low for word in first.sentence.after(first.span.start, 4))
    question = "It does not divide evenly. Which way do I round?"
    fix = 'Say what the result is, with "rounded up" or "rounded down", or where the remainder goes.'
    return Finding("rounding", level, subject, message, question, fix, first.spot(), spots_of(found[1:10]))
